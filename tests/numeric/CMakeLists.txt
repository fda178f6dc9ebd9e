li4_test(numeric_test li4_numeric LibTorch)

# The same tests on the kernels that older CPUs get.
foreach(capability avx2 default)
    add_test(NAME numeric_test_${capability} COMMAND numeric_test)
    set_tests_properties(numeric_test_${capability} PROPERTIES ENVIRONMENT ATEN_CPU_CAPABILITY=${capability})
endforeach()
