#include "cli/command_line.h"
#include "cli/console.h"
#include "exports/export.h"
#include "gui/charts/figure_drawer.h"
#include "gui/shell/main_window.h"
#include "report/language.h"
#include "report/run_text.h"

#include <QApplication>
#include <QTimer>

#include <QLoggingCategory>
#include <csignal>

using namespace truestep;

namespace {

bool hasDisplay()
{
    return std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               [](const char* name) { return !qEnvironmentVariableIsEmpty(name); });
}

/// Charts need widgets, but no display.
std::unique_ptr<QCoreApplication> applicationForCommand(int& argc, char** argv)
{
    const auto arguments = std::span(argv, argc);
    if (std::ranges::count(arguments, std::string_view("export")) == 0 || std::ranges::none_of(arguments, exportDraws))
        return std::make_unique<QCoreApplication>(argc, argv);
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    QLoggingCategory::setFilterRules("default.warning=false"); // That it has no runtime folder, say.
    return std::make_unique<QApplication>(argc, argv);
}

} // namespace

int main(int argc, char** argv)
{
    QCoreApplication::setApplicationName("truestep");
    QCoreApplication::setApplicationVersion(TRUESTEP_VERSION);
    std::signal(SIGXFSZ, SIG_IGN); // A write past a quota then fails like one to a full disk.
    if (argc > 1 || !hasDisplay()) {
        const auto application = applicationForCommand(argc, argv);
        useLanguage();
        if (argc > 1)
            return runCommandLine(QCoreApplication::arguments(), drawFigure);
        printError(
            translated(Message::tr("There is no display for the window. \"truestep --help\" lists the commands.")));
        return 2;
    }
    const QApplication application(argc, argv);
    QGuiApplication::setDesktopFileName("truestep");
    MainWindow window(Home::fromEnvironment());
    window.show();

    countInterruptions();
    QTimer watch;
    QObject::connect(&watch, &QTimer::timeout, [&] {
        if (interruptions() > 1)
            QApplication::exit(130);
        else if (interruptions() > 0)
            window.pauseAndClose();
    });
    watch.start(250);
    return QApplication::exec();
}
