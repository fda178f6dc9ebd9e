li4_test(data_test li4_engine li4_test_server SQLiteCpp rapidcheck)
