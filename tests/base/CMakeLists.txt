li4_test(base_test li4_base)
