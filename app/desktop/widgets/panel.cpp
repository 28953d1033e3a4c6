#include "app/desktop/widgets/panel.h"

#include "app/desktop/widgets/widgets.h"
#include "app/editor/session.h"

#include <QDockWidget>
#include <QRandomGenerator>

namespace roam::desktop {

Panel::Panel(editor::Session& session)
    : m_session(session),
      // Unequal periods keep the panels from all refreshing within one picture.
      m_playingPeriodMs(QRandomGenerator::global()->bounded(150, 230))
{
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        m_sinceRefresh.start();
        refresh();
    });
    connect(&session, &editor::Session::momentChanged, this, &Panel::scheduleRefresh);
    m_sinceRefresh.start();
}

QDockWidget* Panel::makeDock(const QString& name, const QString& title)
{
    QDockWidget* dock = dockFor(this, name, title);
    connect(dock, &QDockWidget::visibilityChanged, this, [this](bool inSight) {
        m_inSight = inSight;
        scheduleRefresh();
    });
    return dock;
}

QDockWidget* Panel::dock() const
{
    return qobject_cast<QDockWidget*>(parentWidget());
}

void Panel::offerDockIfItApplies()
{
    const bool applies = appliesTo(m_session.document().revision().scene());
    dock()->toggleViewAction()->setVisible(applies);
    dock()->setVisible(applies);
}

void Panel::scheduleRefresh()
{
    if (!m_inSight) {
        return;
    }
    if (!m_session.playback()->isPlaying()) {
        m_timer.start(0);
    } else if (!m_timer.isActive()) {
        m_timer.start(
            static_cast<int>(std::max<qint64>(0, m_playingPeriodMs - m_sinceRefresh.elapsed())));
    }
}

} // namespace roam::desktop
