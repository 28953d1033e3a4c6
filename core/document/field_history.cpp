#include "core/document/field_history.h"

#include "core/engine/breakpoints/breakpoint_monitor.h"
#include "core/engine/entities.h"
#include "core/engine/modules.h"
#include "core/io/csv.h"

namespace roam {
namespace {

/// Collects rows whose columns are not all known at first: a house gains a field for each service.
class FieldRows {
public:
    std::size_t size() const { return m_rows.size(); }

    void addIfChanged(Tick tick, const std::vector<Field>& fields)
    {
        Value::List cells(m_columns.size());
        for (const Field& field : fields) {
            if (const auto* pair = field.value.as<Value::List>();
                pair != nullptr && pair->size() == 2) {
                put(cells, field.name + ".x", pair->front());
                put(cells, field.name + ".y", pair->back());
            } else {
                put(cells, field.name, field.value);
            }
        }
        if (std::exchange(m_last, cells) != cells && !fields.empty()) {
            cells[0] = tick;
            cells[1] = static_cast<double>(tick) / ticksPerSecond;
            m_rows.push_back({csvRow(cells), cells.size()});
        }
    }

    std::string csv() const
    {
        std::string text = csvRow({m_columns.begin(), m_columns.end()});
        for (const auto& [line, cellCount] : m_rows) {
            text += line;
            text.insert(text.size() - 1, m_columns.size() - cellCount, ',');
        }
        return text;
    }

private:
    struct Row {
        std::string line;
        std::size_t cellCount;
    };

    void put(Value::List& cells, const std::string& column, const Value& value)
    {
        const auto index = std::ranges::find(m_columns, column) - m_columns.begin();
        if (index == std::ssize(m_columns)) {
            m_columns.push_back(column);
            cells.emplace_back();
        }
        cells[index] = value;
    }

    std::vector<std::string> m_columns{"tick", "time_s"};
    std::vector<Row> m_rows;
    Value::List m_last;
};

} // namespace

Result<std::string> fieldHistoryCsv(const Scenario& scenario, EntityId entity, Tick end)
{
    std::vector modules{moduleOf(scenario.scene, entity)};
    std::erase(modules, nullptr);
    Recorder unused(Recorder::Mode::Discard);
    Simulation simulation(scenario, modules, unused);
    // A monitor knows the ticks at which an entity can change, including those of a walking player.
    const BreakpointMonitor monitor({Condition::of({.entity = EntityPattern::only(entity)})},
                                    simulation);
    FieldRows rows;
    for (Tick tick = 0; tick <= end; tick = monitor.nextCheck(simulation)) {
        simulation.runTo(tick);
        rows.addIfChanged(tick, fieldsOf(simulation, entity, tick));
        if (rows.size() > maxFieldHistoryRows) {
            return fail(msg("%1 changes more than %2 times, which is the most rows that are "
                            "exported. Go to an earlier time first",
                            entity.text(), maxFieldHistoryRows));
        }
    }
    if (rows.size() == 0) {
        return fail(msg("%1 has not existed up to this time", entity.text()));
    }
    return rows.csv();
}

} // namespace roam
