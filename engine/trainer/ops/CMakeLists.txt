# The same kernels, once for each instruction set. `cpuKernels` picks among them at run time.
function(truestep_cpu_kernels level)
    add_library(kernels_${level} OBJECT)
    truestep_configure_target(kernels_${level} SOURCES cpu/kernels.cpp)
    target_compile_definitions(kernels_${level} PRIVATE TRUESTEP_CPU_LEVEL=${level})
    target_compile_options(kernels_${level} PRIVATE -O3 -ffp-contract=fast -fno-math-errno ${ARGN})
    target_link_libraries(ops PRIVATE kernels_${level})
endfunction()

truestep_library(ops SOURCES cpu_ops.cpp cuda_ops.cpp ops.cpp PUBLIC core LibTorch::LibTorch)
truestep_cpu_kernels(Portable)
truestep_cpu_kernels(Avx2 -mavx2 -mfma)
truestep_cpu_kernels(Avx512 -mavx512f -mavx512bw -mavx512dq -mavx512vl -mfma)
