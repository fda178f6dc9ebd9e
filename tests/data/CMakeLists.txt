li4_test(data_test li4_engine li4_test_server SQLiteCpp rapidcheck)
# Each case of a property waits for the disk several times.
set_tests_properties(data_test PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1 max_success=40")
