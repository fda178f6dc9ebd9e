# find_package(Torch) demands the CUDA toolkit even for a CPU build, so the target is defined here. Only the CPU
# libraries are linked; core/kernels/device.cpp loads the CUDA ones at run time, so one build serves both.
if(DEFINED ENV{LI4_LIBTORCH})
    set(LI4_LIBTORCH $ENV{LI4_LIBTORCH} CACHE PATH "A folder with LibTorch's include/ and lib/" FORCE)
elseif(NOT LI4_LIBTORCH)
    execute_process(COMMAND ${PROJECT_SOURCE_DIR}/scripts/fetch-libtorch
        OUTPUT_VARIABLE fetched OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    set(LI4_LIBTORCH ${fetched})
endif()
if(NOT EXISTS ${LI4_LIBTORCH}/lib/libtorch_cpu.so)
    message(FATAL_ERROR "LI4_LIBTORCH is ${LI4_LIBTORCH}, which has no lib/libtorch_cpu.so")
endif()

# LibTorch ships its own copies of fmt and protobuf headers, which must not hide the system's.
set(torch_headers ${PROJECT_BINARY_DIR}/libtorch-include)
file(MAKE_DIRECTORY ${torch_headers})
foreach(folder ATen c10 torch)
    file(CREATE_LINK ${LI4_LIBTORCH}/include/${folder} ${torch_headers}/${folder} SYMBOLIC)
endforeach()

add_library(LibTorch INTERFACE IMPORTED)
target_include_directories(LibTorch INTERFACE ${torch_headers})
# The wheel's own OpenMP runtime comes first, so that the process has one thread team.
file(GLOB torch_openmp ${LI4_LIBTORCH}/lib/libgomp*)
# Libraries are initialised in the reverse of this order, so our OpenMP settings are in place before OpenMP reads them.
add_library(li4_startup SHARED core/startup/library_defaults.cpp)
set(CMAKE_LINK_LIBRARY_USING_ALWAYS "LINKER:--no-as-needed" "<LINK_ITEM>" "LINKER:--as-needed")
set(CMAKE_LINK_LIBRARY_USING_ALWAYS_SUPPORTED TRUE)
target_link_libraries(LibTorch INTERFACE
    ${LI4_LIBTORCH}/lib/libtorch_cpu.so ${LI4_LIBTORCH}/lib/libc10.so "$<LINK_LIBRARY:ALWAYS,${torch_openmp},li4_startup>")
# A bare GPU server may lack jemalloc, and the sanitizers bring an allocator of their own.
if(NOT LI4_NUMERIC_ONLY AND NOT CMAKE_CXX_FLAGS MATCHES -fsanitize)
    find_library(JEMALLOC jemalloc REQUIRED)
    target_link_libraries(LibTorch INTERFACE "$<LINK_LIBRARY:ALWAYS,${JEMALLOC}>")
endif()
target_compile_options(LibTorch INTERFACE -fopenmp)
