#include "core/experiments/spread_plot.h"

#include "core/engine/entities.h"

#include <array>
#include <cmath>
#include <numeric>

namespace roam {
namespace {

constexpr std::size_t maxRunsDrawn = 2000;
constexpr std::size_t maxColours = 12;

/// The results of the runs that agree on both axes.
struct RunGroup {
    std::size_t level = 0; ///< Of the factor along x.
    std::vector<double> results;

    double min() const { return std::ranges::min(results); }
    double max() const { return std::ranges::max(results); }
    double mean() const
    {
        return std::accumulate(results.begin(), results.end(), 0.0) /
               static_cast<double>(results.size());
    }
    /// The sample's standard deviation; null for one run.
    Value deviation() const
    {
        double squares = 0;
        for (const double centre = mean(); const double result : results) {
            squares += (result - centre) * (result - centre);
        }
        return results.size() > 1 ? std::sqrt(squares / static_cast<double>(results.size() - 1))
                                  : Value();
    }
};

/// The groups of one colour, keyed by their position along x.
using GroupsAlong = std::map<double, RunGroup>;

/// Times are drawn as hours after the first, since a long row of dates could not be read.
std::optional<double> positionOf(const Sweep::Dimension& dimension, std::size_t level)
{
    const Value::List& values = dimension.values.all;
    if (dimension.variable.setting.kind != Setting::Kind::Text) {
        return values[level].number();
    }
    const Result<UtcSeconds> first = parseUtc(values.front().text());
    const Result<UtcSeconds> time = parseUtc(values[level].text());
    return first && time ? std::optional(static_cast<double>(*time - *first) / 3600) : std::nullopt;
}

Axis axisOf(const Sweep::Dimension* dimension)
{
    Axis axis{.categories = {msg("All runs")}};
    if (dimension != nullptr) {
        const Setting& setting = dimension->variable.setting;
        const Value::List& values = dimension->values.all;
        axis = {.label = verbatim(dimension->name),
                .wholeNumbers = setting.kind == Setting::Kind::Integer};
        if (!positionOf(*dimension, 0)) {
            std::ranges::transform(values, std::back_inserter(axis.categories),
                                   [](const Value& value) { return valueText(value); });
        } else if (setting.kind == Setting::Kind::Text) {
            axis.label = msg("%1 (h after %2)", dimension->name, values.front().text());
        } else if (!setting.unit.empty()) {
            axis.label = msg("%1 (%2)", dimension->name, setting.unit);
        }
    }
    if (!axis.categories.empty()) {
        axis.range = {-0.5, static_cast<double>(axis.categories.size()) - 0.5};
    }
    return axis;
}

/// The palette's yellow is left out, because a thin yellow line does not show on white. If there
/// are more levels than colours, they shade from blue to orange.
Colour colourOfLevel(std::size_t level, std::size_t count)
{
    using namespace colours;
    constexpr std::array distinct{skyBlue, orange, green, purple, vermilion, blue, grey};
    return count <= distinct.size()
               ? distinct.at(level)
               : mix(blue, orange, static_cast<double>(level) / static_cast<double>(count - 1));
}

Message nameOfLevel(const Sweep::Dimension& dimension, std::size_t level)
{
    const Value& value = dimension.values.all[level];
    const Message unit = value.number() ? dimension.variable.setting.unit : Message();
    return join(std::array{valueText(value), unit}, verbatim(" "));
}

/// A line through the means, in a band from the minimum to the maximum.
void drawBand(const GroupsAlong& groups, const Series& look, Plot& plot)
{
    Series band{.kind = Series::Kind::Areas, .colour = look.colour.withAlpha(0.35)};
    Series means = look;
    for (const auto& [x, group] : groups) {
        band.points.push_back({x, group.max()});
        means.points.push_back({x, group.mean()});
    }
    for (const auto& [x, group] : std::views::reverse(groups)) {
        band.points.push_back({x, group.min()});
    }
    plot.series.push_back(std::move(band));
    plot.series.push_back(std::move(means));
}

/// For values in no order: a box from the minimum to the maximum, with a bar at the mean.
void drawBoxes(const GroupsAlong& groups, const Series& look, double shift, double halfWidth,
               Plot& plot)
{
    Series boxes{.kind = Series::Kind::Areas, .colour = look.colour.withAlpha(0.35)};
    Series means = look;
    for (const auto& [x, group] : groups) {
        const double left = x + shift - halfWidth;
        const double right = x + shift + halfWidth;
        boxes.points.insert(boxes.points.end(), {{left, group.min()},
                                                 {left, group.max()},
                                                 {right, group.max()},
                                                 {right, group.min()},
                                                 Series::gap});
        means.points.insert(means.points.end(),
                            {{left, group.mean()}, {right, group.mean()}, Series::gap});
    }
    plot.series.push_back(std::move(boxes));
    plot.series.push_back(std::move(means));
}

void drawRuns(const GroupsAlong& groups, Colour colour, double shift, Plot& plot)
{
    Series& runs = plot.series.emplace_back(Series{.kind = Series::Kind::Points, .colour = colour});
    for (const auto& [x, group] : groups) {
        for (const double result : group.results) {
            runs.points.push_back({x + shift, result});
        }
    }
}

/// Sorts a sweep's results into groups, and shows them.
class SpreadPlotter {
public:
    SpreadPlotter(const Sweep& sweep, std::span<const RunRow> rows, const SpreadAxes& axes)
        : m_measure(sweep.measures().at(axes.measure)),
          m_along(axes.along ? &sweep.dimensions().at(*axes.along) : nullptr),
          m_split(axes.split && axes.split != axes.along ? &sweep.dimensions().at(*axes.split)
                                                         : nullptr),
          m_runs(rows.size())
    {
        for (const RunRow& row : rows) {
            const auto run = static_cast<std::int64_t>(row.front().number().value_or(1));
            if (const auto result = numberIn(row[sweep.columnOfMeasure(axes.measure)])) {
                add(m_split != nullptr ? sweep.levelOf(*axes.split, run) : 0,
                    m_along != nullptr ? sweep.levelOf(*axes.along, run) : 0, *result);
            }
        }
    }

    Plot plot() const
    {
        Plot plot{.title = title(),
                  .x = axisOf(m_along),
                  .y = {m_measure.label},
                  .table = table(),
                  .emptyHint = msg("No run has given a number for %1", m_measure.name)};
        for (const auto& [level, groups] : m_groups) {
            if (level < maxColours) {
                draw(level, groups, plot);
            }
        }
        return plot;
    }

private:
    void add(std::size_t splitLevel, std::size_t level, double result)
    {
        const std::optional<double> x =
            m_along != nullptr ? positionOf(*m_along, level) : std::nullopt;
        RunGroup& group = m_groups[splitLevel][x.value_or(static_cast<double>(level))];
        group.level = level;
        group.results.push_back(result);
        ++m_counted;
    }

    std::size_t splitSize() const { return m_split != nullptr ? m_split->values.all.size() : 1; }

    Message title() const
    {
        Message text = m_split != nullptr ? msg("%1: mean, least and greatest, by %2",
                                                m_measure.name, m_split->name)
                                          : msg("%1: mean, least and greatest", m_measure.name);
        if (splitSize() > maxColours) {
            text = msg("%1 (its first %2 values)", text, maxColours);
        }
        if (m_counted < m_runs) {
            text = msg("%1; %2 of %3 runs gave no figure", text, m_runs - m_counted, m_runs);
        }
        return text;
    }

    void draw(std::size_t level, const GroupsAlong& groups, Plot& plot) const
    {
        const std::size_t colourCount = std::min(splitSize(), maxColours);
        const Series look{.name = m_split != nullptr ? nameOfLevel(*m_split, level) : Message(),
                          .colour = colourOfLevel(level, colourCount)};
        double shift = 0;
        if (plot.x.categories.empty()) {
            drawBand(groups, look, plot);
        } else {
            const double width = 0.7 / static_cast<double>(colourCount);
            shift = (static_cast<double>(level) + 0.5) * width - 0.35;
            drawBoxes(groups, look, shift, 0.4 * width, plot);
        }
        if (m_counted <= maxRunsDrawn) {
            drawRuns(groups, look.colour, shift, plot);
        }
    }

    Table table() const
    {
        Table table;
        for (const Sweep::Dimension* dimension : {m_split, m_along}) {
            if (dimension != nullptr) {
                table.columns.push_back(verbatim(dimension->name));
            }
        }
        table.columns.insert(table.columns.end(),
                             {msg("runs"), msg("mean"), msg("sd"), msg("min"), msg("max")});
        for (const auto& [level, groups] : m_groups) {
            for (const auto& [x, group] : groups) {
                Table::Row& row = table.rows.emplace_back();
                if (m_split != nullptr) {
                    row.emplace_back(m_split->values.all[level]);
                }
                if (m_along != nullptr) {
                    row.emplace_back(m_along->values.all[group.level]);
                }
                row.insert(row.end(), {group.results.size(), group.mean(), group.deviation(),
                                       group.min(), group.max()});
            }
        }
        return table;
    }

    const Measure& m_measure;
    const Sweep::Dimension* m_along;
    const Sweep::Dimension* m_split;
    std::size_t m_runs;
    std::size_t m_counted = 0;
    std::map<std::size_t, GroupsAlong> m_groups; ///< By the level of the split.
};

} // namespace

SpreadAxes usualAxes(const Sweep& sweep)
{
    SpreadAxes axes;
    std::optional<std::size_t> seeds;
    for (std::size_t i = 0; i < sweep.dimensions().size(); ++i) {
        const Sweep::Dimension& dimension = sweep.dimensions()[i];
        const std::size_t size = dimension.values.all.size();
        if (dimension.isSeed()) {
            seeds = i;
        } else if (size > 1 && !axes.along) {
            axes.along = i;
        } else if (size > 1 && size <= maxColours && !axes.split) {
            axes.split = i;
        }
    }
    axes.along = axes.along ? axes.along : seeds;
    return axes;
}

std::size_t firstTellingMeasure(const Sweep& sweep, std::span<const RunRow> rows)
{
    for (std::size_t measure = 0; measure < sweep.measures().size(); ++measure) {
        const auto resultOf = [&](const RunRow& row) {
            return numberIn(row[sweep.columnOfMeasure(measure)]);
        };
        if (std::ranges::adjacent_find(rows, std::not_equal_to(), resultOf) != rows.end()) {
            return measure;
        }
    }
    return 0;
}

Plot spreadPlot(const Sweep& sweep, std::span<const RunRow> rows, const SpreadAxes& axes)
{
    if (sweep.measures().empty()) {
        return {.emptyHint = msg("This experiment collects nothing")};
    }
    return SpreadPlotter(sweep, rows, axes).plot();
}

} // namespace roam
