pkg_check_modules(XxHash REQUIRED IMPORTED_TARGET GLOBAL libxxhash)

li4_library(li4_data PUBLIC li4_workspace PRIVATE li4_hub fmt::fmt PkgConfig::XxHash)
