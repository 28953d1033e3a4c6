#pragma once

#include "app/editor/time/snapshot.h"
#include "core/sim/module.h"

#include <QObject>

namespace roam::editor {

class Analyses;
class Selection;
class TimeCursor;

/// What the map and the panels show, for reading only: the snapshot at the cursor, the modules'
/// analyses of it, and the selected entity with its description.
class ViewState : public QObject {
    Q_OBJECT

public:
    ViewState(const TimeCursor& cursor, const Selection& selection, const Analyses& analyses);

    const Snapshot& snapshot() const;
    const Scene& scene() const { return snapshot().scene(); }
    const Analyses& analyses() const { return m_analyses; }
    EntityId selectedEntity() const;
    const Selection& selection() const { return m_selection; }
    /// What a module's views may see now. Is empty until that module is running.
    std::optional<ViewContext> contextFor(const Module& module) const;
    /// Is empty if nothing is selected, or if the selected entity does not exist at the cursor.
    const std::optional<Description>& selectedDescription() const { return m_description; }

Q_SIGNALS:
    void changed();

private:
    void update();

    const TimeCursor& m_cursor;
    const Selection& m_selection;
    const Analyses& m_analyses;
    std::optional<Description> m_description;
};

} // namespace roam::editor
