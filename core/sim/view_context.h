#pragma once

#include "core/sim/command.h"
#include "core/sim/scene.h"
#include "core/sim/system.h"

namespace roam {

/// A way to mend a problem with one click: an edit, or else a solver that searches for one.
struct Remedy {
    Message label;
    std::optional<Command> command;
    std::string solver;
};

/// Something about a design that deserves the user's attention.
struct Problem {
    std::string_view kind; ///< Its cause, as a name for scripts: "start_on_land".
    Message text;
    Point where;
    EntityId entity;
    std::vector<EntityId> otherEntities; ///< Those that have the same problem.
    /// Tells apart the causes within one kind. The window lists each cause once.
    std::string cause;
    std::optional<Remedy> remedy;
    /// False if a run goes as it should all the same. Commands that only run then say nothing of
    /// it.
    bool concernsRun = true;
};

/// What a module works out from a scene in the background, such as coverage over many seeds.
/// Modules derive from it.
struct Analysis {
    virtual ~Analysis() = default;

    std::vector<Problem> problems;
};

/// All that one module's views may look at: its state at the time cursor.
struct ViewContext {
    const Scene& scene;
    const System& system;
    Tick tick = 0;
    /// The analysis of this same scene; null until it is ready.
    const Analysis* analysis = nullptr;
    /// May belong to another module, or be gone.
    EntityId selection;
    /// The newest analysis, which is of an earlier scene while `analysis` is null. It lets a view
    /// keep still after an edit.
    const Analysis* latestAnalysis = analysis;
    /// The rectangle that the user has selected.
    std::optional<TileRect> area;

    template <class Derived>
    const Derived& systemAs() const
    {
        return static_cast<const Derived&>(system);
    }

    template <class Derived>
    const Derived* analysisAs() const
    {
        return static_cast<const Derived*>(analysis);
    }
};

} // namespace roam
