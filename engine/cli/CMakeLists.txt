truestep_library(cli
    SOURCES browse.cpp check.cpp command_line.cpp console.cpp devices.cpp exchange.cpp judge.cpp predict.cpp storage.cpp
            train.cpp
    PUBLIC exports)
