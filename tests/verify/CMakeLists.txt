li4_test(verify_test li4_core LibTorch nlohmann_json::nlohmann_json)
