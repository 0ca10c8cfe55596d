truestep_library(preflight
    SOURCES examples.cpp finding.cpp inspection.cpp survey.cpp
    PUBLIC jobs)
