#include "app/desktop/panel.h"

#include "app/editor/session.h"

#include <QBoxLayout>
#include <QDockWidget>
#include <QLabel>
#include <QRandomGenerator>
#include <QScrollArea>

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
    auto* dock = new QDockWidget(title);
    dock->setObjectName(name);
    dock->setWidget(this);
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

QVBoxLayout* scrollingLayout(QWidget* panel)
{
    auto* scroll = new QScrollArea;
    scroll->setWidgetResizable(true);
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroll->setWidget(new QWidget);
    (new QVBoxLayout(panel))->addWidget(scroll);
    panel->layout()->setContentsMargins({});
    auto* content = new QVBoxLayout(scroll->widget());
    content->setContentsMargins(8, 4, 8, 8);
    return content;
}

QLabel* plainLabel(QPalette::ColorRole role)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setForegroundRole(role);
    label->setAlignment(Qt::AlignLeft | Qt::AlignTop);
    return label;
}

} // namespace roam::desktop
