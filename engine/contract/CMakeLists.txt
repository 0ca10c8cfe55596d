truestep_library(contract
    SOURCES answer_loops.cpp checkpoint.cpp class_balance.cpp data_split.cpp devices.cpp example_losses.cpp held_out.cpp
            job.cpp journal.cpp listed_rows.cpp manifest.cpp model_companions.cpp placement.cpp plan.cpp protocol.cpp
            sampler.cpp token_cache.cpp users_files.cpp weight_set.cpp
    PUBLIC spec)
