#pragma once

#include "report/figure.h"
#include <QStringList>

namespace truestep {

/// Runs the command in `arguments`, which start with the program's name. Gives the exit status.
int runCommandLine(const QStringList& arguments, const FigureDrawer& draw);

} // namespace truestep
