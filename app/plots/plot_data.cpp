#include "app/plots/plot_data.h"

#include "core/io/csv.h"

namespace roam::plots {
namespace {

bool isGap(Point point)
{
    return std::isnan(point.x) || std::isnan(point.y);
}

bool haveSamePoints(const Series& a, const Series& b)
{
    return std::ranges::equal(a.points, b.points,
                              [](Point p, Point q) { return p == q || (isGap(p) && isGap(q)); });
}

/// The overlap is judged from a sample of the lower line's points.
bool runsAlong(const Series& upper, const Series& lower)
{
    constexpr std::size_t samples = 9;
    const bool isLine = lower.kind == Series::Kind::Line || lower.kind == Series::Kind::Steps;
    const bool hasLength =
        std::ranges::adjacent_find(lower.points, std::not_equal_to()) != lower.points.end();
    if (!isLine || !hasLength || upper.kind != lower.kind || upper.dashed) {
        return false;
    }
    std::size_t shared = 0;
    for (std::size_t i = 0; i < samples; ++i) {
        const Point point = lower.points[(2 * i + 1) * lower.points.size() / (2 * samples)];
        shared += std::ranges::find(upper.points, point) != upper.points.end() ? 1 : 0;
    }
    return 2 * shared > samples;
}

} // namespace

Plot plotOfTimeSeries(Message title, Message axisLabel,
                      const std::vector<TimeSeriesName>& timeSeries, const Recording& recording)
{
    Plot plot{.title = std::move(title),
              .x = {msg("Time (s)")},
              .y = {std::move(axisLabel)},
              .overTime = true,
              .emptyHint = msg("Nothing has been recorded yet: press Play")};
    constexpr std::array palette{colours::skyBlue, colours::orange,    colours::green,
                                 colours::purple,  colours::vermilion, colours::blue,
                                 colours::grey};
    for (const auto& [name, label, colour] : timeSeries) {
        const TimeSeries* recorded = recording.series(name);
        if (recorded == nullptr) {
            continue;
        }
        Series& series = plot.series.emplace_back(
            Series{label, Series::Kind::Steps,
                   colour.isVisible() ? colour : palette[plot.series.size() % palette.size()]});
        series.points.reserve(recorded->readings().size());
        for (const auto& [tick, value] : recorded->readings()) {
            series.points.push_back({static_cast<double>(tick) / ticksPerSecond, value});
        }
    }
    return plot;
}

Plot plotOfMetrics(const PlotSource& source, const Recording& recording, const ViewContext& context)
{
    std::vector<TimeSeriesName> timeSeries;
    timeSeries.reserve(source.metrics.size());
    for (const Metric* metric : source.metrics) {
        timeSeries.push_back({metric->key(), metric->label, metric->colour});
    }
    const std::vector<double> unsampled =
        source.unsampled ? source.unsampled(context) : std::vector<double>();
    Recording upToNow = recording;
    for (std::size_t i = 0; i < unsampled.size(); ++i) {
        const std::string& name = timeSeries[i].name;
        if (recording.series(name) == nullptr) {
            upToNow.addReading(name, 0, 0);
        }
        if (upToNow.series(name)->readings().back().tick < context.tick) {
            upToNow.addReading(name, context.tick, unsampled[i]);
        }
    }
    return plotOfTimeSeries(source.title, source.metrics.front()->unit, timeSeries, upToNow);
}

void convertTime(Plot& plot, const TimeAxis& axis)
{
    plot.x.label = axis.label;
    for (Series& series : plot.series) {
        for (Point& point : series.points) {
            point.x *= ticksPerSecond / axis.ticks;
        }
    }
}

void addPinnedSeries(Plot& plot, const Plot& pinned)
{
    const std::vector<Series> own = plot.series;
    for (Series series : pinned.series) {
        const auto isSame = [&](const Series& other) { return haveSamePoints(series, other); };
        if (std::ranges::none_of(own, isSame)) {
            series.dashed = true;
            if (!series.name.empty()) {
                series.name = msg("%1 (pinned)", series.name);
            }
            plot.series.push_back(std::move(series));
        }
    }
}

std::vector<int> linesOnTopOfEach(const std::vector<Series>& all)
{
    constexpr std::size_t maxCompared = 12;
    std::vector<int> counts(all.size());
    for (std::size_t lower = 0; all.size() <= maxCompared && lower < all.size(); ++lower) {
        for (const Series& upper : std::span(all).subspan(lower + 1)) {
            counts[lower] += runsAlong(upper, all[lower]) ? 1 : 0;
        }
    }
    return counts;
}

std::optional<Box> dataBounds(const Plot& plot)
{
    std::optional<Box> bounds;
    for (const Series& series : plot.series) {
        for (const Point point : series.points) {
            if (isGap(point)) {
                continue;
            }
            Box own{point, point};
            if (series.kind == Series::Kind::Bars) {
                own =
                    Box::around(std::array{Point{point.x - 0.5, 0}, Point{point.x + 0.5, point.y}});
            }
            bounds = bounds.value_or(own).united(own);
        }
    }
    return bounds;
}

std::string seriesCsv(const Plot& plot)
{
    const auto cell = [](const Axis& axis, double position) {
        const bool named = position >= 0 && position < static_cast<double>(axis.categories.size());
        return named ? Value(axis.categories[static_cast<std::size_t>(position)].english())
                     : Value(position);
    };
    std::string text = csvRow({"Series", plot.x.label.english(), plot.y.label.english()});
    for (const Series& series : plot.series) {
        for (const Point point : series.points) {
            text += csvRow({series.name.english(), cell(plot.x, point.x), cell(plot.y, point.y)});
        }
    }
    return text;
}

std::string tableCsv(const Table& table)
{
    Value::List headings;
    std::ranges::transform(table.columns, std::back_inserter(headings), &Message::english);
    std::string text = csvRow(headings);
    for (std::size_t row = 0; row < table.rowCount(); ++row) {
        Value::List values;
        std::ranges::transform(table.rowAt(row), std::back_inserter(values), &Table::Cell::value);
        text += csvRow(values);
    }
    return text;
}

} // namespace roam::plots
