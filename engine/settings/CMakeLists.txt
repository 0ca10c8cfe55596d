truestep_library(settings
    SOURCES presets.cpp settings.cpp settings_schema.cpp
    PUBLIC tasks)
