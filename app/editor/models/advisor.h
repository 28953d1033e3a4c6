#pragma once

#include "app/editor/support/latest_job_worker.h"
#include "core/modules/city/advisor/best_places.h"
#include "core/modules/city/advisor/district.h"
#include "core/sim/draw_list.h"

#include <variant>

namespace roam::editor {

class Session;

/// Puts a question to the city's advisor in the background, shows the best answer so far on the
/// map, and builds what the user picks. A question about places is asked again after each edit.
class Advisor : public QObject {
    Q_OBJECT

public:
    using Question = std::variant<city::PlaceQuestion, city::DistrictQuestion>;
    enum class State { Idle, Searching, Cancelled, Done };

    explicit Advisor(Session& session);

    /// The scene that an edit would now be made to.
    const Scene& scene() const;
    State state() const { return m_state; }
    /// The last that was asked.
    const Question& question() const { return m_question; }
    const city::Advice& advice() const { return m_answer.advice; }
    /// The index of the suggestion that the map shows.
    std::optional<int> previewed() const;

    void ask(Question question);
    /// Stops the search, and keeps its best so far.
    void cancel();
    void clear();

    void preview(int suggestion);
    /// As one undo step.
    void build(int suggestion);

Q_SIGNALS:
    void changed();
    void progressed(int percent);

private:
    struct Answer {
        city::Advice advice;
        std::vector<DrawList> previews; ///< By suggestion.
    };

    void search(const Scene& scene, const Question& question, const LatestJobWorker::Task& task);
    void onSceneChanged();
    void show();

    Session& m_session;
    State m_state = State::Idle;
    Question m_question;
    Scene m_askedOf;
    Answer m_answer;
    city::BuildPlan m_previewed; ///< Not an index, since the order changes as the search goes on.
    LatestJobWorker m_worker;
};

} // namespace roam::editor
