truestep_library(interchange
    SOURCES event_file.cpp foreign_log.cpp import.cpp lightning.cpp settings_file.cpp sweep.cpp trainer_arguments.cpp
            trainer_state.cpp
    PUBLIC data runlog
    PRIVATE yaml-cpp)
