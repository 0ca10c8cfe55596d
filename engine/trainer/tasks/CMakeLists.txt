truestep_library(tasks SOURCES causal_lm.cpp classification.cpp task_model.cpp PUBLIC models)
