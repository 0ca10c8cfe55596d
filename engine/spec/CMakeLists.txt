file(GLOB families CONFIGURE_DEPENDS families/*.cpp)
truestep_library(spec
    SOURCES config.cpp memory_model.cpp model_family.cpp model_files.cpp model_spec.cpp network.cpp network_builder.cpp
            rotation.cpp tokenizer_files/effective_tokenizer.cpp tokenizer_files/tokenizer_class.cpp
            tokenizer_files/vocabularies.cpp weights/model_weights.cpp weights/pickle.cpp weights/safetensors_header.cpp
            weights/torch_file.cpp ${families}
    PUBLIC settings)
