li4_test(text_test li4_text li4_hub nlohmann_json::nlohmann_json rapidcheck)
