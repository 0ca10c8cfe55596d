truestep_library(contract
    SOURCES answer_loops.cpp checkpoint.cpp data_split.cpp devices.cpp example_losses.cpp excluded_rows.cpp job.cpp
            journal.cpp manifest.cpp model_companions.cpp placement.cpp plan.cpp protocol.cpp sampler.cpp
            token_cache.cpp users_files.cpp weight_set.cpp
    PUBLIC spec)
