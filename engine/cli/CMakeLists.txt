truestep_library(cli SOURCES browse.cpp command_line.cpp console.cpp predict.cpp train.cpp PUBLIC report)
