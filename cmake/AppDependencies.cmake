find_package(Qt6 6.4 REQUIRED COMPONENTS Core DBus Network Widgets PrintSupport Svg Test LinguistTools)
find_package(QCustomPlotQt6 REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(yaml-cpp REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Text REQUIRED IMPORTED_TARGET libpcre2-8 libutf8proc)
pkg_check_modules(Zip REQUIRED IMPORTED_TARGET libzip)

file(GLOB arrowLibrary ${TRUESTEP_ARROW}/libarrow.so.*)
if(NOT arrowLibrary)
    message(FATAL_ERROR "No Arrow at \"${TRUESTEP_ARROW}\". Use installer/run, or set TRUESTEP_ARROW.")
endif()
add_library(Arrow::Arrow SHARED IMPORTED)
set_target_properties(Arrow::Arrow PROPERTIES IMPORTED_LOCATION ${arrowLibrary}
                                              INTERFACE_INCLUDE_DIRECTORIES ${TRUESTEP_ARROW}/include)
file(GLOB parquetLibrary ${TRUESTEP_ARROW}/libparquet.so.*)
add_library(Arrow::Parquet SHARED IMPORTED)
set_target_properties(Arrow::Parquet PROPERTIES IMPORTED_LOCATION ${parquetLibrary}
                                                INTERFACE_LINK_LIBRARIES Arrow::Arrow)
# That library exports an OpenSSL of its own, on which Qt's TLS crashes. The system's must be found first.
find_library(systemCrypto libcrypto.so.3 REQUIRED NO_CACHE)
target_link_options(Arrow::Parquet INTERFACE LINKER:--push-state,--no-as-needed,${systemCrypto},--pop-state)
