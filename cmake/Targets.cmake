# Every source and header below the given folders.
function(li4_sources result)
    set(patterns)
    foreach(folder IN LISTS ARGN)
        list(APPEND patterns ${folder}/*.cpp ${folder}/*.h)
    endforeach()
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
    set(${result} ${sources} PARENT_SCOPE)
endfunction()

# li4_library(NAME [FOLDERS ...] [PUBLIC ...] [PRIVATE ...]): a static library of the current or the given folders.
function(li4_library name)
    cmake_parse_arguments(ARG "" "" "FOLDERS;PUBLIC;PRIVATE" ${ARGN})
    if(NOT ARG_FOLDERS)
        set(ARG_FOLDERS .)
    endif()
    li4_sources(sources ${ARG_FOLDERS})
    add_library(${name} STATIC ${sources})
    target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR})
    target_link_libraries(${name} PUBLIC ${ARG_PUBLIC} PRIVATE ${ARG_PRIVATE})
endfunction()

# li4_embed(TARGET SYMBOL FILE): compiles FILE into TARGET as `extern const std::string_view li4::embedded::SYMBOL`.
function(li4_embed target symbol path)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
    file(READ ${path} text)
    set(source ${CMAKE_CURRENT_BINARY_DIR}/embedded/${symbol}.cpp)
    file(CONFIGURE OUTPUT ${source} @ONLY CONTENT [[
#include <string_view>
namespace li4::embedded {
extern const std::string_view @symbol@ = R"embedded(@text@)embedded";
}
]])
    target_sources(${target} PRIVATE ${source})
endfunction()

# li4_test(NAME LIBRARIES...): a GoogleTest program of the current folder, run by CTest as one test.
function(li4_test name)
    li4_sources(sources .)
    add_executable(${name} ${sources})
    target_link_libraries(${name} PRIVATE li4_test_support GTest::gmock_main ${ARGN})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1")
endfunction()
