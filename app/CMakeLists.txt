find_package(CLI11 REQUIRED)

li4_library(li4_options FOLDERS options PUBLIC li4_numeric li4_workspace PRIVATE CLI11::CLI11)
target_compile_definitions(li4_options PRIVATE LI4_VERSION="${PROJECT_VERSION}")

li4_sources(sources cli)
add_executable(li4 ${sources})
target_link_libraries(li4 PRIVATE li4_options li4_core fmt::fmt nlohmann_json::nlohmann_json)

add_executable(li4-gui gui/main.cpp)
target_link_libraries(li4-gui PRIVATE li4_options li4_ui)
