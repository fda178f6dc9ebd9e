li4_test(library_test li4_core li4_test_server LibTorch nlohmann_json::nlohmann_json rapidcheck)
