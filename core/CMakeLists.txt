# The numeric core takes token ids and plain structs, so it builds on a bare GPU server.
li4_library(li4_numeric FOLDERS fit kernels model
    PUBLIC li4_base PRIVATE LibTorch nlohmann_json::nlohmann_json ${CMAKE_DL_LIBS})
if(LI4_NUMERIC_ONLY)
    return()
endif()

add_subdirectory(hub)
add_subdirectory(jobs)
add_subdirectory(text)
add_subdirectory(workspace)
add_subdirectory(data)

li4_library(li4_engine FOLDERS analysis library train verify
    PUBLIC li4_data li4_hub li4_numeric li4_text PRIVATE LibTorch SQLiteCpp fmt::fmt nlohmann_json::nlohmann_json)

# Everything that the command line and the window call.
add_library(li4_core INTERFACE)
target_link_libraries(li4_core INTERFACE li4_engine li4_jobs)
