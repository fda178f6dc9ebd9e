pkg_check_modules(HttpLib REQUIRED IMPORTED_TARGET cpp-httplib)
li4_library(li4_test_server PUBLIC li4_base PRIVATE PkgConfig::HttpLib)
