# Three units, which build side by side.
truestep_library(common
    SOURCES common/file_work.cpp common/grid_model.cpp common/listing_view.cpp common/theme.cpp common/widgets.cpp
    PUBLIC exports Qt6::Widgets PRIVATE Qt6::Svg)

truestep_library(charts
    SOURCES charts/chart.cpp charts/chart_board.cpp charts/chart_grid.cpp charts/figure_drawer.cpp
            charts/line_painting.cpp charts/lines.cpp charts/marks.cpp charts/plot.cpp charts/run_feed.cpp
    PUBLIC common
    PRIVATE Qt6::Svg QCustomPlotQt6::QCustomPlotQt6)
truestep_moc(charts charts/chart_grid.h charts/run_feed.h)
target_compile_options(charts PRIVATE $<$<CONFIG:Release>:-O3>)

truestep_library(gui
    SOURCES history/compare_view.cpp history/import_button.cpp history/notes_dialog.cpp history/runs_model.cpp
            history/runs_page.cpp history/runs_table.cpp inspect/errors_view.cpp inspect/example_text.cpp
            inspect/export_button.cpp inspect/improve_dialog.cpp inspect/result_view.cpp inspect/step_panel.cpp
            inspect/suspects_view.cpp inspect/try_view.cpp monitor/devices_view.cpp monitor/events_view.cpp
            monitor/live_page.cpp monitor/queue_panel.cpp monitor/run_header.cpp monitor/run_view.cpp
            setup/data_view.cpp setup/device_box.cpp setup/example_card.cpp setup/findings_list.cpp
            setup/length_histogram.cpp setup/live_preflight.cpp setup/run_summary.cpp setup/setting_field.cpp
            setup/settings_form.cpp setup/setup_page.cpp shell/main_window.cpp shell/notifier.cpp
    PUBLIC charts
    PRIVATE Qt6::DBus QCustomPlotQt6::QCustomPlotQt6)
truestep_moc(gui history/compare_view.h history/import_button.h history/runs_page.h history/runs_table.h
             monitor/live_page.h monitor/queue_panel.h setup/setup_page.h)

# An object library, so that the linker keeps resources that no symbol refers to.
add_library(resources OBJECT)
target_link_libraries(resources PRIVATE Qt6::Core)
file(GLOB resourceFiles CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/*.qss ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(resources looks PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${resourceFiles})
file(GLOB translationFiles CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
foreach(source ${translationFiles})
    cmake_path(GET source STEM name)
    list(APPEND compiledTranslations ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
    add_custom_command(OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm DEPENDS ${source}
                       COMMAND Qt6::lrelease -silent ${source} -qm ${name}.qm)
endforeach()
qt_add_resources(resources translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiledTranslations})

truestep_program(truestep SOURCES main.cpp PRIVATE cli gui resources)
target_compile_definitions(truestep PRIVATE TRUESTEP_VERSION="${PROJECT_VERSION}")
add_dependencies(truestep truestep-worker)
