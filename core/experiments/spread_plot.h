#pragma once

#include "core/experiments/sweep.h"

namespace roam {

/// What to plot, by index among a sweep's measures and dimensions.
struct SpreadAxes {
    std::size_t measure = 0;
    std::optional<std::size_t> along; ///< Without one, all runs stand in one column.
    std::optional<std::size_t> split; ///< Gives one colour for each of its values.
};

/// The first measure along the first factor that has several values, split by the next. Seeds are
/// left to make the spread, unless nothing else varies.
SpreadAxes usualAxes(const Sweep& sweep);

/// The first measure whose value varies among `rows`, or 0 if none does.
std::size_t firstTellingMeasure(const Sweep& sweep, std::span<const RunRow> rows);

/// The mean of each group of runs that agree on the axes, its minimum and maximum, and the runs
/// themselves. The plot's table has each group's figures. `rows` may be any of the sweep's.
Plot spreadPlot(const Sweep& sweep, std::span<const RunRow> rows, const SpreadAxes& axes);

} // namespace roam
