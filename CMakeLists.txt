cmake_minimum_required(VERSION 3.25)
project(li4 VERSION 0.1.0 LANGUAGES C CXX)

option(LI4_NUMERIC_ONLY "Build only the numeric core and its tests, which need LibTorch and no Qt" OFF)

include(cmake/Compiler.cmake)
include(cmake/Targets.cmake)
include(cmake/LibTorch.cmake)
include(CTest)

add_subdirectory(base)
add_subdirectory(core)
if(NOT LI4_NUMERIC_ONLY)
    add_subdirectory(datasets)
    add_subdirectory(app)
endif()
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
