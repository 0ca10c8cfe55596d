truestep_library(tasks
    SOURCES metric_catalog.cpp objective.cpp scores.cpp task.cpp
    PUBLIC base)
