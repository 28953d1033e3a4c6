#pragma once

#include <QObject>
#include <QPointF>
#include <QSet>
#include <QtQml/qqmlregistration.h>

class QKeyEvent;

namespace roam::editor {

class Camera;
class EditDispatcher;
class Playback;

/// Returns the direction of an arrow key on the screen, or a null point for any other key.
QPointF arrowOf(int key);

/// The arrow keys: they walk the player while time runs, and otherwise pan the map.
class ArrowKeyHandler : public QObject {
    Q_OBJECT
    QML_ANONYMOUS

public:
    ArrowKeyHandler(EditDispatcher& editDispatcher, const Playback& playback, Camera& camera);

    /// Handles a key press or release. Returns false if it is not an arrow key.
    bool handleKey(const QKeyEvent& event);
    void releaseKeys();

private:
    void steer();

    EditDispatcher& m_editDispatcher;
    const Playback& m_playback;
    Camera& m_camera;
    QSet<int> m_held;
};

} // namespace roam::editor
