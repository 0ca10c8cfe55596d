add_subdirectory(gpu)
add_subdirectory(ops)
add_subdirectory(parallel)
add_subdirectory(weights)
add_subdirectory(nn)

truestep_library(trainer
    SOURCES checkpointer.cpp device_meter.cpp hardware.cpp memory.cpp model_writer.cpp passes.cpp predictor.cpp
            probe.cpp step_totals.cpp task_model.cpp trainer.cpp evaluation/builtin_metrics.cpp evaluation/evaluator.cpp
            head/cross_check.cpp head/head_fit.cpp head/linear_model.cpp head/state_reader.cpp
            losses/binary_cross_entropy.cpp losses/cross_entropy.cpp losses/loss.cpp losses/shaped_cross_entropy.cpp
            losses/squared_error.cpp
    PUBLIC nn)

# All of the worker but its platform.
add_library(worker OBJECT)
truestep_configure_target(worker SOURCES engine_link.cpp self_check.cpp main.cpp PUBLIC trainer Threads::Threads)
add_executable(truestep-worker)
target_link_libraries(truestep-worker PRIVATE worker platform)
