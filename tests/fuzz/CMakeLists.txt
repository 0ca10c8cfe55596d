truestep_library(fuzz_targets SOURCES targets.cpp ../support/workbook.cpp PUBLIC interchange PRIVATE PkgConfig::Zip)
target_compile_definitions(fuzz_targets PRIVATE TRUESTEP_SOURCE="${PROJECT_SOURCE_DIR}")
if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
    truestep_program(fuzz SOURCES entry.cpp PRIVATE fuzz_targets)
    target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
else()
    truestep_library(fuzz_entry SOURCES entry.cpp PRIVATE fuzz_targets) # So that it is compiled and linted.
endif()
