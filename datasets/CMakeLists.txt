li4_library(li4_datasets PUBLIC li4_base PRIVATE fmt::fmt nlohmann_json::nlohmann_json)
