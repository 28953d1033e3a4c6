#include "app/desktop/plot_docks/plot_panel.h"

#include "app/desktop/widgets/file_dialogs.h"
#include "app/desktop/widgets/widgets.h"
#include "app/editor/time/playback.h"
#include "app/editor/time/view_state.h"
#include "app/editor/view/navigator.h"
#include "app/plots/plot_data.h"
#include "app/plots/plot_view.h"

#include <QBoxLayout>
#include <QDockWidget>
#include <QLabel>
#include <QToolButton>

namespace roam::desktop {
namespace {

QToolButton* smallButton(const QString& name, const QString& icon, const QString& tip)
{
    QToolButton* button = iconButton(name, icon, tip);
    button->setIconSize({12, 12});
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::NoFocus);
    return button;
}

} // namespace

PlotPanel::PlotPanel(const editor::ViewState& viewState, editor::Playback& playback,
                     editor::Navigator& navigator, const QString& name, Build build)
    : Panel(viewState, playback),
      m_build(std::move(build)),
      m_view(new plots::PlotView),
      m_tableButton(smallButton(name + ".table", "table", tr("Show the table")))
{
    m_view->setObjectName(name + ".view");
    m_tableButton->setCheckable(true);
    (new QVBoxLayout(this))->addWidget(m_view);
    layout()->setContentsMargins({});

    QDockWidget* dock = makeDock(name, {});
    QLabel* title = plainLabel();
    title->setWordWrap(false);
    title->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QToolButton* png = smallButton(name + ".png", "image", tr("Export as PNG"));
    QToolButton* csv = smallButton(name + ".csv", "download", tr("Export as CSV"));
    QToolButton* close = smallButton(name + ".close", "x-lg", tr("Close"));
    auto* bar = new QWidget;
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(6, 1, 0, 1);
    row->setSpacing(0);
    row->addWidget(title, 1);
    for (QToolButton* button : {m_tableButton, png, csv, close}) {
        row->addWidget(button);
    }
    dock->setTitleBarWidget(bar);

    const QString stem = name.section('.', 1).replace(':', '-');
    connect(dock, &QWidget::windowTitleChanged, title, &QLabel::setText);
    connect(dock, &QWidget::windowTitleChanged, m_view, &plots::PlotView::setName);
    connect(close, &QToolButton::clicked, dock, &QWidget::close);
    connect(m_tableButton, &QToolButton::toggled, m_view, &plots::PlotView::setPrefersTable);
    connect(png, &QToolButton::clicked, this,
            [this, stem] { exportImage(window(), stem + ".png", m_view->toImage()); });
    connect(csv, &QToolButton::clicked, this,
            [this, stem] { exportBytes(window(), stem + ".csv", m_view->csv()); });
    connect(m_view, &plots::PlotView::entityClicked, &navigator, &editor::Navigator::reveal);
    connect(m_view, &plots::PlotView::timeClicked, &playback,
            [&playback](double seconds) { playback.goTo(std::llround(seconds * ticksPerSecond)); });
}

void PlotPanel::refresh()
{
    const editor::Snapshot& snapshot = viewState().snapshot();
    Plot plot = m_build(snapshot.run, false);
    if (snapshot.pinned) {
        plots::addPinnedSeries(plot, m_build(*snapshot.pinned, true));
    }
    m_view->setPlot(std::move(plot), static_cast<double>(snapshot.tick()) / ticksPerSecond);
    m_tableButton->setVisible(m_view->hasChoice());
}

} // namespace roam::desktop
