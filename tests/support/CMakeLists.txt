li4_library(li4_test_support PUBLIC li4_base GTest::gmock)
target_compile_definitions(li4_test_support PRIVATE LI4_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
