truestep_library(models
    SOURCES micro_batch.cpp model_folder.cpp parameters.cpp safetensors.cpp transformer.cpp
    PUBLIC ops)
