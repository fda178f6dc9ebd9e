# Built only on request, as in: cmake --build build --target data_page_bench
foreach(bench IN ITEMS data_page_bench train_page_bench)
    add_executable(${bench} EXCLUDE_FROM_ALL ${bench}.cpp)
    target_link_libraries(${bench} PRIVATE li4_ui)
    set_target_properties(${bench} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
endforeach()
