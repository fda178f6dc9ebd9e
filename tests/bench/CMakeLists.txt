# Built only on request: cmake --build build --target data_page_bench
add_executable(data_page_bench EXCLUDE_FROM_ALL data_page_bench.cpp)
target_link_libraries(data_page_bench PRIVATE li4_ui)
set_target_properties(data_page_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
