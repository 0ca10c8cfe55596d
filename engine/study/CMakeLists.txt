truestep_library(study
    SOURCES comparison.cpp run_examples.cpp trial.cpp
    PUBLIC preflight)
