# Each target compiles as one unit, because parsing LibTorch's and Qt's headers is most of the build time.
# File-local names must therefore be unique within a target.
function(truestep_configure_target target)
    cmake_parse_arguments(ARG "" "" "SOURCES;PUBLIC;PRIVATE" ${ARGN})
    target_sources(${target} PRIVATE ${ARG_SOURCES})
    target_link_libraries(${target} PUBLIC ${ARG_PUBLIC} PRIVATE ${ARG_PRIVATE})
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/engine ${PROJECT_SOURCE_DIR})
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
    # No code of ours is in a shared library, and GCC would otherwise inline no function that others can see.
    target_compile_options(${target} PRIVATE -fno-semantic-interposition)
    # Errors with the compiler that CI uses. A newer one's new warning must not stop a user's installation.
    if(CMAKE_CXX_COMPILER_VERSION MATCHES "^12\\." OR "$ENV{CI}")
        target_compile_options(${target} PRIVATE -Werror)
    endif()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
endfunction()

function(truestep_library name)
    add_library(${name} STATIC)
    truestep_configure_target(${name} ${ARGN})
endfunction()

function(truestep_program name)
    add_executable(${name})
    truestep_configure_target(${name} ${ARGN})
endfunction()

# Runs moc on headers that declare signals, and compiles the result in the target's one unit.
function(truestep_moc target)
    qt_wrap_cpp(generated ${ARGN})
    target_sources(${target} PRIVATE ${generated})
endfunction()
