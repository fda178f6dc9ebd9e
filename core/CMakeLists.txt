find_package(nlohmann_json REQUIRED GLOBAL)

# The numeric core takes token ids and plain structs, so it builds on a bare GPU server.
li4_library(li4_numeric FOLDERS kernels model
    PUBLIC li4_base PRIVATE LibTorch nlohmann_json::nlohmann_json ${CMAKE_DL_LIBS})
if(LI4_NUMERIC_ONLY)
    return()
endif()

find_package(fmt REQUIRED GLOBAL)
find_package(PkgConfig REQUIRED)

add_subdirectory(workspace)

# Everything that the command line and the window call.
add_library(li4_core INTERFACE)
target_link_libraries(li4_core INTERFACE li4_numeric li4_workspace)
