#include "app/desktop/widgets/panel.h"

#include "app/desktop/widgets/widgets.h"
#include "app/editor/time/playback.h"
#include "app/editor/time/view_state.h"

#include <QDockWidget>
#include <QRandomGenerator>

namespace roam::desktop {

Panel::Panel(const editor::ViewState& viewState, editor::Playback& playback)
    : m_viewState(viewState),
      m_playback(playback),
      // Unequal periods keep the panels from all refreshing in the same video frame.
      m_playingPeriodMs(QRandomGenerator::global()->bounded(150, 230))
{
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        m_sinceRefresh.start();
        refresh();
    });
    connect(&viewState, &editor::ViewState::changed, this, &Panel::scheduleRefresh);
    m_sinceRefresh.start();
}

QDockWidget* Panel::makeDock(const QString& name, const QString& title)
{
    QDockWidget* dock = dockFor(this, name, title);
    connect(dock, &QDockWidget::visibilityChanged, this, [this](bool isOnScreen) {
        m_isOnScreen = isOnScreen;
        scheduleRefresh();
    });
    return dock;
}

QDockWidget* Panel::dock() const
{
    return qobject_cast<QDockWidget*>(parentWidget());
}

void Panel::scheduleRefresh()
{
    if (!m_isOnScreen) {
        return;
    }
    if (!m_playback.isPlaying()) {
        m_timer.start(0);
    } else if (!m_timer.isActive()) {
        m_timer.start(
            static_cast<int>(std::max<qint64>(0, m_playingPeriodMs - m_sinceRefresh.elapsed())));
    }
}

} // namespace roam::desktop
