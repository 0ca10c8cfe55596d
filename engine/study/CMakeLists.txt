truestep_library(study
    SOURCES comparison.cpp improvement.cpp run_examples.cpp score_sheet.cpp source_rows.cpp suspects.cpp trial.cpp
            verdict.cpp
    PUBLIC preflight)
