#include "app/desktop/side_docks.h"

#include "app/desktop/panels/advisor_panel.h"
#include "app/desktop/panels/breakpoint_panel.h"
#include "app/desktop/panels/event_panel.h"
#include "app/desktop/panels/forms_view.h"
#include "app/desktop/panels/inspector.h"
#include "app/desktop/panels/list_panels.h"
#include "app/desktop/panels/minimap.h"
#include "app/desktop/tiled/tiled_panel.h"
#include "app/desktop/widgets/widgets.h"
#include "app/editor/session.h"
#include "app/editor/support/icons.h"

#include <QDockWidget>
#include <QListView>
#include <QMainWindow>
#include <QMenu>
#include <QUndoView>

namespace roam::desktop {
namespace {

constexpr int paletteWidthPx = 232;
constexpr int inspectorWidthPx = 320;

/// A list that is only clicked, and so leaves the keys to the map.
QDockWidget* dockForList(QListView* list, const QString& name, const QString& title)
{
    list->setObjectName(name + ".list");
    list->setAccessibleName(title);
    list->setFocusPolicy(Qt::NoFocus);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return dockFor(list, "dock." + name, title);
}

} // namespace

SideDocks::SideDocks(editor::Session& session, QMainWindow& window, QMenu& menu, QWidget* palette)
    : m_session(session),
      m_window(window),
      m_menu(menu),
      m_advisor(new AdvisorPanel(session)),
      m_tiled(new TiledPanel(session)),
      m_breakpoints(new BreakpointPanel(session))
{
    addLeft(palette);
    addRight();
    offerThoseThatApply();
    for (const FormsView* forms : window.findChildren<FormsView*>()) {
        connect(forms, &FormsView::typingEnded, this, &SideDocks::typingEnded);
    }
    connect(m_breakpoints, &BreakpointPanel::typingEnded, this, &SideDocks::typingEnded);
}

void SideDocks::offerThoseThatApply()
{
    m_advisor->offerDockIfItApplies();
    m_tiled->offerDockIfItApplies();
}

void SideDocks::giveUsualSizes()
{
    const int height = m_window.height();
    m_window.resizeDocks({m_left.front(), m_right.front()}, {paletteWidthPx, inspectorWidthPx},
                         Qt::Horizontal);
    m_window.resizeDocks(m_left, {height * 3 / 4, height / 4}, Qt::Vertical);
    m_window.resizeDocks(m_right, {height * 2 / 3, height / 3}, Qt::Vertical);
}

void SideDocks::askForBreakpoint()
{
    m_breakpoints->dock()->show();
    m_breakpoints->dock()->raise();
    m_breakpoints->focusEntry();
}

void SideDocks::addLeft(QWidget* palette)
{
    palette->setMinimumWidth(paletteWidthPx);
    m_left << dockFor(palette, "dock.tools", tr("Tools"));
    add(Qt::LeftDockWidgetArea, m_left.front());

    auto* history = new QUndoView(&m_session.document().undoStack());
    history->setToolTip(tr("Click a step to go back or forward to it"));
    history->setEmptyLabel(tr("As opened"));
    history->setCleanIcon(editor::namedIcon("save"));
    m_left << addTabs(Qt::LeftDockWidgetArea,
                      {(new Minimap(m_session))->makeDock("dock.minimap", tr("Minimap")),
                       dockForList(history, "history", tr("History"))});
}

void SideDocks::addRight()
{
    QDockWidget* inspector =
        (new Inspector(m_session))->makeDock("dock.inspector", tr("Inspector"));
    QDockWidget* problems =
        (new ProblemPanel(m_session))->makeDock("dock.problems", tr("Problems"));
    m_right << addTabs(Qt::RightDockWidgetArea,
                       {inspector,
                        (new SettingsPanel(m_session))->makeDock("dock.settings", tr("Settings")),
                        problems, m_advisor->makeDock("dock.advisor", tr("Advisor")),
                        m_tiled->makeDock("dock.tiled", tr("Tiled"))});

    auto* overlays = new QListView;
    overlays->setModel(&m_session.overlays());
    m_right << addTabs(Qt::RightDockWidgetArea,
                       {dockForList(overlays, "overlays", tr("Overlays")),
                        (new EventPanel(m_session))->makeDock("dock.events", tr("Events")),
                        m_breakpoints->makeDock("dock.breakpoints", tr("Breakpoints")),
                        (new InputPanel(m_session))->makeDock("dock.inputs", tr("Edits"))});

    connect(&m_session.analyses(), &editor::Analyses::changed, this, [this, problems] {
        if (!m_session.analyses().isBusy()) {
            const std::size_t count = problemsOf(m_session).size();
            problems->setWindowTitle(count > 0 ? tr("Problems (%1)").arg(count) : tr("Problems"));
        }
    });
    connect(&m_session.selection(), &editor::Selection::changed, this, [this, inspector] {
        if (m_session.selection().entity()) {
            inspector->raise();
        }
    });
}

QDockWidget* SideDocks::addTabs(Qt::DockWidgetArea area, const QList<QDockWidget*>& docks)
{
    for (QDockWidget* dock : docks) {
        add(area, dock);
        dock->setTitleBarWidget(new QWidget); // Its tab names it.
        if (dock != docks.front()) {
            m_window.tabifyDockWidget(docks.front(), dock);
        }
    }
    docks.front()->raise();
    return docks.front();
}

void SideDocks::add(Qt::DockWidgetArea area, QDockWidget* dock)
{
    m_window.addDockWidget(area, dock);
    QAction* toggle = dock->toggleViewAction();
    toggle->setObjectName("show." + dock->objectName());
    m_menu.addAction(toggle);
    connect(toggle, &QAction::triggered, dock, &QWidget::raise);
}

} // namespace roam::desktop
