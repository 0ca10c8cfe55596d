truestep_library(exports
    SOURCES export.cpp export_target.cpp markdown.cpp model_card.cpp model_export.cpp pages.cpp row_copies.cpp
            summary.cpp table_writer.cpp tables.cpp workbook_writer.cpp
    PUBLIC report
    PRIVATE Qt6::Svg PkgConfig::Zip)
