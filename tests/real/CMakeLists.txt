li4_test(real_test li4_core LibTorch nlohmann_json::nlohmann_json)
