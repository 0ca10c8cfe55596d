add_subdirectory(gpu)
add_subdirectory(ops)
add_subdirectory(models)
add_subdirectory(tasks)
add_subdirectory(parallel)

truestep_library(trainer
    SOURCES checkpointer.cpp device_meter.cpp evaluation/builtin_metrics.cpp evaluation/evaluator.cpp hardware.cpp
            memory.cpp model_writer.cpp optimizer.cpp passes.cpp predictor.cpp probe.cpp trainer.cpp whole_weights.cpp
    PUBLIC tasks parallel)

# All of the worker but its platform.
add_library(worker OBJECT)
truestep_configure_target(worker SOURCES engine_link.cpp self_check.cpp main.cpp PUBLIC trainer Threads::Threads)
add_executable(truestep-worker)
target_link_libraries(truestep-worker PRIVATE worker platform)
