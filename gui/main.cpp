#include "cli/command_line.h"
#include "cli/console.h"
#include "gui/shell/main_window.h"
#include "report/run_text.h"

#include <QApplication>
#include <QTimer>

#include <csignal>

using namespace truestep;

namespace {

bool hasDisplay()
{
    return std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               [](const char* name) { return !qEnvironmentVariableIsEmpty(name); });
}

} // namespace

int main(int argc, char** argv)
{
    QCoreApplication::setApplicationName("truestep");
    QCoreApplication::setApplicationVersion(TRUESTEP_VERSION);
    std::signal(SIGXFSZ, SIG_IGN); // A write past a quota then fails like one to a full disk.
    if (argc > 1 || !hasDisplay()) {
        const QCoreApplication application(argc, argv);
        installTranslations();
        if (argc > 1)
            return runCommandLine(QCoreApplication::arguments());
        printError(
            translated(Message::tr("There is no display for the window. \"truestep --help\" lists the commands.")));
        return 2;
    }
    const QApplication application(argc, argv);
    installTranslations();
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
