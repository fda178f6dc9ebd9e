li4_test(train_test li4_core)
