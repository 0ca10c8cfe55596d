truestep_library(tokenizer
    SOURCES added_tokens.cpp byte_pairs.cpp character_map.cpp detokenizer.cpp normalizer.cpp pattern.cpp
            pre_tokenizer.cpp subwords.cpp tokenizer.cpp tokenizer_config.cpp
    PUBLIC contract text
    PRIVATE PkgConfig::Text)
