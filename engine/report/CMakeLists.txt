truestep_library(report SOURCES arithmetic.cpp export.cpp run_text.cpp PUBLIC supervisor)
