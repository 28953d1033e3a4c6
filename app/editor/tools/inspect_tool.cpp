#include "app/editor/tools/inspect_tool.h"

#include "app/common/translation.h"
#include "app/editor/time/analyses.h"
#include "app/editor/time/edit_dispatcher.h"
#include "app/editor/time/selection.h"
#include "app/editor/time/time_cursor.h"
#include "app/editor/view/camera.h"
#include "core/engine/entities.h"
#include "core/engine/map_edits.h"
#include "core/engine/modules.h"

#include <QGuiApplication>
#include <QLineF>
#include <QStyleHints>

namespace roam::editor {
namespace {

constexpr double gripSizePx = 9;
constexpr double gripReachPx = 10;

} // namespace

InspectTool::InspectTool(const TimeCursor& cursor, EditDispatcher& editDispatcher,
                         const Analyses& analyses, Selection& selection, Camera& camera)
    : m_cursor(cursor),
      m_editDispatcher(editDispatcher),
      m_analyses(analyses),
      m_selection(selection),
      m_camera(camera),
      m_mover(editDispatcher, analyses, selection)
{
    connect(&m_mover, &Tool::previewChanged, this, &InspectTool::showPreview);
    connect(&selection, &Selection::changed, this, &InspectTool::updateHandles);
    connect(&editDispatcher, &EditDispatcher::modeChanged, this, &InspectTool::updateHandles);
    // The analyses change whenever the map does.
    connect(&analyses, &Analyses::changed, this, &InspectTool::updateHandles);
    connect(&cursor, &TimeCursor::snapshotChanged, this, [this] {
        if (m_editDispatcher.isLive()) {
            updateHandles();
        } else if (m_state == State::Hovering && m_last.entity) {
            showPreview();
        }
    });
    // On a chart, the grips are drawn on the copy of the Earth that is in view.
    connect(&camera, &Camera::changed, this, [this] {
        if (!m_handles.empty()) {
            showPreview();
        }
    });
}

void InspectTool::hover(const Pointer& pointer)
{
    m_last = pointer;
    m_state = State::Hovering;
    showPreview();
}

void InspectTool::press(const Pointer& pointer)
{
    m_last = pointer;
    m_state = State::Pressed;
    updateHandles();
}

void InspectTool::drag(const Pointer& pointer)
{
    const QPointF moved = pointer.screen - m_last.screen;
    if (m_state == State::Pressed &&
        moved.manhattanLength() >= QGuiApplication::styleHints()->startDragDistance()) {
        const Handle* handle = handleAt(m_last);
        m_state = handle != nullptr ? State::Moving : State::Panning;
        if (handle != nullptr) {
            m_mover.setBrush(
                {.gesture = Gesture::Drag, .propose = std::bind_front(proposeDrag, *handle)});
            m_mover.press({m_last.at, m_last.screen, m_last.pixelsPerUnit});
        }
    }
    if (m_state == State::Moving) {
        m_mover.drag(pointer);
    } else if (m_state == State::Panning) {
        m_last = pointer;
        m_camera.panBy(moved);
    }
}

void InspectTool::release(const Pointer& pointer)
{
    const State ended = std::exchange(m_state, State::Away);
    if (ended == State::Moving) {
        m_mover.release(pointer);
        m_mover.leave();
    } else if (ended == State::Pressed && (m_last.entity || handleAt(m_last) == nullptr)) {
        // What was under the press counts: a walker may have moved on by the release.
        m_selection.select(m_last.entity);
    }
}

bool InspectTool::cancel()
{
    if (m_state == State::Moving) {
        leave();
        return true;
    }
    const bool hadSelection = static_cast<bool>(m_selection.entity());
    m_selection.select({});
    return hadSelection;
}

void InspectTool::leave()
{
    m_state = State::Away;
    m_mover.leave();
}

Qt::CursorShape InspectTool::cursorShape() const
{
    if (m_state == State::Panning) {
        return Qt::ClosedHandCursor;
    }
    if (m_state == State::Moving || handleAt(m_last) != nullptr) {
        return Qt::SizeAllCursor;
    }
    return m_last.entity ? Qt::PointingHandCursor : Qt::ArrowCursor;
}

const Scene& InspectTool::scene() const
{
    return m_editDispatcher.scene(m_editDispatcher.modeFor());
}

void InspectTool::updateHandles()
{
    const EntityId entity = m_selection.entity();
    const Module* module = moduleOf(scene(), entity);
    m_handles = module != nullptr ? module->handles(scene(), entity) : std::vector<Handle>();
    showPreview();
}

const Handle* InspectTool::handleAt(const Pointer& pointer) const
{
    const Handle* nearest = nullptr;
    double nearestPx = gripReachPx;
    for (const Handle& handle : m_handles) {
        if (handle.grip) {
            const QPointF grip =
                m_camera.projection().toScreen(scene().frame.copyNear(*handle.grip, pointer.at));
            if (const double distancePx = QLineF(grip, pointer.screen).length();
                distancePx < nearestPx) {
                nearestPx = distancePx;
                nearest = &handle;
            }
        } else if (nearest == nullptr && pointer.entity == m_selection.entity()) {
            nearest = &handle;
        }
    }
    return nearest;
}

void InspectTool::showPreview()
{
    if (m_state == State::Moving) {
        setPreview(m_mover.preview());
        return;
    }
    Preview shown;
    for (const Handle& handle : m_handles) {
        if (handle.grip) {
            shown.marks.markers.push_back(
                {.at = scene().frame.copyNear(*handle.grip, m_camera.projection().centre),
                 .glyph = Glyph::Square,
                 .colour = colours::white,
                 .sizePx = gripSizePx});
        }
    }
    if (m_state == State::Hovering) {
        const Snapshot& now = m_cursor.snapshot();
        if (const auto about = describe(now.run.simulation, m_last.entity,
                                        m_analyses.of(moduleOf(now.scene(), m_last.entity)))) {
            shown.title = translated(about->title);
            shown.lines << (about->answer.empty() ? QStringList()
                                                  : QStringList(translated(about->answer.front())));
        }
        if (handleAt(m_last) != nullptr) {
            shown.lines << tr("Drag to move");
        }
    }
    setPreview(std::move(shown));
}

} // namespace roam::editor
