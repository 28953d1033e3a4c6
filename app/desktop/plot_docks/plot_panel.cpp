#include "app/desktop/plot_docks/plot_panel.h"

#include "app/desktop/widgets/file_dialogs.h"
#include "app/desktop/widgets/widgets.h"
#include "app/editor/time/playback.h"
#include "app/editor/time/view_state.h"
#include "app/editor/view/navigator.h"
#include "app/plots/plot_canvas.h"
#include "app/plots/plot_data.h"
#include "app/plots/plot_view.h"
#include "core/engine/calendars.h"

#include <QBoxLayout>
#include <QDockWidget>
#include <QEvent>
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
    dock->installEventFilter(this);
}

void PlotPanel::shareTime(editor::TimeZoom& zoom, const Module* module)
{
    using plots::PlotCanvas;
    m_zoom = &zoom;
    m_module = module;
    const auto tickAt = [this](double time) -> Tick {
        return std::llround(std::clamp<double>(time * m_ticksPerX, -longestRun, longestRun));
    };
    connect(&zoom, &editor::TimeZoom::changed, this, &PlotPanel::scheduleRefresh);
    connect(&m_view->canvas(), &PlotCanvas::timeClicked, this,
            [this, tickAt](double time) { playback().goTo(tickAt(time)); });
    connect(&m_view->canvas(), &PlotCanvas::timeZoomed, this,
            [&zoom, tickAt](std::optional<PlotCanvas::TimeRange> range) {
                zoom.setRange(range ? std::optional(editor::TickRange{tickAt(range->first),
                                                                      tickAt(range->second)})
                                    : std::nullopt);
            });
}

bool PlotPanel::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Close) {
        Q_EMIT closed();
    }
    return false;
}

void PlotPanel::refresh()
{
    const editor::Snapshot& snapshot = viewState().snapshot();
    Plot plot = m_build(snapshot.run, false);
    if (snapshot.pinned) {
        plots::addPinnedSeries(plot, m_build(*snapshot.pinned, true));
    }
    const auto timeOf = [this](Tick tick) { return static_cast<double>(tick) / m_ticksPerX; };
    if (plot.overTime && m_zoom != nullptr) {
        const TimeAxis axis = timeAxisOf(snapshot.scene(), m_module);
        plots::convertTime(plot, axis);
        m_ticksPerX = axis.ticks;
        const std::optional<editor::TickRange>& zoom = m_zoom->range();
        m_view->canvas().setTimeZoom(
            zoom ? std::optional(std::pair(timeOf(zoom->from), timeOf(zoom->to))) : std::nullopt);
    }
    m_view->setPlot(std::move(plot), timeOf(snapshot.tick()));
    m_tableButton->setVisible(m_view->hasChoice());
}

} // namespace roam::desktop
