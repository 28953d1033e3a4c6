#pragma once

#include "core/sim/drawing/draw_list.h"
#include "core/sim/scene.h"

#include <QObject>
#include <QPointF>
#include <QStringList>

namespace roam::editor {

struct Pointer {
    Point at;
    QPointF screen;
    double pixelsPerUnit = 1;
    Qt::KeyboardModifiers modifiers;
    EntityId entity; ///< The entity that is drawn under the pointer.
};

/// What a tool shows before the click.
struct Preview {
    DrawList ghost; ///< The ghost is sorted in depth with the map's own sprites.
    DrawList marks; ///< The marks are drawn above everything else.
    /// The scene as the stroke so far would leave it, whose ground is shown in place of the map's.
    std::optional<Scene> ground;
    QString title; ///< Above the lines, on the card beside the pointer.
    QStringList lines;
    QString refusal;
};

/// One way of using the pointer's left button on the map.
class Tool : public QObject {
    Q_OBJECT

public:
    virtual void hover(const Pointer& pointer) = 0;
    virtual void press(const Pointer& pointer) = 0;
    virtual void drag(const Pointer& pointer) = 0;
    virtual void release(const Pointer& pointer) = 0;
    /// Cancels the gesture in progress. Returns false if there was none.
    virtual bool cancel() = 0;
    /// The pointer has left the map, or another tool has been chosen.
    virtual void leave() { setPreview({}); }

    virtual Qt::CursorShape cursorShape() const { return Qt::CrossCursor; }
    const Preview& preview() const { return m_preview; }

Q_SIGNALS:
    void previewChanged();

protected:
    void setPreview(Preview preview)
    {
        m_preview = std::move(preview);
        Q_EMIT previewChanged();
    }

private:
    Preview m_preview;
};

} // namespace roam::editor
