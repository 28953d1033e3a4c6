#pragma once

#include "app/desktop/widgets/panel.h"
#include "app/editor/time/snapshot.h"
#include "core/sim/drawing/plot.h"

class QToolButton;

namespace roam::plots {
class PlotView;
}

namespace roam::editor {
class Navigator;
}

namespace roam::desktop {

/// One live plot, with its buttons for the table and for export.
class PlotPanel : public Panel {
    Q_OBJECT

public:
    /// Builds the plot of a run. `pinned` is true for the pinned run, which has no analysis.
    using Build = std::function<Plot(const editor::RunState& run, bool pinned)>;

    PlotPanel(const editor::ViewState& viewState, editor::Playback& playback,
              editor::Navigator& navigator, const QString& name, Build build);

protected:
    void refresh() override;

private:
    Build m_build;
    plots::PlotView* m_view;
    QToolButton* m_tableButton;
};

} // namespace roam::desktop
