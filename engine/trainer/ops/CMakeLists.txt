# The same kernels, once for each instruction set. `cpuLevel` picks among them at run time.
function(truestep_cpu_kernels level)
    add_library(kernels_${level} OBJECT)
    truestep_configure_target(kernels_${level} SOURCES cpu/kernels.cpp)
    target_compile_definitions(kernels_${level} PRIVATE TRUESTEP_CPU_LEVEL=${level})
    target_compile_options(kernels_${level} PRIVATE -O3 -ffp-contract=fast -fno-math-errno ${ARGN})
    target_link_libraries(ops PRIVATE kernels_${level})
endfunction()

truestep_library(ops
    SOURCES comparison.cpp cpu_ops.cpp cpu_product.cpp cpu_threads.cpp cuda_cached_attention.cpp cuda_keyed_attention.cpp
            cuda_launch.cpp cuda_library_attention.cpp cuda_ops.cpp cuda_program.cpp ops.cpp thread_pool.cpp
    PUBLIC contract gpu LibTorch::LibTorch)
truestep_cpu_kernels(Portable)
truestep_cpu_kernels(Avx2 -mavx2 -mfma)
set(avx512 -mavx512f -mavx512bw -mavx512dq -mavx512vl -mfma)
truestep_cpu_kernels(Avx512 ${avx512})
truestep_cpu_kernels(Avx512Bf16 ${avx512} -mavx512bf16)

# The CUDA kernels' source, as a list of `SourceFile`s.
set(engine ${PROJECT_SOURCE_DIR}/engine)
file(GLOB cudaSources CONFIGURE_DEPENDS RELATIVE ${engine} cuda/*.h)
foreach(name ${cudaSources} trainer/ops/arithmetic.h trainer/ops/definitions.h spec/activation.h)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${engine}/${name})
    file(READ ${engine}/${name} text)
    string(APPEND sourceFiles "{\"${name}\", R\"source(${text})source\"},\n")
endforeach()
file(CONFIGURE OUTPUT cuda_sources.inc CONTENT "@sourceFiles@" @ONLY)
target_include_directories(ops PRIVATE ${PROJECT_BINARY_DIR}/engine)
