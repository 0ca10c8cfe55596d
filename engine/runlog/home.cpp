#include "runlog/home.h"

#include <QDir>
#include <QStandardPaths>

namespace truestep {

Home Home::fromEnvironment()
{
    QString root = qEnvironmentVariable("TRUESTEP_HOME");
    if (root.isEmpty())
        root = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/truestep";
    return {QDir(root).filesystemAbsolutePath()};
}

FileLock Home::lockRun(RunId run) const
{
    fs::create_directories(runFolder(run));
    return FileLock(runFolder(run) / "run.lock");
}

} // namespace truestep
