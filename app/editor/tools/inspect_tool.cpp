#include "app/editor/tools/inspect_tool.h"

#include "app/common/translation.h"
#include "app/editor/time/selection.h"
#include "app/editor/time/time_cursor.h"
#include "app/editor/view/camera.h"
#include "core/engine/entities.h"

#include <QGuiApplication>
#include <QStyleHints>

namespace roam::editor {

InspectTool::InspectTool(const TimeCursor& cursor, Selection& selection, Camera& camera)
    : m_cursor(cursor), m_selection(selection), m_camera(camera)
{
}

void InspectTool::hover(const Pointer& pointer)
{
    m_last = pointer;
    Preview named;
    if (const auto description = describe(m_cursor.snapshot().run.simulation, pointer.entity)) {
        named.lines << translated(description->title);
    }
    setPreview(std::move(named));
}

void InspectTool::press(const Pointer& pointer)
{
    m_last = pointer;
    leave();
}

void InspectTool::drag(const Pointer& pointer)
{
    const QPointF moved = pointer.screen - m_last.screen;
    m_panning =
        m_panning || moved.manhattanLength() >= QGuiApplication::styleHints()->startDragDistance();
    if (m_panning) {
        m_last = pointer;
        m_camera.panBy(moved);
    }
}

void InspectTool::release(const Pointer& /*pointer*/)
{
    // What was under the press counts: a walker may have moved on by the release.
    if (!std::exchange(m_panning, false)) {
        m_selection.select(m_last.entity);
    }
}

bool InspectTool::cancel()
{
    const bool hadSelection = static_cast<bool>(m_selection.entity());
    m_selection.select({});
    return hadSelection;
}

Qt::CursorShape InspectTool::cursorShape() const
{
    if (m_panning) {
        return Qt::ClosedHandCursor;
    }
    return m_last.entity ? Qt::PointingHandCursor : Qt::ArrowCursor;
}

} // namespace roam::editor
