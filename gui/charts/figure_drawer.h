#pragma once

#include "report/figure.h"

namespace truestep {

/// A `FigureDrawer`. From another thread, it waits for the GUI thread to draw.
QByteArray drawFigure(const Figure& figure, QSize size, const Progress& progress);

} // namespace truestep
