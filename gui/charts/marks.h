#pragma once

#include "gui/charts/line_painting.h"

namespace truestep {

/// Crosses for numbers that were not finite. For a run alone also its epochs and, on its loss, its checkpoints, best
/// evaluation and resumes.
void paintMarks(QPainter& painter, const Figure& figure, const Projection& projection, const Theme& theme);

} // namespace truestep
