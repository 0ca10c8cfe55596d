#include "report/language.h"
#include "tests/support/fixtures.h"

#include <QApplication>

int main(int argc, char** argv)
{
    using namespace truestep;
    // No test may depend on the desktop, the language, the GPUs or the real Hub.
    const Scratch scratch;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("LC_ALL", "C.UTF-8");
    qputenv("CUDA_VISIBLE_DEVICES", "-1");
    qputenv("HF_HOME", scratch.path("hub").c_str());
    qputenv("HF_HUB_OFFLINE", "1");
    qputenv("DBUS_SESSION_BUS_ADDRESS", ("unix:path=" + scratch.path("no-bus").string()).c_str());
    for (const char* name : {"HF_HUB_CACHE", "HF_TOKEN", "HF_TOKEN_PATH", "HF_ENDPOINT", "LANGUAGE", "TRUESTEP_WORKER"})
        qunsetenv(name);
    const QApplication application(argc, argv);
    useLanguage();

    const QStringList arguments = QApplication::arguments();
    const auto suite = suites().find(arguments.value(1).toStdString());
    if (suite == suites().end()) {
        qCritical("usage: app_tests SUITE [Qt Test's arguments]");
        return 2;
    }
    return QTest::qExec(suite->second().get(), arguments.sliced(1));
}
