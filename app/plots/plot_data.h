#pragma once

#include "core/engine/history/recording.h"
#include "core/sim/calendar.h"
#include "core/sim/drawing/plot.h"

namespace roam::plots {

/// A recorded value, by its name in the recording.
struct TimeSeriesName {
    std::string name;
    Message label;
    Colour colour; ///< If not visible, one is chosen.
};

/// Recorded values over simulated time. `axisLabel` has their unit.
Plot plotOfTimeSeries(Message title, Message axisLabel,
                      const std::vector<TimeSeriesName>& timeSeries, const Recording& recording);

Plot plotOfMetrics(const PlotSource& source, const Recording& recording,
                   const ViewContext& context);

/// Converts the x axis of a plot over time from seconds to the axis's unit.
void convertTime(Plot& plot, const TimeAxis& axis);

/// Adds the series of a pinned run, dashed, where they differ from the plot's own.
void addPinnedSeries(Plot& plot, const Plot& pinned);

/// For each series, how many later lines run along most of it, and so would hide it. With many
/// series, where no line can be followed anyway, none counts.
std::vector<int> linesOnTopOfEach(const std::vector<Series>& all);

/// Returns the box round what a plot draws, or nothing if it draws nothing.
std::optional<Box> dataBounds(const Plot& plot);

/// Returns one row for each point: series, x, y.
std::string seriesCsv(const Plot& plot);
std::string tableCsv(const Table& table);

} // namespace roam::plots
