# The numeric core takes token ids and plain structs, so it builds on a bare GPU server.
li4_library(li4_numeric FOLDERS fit kernels model
    PUBLIC li4_base PRIVATE LibTorch nlohmann_json::nlohmann_json ${CMAKE_DL_LIBS})

set(avx512_flags -mavx512f -mfma)
set(avx2_flags -mavx2 -mfma)
foreach(instructions avx512 avx2 sse2)
    add_library(li4_${instructions} OBJECT kernels/cpu/vector/kernels.cpp)
    target_compile_definitions(li4_${instructions} PRIVATE LI4_KERNELS=${instructions}Kernels)
    target_compile_options(li4_${instructions} PRIVATE -O3 -ffp-contract=fast -fno-trapping-math ${${instructions}_flags})
    target_include_directories(li4_${instructions} PRIVATE ${PROJECT_SOURCE_DIR})
    target_sources(li4_numeric PRIVATE $<TARGET_OBJECTS:li4_${instructions}>)
endforeach()
get_target_property(sources li4_numeric SOURCES)
list(FILTER sources EXCLUDE REGEX "/vector/")
set_target_properties(li4_numeric PROPERTIES SOURCES "${sources}")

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
