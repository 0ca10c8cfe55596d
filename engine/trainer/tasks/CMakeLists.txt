truestep_library(tasks SOURCES label_head.cpp task_model.cpp vocabulary_head.cpp PUBLIC models)
