truestep_library(cli SOURCES browse.cpp command_line.cpp console.cpp train.cpp PUBLIC report)
