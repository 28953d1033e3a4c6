#include "app/desktop/side_docks.h"

#include "app/desktop/panels/advisor_panel.h"
#include "app/desktop/panels/breakpoint_panel.h"
#include "app/desktop/panels/event_panel.h"
#include "app/desktop/panels/field_table.h"
#include "app/desktop/panels/forms_view.h"
#include "app/desktop/panels/inspector.h"
#include "app/desktop/panels/list_panels.h"
#include "app/desktop/panels/minimap.h"
#include "app/desktop/panels/problem_panel.h"
#include "app/desktop/panels/summary_panel.h"
#include "app/desktop/tiled/tiled_panel.h"
#include "app/desktop/widgets/quick_view.h"
#include "app/desktop/widgets/widgets.h"
#include "app/editor/document/document.h"
#include "app/editor/quick/window_actions.h"
#include "app/editor/session.h"
#include "app/editor/support/icons.h"
#include "app/editor/time/analyses.h"
#include "app/editor/time/edit_dispatcher.h"
#include "app/editor/time/selection.h"
#include "app/editor/tools/toolbox.h"
#include "app/editor/view/overlay_model.h"

#include <QApplication>
#include <QDockWidget>
#include <QLayout>
#include <QListView>
#include <QMainWindow>
#include <QMenu>
#include <QQuickWidget>
#include <QUndoView>

namespace roam::desktop {
namespace {

/// The side docks have these widths in a window this wide, and grow a little in a wider one.
constexpr int narrowWindowPx = 1366;
constexpr int paletteWidthPx = 164;
constexpr int designColumnWidthPx = 256;
constexpr int debugColumnWidthPx = 316;
constexpr int minimapHeightPx = 116;

/// A click on this list leaves the keys to the map.
QDockWidget* dockForList(QListView* list, const QString& name, const QString& title)
{
    list->setObjectName(name + ".list");
    list->setAccessibleName(title);
    list->setFocusPolicy(Qt::TabFocus);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return dockFor(list, "dock." + name, title);
}

AdvisorPanel* makeAdvisorPanel(editor::Session& session)
{
    auto advisor = std::make_unique<editor::Advisor>(session.document(), session.cursor(),
                                                     session.selection(), session.editDispatcher(),
                                                     session.camera(), session.overlays());
    return new AdvisorPanel(session.viewState(), session.playback(), std::move(advisor),
                            session.toolbox(), session.notices());
}

/// Gives the keys to the first control of a dock.
void focusInto(const QDockWidget& dock)
{
    QWidget* content = dock.widget();
    for (QWidget* next = content->nextInFocusChain(); next != content;
         next = next->nextInFocusChain()) {
        if (content->isAncestorOf(next) && next->isVisibleTo(content) &&
            (next->focusPolicy() & Qt::TabFocus) != 0) {
            next->setFocus(Qt::TabFocusReason);
            return;
        }
    }
    content->setFocus(Qt::TabFocusReason);
}

} // namespace

SideDocks::SideDocks(editor::Session& session, const editor::WindowActions& actions,
                     QQmlEngine& qml, QMainWindow& window, QMenu& menu)
    : m_session(session),
      m_window(window),
      m_summaryPanel(new SummaryPanel(session.viewState(), session.playback(), session.document(),
                                      makeQuickView(qml, "SummaryCards", {}))),
      m_advisorPanel(makeAdvisorPanel(session)),
      m_breakpointPanel(new BreakpointPanel(session.viewState(), session.playback(),
                                            session.breakpoints(), session.toolbox()))
{
    makeLeftDocks(qml);
    makeRightDocks(actions);
    for (QDockWidget* dock :
         {m_tools, m_minimap, m_history, m_summary, m_inspector, m_settings, m_problems, m_advisor,
          m_tiled, m_overlays, m_events, m_breakpoints, m_inputs}) {
        dock->setParent(&window);
        dock->setTitleBarWidget(new QWidget); // Its tab or its content names it.
        QAction* toggle = dock->toggleViewAction();
        toggle->setObjectName("show." + dock->objectName());
        menu.addAction(toggle);
        connect(toggle, &QAction::triggered, this, [this, dock](bool shown) {
            if (shown) {
                reveal(dock);
            }
        });
    }
    connect(&session.document(), &editor::Document::replaced, m_advisorPanel,
            &AdvisorPanel::resetEntries);
    connect(m_breakpointPanel, &BreakpointPanel::typingEnded, this, &SideDocks::typingEnded);
    connect(&session.selection(), &editor::Selection::changed, this,
            &SideDocks::onSelectionChanged);
}

void SideDocks::arrange(Workspace workspace)
{
    m_workspace = workspace;
    const std::vector<Group> groups = groupsOf(workspace);
    for (const Group& group : groups) {
        for (QDockWidget* dock : group.shown + group.closed) {
            dock->setFloating(false);
            m_window.removeDockWidget(dock);
        }
    }
    for (const Group& group : groups) {
        const QList<QDockWidget*> all = group.shown + group.closed;
        for (QDockWidget* dock : all) {
            m_window.addDockWidget(group.area, dock, Qt::Vertical);
            if (dock != all.front()) {
                m_window.tabifyDockWidget(all.front(), dock);
            }
            dock->toggleViewAction()->setVisible(applies(dock));
            dock->setVisible(group.shown.contains(dock) && applies(dock));
        }
        all.front()->raise();
    }
    m_window.layout()->activate(); // A dock can be raised only once it has its tab.
    if (m_session.document().revision().play() == nullptr) {
        m_tiled->raise();
    }
    m_summaryPanel->setShowsNote(workspace == Workspace::Debug);
    m_inspectorPanel->setDetailsOpen(workspace == Workspace::Debug);
    onSelectionChanged();
}

void SideDocks::applyDefaultSizes()
{
    const int height = m_window.height();
    const int extraPx = std::max(0, m_window.width() - narrowWindowPx) / 10;
    const bool isDesign = m_workspace == Workspace::Design;
    m_window.resizeDocks(
        {m_tools, m_summary},
        {paletteWidthPx + extraPx, (isDesign ? designColumnWidthPx : debugColumnWidthPx) + extraPx},
        Qt::Horizontal);
    m_window.resizeDocks({m_tools, m_minimap},
                         {height - minimapHeightPx - extraPx, minimapHeightPx + extraPx},
                         Qt::Vertical);
    if (isDesign) {
        divideDesignColumn();
    } else {
        m_window.resizeDocks({m_summary, m_breakpoints}, {height * 7 / 10, height * 3 / 10},
                             Qt::Vertical);
    }
}

void SideDocks::divideDesignColumn()
{
    const int height = m_window.height() - m_window.menuWidget()->height();
    const int summaryPx = std::min(m_summaryPanel->heightForCards(), height * 2 / 5);
    const int problemsPx = (height - summaryPx) / 3;
    m_window.resizeDocks({m_summary, m_problems, m_inspector},
                         {summaryPx, problemsPx, height - summaryPx - problemsPx}, Qt::Vertical);
}

void SideDocks::growSummary()
{
    if (m_workspace == Workspace::Design && m_window.tabifiedDockWidgets(m_summary).isEmpty()) {
        divideDesignColumn();
    }
}

const editor::Advisor& SideDocks::advisor() const
{
    return m_advisorPanel->advisor();
}

void SideDocks::askForBreakpoint()
{
    reveal(m_breakpoints);
    m_breakpointPanel->focusEntry();
}

void SideDocks::showPalette()
{
    reveal(m_tools);
}

void SideDocks::searchPalette()
{
    reveal(m_tools);
    m_tools->widget()->setFocus();
}

void SideDocks::showSettings()
{
    reveal(m_settings);
    focusInto(*m_settings);
}

void SideDocks::focusNext()
{
    QList<QDockWidget*> open;
    for (const Group& group : groupsOf(m_workspace)) {
        open << group.shown << group.closed;
    }
    open.removeIf([](const QDockWidget* dock) { return dock->isHidden(); });
    const auto current = std::ranges::find_if(open, [](const QDockWidget* dock) {
        return dock->isAncestorOf(QApplication::focusWidget());
    });
    if (const auto next = current == open.end() ? open.begin() : current + 1; next != open.end()) {
        (*next)->raise();
        focusInto(**next);
    } else {
        Q_EMIT typingEnded();
    }
}

void SideDocks::makeLeftDocks(QQmlEngine& qml)
{
    QQuickWidget* palette =
        makeQuickView(qml, "ToolPalette", {{"toolbox", QVariant::fromValue(&m_session.toolbox())}});
    palette->setMinimumSize(paletteWidthPx, 120);
    m_tools = dockFor(palette, "dock.tools", tr("Palette"));

    auto* history = new QUndoView(&m_session.document().undoStack());
    history->setToolTip(tr("Click a step to go back or forward to it"));
    history->setEmptyLabel(tr("As opened"));
    history->setCleanIcon(editor::namedIcon("save"));
    m_history = dockForList(history, "history", tr("History"));
    m_minimap = (new Minimap(m_session.viewState(), m_session.playback(), m_session.mapContent(),
                             m_session.camera(), m_session.navigator()))
                    ->makeDock("dock.minimap", tr("Minimap"));
}

void SideDocks::makeRightDocks(const editor::WindowActions& actions)
{
    const editor::ViewState& viewState = m_session.viewState();
    editor::Playback& playback = m_session.playback();
    editor::Navigator& navigator = m_session.navigator();

    m_inspectorPanel = new Inspector(
        viewState, playback, m_session.document(), navigator,
        {.fields = new FieldTable(m_session.cursor(), playback, m_session.breakpoints()),
         .forms = makeFormsView(),
         .follow = actions.follow,
         .runTo = actions.runTo});
    auto* problems = new ProblemPanel(viewState, playback, navigator);
    auto* tiled =
        new TiledPanel(viewState, playback,
                       {m_session.document(), m_session.editDispatcher(), m_session.camera(),
                        m_session.toolbox(), m_session.notices(), *actions.topDown});
    auto* overlays = new QListView;
    overlays->setModel(&m_session.overlays());

    m_summary = m_summaryPanel->makeDock("dock.summary", tr("Summary"));
    m_inspector = m_inspectorPanel->makeDock("dock.inspector", tr("Inspector"));
    m_settings = (new SettingsPanel(viewState, playback, makeFormsView()))
                     ->makeDock("dock.settings", tr("Settings"));
    m_problems = problems->makeDock("dock.problems", tr("Problems"));
    m_advisor = m_advisorPanel->makeDock("dock.advisor", tr("Advisor"));
    m_tiled = tiled->makeDock("dock.tiled", tr("Tiled"));
    m_overlays = dockForList(overlays, "overlays", tr("Overlays"));
    m_events =
        (new EventPanel(viewState, playback, navigator))->makeDock("dock.events", tr("Events"));
    m_breakpoints = m_breakpointPanel->makeDock("dock.breakpoints", tr("Breakpoints"));
    m_inputs = (new InputPanel(viewState, playback, m_session.document()))
                   ->makeDock("dock.inputs", tr("Edits"));

    connect(m_inspectorPanel, &Inspector::remedyChosen, this, &SideDocks::applyRemedy);
    connect(m_summaryPanel, &SummaryPanel::outgrown, this, &SideDocks::growSummary);
    connect(problems, &ProblemPanel::remedyChosen, this, &SideDocks::applyRemedy);
    connect(&m_session.analyses(), &editor::Analyses::changed, this, [this] {
        if (!m_session.analyses().isBusy()) {
            const std::size_t count = problemsOf(m_session.viewState()).size();
            m_problems->setWindowTitle(count > 0 ? tr("Problems (%1)").arg(count) : tr("Problems"));
        }
    });
}

FormsView* SideDocks::makeFormsView()
{
    auto* forms =
        new FormsView(m_session.editDispatcher(), m_session.playback(), m_session.notices());
    connect(forms, &FormsView::typingEnded, this, &SideDocks::typingEnded);
    return forms;
}

std::vector<SideDocks::Group> SideDocks::groupsOf(Workspace workspace) const
{
    constexpr Qt::DockWidgetArea left = Qt::LeftDockWidgetArea;
    constexpr Qt::DockWidgetArea right = Qt::RightDockWidgetArea;
    if (workspace == Workspace::Design) {
        return {{left, {m_tools}},
                {left, {m_minimap, m_history}},
                {right, {m_summary}},
                {right, {m_problems, m_overlays}, {m_events, m_breakpoints, m_inputs}},
                {right, {m_inspector, m_settings, m_advisor, m_tiled}}};
    }
    if (m_session.document().revision().play() != nullptr) {
        return {{left, {}, {m_tools}},
                {left, {}, {m_minimap, m_history}},
                {right, {m_summary, m_inspector, m_settings, m_advisor, m_tiled}},
                {right, {m_breakpoints, m_events, m_overlays, m_problems}, {m_inputs}}};
    }
    return {{left, {}, {m_tools}},
            {left, {}, {m_minimap, m_history}},
            {right, {m_summary, m_inspector, m_settings, m_problems, m_tiled}, {m_advisor}},
            {right, {m_breakpoints, m_events, m_overlays, m_inputs}}};
}

bool SideDocks::applies(const QDockWidget* dock) const
{
    const auto* panel = qobject_cast<const Panel*>(dock->widget());
    return panel == nullptr || panel->appliesTo(m_session.document().revision().scene());
}

void SideDocks::reveal(QDockWidget* dock)
{
    Q_EMIT dockWanted();
    dock->show();
    dock->raise();
}

void SideDocks::onSelectionChanged()
{
    if (m_session.selection().entity()) {
        m_inspector->raise();
    } else if (m_window.tabifiedDockWidgets(m_inspector).contains(m_summary) &&
               !m_inspector->visibleRegion().isEmpty()) {
        m_summary->raise();
    }
}

void SideDocks::applyRemedy(const Remedy& remedy)
{
    if (remedy.command) {
        m_session.editDispatcher().apply(*remedy.command, m_session.editDispatcher().modeFor());
    } else {
        reveal(m_advisor);
        m_advisorPanel->solve(remedy.solver);
    }
}

} // namespace roam::desktop
