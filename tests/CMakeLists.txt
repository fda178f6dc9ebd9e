find_package(GTest REQUIRED)

# Tests spend their time in the libraries that they call, so optimising them only slows the build.
add_compile_options(-O0)

add_subdirectory(support)
if(LI4_NUMERIC_ONLY)
    add_subdirectory(numeric)
    return()
endif()

find_package(rapidcheck REQUIRED)
file(GLOB suites CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */CMakeLists.txt)
list(TRANSFORM suites REPLACE "/CMakeLists.txt" "")
list(REMOVE_ITEM suites support)
foreach(suite IN LISTS suites)
    add_subdirectory(${suite})
endforeach()
