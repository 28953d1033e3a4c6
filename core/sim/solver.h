#pragma once

/// \file
/// The Solver seam: a long search that suggests edits, such as where to put a building. The Advisor
/// panel and the `solve` command build their controls from these, and show the progress.

#include "core/sim/drawing/overlay.h"
#include "core/sim/drawing/plot.h"
#include "core/sim/form.h"
#include "core/sim/search.h"

namespace roam {

struct Sheet;

struct Question {
    Value values = Value::Record(); ///< One for each of the solver's parameters, by its id.
    std::optional<TileRect> area;   ///< The selected region, for a solver that takes one.
    EntityId selection;
    /// The module's state at the time cursor, and the cursor's time. Null on the command line.
    std::shared_ptr<const System> running;
    Tick tick = 0;
    std::vector<Input> inputs; ///< The Live edits, for a solver that replays the run.
};

/// One suggested edit.
struct Solution {
    /// Stays the same for the same suggestion, although its rank changes as the search goes on.
    std::string key;
    Message title;                 ///< "#1 at 12, 7"
    std::vector<Message> lines;    ///< What it would bring about.
    std::vector<Command> commands; ///< Applied in order, as one undo step.
    Message undoLabel;             ///< If empty, there must be one command, whose label is used.
    Message appliedNotice;         ///< "Built: Fountain at 12, 7"
    DrawList preview;
    TileRect builtOn; ///< Once it is applied, a selected region grows to hold these tiles.
    std::optional<Point> where; ///< Brought into view when the user previews it.
    /// Solutions that have a picture are shown side by side.
    std::shared_ptr<const Sheet> picture;
};

struct SolverResult {
    std::vector<Solution> solutions; ///< The best first.
    Message conclusion;              ///< A sentence for when the search has ended.
    /// What to draw on the map, given the chosen solution's preview. If not set, that is drawn
    /// alone.
    std::function<Overlay(DrawList preview)> overlay;
    /// Shown below the map. A result that has one stays in view after a solution is applied.
    std::optional<Plot> plot;
};

/// Receives the best result so far, on the thread that began the search.
using OnSolverResult = std::function<void(SolverResult)>;

struct Solver {
    enum class Offers {
        OnePlan,      ///< It is previewed at once, and dropped after an edit.
        Alternatives, ///< The best is previewed until the user picks one. An edit drops them.
        Ranking,      ///< None is previewed until picked. The window searches again after an edit.
    };

    std::string id;    ///< For `solve`, unique across modules: "places".
    Message label;     ///< On the button that starts it.
    Message areaLabel; ///< Replaces that while a region is selected. Empty if it takes no area.
    bool needsArea = false;
    Message tip;
    Message introduction;              ///< Shown in the panel before any search; may be empty.
    Message applyLabel = msg("Apply"); ///< On the button beside each solution.
    std::vector<Parameter> parameters; ///< With their default values for this scene.
    Offers offers = Offers::OnePlan;
    /// It is given the scene at tick 0 and the Live edits, and its solutions apply from the start.
    bool replaysRun = false;

    /// Whether two scenes are alike in all that the search reads.
    std::function<bool(const Scene&, const Scene&)> isSameInput;
    /// Refuses a question that cannot be answered. If not set, every question can be.
    std::function<Status(const Scene&, const Question&)> check;
    /// Runs in the background. Gives nothing once the search is stopped.
    std::function<std::optional<SolverResult>(const Scene&, const Question&, const Search&,
                                              const OnSolverResult&)>
        solve;

    /// A question with every parameter at its default.
    Question defaultQuestion() const;
};

} // namespace roam
