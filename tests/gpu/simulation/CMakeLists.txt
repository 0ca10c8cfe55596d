# simulated/ gets the worker and its checks once more, linked to a simulated GPU in place of their platform.
set(simulated ${PROJECT_BINARY_DIR}/simulated)

function(truestep_stand_in_driver name folder)
    add_library(${name} SHARED)
    truestep_configure_target(${name} SOURCES driver.cpp emulator.cpp kernels.cpp)
    # The kernels read arrays through wider types, as CUDA code does, and ask NVRTC to unroll loops.
    target_compile_options(${name} PRIVATE -fno-strict-aliasing -Wno-unknown-pragmas -fcf-protection=none ${ARGN})
    set_target_properties(${name} PROPERTIES OUTPUT_NAME cuda SOVERSION 1 CXX_VISIBILITY_PRESET hidden
                          LIBRARY_OUTPUT_DIRECTORY ${folder})
endfunction()

# A GPU faults on a misaligned load, so both do.
truestep_stand_in_driver(stand_in_driver ${simulated} -fsanitize=alignment -fsanitize-undefined-trap-on-error)
set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
# AddressSanitizer cannot follow the emulator from stack to stack.
truestep_stand_in_driver(sanitized_driver ${simulated}/sanitized -O1 -g1 ${sanitizers} --param=asan-stack=0)
target_link_options(sanitized_driver PUBLIC ${sanitizers})

add_library(simulation OBJECT)
truestep_configure_target(simulation SOURCES deferred_backend.cpp device.cpp operators.cpp platform.cpp stand_ins.cpp
                          PUBLIC trainer)
target_compile_options(simulation PRIVATE -O1)

function(truestep_simulated_program target name driver)
    add_executable(${target})
    target_link_libraries(${target} PRIVATE ${ARGN} simulation ${driver})
    get_target_property(folder ${driver} LIBRARY_OUTPUT_DIRECTORY)
    set_target_properties(${target} PROPERTIES OUTPUT_NAME ${name} RUNTIME_OUTPUT_DIRECTORY ${folder})
endfunction()

truestep_simulated_program(simulated_worker truestep-worker stand_in_driver worker)
truestep_simulated_program(simulated_checks worker_checks stand_in_driver checks)
truestep_configure_target(simulated_checks SOURCES simulation_checks.cpp)
target_compile_options(simulated_checks PRIVATE -O0)
truestep_simulated_program(sanitized_checks worker_checks sanitized_driver checks)
truestep_simulated_program(count_launches count_launches stand_in_driver)
truestep_configure_target(count_launches SOURCES count_launches.cpp)
target_compile_options(count_launches PRIVATE -O0)
add_dependencies(simulated_checks simulated_worker)

truestep_checks(simulation sanitized_checks cuda ops)
# The emulator's stacks, and LibTorch's registrations, last as long as the program.
set_property(TEST simulation/ops APPEND PROPERTY ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)
truestep_checks(simulation simulated_checks cuda mixUps deferredCollectives plantedFaults selfCheck deviceTime resumeOnFullCard dropout
                largeHeadGradients largeHeadDropout largeHeadGeneration repetition fusedSplits narrowSplits lossScaling
                resumePrecisions longAttention budgetFromMemory)
add_test(NAME simulation/budgets COMMAND count_launches)
set_tests_properties(simulation/budgets PROPERTIES ENVIRONMENT TRUESTEP_KERNEL_CACHE=${PROJECT_BINARY_DIR}/kernel-cache)
