truestep_library(hub
    SOURCES adapted_model.cpp hub_client.cpp hub_model.cpp hub_options.cpp local_models.cpp model_parts.cpp
            model_source.cpp network_settings.cpp snapshot.cpp
    PUBLIC contract Qt6::Core
    PRIVATE Qt6::Network)
