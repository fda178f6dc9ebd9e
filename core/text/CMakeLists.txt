find_package(ICU REQUIRED COMPONENTS uc GLOBAL)
find_package(OpenSSL REQUIRED GLOBAL)
find_package(simdjson REQUIRED GLOBAL)
pkg_check_modules(SentencePiece REQUIRED IMPORTED_TARGET GLOBAL sentencepiece)

li4_library(li4_text PUBLIC li4_base PRIVATE
    ICU::uc OpenSSL::Crypto PkgConfig::SentencePiece simdjson::simdjson fmt::fmt nlohmann_json::nlohmann_json)
