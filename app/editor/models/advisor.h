#pragma once

#include "app/editor/support/latest_job_worker.h"
#include "core/engine/revision.h"
#include "core/sim/module.h"

namespace roam::editor {

class Camera;
class Document;
class EditDispatcher;
class OverlayModel;
class Selection;
class TimeCursor;

/// Runs one of the modules' solvers in the background, shows its best result so far on the map, and
/// applies the solution that the user picks.
class Advisor : public QObject {
    Q_OBJECT

public:
    enum class State { Idle, Searching, Cancelled, Done };

    Advisor(const Document& document, const TimeCursor& cursor, const Selection& selection,
            EditDispatcher& editDispatcher, Camera& camera, OverlayModel& overlays);

    /// Returns the scene that an edit would now be made to.
    const Scene& scene() const;
    State state() const { return m_state; }
    /// Returns the solver of the latest search.
    const Solver& solver() const { return m_solver; }
    const SolverResult& result() const { return m_result; }
    /// Returns the index of the solution that the map shows.
    std::optional<int> previewed() const;

    /// Returns whether the scene is now what applying that solution made it. Only a result that has
    /// a plot outlasts that.
    bool isApplied(int solution) const;
    /// Returns the document as it would be with the solution that the map shows.
    Revision revisionAsShown() const;

    /// Returns whether the document has Live edits that scene() does not show.
    bool hasLaterLiveEdits() const;

    /// Starts a search. Fails if the scene has no such solver, or if the solver refuses the
    /// question.
    Status ask(const std::string& solverId, Question question);
    /// Stops the search, and keeps its best result so far.
    void cancel();
    void clear();

    void preview(int solution);
    /// Applies a solution as one undo step.
    void apply(int solution);

Q_SIGNALS:
    void changed();
    void progressed(int percent);
    void applied(const QString& notice, roam::TileRect builtOn);

private:
    /// The solution that was applied last, and the scene that it made.
    struct Applied {
        std::string key;
        Scene scene;
        bool stands = false; ///< False before the edit arrives, and after it is undone.
    };

    bool hasApplied() const { return m_applied && m_applied->stands; }
    EditMode modeFor(const Solver& solver) const;
    /// Returns the scene that the latest search is about.
    const Scene& searchedScene() const;
    Command editFor(int solution) const;
    void start();
    void onSceneChanged();
    void show();

    const Document& m_document;
    const TimeCursor& m_cursor;
    const Selection& m_selection;
    EditDispatcher& m_editDispatcher;
    Camera& m_camera;
    OverlayModel& m_overlays;
    State m_state = State::Idle;
    const Module* m_module = nullptr;
    Solver m_solver;
    Question m_question;
    Scene m_askedOf;
    std::optional<Applied> m_applied;
    SolverResult m_result;
    std::string m_previewedKey;
    LatestJobWorker m_worker;
};

} // namespace roam::editor
