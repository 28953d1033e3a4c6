#include "core/modules/sail/earth/flow_field.h"

#include "core/base/sorted.h"

#include <map>

namespace roam::sail {
namespace {

inline void addCorners(FlowSample& sample, const FlowGrid& grid, const GridCell& cell, double share)
{
    // A place right on a masked node takes its value from the other corners of its cell.
    constexpr double minWeight = 1e-30;
    for (std::size_t i = 0; i < cell.nodes.size() && share > 0; ++i) {
        const FlowGrid::Node node = grid.nodes[cell.nodes[i]];
        const Point flow{node.eastMs, node.northMs};
        if (const double speedMs = flow.length(); std::isfinite(speedMs)) {
            const double weight = std::max(share * cell.weights[i], minWeight);
            sample.flowMs = sample.flowMs + flow * weight;
            sample.speedMs += speedMs * weight;
            sample.weight += weight;
        }
    }
}

FlowSample blendGrids(const FlowGrid& earlier, const FlowGrid& later, const GridCell& cell,
                      UtcSeconds time)
{
    const double share = &earlier == &later ? 1
                                            : static_cast<double>(time - earlier.time) /
                                                  static_cast<double>(later.time - earlier.time);
    FlowSample sample;
    addCorners(sample, later, cell, share);
    addCorners(sample, earlier, cell, 1 - share);
    sample.cover = sample.weight == 0 ? Cover::Masked : Cover::Covered;
    return sample;
}

/// If all the steps of a model run are two days long, they are its normal spacing and not gaps.
bool isEveryOtherDay(std::span<const FlowGrid* const> run)
{
    return std::ranges::adjacent_find(run, [](const FlowGrid* a, const FlowGrid* b) {
               return b->time - a->time != 2 * longestForecastStepS;
           }) == run.end();
}

} // namespace

FlowField::Series::Series(const std::vector<const FlowGrid*>& grids)
    : geometry(grids.front()->geometry), coarseness(geometry.coarseness())
{
    std::map<UtcSeconds, std::vector<const FlowGrid*>> runs;
    for (const FlowGrid* grid : grids) {
        runs[grid->run].push_back(grid);
        times.push_back(grid->time);
    }
    sortUnique(times);
    atTime.resize(times.size());
    afterTime.resize(times.size());

    // Runs that follow each other, such as analyses, are joined where no single run reaches.
    const auto indexOf = [&](const FlowGrid* grid) {
        return static_cast<std::size_t>(std::ranges::lower_bound(times, grid->time) -
                                        times.begin());
    };
    for (const FlowGrid* grid : grids) {
        atTime[indexOf(grid)] = {grid, grid};
    }
    for (std::size_t i = 0; i + 1 < times.size(); ++i) {
        if (times[i + 1] - times[i] <= longestForecastStepS) {
            afterTime[i] = {atTime[i].later, atTime[i + 1].earlier};
        }
    }
    // The oldest run is applied first, so that newer ones overwrite it.
    for (const auto& [start, run] : runs) {
        const bool mayStepFar = isEveryOtherDay(run);
        for (std::size_t k = 0; k < run.size(); ++k) {
            if (k > 0 && (mayStepFar || run[k]->time - run[k - 1]->time <= longestForecastStepS)) {
                for (std::size_t i = indexOf(run[k - 1]), end = indexOf(run[k]); i < end; ++i) {
                    atTime[i + 1] = afterTime[i] = {run[k - 1], run[k]};
                }
            }
            atTime[indexOf(run[k])] = {run[k], run[k]};
        }
    }
}

tl::expected<FlowField::Bracket, Cover> FlowField::Series::bracketOf(UtcSeconds time) const
{
    if (time < times.front() || time > times.back()) {
        return tl::unexpected(time < times.front() ? Cover::TooEarly : Cover::TooLate);
    }
    const auto index = std::ranges::upper_bound(times, time) - times.begin() - 1;
    const Bracket bracket = times[index] == time ? atTime[index] : afterTime[index];
    if (bracket.earlier == nullptr) {
        return tl::unexpected(Cover::InGap);
    }
    return bracket;
}

FlowField::FlowField(FlowGrids grids) : m_grids(std::move(grids))
{
    std::ranges::sort(m_grids, {}, [](const auto& grid) {
        return std::tie(grid->time, grid->run, grid->geometry);
    });
    std::map<GridGeometry, std::vector<const FlowGrid*>> byGeometry;
    for (const auto& grid : m_grids) {
        byGeometry[grid->geometry].push_back(grid.get());
    }
    for (const auto& [geometry, itsGrids] : byGeometry) {
        m_series.emplace_back(itsGrids);
    }
    std::ranges::stable_sort(m_series, {}, &Series::coarseness);
}

std::vector<std::pair<UtcSeconds, UtcSeconds>> FlowField::stretches() const
{
    std::vector<std::pair<UtcSeconds, UtcSeconds>> pieces;
    for (const Series& series : m_series) {
        for (std::size_t i = 0; i < series.times.size(); ++i) {
            const bool goesOn =
                i + 1 < series.times.size() && series.afterTime[i].earlier != nullptr;
            pieces.emplace_back(series.times[i], series.times[goesOn ? i + 1 : i]);
        }
    }
    std::ranges::sort(pieces);
    std::vector<std::pair<UtcSeconds, UtcSeconds>> joined;
    for (const auto& [first, last] : pieces) {
        if (joined.empty() || first > joined.back().second) {
            joined.emplace_back(first, last);
        }
        joined.back().second = std::max(joined.back().second, last);
    }
    return joined;
}

Box FlowField::area() const
{
    const auto size = [](const Series& series) {
        const Box area = series.geometry.area();
        return area.width() * area.height();
    };
    return std::ranges::max_element(m_series, {}, size)->geometry.area();
}

FlowSample FlowField::at(LatLon place, UtcSeconds time) const
{
    FlowSample best{.cover = Cover::OffGrid};
    const Series* source = nullptr;
    UtcSeconds sourceRun = 0;
    for (const Series& series : m_series) {
        if (source != nullptr && series.coarseness > source->coarseness) {
            break;
        }
        const std::optional<GridCell> cell = series.geometry.cellAround(place);
        if (!cell) {
            continue;
        }
        const auto bracket = series.bracketOf(time);
        const FlowSample sample = bracket
                                      ? blendGrids(*bracket->earlier, *bracket->later, *cell, time)
                                      : FlowSample{.cover = bracket.error()};
        if (sample.cover != Cover::Covered) {
            best = source == nullptr ? sample : best;
        } else if (source == nullptr || bracket->earlier->run > sourceRun) {
            best = sample;
            source = &series;
            sourceRun = bracket->earlier->run;
        }
    }
    return best;
}

std::optional<UtcSeconds> FlowField::latestTime(LatLon place, UtcSeconds time) const
{
    std::optional<UtcSeconds> latest;
    for (const Series& series : m_series) {
        if (series.times.front() <= time && series.geometry.cellAround(place)) {
            latest =
                std::max(latest, std::optional(std::ranges::upper_bound(series.times, time)[-1]));
        }
    }
    return latest;
}

} // namespace roam::sail
