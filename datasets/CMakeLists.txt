find_package(PkgConfig REQUIRED)
pkg_check_modules(TableLibraries REQUIRED IMPORTED_TARGET GLOBAL expat icu-uc libarchive xlsxwriter)
find_library(CSV_LIBRARY csv REQUIRED)

li4_library(li4_datasets PUBLIC li4_base
    PRIVATE fmt::fmt nlohmann_json::nlohmann_json PkgConfig::TableLibraries ${CSV_LIBRARY})
# A search passes every byte of a data set through its loops, which only -O3 vectorises.
set_source_files_properties(text.cpp PROPERTIES COMPILE_OPTIONS -O3)
li4_embed(li4_datasets starterTrain ${PROJECT_SOURCE_DIR}/resources/starter/train.jsonl)
li4_embed(li4_datasets starterDev ${PROJECT_SOURCE_DIR}/resources/starter/dev.jsonl)
