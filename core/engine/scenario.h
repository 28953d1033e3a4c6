#pragma once

#include "core/sim/command.h"

namespace roam {

/// A condition that stops playback, as the user typed it (see condition.h).
struct Breakpoint {
    std::string condition;
    bool enabled = true;

    bool operator==(const Breakpoint&) const = default;

    static void fields(auto& self, auto& visit)
    {
        visit({"condition"}, self.condition);
        visit(defaulted("enabled"), self.enabled);
    }
};

/// What a document holds. The state at any tick follows from it alone.
struct Scenario {
    Scene scene;               ///< At tick 0.
    std::vector<Input> inputs; ///< In order of tick.
    std::vector<Breakpoint> breakpoints;

    /// Logs a Live edit, after any others of its tick.
    void addInput(Tick tick, Command command);
};

/// Turns a module on with an empty design.
Status addModule(Scene& scene, std::string_view name, const Value& section = Value::Record());

/// Reads back a saved command. It must be one of the map's, or of a module that is on in `scene`.
Result<Command> readCommand(const Scene& scene, std::string_view name, const Value& arguments);

} // namespace roam
