truestep_library(data
    SOURCES columns.cpp csv_reader.cpp prepare.cpp rows.cpp settings_file.cpp text_file.cpp
            tokenizer/normalizer.cpp tokenizer/pattern.cpp tokenizer/subwords.cpp tokenizer/tokenizer.cpp
    PUBLIC core Qt6::Core
    PRIVATE Arrow::Arrow PkgConfig::Text yaml-cpp)
# Arrow's headers use the word "signals".
target_compile_definitions(data PRIVATE QT_NO_KEYWORDS)
