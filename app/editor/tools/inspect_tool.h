#pragma once

#include "app/editor/tools/tool.h"

namespace roam::editor {

class Camera;
class Selection;
class TimeCursor;

/// A click selects, and a drag pans.
class InspectTool : public Tool {
public:
    InspectTool(const TimeCursor& cursor, Selection& selection, Camera& camera);

    void hover(const Pointer& pointer) override;
    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    bool cancel() override;
    Qt::CursorShape cursorShape() const override;

private:
    const TimeCursor& m_cursor;
    Selection& m_selection;
    Camera& m_camera;
    Pointer m_last;
    bool m_panning = false;
};

} // namespace roam::editor
