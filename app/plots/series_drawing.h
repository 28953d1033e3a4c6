#pragma once

#include "core/sim/drawing/plot.h"

class QCustomPlot;

namespace roam::plots {

/// Replaces the canvas's plottables with one for each series, in their order.
void drawSeries(QCustomPlot& canvas, const std::vector<Series>& all);

} // namespace roam::plots
