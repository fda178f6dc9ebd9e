find_package(CURL 7.87 REQUIRED GLOBAL)
find_package(OpenSSL REQUIRED GLOBAL)

li4_library(li4_hub PUBLIC li4_base
    PRIVATE li4_numeric li4_text CURL::libcurl OpenSSL::Crypto fmt::fmt nlohmann_json::nlohmann_json)
