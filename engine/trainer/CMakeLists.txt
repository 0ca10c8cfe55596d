add_subdirectory(ops)
add_subdirectory(models)
add_subdirectory(tasks)
add_subdirectory(parallel)

truestep_library(trainer SOURCES hardware.cpp optimizer.cpp trainer.cpp PUBLIC tasks parallel)
truestep_program(truestep-worker SOURCES engine_link.cpp main.cpp PRIVATE trainer Threads::Threads)
