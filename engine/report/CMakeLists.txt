truestep_library(report SOURCES arithmetic.cpp export.cpp preflight_text.cpp run_text.cpp PUBLIC supervisor)
