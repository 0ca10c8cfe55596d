truestep_library(supervisor
    SOURCES active_run.cpp attempt.cpp engine.cpp example.cpp launcher.cpp log_watcher.cpp out_of_memory.cpp prediction.cpp preparation.cpp
            unlogged_job.cpp workers.cpp
            preflight/examples.cpp preflight/finding.cpp preflight/inspection.cpp preflight/measurement.cpp
            preflight/survey.cpp
    PUBLIC data hub runlog)
truestep_moc(supervisor engine.h log_watcher.h)
target_compile_definitions(supervisor PRIVATE TRUESTEP_WORKER_HAS_CUDA=$<IF:$<BOOL:${TRUESTEP_WITH_CUDA}>,true,false>)
