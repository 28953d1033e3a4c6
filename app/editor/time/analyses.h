#pragma once

#include "app/editor/support/latest_job_worker.h"
#include "app/editor/time/snapshot.h"

namespace roam::editor {

class TimeCursor;

/// Keeps each module's analysis of the scene at the cursor, working it out in the background.
class Analyses : public QObject {
    Q_OBJECT

public:
    using Results = std::map<const Module*, std::shared_ptr<const Analysis>>;

    explicit Analyses(const TimeCursor& cursor);

    /// Returns the module's analysis, or null until it is ready.
    const Analysis* of(const Module* module) const;
    /// Returns the module's newest analysis, which may be from before the last edits.
    const Analysis* latestOf(const Module* module) const;
    /// Drops the analyses of earlier scenes, for when another document is opened.
    void forgetEarlier() { m_latest.clear(); }
    const Results& results() const { return m_results; }
    /// Returns whether the analyses apply to the design, because no Live edit has changed the map.
    bool areOfDesign() const;
    bool isBusy() const { return m_worker.isBusy(); }

Q_SIGNALS:
    void changed();

private:
    void onSnapshotChanged();

    const TimeCursor& m_cursor;
    Revision m_revision;
    std::size_t m_inputsApplied = 0; ///< This counts the Live edits up to the cursor.
    Results m_results;
    Results m_latest;
    LatestJobWorker m_worker;
};

} // namespace roam::editor
