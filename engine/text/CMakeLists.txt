truestep_library(text
    SOURCES data_files.cpp python_literal.cpp text_file.cpp
    PUBLIC base Qt6::Core
    PRIVATE Arrow::Parquet PkgConfig::Text)
# Arrow's headers use the word "signals".
target_compile_definitions(text PRIVATE QT_NO_KEYWORDS)
