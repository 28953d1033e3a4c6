#include "app/editor/tools/arrow_key_handler.h"

#include "app/editor/time/edit_dispatcher.h"
#include "app/editor/time/playback.h"
#include "app/editor/view/camera.h"
#include "core/sim/player_commands.h"

#include <QKeyEvent>

namespace roam::editor {
namespace {

constexpr double panPerPressPx = 40;

int signOf(double number)
{
    return static_cast<int>(number > 0) - static_cast<int>(number < 0);
}

} // namespace

QPointF arrowOf(int key)
{
    switch (key) {
    case Qt::Key_Left: return {-1, 0};
    case Qt::Key_Right: return {1, 0};
    case Qt::Key_Up: return {0, -1};
    case Qt::Key_Down: return {0, 1};
    default: return {};
    }
}

ArrowKeyHandler::ArrowKeyHandler(EditDispatcher& editDispatcher, const Playback& playback,
                                 Camera& camera)
    : m_editDispatcher(editDispatcher), m_playback(playback), m_camera(camera)
{
}

bool ArrowKeyHandler::handleKey(const QKeyEvent& event)
{
    if (arrowOf(event.key()).isNull()) {
        return false;
    }
    const bool walks = m_playback.direction() == Playback::Direction::Forwards &&
                       m_editDispatcher.scene(EditMode::Live).player &&
                       !m_editDispatcher.scene(EditMode::Live).isDrivenByReplay();
    if (event.type() == QEvent::KeyRelease) {
        if (!event.isAutoRepeat() && m_held.remove(event.key())) {
            steer();
        }
    } else if (!walks) {
        m_camera.panBy(arrowOf(event.key()) * -panPerPressPx);
    } else if (!m_held.contains(event.key())) {
        m_held.insert(event.key());
        steer();
    }
    return true;
}

void ArrowKeyHandler::releaseKeys()
{
    if (!std::exchange(m_held, {}).isEmpty()) {
        steer();
    }
}

void ArrowKeyHandler::steer()
{
    QPointF arrows;
    for (const int key : std::as_const(m_held)) {
        arrows += arrowOf(key);
    }
    // Up on the screen is a diagonal of the isometric grid, and up-right is one of its axes.
    const QPointF along = m_camera.projection().isIsometric()
                              ? QPointF(arrows.y() + arrows.x(), arrows.y() - arrows.x())
                              : arrows;
    m_editDispatcher.apply(SteerPlayer{{signOf(along.x()), signOf(along.y())}}, EditMode::Live,
                           Document::Merge::WithSameLabel);
}

} // namespace roam::editor
