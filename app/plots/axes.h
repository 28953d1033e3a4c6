#pragma once

#include "core/sim/drawing/plot.h"

class QCustomPlot;
class QSize;

namespace roam::plots {

/// Gives both axes labels and ticks that suit a canvas of `size` whose y axis is `yAxisPx` long.
void describeAxes(QCustomPlot& canvas, const Plot& plot, QSize size, int yAxisPx);

/// Brings all that the plot draws into view, and the time cursor if it has one. `zoom`
/// replaces the range of a time axis.
void fitAxes(QCustomPlot& canvas, const Plot& plot, double cursorTime,
             std::optional<std::pair<double, double>> zoom);

} // namespace roam::plots
