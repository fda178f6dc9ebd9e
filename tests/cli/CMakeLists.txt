li4_test(cli_test li4_core nlohmann_json::nlohmann_json)
add_dependencies(cli_test li4)
target_compile_definitions(cli_test PRIVATE LI4_PROGRAM="$<TARGET_FILE:li4>")
