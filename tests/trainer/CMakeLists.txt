# Plain CTest, with no Qt, so that these also build on a GPU host that has only LibTorch.
truestep_program(worker_checks
    SOURCES checkpoint_checks.cpp edge_checks.cpp harness.cpp head_size_checks.cpp memory_checks.cpp ops_checks.cpp
            product_checks.cpp reference_checks.cpp references.cpp split_checks.cpp weights_checks.cpp
    PRIVATE trainer)
target_compile_definitions(worker_checks PRIVATE TRUESTEP_SOURCE="${PROJECT_SOURCE_DIR}")
target_compile_options(worker_checks PRIVATE -O0)
add_dependencies(worker_checks truestep-worker)

set(TRUESTEP_CHECK_DEVICE cpu CACHE STRING "The kind of device that the worker's checks run on: cpu or cuda")
set(checks ops dropout references dropoutGradients precisions generation loops sampling metrics weights divergence dropoutAndMasks
    neighboursUnchanged evaluationMemory resumeEveryStep pruning nonFiniteRow
    largeHeadReferences largeHeadPrecisions largeHeadGeneration largeHeadGradients largeHeadDropout)
if(TRUESTEP_WITH_GLOO OR TRUESTEP_CHECK_DEVICE STREQUAL "cuda")
    list(APPEND checks splits randomSplits narrowSplits lossScaling unevenLastBatches primeRows fewerRowsThanRanks
        rankWithoutTargets microBatchWithoutTargets stepWithoutTargets raggedSequences shortLastStep
        intervalsCountSteps tiedWeights earlyStopping resumePrecisions resumePlacements clockedCheckpoints)
endif()
if(TRUESTEP_CHECK_DEVICE STREQUAL "cuda")
    list(APPEND checks againstCpu)
else()
    list(APPEND checks products productRows heapReuse)
endif()
foreach(check ${checks})
    add_test(NAME trainer/${check} COMMAND worker_checks ${check} ${TRUESTEP_CHECK_DEVICE})
    set_tests_properties(trainer/${check} PROPERTIES TIMEOUT 300)
endforeach()
if(splits IN_LIST checks)
    # It starts nine workers for each of 54 models.
    set_tests_properties(trainer/splits PROPERTIES TIMEOUT 1200 PROCESSORS 2)
endif()
