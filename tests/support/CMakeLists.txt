li4_library(li4_test_support PUBLIC li4_base GTest::gmock)
target_compile_definitions(li4_test_support PRIVATE LI4_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# The server is a target of its own, so that the numeric-only build needs no HTTP library.
set_source_files_properties(server/local_server.cpp PROPERTIES HEADER_FILE_ONLY ON)
if(NOT LI4_NUMERIC_ONLY)
    find_package(PkgConfig REQUIRED)
    add_subdirectory(server)
endif()
