#include "app/desktop/side_docks.h"

#include "app/desktop/panels/advisor_panel.h"
#include "app/desktop/panels/breakpoint_panel.h"
#include "app/desktop/panels/event_panel.h"
#include "app/desktop/panels/field_table.h"
#include "app/desktop/panels/forms_view.h"
#include "app/desktop/panels/inspector.h"
#include "app/desktop/panels/list_panels.h"
#include "app/desktop/panels/minimap.h"
#include "app/desktop/tiled/tiled_panel.h"
#include "app/desktop/widgets/widgets.h"
#include "app/editor/document/document.h"
#include "app/editor/quick/window_actions.h"
#include "app/editor/session.h"
#include "app/editor/support/icons.h"
#include "app/editor/time/analyses.h"
#include "app/editor/time/selection.h"
#include "app/editor/tools/toolbox.h"
#include "app/editor/view/overlay_model.h"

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

AdvisorPanel* makeAdvisorPanel(editor::Session& session)
{
    auto advisor = std::make_unique<editor::Advisor>(session.document(), session.cursor(),
                                                     session.editDispatcher(), session.camera(),
                                                     session.overlays());
    return new AdvisorPanel(session.viewState(), session.playback(), std::move(advisor),
                            session.toolbox().regionTool(), session.notices());
}

} // namespace

SideDocks::SideDocks(editor::Session& session, const editor::WindowActions& actions,
                     QMainWindow& window, QMenu& menu, QWidget* palette)
    : m_session(session),
      m_window(window),
      m_menu(menu),
      m_advisor(makeAdvisorPanel(session)),
      m_tiled(new TiledPanel(
          session.viewState(), session.playback(),
          {session.document(), session.editDispatcher(), session.camera(), *actions.topDown})),
      m_breakpoints(new BreakpointPanel(session.viewState(), session.playback(),
                                        session.breakpoints(), session.toolbox()))
{
    addLeft(palette);
    addRight(actions);
    showApplicableDocks();
    connect(&session.document(), &editor::Document::replaced, m_advisor,
            &AdvisorPanel::resetEntries);
    connect(m_breakpoints, &BreakpointPanel::typingEnded, this, &SideDocks::typingEnded);
}

void SideDocks::showApplicableDocks()
{
    const Scene& scene = m_session.document().revision().scene();
    m_advisor->showDockIfApplicable(scene);
    m_tiled->showDockIfApplicable(scene);
}

void SideDocks::applyDefaultSizes()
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
    auto* minimap = new Minimap(m_session.viewState(), m_session.playback(), m_session.mapContent(),
                                m_session.camera(), m_session.navigator());
    m_left << addTabs(Qt::LeftDockWidgetArea, {minimap->makeDock("dock.minimap", tr("Minimap")),
                                               dockForList(history, "history", tr("History"))});
}

FormsView* SideDocks::makeFormsView()
{
    auto* forms =
        new FormsView(m_session.editDispatcher(), m_session.playback(), m_session.notices());
    connect(forms, &FormsView::typingEnded, this, &SideDocks::typingEnded);
    return forms;
}

void SideDocks::addRight(const editor::WindowActions& actions)
{
    const editor::ViewState& viewState = m_session.viewState();
    editor::Playback& playback = m_session.playback();
    editor::Navigator& navigator = m_session.navigator();

    const Inspector::Sections sections{
        .fields = new FieldTable(m_session.cursor(), playback, m_session.breakpoints()),
        .forms = makeFormsView(),
        .follow = actions.follow};
    QDockWidget* inspector =
        (new Inspector(viewState, playback, m_session.document(), navigator, sections))
            ->makeDock("dock.inspector", tr("Inspector"));
    QDockWidget* problems = (new ProblemPanel(viewState, playback, navigator))
                                ->makeDock("dock.problems", tr("Problems"));
    auto* settings = new SettingsPanel(viewState, playback, makeFormsView());
    m_right << addTabs(Qt::RightDockWidgetArea,
                       {inspector, settings->makeDock("dock.settings", tr("Settings")), problems,
                        m_advisor->makeDock("dock.advisor", tr("Advisor")),
                        m_tiled->makeDock("dock.tiled", tr("Tiled"))});

    auto* events = new EventPanel(viewState, playback, navigator);
    auto* inputs = new InputPanel(viewState, playback, m_session.document());
    auto* overlays = new QListView;
    overlays->setModel(&m_session.overlays());
    m_right << addTabs(Qt::RightDockWidgetArea,
                       {dockForList(overlays, "overlays", tr("Overlays")),
                        events->makeDock("dock.events", tr("Events")),
                        m_breakpoints->makeDock("dock.breakpoints", tr("Breakpoints")),
                        inputs->makeDock("dock.inputs", tr("Edits"))});

    connect(&m_session.analyses(), &editor::Analyses::changed, this, [this, problems] {
        if (!m_session.analyses().isBusy()) {
            const std::size_t count = problemsOf(m_session.viewState()).size();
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
