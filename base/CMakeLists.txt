find_package(Threads REQUIRED)
li4_library(li4_base PUBLIC Threads::Threads)
