truestep_library(runlog
    SOURCES backup.cpp curve.cpp database.cpp dependents.cpp history_log.cpp home.cpp opening.cpp origin.cpp records.cpp
            restore.cpp retention.cpp run_curves.cpp run_log.cpp run_weights.cpp schema.cpp step_blocks.cpp
    PUBLIC contract Qt6::Core
    PRIVATE SQLite::SQLite3)
