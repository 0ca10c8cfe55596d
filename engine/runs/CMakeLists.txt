truestep_library(runs
    SOURCES active_run.cpp attempt.cpp engine.cpp example.cpp final_scores.cpp log_watcher.cpp out_of_memory.cpp
            run_inputs.cpp scheduling.cpp
    PUBLIC preflight)
truestep_moc(runs engine.h log_watcher.h)
