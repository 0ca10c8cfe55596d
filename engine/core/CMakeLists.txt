truestep_library(core
    SOURCES error.cpp files.cpp job.cpp model_family.cpp model_spec.cpp plan.cpp protocol.cpp settings.cpp
            settings_schema.cpp token_cache.cpp
    PUBLIC nlohmann_json::nlohmann_json)
