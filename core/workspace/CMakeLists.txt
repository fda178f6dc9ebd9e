find_package(SQLiteCpp REQUIRED GLOBAL)

li4_library(li4_workspace PUBLIC li4_datasets PRIVATE SQLiteCpp fmt::fmt nlohmann_json::nlohmann_json)
li4_embed(li4_workspace dataSchema ${CMAKE_CURRENT_SOURCE_DIR}/data_schema.sql)
li4_embed(li4_workspace runSchema ${CMAKE_CURRENT_SOURCE_DIR}/run_schema.sql)
