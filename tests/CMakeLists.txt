truestep_program(fork_client SOURCES support/fork_client.cpp)
add_library(fork_server MODULE)
truestep_configure_target(fork_server SOURCES support/fork_server.cpp PRIVATE ${CMAKE_DL_LIBS})
set_target_properties(fork_server PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/stand-ins)

if(NOT TRUESTEP_WORKER)
    add_subdirectory(trainer)
endif()
if(TRUESTEP_WORKER_ONLY)
    return()
endif()

add_subdirectory(fuzz)

# One program, so that Qt's headers are parsed once. CTest runs it once for each suite.
set(suites contract/devices spec/memory_model spec/model_files contract/plan settings/settings
           data/prepare data/readers interchange/settings_file data/tasks data/template
           data/lists interchange/other_tools data/spreadsheets
           data/tokenizer fuzz/fuzz hub/downloads hub/hub_cache hub/hub_variables
           runlog/curve runlog/run_log runs/launcher preflight/preflight
           runs/queue interchange/import report/report charts/chart
           end_to_end/command_line end_to_end/device_commands end_to_end/device_field end_to_end/many_runs
           end_to_end/working_day data/chats data/layouts end_to_end/tables
           end_to_end/recovery end_to_end/soak end_to_end/window
           end_to_end/home end_to_end/sequences end_to_end/users_files end_to_end/weights
           end_to_end/after_training end_to_end/whole_job study/choices study/verdict)
if(TARGET simulated_worker)
    list(APPEND suites end_to_end/simulated_gpu)
endif()
truestep_program(app_tests SOURCES support/fixtures.cpp support/main.cpp
                 PRIVATE fuzz_targets gui resources Qt6::Network Qt6::Test)
target_include_directories(app_tests PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_compile_definitions(app_tests PRIVATE TRUESTEP_SOURCE="${PROJECT_SOURCE_DIR}")
target_compile_options(app_tests PRIVATE -O0)
add_dependencies(app_tests truestep stand_in_nvml fork_client fork_server)
foreach(suite ${suites})
    cmake_path(GET suite FILENAME name)
    qt_generate_moc(${suite}_test.cpp ${name}_test.moc)
    target_sources(app_tests PRIVATE ${suite}_test.cpp ${CMAKE_CURRENT_BINARY_DIR}/${name}_test.moc)
    add_test(NAME ${suite} COMMAND app_tests ${name})
    set_tests_properties(${suite} PROPERTIES TIMEOUT 600)
endforeach()

if(TARGET simulated_worker)
    add_dependencies(app_tests simulated_worker)
    set_tests_properties(end_to_end/simulated_gpu PROPERTIES TIMEOUT 1200
                         ENVIRONMENT TRUESTEP_KERNEL_CACHE=${PROJECT_BINARY_DIR}/kernel-cache)
endif()

add_library(stand_in_nvml MODULE support/stand_in_nvml.cpp)
set_target_properties(stand_in_nvml PROPERTIES OUTPUT_NAME nvidia-ml SUFFIX .so.1
                                               LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/stand-ins)

add_test(NAME installer/backend COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/installer/backend_test)

foreach(source benchmarks/window_benchmark.cpp pictures/take_pictures.cpp)
    cmake_path(GET source STEM name)
    truestep_program(${name} SOURCES ${source} support/fixtures.cpp PRIVATE gui resources Qt6::Test)
    target_compile_definitions(${name} PRIVATE TRUESTEP_SOURCE="${PROJECT_SOURCE_DIR}")
    target_compile_options(${name} PRIVATE -O0)
    add_dependencies(${name} truestep-worker)
endforeach()
