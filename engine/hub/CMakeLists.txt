truestep_library(hub SOURCES adapted_model.cpp hub_client.cpp local_models.cpp model_source.cpp PUBLIC core Qt6::Core PRIVATE Qt6::Network)
