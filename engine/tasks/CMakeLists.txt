truestep_library(tasks
    SOURCES metric_catalog.cpp objective.cpp task.cpp
    PUBLIC base)
