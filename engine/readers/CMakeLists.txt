truestep_library(readers
    SOURCES arrow_reader.cpp class_list.cpp column_content.cpp conll_reader.cpp csv_reader.cpp fields.cpp
            json_reader.cpp rows.cpp table.cpp usual_columns.cpp xlsx/number_format.cpp xlsx/package.cpp
            xlsx/xlsx_reader.cpp
    PUBLIC contract text
    PRIVATE Arrow::Parquet PkgConfig::Text PkgConfig::Zip)
# Arrow's headers use the word "signals".
target_compile_definitions(readers PRIVATE QT_NO_KEYWORDS)
