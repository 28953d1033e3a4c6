#include "core/modules/trace/views.h"

namespace roam::trace {
namespace {

Plot eventTable(const ViewContext& context)
{
    constexpr std::size_t maxRows = 500;
    const Trace& trace = context.systemAs<TraceSystem>().trace();
    Table table{{msg("Time (s)"), msg("Event"), msg("Entity"), msg("Value"), msg("Text")}};
    trace.forEachMarkBefore(context.tick, [&](const Mark& mark) {
        table.rows.push_back({static_cast<double>(mark.tick) / ticksPerSecond, mark.kind->name,
                              trace.entityOf(mark.entity).text(),
                              mark.kind->value.empty() ? Value() : Value(mark.value),
                              trace.texts[mark.text]});
        table.entities.push_back(trace.entityOf(mark.entity));
        return table.rows.size() < maxRows;
    });
    return {.title = msg("Latest events"), .table = std::move(table)};
}

// These two carry a plot's line on from its last row to the time cursor.

std::vector<double> countsNow(const ViewContext& context)
{
    const Counts& counts = context.systemAs<TraceSystem>().moment().step().counts;
    return {static_cast<double>(counts.awake), static_cast<double>(counts.entities - counts.awake)};
}

std::vector<double> valueNow(const ViewContext& context, const Metric& metric)
{
    const Trace& trace = context.systemAs<TraceSystem>().trace();
    const std::optional<double> value = trace.sampleAt(metric, context.tick);
    return value && context.tick <= trace.lastTick() ? std::vector{*value} : std::vector<double>();
}

} // namespace

std::vector<PlotSource> tracePlots(const Trace& trace)
{
    constexpr std::size_t plotsOpen = 3;
    std::vector<PlotSource> plots{{.id = "trace_entities",
                                   .title = msg("Entities"),
                                   .openByDefault = true,
                                   .metrics = {&entitiesAwake, &entitiesAsleep},
                                   .unsampled = countsNow}};
    for (const Metric* metric : trace.metrics) {
        plots.push_back({.id = "trace_metric_" + std::string(metric->name),
                         .title = metric->label,
                         .openByDefault = plots.size() < plotsOpen,
                         .metrics = {metric},
                         .unsampled = [metric](const ViewContext& context) {
                             return valueNow(context, *metric);
                         }});
    }
    plots.push_back(
        {.id = "trace_events", .title = msg("Latest events"), .build = eventTable, .isWide = true});
    return plots;
}

} // namespace roam::trace
