#include "app/editor/time/view_state.h"

#include "app/editor/time/analyses.h"
#include "app/editor/time/selection.h"
#include "app/editor/time/time_cursor.h"
#include "core/engine/entities.h"
#include "core/engine/modules.h"

namespace roam::editor {

ViewState::ViewState(const TimeCursor& cursor, const Selection& selection, const Analyses& analyses)
    : m_cursor(cursor), m_selection(selection), m_analyses(analyses)
{
    connect(&cursor, &TimeCursor::snapshotChanged, this, &ViewState::update);
    connect(&selection, &Selection::changed, this, &ViewState::update);
    connect(&selection, &Selection::areaChanged, this, &ViewState::changed);
    connect(&analyses, &Analyses::changed, this, &ViewState::update);
}

const Snapshot& ViewState::snapshot() const
{
    return m_cursor.snapshot();
}

EntityId ViewState::selectedEntity() const
{
    return m_selection.entity();
}

std::optional<ViewContext> ViewState::contextFor(const Module& module) const
{
    const System* system = snapshot().run.simulation.system(module.name());
    if (system == nullptr) {
        return std::nullopt;
    }
    return ViewContext{.scene = scene(),
                       .system = *system,
                       .tick = snapshot().tick(),
                       .analysis = m_analyses.of(&module),
                       .selection = selectedEntity(),
                       .latestAnalysis = m_analyses.latestOf(&module),
                       .area = m_selection.area()};
}

void ViewState::update()
{
    const EntityId entity = selectedEntity();
    m_description =
        describe(snapshot().run.simulation, entity, m_analyses.of(moduleOf(scene(), entity)));
    Q_EMIT changed();
}

} // namespace roam::editor
