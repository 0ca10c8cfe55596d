truestep_library(core
    SOURCES checkpoint.cpp data_split.cpp devices.cpp error.cpp example_losses.cpp excluded_rows.cpp files.cpp job.cpp journal.cpp memory_model.cpp metric_catalog.cpp model_family.cpp model_spec.cpp objective.cpp placement.cpp
            plan.cpp presets.cpp protocol.cpp rotary_spec.cpp safetensors_header.cpp sampler.cpp settings.cpp settings_schema.cpp token_cache.cpp
            answer_loops.cpp cpu_quota.cpp manifest.cpp users_files.cpp weight_set.cpp model_companions.cpp model_weights.cpp pickle.cpp torch_file.cpp
            tokenizer_files/effective_tokenizer.cpp tokenizer_files/tokenizer_class.cpp tokenizer_files/vocabularies.cpp
    PUBLIC nlohmann_json::nlohmann_json)
