#pragma once

#include "app/editor/support/latest_job_worker.h"
#include "app/editor/tools/tool.h"
#include "core/engine/revision.h"
#include "core/sim/module.h"

namespace roam::editor {

class Analyses;
class EditDispatcher;
class Selection;

/// Drives any Brush. It shows the ghost and any refusal at once, has the modules preview the edit
/// in the background, and applies the edit on release as one undo step.
class BrushTool : public Tool {
    Q_OBJECT

public:
    BrushTool(EditDispatcher& editDispatcher, const Analyses& analyses, Selection& selection);

    const Brush& brush() const { return m_brush; }
    /// Turns and flips last for as long as the brush's id stays the same.
    void setBrush(Brush brush);

    int size() const { return m_stroke.size; }
    void setSize(int tiles);
    void turnClockwise();
    void flip(Qt::Orientation orientation);
    bool isPreviewing() const { return m_worker.isBusy(); }

    void hover(const Pointer& pointer) override;
    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    bool cancel() override;
    void leave() override;

Q_SIGNALS:
    void applied();

private:
    enum class State { Away, Hovering, Pressed };

    EditMode mode() const;
    void propose();
    void previewEdit(const Command& command);
    void showPreview();

    EditDispatcher& m_editDispatcher;
    const Analyses& m_analyses;
    Selection& m_selection;

    Brush m_brush;
    State m_state = State::Away;
    Stroke m_stroke;
    std::optional<Point> m_lastStrokeEnd;
    Preview m_proposed;
    /// The arguments of the previewed command. The preview is reused for as long as they stay the
    /// same.
    std::optional<Value> m_previewedFor;
    EditPreview m_editPreview;
    LatestJobWorker m_worker;
};

} // namespace roam::editor
