add_subdirectory(ops)
add_subdirectory(models)
add_subdirectory(tasks)
add_subdirectory(parallel)

truestep_library(trainer
    SOURCES checkpointer.cpp device_meter.cpp evaluation/builtin_metrics.cpp evaluation/evaluator.cpp hardware.cpp memory.cpp model_writer.cpp
            optimizer.cpp passes.cpp predictor.cpp probe.cpp trainer.cpp whole_weights.cpp
    PUBLIC tasks parallel)
truestep_program(truestep-worker SOURCES engine_link.cpp main.cpp PRIVATE trainer Threads::Threads)
