truestep_library(supervisor
    SOURCES active_run.cpp engine.cpp example.cpp log_watcher.cpp preparation.cpp workers.cpp
    PUBLIC data hub runlog)
truestep_moc(supervisor engine.h log_watcher.h)
