truestep_library(runlog SOURCES database.cpp deletion.cpp home.cpp run_log.cpp schema.cpp PUBLIC core Qt6::Core PRIVATE SQLite::SQLite3)
