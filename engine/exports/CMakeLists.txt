truestep_library(exports
    SOURCES export.cpp export_target.cpp markdown.cpp model_card.cpp model_export.cpp pages.cpp summary.cpp tables.cpp
    PUBLIC report
    PRIVATE Qt6::Svg)
