li4_test(datasets_test li4_datasets PkgConfig::TableLibraries rapidcheck)
