#pragma once

#include "app/editor/tools/brush_tool.h"

namespace roam::editor {

class Camera;
class TimeCursor;

/// Hovering describes an entity, and a click selects it. A drag moves the selected entity or one of
/// its grips, and anywhere else it pans.
class InspectTool : public Tool {
    Q_OBJECT

public:
    InspectTool(const TimeCursor& cursor, EditDispatcher& editDispatcher, const Analyses& analyses,
                Selection& selection, Camera& camera);

    void hover(const Pointer& pointer) override;
    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    bool cancel() override;
    void leave() override;
    Qt::CursorShape cursorShape() const override;

private:
    enum class State { Away, Hovering, Pressed, Panning, Moving };

    const Scene& scene() const;
    void updateHandles();
    /// Returns the handle that a press would take hold of, or null.
    const Handle* handleAt(const Pointer& pointer) const;
    void showPreview();

    const TimeCursor& m_cursor;
    const EditDispatcher& m_editDispatcher;
    const Analyses& m_analyses;
    Selection& m_selection;
    Camera& m_camera;
    BrushTool m_mover;
    std::vector<Handle> m_handles; ///< Those of the selected entity.
    Pointer m_last;
    State m_state = State::Away;
};

} // namespace roam::editor
