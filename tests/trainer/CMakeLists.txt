# Plain CTest, with no Qt, so that these also build on a GPU host that has only LibTorch.
add_library(checks OBJECT)
truestep_configure_target(checks
    SOURCES checkpoint_checks.cpp edge_checks.cpp gpu_checks.cpp harness.cpp head_checks.cpp head_size_checks.cpp
            memory_checks.cpp ops_checks.cpp product_checks.cpp reference_checks.cpp references.cpp split_checks.cpp
            thread_checks.cpp weights_checks.cpp
    PUBLIC trainer)
target_compile_definitions(checks PRIVATE TRUESTEP_SOURCE="${PROJECT_SOURCE_DIR}")
target_compile_options(checks PRIVATE -O0)
add_executable(worker_checks)
target_link_libraries(worker_checks PRIVATE checks platform)
add_dependencies(worker_checks truestep-worker fork_client fork_server)

# truestep_checks(PREFIX PROGRAM DEVICE NAME...)
function(truestep_checks prefix program device)
    foreach(check ${ARGN})
        add_test(NAME ${prefix}/${check} COMMAND ${program} ${check} ${device})
        set_tests_properties(${prefix}/${check} PROPERTIES TIMEOUT 300
                             ENVIRONMENT TRUESTEP_KERNEL_CACHE=${PROJECT_BINARY_DIR}/kernel-cache)
    endforeach()
endfunction()

set(TRUESTEP_CHECK_DEVICE cpu CACHE STRING "The kind of device that the worker's checks run on: cpu or cuda")
set(names ops dropout references dropoutGradients precisions generation repetition sampling metrics weights multimodal
    divergence dropoutAndMasks neighboursUnchanged evaluationMemory resumeEveryStep nonFiniteRow outOfMemoryWords
    largeHeadReferences largeHeadPrecisions largeHeadGeneration largeHeadGradients largeHeadDropout
    classWeights shapedLoss linearModels)
if(TRUESTEP_WITH_GLOO OR TRUESTEP_CHECK_DEVICE STREQUAL "cuda")
    list(APPEND names splits randomSplits narrowSplits lossScaling unevenLastBatches primeRows fewerRowsThanRanks
        rankWithoutTargets microBatchWithoutTargets stepWithoutTargets raggedSequences shortLastStep
        intervalsCountSteps tiedWeights earlyStopping resumePrecisions resumePlacements clockedCheckpoints bestWeights
        fittedHeadSplits)
endif()
if(TRUESTEP_CHECK_DEVICE STREQUAL "cuda")
    list(APPEND names againstCpu fusedSplits longAttention budgetFromMemory)
else()
    list(APPEND names products productRows heapReuse threadPool threadLimit)
endif()
truestep_checks(trainer worker_checks ${TRUESTEP_CHECK_DEVICE} ${names})
if(splits IN_LIST names)
    # It starts nine workers for each model.
    set_tests_properties(trainer/splits PROPERTIES TIMEOUT 1200 PROCESSORS 2)
endif()

# NVRTC needs no GPU.
if(TRUESTEP_WITH_CUDA AND TRUESTEP_WORKER_ONLY)
    # Without the loader's cache, so that a toolkit on this machine cannot stand in for what a GPU host lacks.
    truestep_checks(nvrtc "/lib64/ld-linux-x86-64.so.2;--inhibit-cache;$<TARGET_FILE:worker_checks>" cpu compiles)
endif()
set(TRUESTEP_NVRTC_12 "" CACHE FILEPATH "CUDA 12's NVRTC, to compile the kernels for older cards too")
if(TRUESTEP_NVRTC_12)
    add_executable(nvrtc_12_checks)
    target_link_libraries(nvrtc_12_checks PRIVATE ${TRUESTEP_NVRTC_12} checks platform)
    truestep_checks(nvrtc nvrtc_12_checks cpu compilesWithCuda12)
endif()

if(TRUESTEP_SIMULATION AND TRUESTEP_WITH_GLOO)
    add_subdirectory(../gpu/simulation simulation)
endif()
