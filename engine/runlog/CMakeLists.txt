truestep_library(runlog
    SOURCES curve.cpp database.cpp deletion.cpp history_log.cpp home.cpp records.cpp run_curves.cpp run_log.cpp
            schema.cpp step_blocks.cpp
    PUBLIC core Qt6::Core
    PRIVATE SQLite::SQLite3)
