truestep_library(nn
    SOURCES attention.cpp elementwise.cpp embedding.cpp key_value_cache.cpp linear.cpp logits.cpp micro_batch.cpp
            rows.cpp stage.cpp tape.cpp
    PUBLIC weights)
