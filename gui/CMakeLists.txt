truestep_library(gui
    SOURCES charts/chart.cpp
            history/delete_button.cpp history/export_button.cpp history/runs_model.cpp history/runs_page.cpp
            monitor/live_page.cpp monitor/run_view.cpp
            setup/data_view.cpp setup/example_card.cpp setup/findings_list.cpp setup/length_histogram.cpp
            setup/live_preflight.cpp setup/run_summary.cpp setup/setting_field.cpp setup/settings_form.cpp
            setup/setup_page.cpp
            shell/main_window.cpp style/theme.cpp style/widgets.cpp
    PUBLIC report Qt6::Widgets
    PRIVATE Qt6::Svg QCustomPlotQt6::QCustomPlotQt6)
truestep_moc(gui history/runs_page.h monitor/live_page.h setup/setup_page.h)

# An object library, so that the linker keeps resources that no symbol refers to.
add_library(resources OBJECT)
target_link_libraries(resources PRIVATE Qt6::Core)
file(GLOB resourceFiles CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/*.qss ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(resources looks PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${resourceFiles})
set(english ${CMAKE_CURRENT_BINARY_DIR}/truestep_en.qm)
add_custom_command(OUTPUT ${english} DEPENDS ${PROJECT_SOURCE_DIR}/translations/truestep_en.ts
    COMMAND Qt6::lrelease -silent ${PROJECT_SOURCE_DIR}/translations/truestep_en.ts -qm ${english})
qt_add_resources(resources translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${english})

truestep_program(truestep SOURCES main.cpp PRIVATE cli gui resources)
target_compile_definitions(truestep PRIVATE TRUESTEP_VERSION="${PROJECT_VERSION}")
add_dependencies(truestep truestep-worker)
