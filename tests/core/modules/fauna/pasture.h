#pragma once

#include "core/document/open.h"
#include "core/engine/simulation.h"
#include "core/modules/fauna/commands.h"
#include "core/modules/fauna/fauna_system.h"
#include "core/sim/player_commands.h"
#include "tests/support/built_in.h"
#include "tests/support/test.h"

namespace roam::test {

/// A grass map with the fauna on, running from tick 0. It keeps all that is reported.
class Pasture {
public:
    Pasture(int width, int height, const std::vector<Command>& design)
        : scenario(designed(width, height, design)), simulation(scenario)
    {
    }

    const fauna::FaunaSystem& system() const
    {
        return static_cast<const fauna::FaunaSystem&>(*simulation.system("fauna"));
    }
    const fauna::Population& animals() const { return system().population(); }
    const Scene& scene() const { return simulation.scene(); }
    ViewContext context() const { return {scene(), system(), simulation.tick()}; }

    void run(Tick ticks) { simulation.runTo(simulation.tick() + ticks, recorder); }

    /// A Live edit, which is skipped if it is refused.
    void live(Command command)
    {
        scenario.addInput(simulation.tick(), std::move(command));
        simulation.setInputs(InputLog(scenario.inputs), recorder);
    }

    qsizetype count(const EventKind& kind) const
    {
        return std::ranges::count(recorder.events, &kind, &Event::kind);
    }

    Scenario scenario;
    Simulation simulation;
    Recorder recorder;

private:
    static Scenario designed(int width, int height, const std::vector<Command>& design)
    {
        Scenario made = must(newTileWorld(width, height, {"fauna"}));
        for (const Command& command : design) {
            if (const CheckResult checkResult = command.applyTo(made.scene); !checkResult) {
                abortTest(asQString(checkResult.reason));
            }
        }
        return made;
    }
};

} // namespace roam::test
