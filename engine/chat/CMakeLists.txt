truestep_library(chat
    SOURCES chat_format.cpp chat_reading.cpp chat_template.cpp expressions.cpp filters.cpp lexer.cpp methods.cpp
            operators.cpp template.cpp turns.cpp value.cpp
    PUBLIC readers tokenizer
    PRIVATE PkgConfig::Text)
