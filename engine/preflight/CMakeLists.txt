truestep_library(preflight
    SOURCES examples.cpp finding.cpp inspection.cpp suggestions.cpp survey.cpp
    PUBLIC jobs)
