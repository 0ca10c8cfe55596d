truestep_library(hub SOURCES hub_client.cpp local_models.cpp model_source.cpp PUBLIC core Qt6::Core PRIVATE Qt6::Network)
