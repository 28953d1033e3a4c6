#pragma once

#include "core/engine/breakpoints/condition.h"
#include "core/engine/entities.h"
#include "core/engine/modules.h"
#include "tests/support/built_in.h"
#include "tests/support/files.h"
#include "tests/support/test.h"

namespace roam::test {

/// JSON Lines under a header, with ` for each double quote, since moc misreads raw strings.
inline QByteArray traceOf(const QByteArrayList& rows)
{
    QByteArray bytes = "{`format`: `roamscope-trace`, `version`: 1}\n";
    return bytes.append(rows.join('\n')).append('\n').replace('`', '"');
}

/// A trace that has been opened as the programs open it.
struct Played {
    QStringList warnings;
    Scenario scenario;

    explicit Played(const QByteArray& bytes)
        : scenario(must(openScenario(Scratch().write("play", bytes), [&](const Message& warning) {
              warnings << asQString(warning);
          })))
    {
    }

    Simulation at(Tick tick) const
    {
        Simulation simulation(scenario);
        simulation.runTo(tick);
        return simulation;
    }

    Value field(const std::string& entity, const std::string& name, Tick tick) const
    {
        return fieldAt(fieldsOf(at(tick), must(parseEntity(entity, scenario.scene)), tick), name);
    }

    /// Those of the first minute, as "60 wolf:7 pops in on screen".
    QStringList events() const
    {
        Recorder reports;
        Simulation(scenario, modulesOf(scenario.scene), reports).runTo(3600, reports);
        QStringList lines;
        for (const Event& event : reports.events) {
            lines << QString::number(event.tick) + ' ' + asQString(eventText(event));
        }
        return lines;
    }
};

} // namespace roam::test
