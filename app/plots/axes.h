#pragma once

#include "core/sim/plot.h"

class QCustomPlot;
class QSize;

namespace roam::plots {

/// Gives both axes the labels and ticks that suit a canvas of that size, whose y axis is so long.
void describeAxes(QCustomPlot& canvas, const Plot& plot, QSize size, int yAxisPx);

/// Brings all that the plot draws into view, and the time cursor if it has one.
void fitAxes(QCustomPlot& canvas, const Plot& plot, double cursorSeconds);

} // namespace roam::plots
