truestep_library(report
    SOURCES answer_text.cpp arithmetic.cpp comparison_text.cpp device_text.cpp figure.cpp language.cpp listing.cpp
            preflight_text.cpp run_fields.cpp run_text.cpp verdict_text.cpp
    PUBLIC runs study Qt6::Gui)
