li4_test(datasets_test li4_datasets PkgConfig::TableLibraries rapidcheck)
# Each case of a property waits for the disk several times.
set_tests_properties(datasets_test PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1 max_success=40")
