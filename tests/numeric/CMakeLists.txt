li4_test(numeric_test li4_numeric LibTorch)
