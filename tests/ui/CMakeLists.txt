find_package(Qt6 REQUIRED COMPONENTS Test)

# One program for every file here: see support/suite.h.
li4_sources(sources .)
add_executable(ui_test ${sources})
target_link_libraries(ui_test PRIVATE li4_ui li4_test_server li4_test_support Qt6::DBus Qt6::Test)
set_target_properties(ui_test PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
li4_moc(ui_test)
add_test(NAME ui_test COMMAND ui_test)
