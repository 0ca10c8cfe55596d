truestep_library(data
    SOURCES class_list.cpp columns.cpp conll_reader.cpp csv_reader.cpp fields.cpp prepare.cpp rows.cpp running_text.cpp
            settings_file.cpp text_file.cpp
            chat/chat_format.cpp chat/expressions.cpp chat/filters.cpp chat/lexer.cpp chat/methods.cpp
            chat/operators.cpp chat/template.cpp chat/value.cpp
            encoders/instruction_encoder.cpp encoders/row_encoder.cpp encoders/text_encoders.cpp
            tokenizer/byte_pairs.cpp tokenizer/character_map.cpp tokenizer/detokenizer.cpp tokenizer/normalizer.cpp
            tokenizer/pattern.cpp tokenizer/pre_tokenizer.cpp tokenizer/subwords.cpp tokenizer/tokenizer.cpp
            tokenizer/tokenizer_config.cpp
    PUBLIC core Qt6::Core
    PRIVATE Arrow::Arrow PkgConfig::Text yaml-cpp)
# Arrow's headers use the word "signals".
target_compile_definitions(data PRIVATE QT_NO_KEYWORDS)
