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
class TimeZoom;
} // namespace roam::editor

namespace roam::desktop {

/// One live plot, with its buttons for the table and for export.
class PlotPanel : public Panel {
    Q_OBJECT

public:
    /// Builds the plot of a run. `pinned` is true for the pinned run, which has no analysis.
    using Build = std::function<Plot(const editor::RunState& run, bool pinned)>;

    PlotPanel(const editor::ViewState& viewState, editor::Playback& playback,
              editor::Navigator& navigator, const QString& name, Build build);

    /// Makes a plot over time follow the shared zoom, and count in the units of `module`, which
    /// may be null.
    void shareTime(editor::TimeZoom& zoom, const Module* module);

Q_SIGNALS:
    /// The user has closed the dock, as opposed to the window hiding it.
    void closed();

protected:
    void refresh() override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Build m_build;
    plots::PlotView* m_view;
    QToolButton* m_tableButton;
    const editor::TimeZoom* m_zoom = nullptr;
    const Module* m_module = nullptr;
    double m_ticksPerX = ticksPerSecond;
};

} // namespace roam::desktop
