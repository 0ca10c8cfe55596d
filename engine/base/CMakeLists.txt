truestep_library(base
    SOURCES content_hash.cpp cpu_quota.cpp error.cpp files.cpp
    PUBLIC nlohmann_json::nlohmann_json)
