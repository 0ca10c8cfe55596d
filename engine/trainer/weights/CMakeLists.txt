truestep_library(weights
    SOURCES held_weights.cpp model_folder.cpp optimizer.cpp parameters.cpp safetensors.cpp whole_weights.cpp
    PUBLIC ops parallel)
