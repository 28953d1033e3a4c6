#include "app/desktop/main_window.h"

#include "app/desktop/advisor_panel.h"
#include "app/desktop/breakpoint_panel.h"
#include "app/desktop/disk_banner.h"
#include "app/desktop/document_keeper.h"
#include "app/desktop/edit_actions.h"
#include "app/desktop/event_panel.h"
#include "app/desktop/experiment_window.h"
#include "app/desktop/file_actions.h"
#include "app/desktop/help_actions.h"
#include "app/desktop/inspector.h"
#include "app/desktop/language.h"
#include "app/desktop/layout_memory.h"
#include "app/desktop/list_panels.h"
#include "app/desktop/minimap.h"
#include "app/desktop/plot_docks.h"
#include "app/desktop/tiled_panel.h"
#include "app/desktop/time_actions.h"
#include "app/desktop/view_actions.h"
#include "app/editor/icons.h"
#include "app/editor/map_item.h"
#include "app/editor/text.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDockWidget>
#include <QLabel>
#include <QListView>
#include <QMenuBar>
#include <QMimeData>
#include <QProcess>
#include <QQmlComponent>
#include <QQmlExtensionPlugin>
#include <QQuickWidget>
#include <QStatusBar>
#include <QToolBar>
#include <QToolTip>
#include <QUndoView>

Q_IMPORT_QML_PLUGIN(Roamscope_EditorPlugin)
Q_IMPORT_QML_PLUGIN(Roamscope_ViewsPlugin)

namespace roam::desktop {
namespace {

constexpr int transportHeightPx = 76;
constexpr int paletteWidthPx = 232;
constexpr int inspectorWidthPx = 320;

QDockWidget* dockFor(QWidget* widget, const QString& name, const QString& title)
{
    auto* dock = new QDockWidget(title);
    dock->setObjectName(name);
    dock->setWidget(widget);
    return dock;
}

QStringList droppedFiles(const QMimeData& data)
{
    QStringList files;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile()) {
            files << url.toLocalFile();
        }
    }
    return files;
}

} // namespace

MainWindow::MainWindow() : m_keeper(std::make_unique<DocumentKeeper>(m_session, *this))
{
    setAcceptDrops(true);
    setDockOptions(AllowNestedDocks | AllowTabbedDocks);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    setTabPosition(Qt::LeftDockWidgetArea | Qt::RightDockWidgetArea, QTabWidget::North);
    m_qml.addImportPath("qrc:/qt/qml");

    addMenus();
    addViews();
    addPanels();
    addStatusBar();
    m_layout = std::make_unique<LayoutMemory>(*this, *m_plots);
    m_viewMenu->addSeparator();
    m_viewMenu
        ->addAction(tr("Reset the l&ayout"), this,
                    [this] {
                        m_layout->reset();
                        findChild<AdvisorPanel*>()->fitDock();
                        findChild<TiledPanel*>()->fitDock();
                        sizeDocks();
                    })
        ->setObjectName("view.resetLayout");
    auto* languages = new LanguageMenu(m_viewMenu);
    m_viewMenu->addMenu(languages);
    connect(languages, &LanguageMenu::restartWanted, this, [this] {
        if (close()) {
            const QString& path = m_session.document().path();
            QProcess::startDetached(QApplication::applicationFilePath(),
                                    path.isEmpty() ? QStringList() : QStringList{path});
        }
    });
    m_otherActions.push_back(
        std::make_unique<HelpActions>(*menuBar()->addMenu(tr("&Help")), m_session, *this));

    connect(&m_session.document(), &editor::Document::titleChanged, this, [this] {
        // Qt would take "[*]" in a map's name for its own placeholder.
        setWindowTitle(m_session.document().title().replace("[*]", "[*][*]") + "[*] – Roamscope");
        setWindowModified(m_session.document().isModified());
    });
    connect(&m_session, &editor::Session::tipRequested, this,
            [](const QString& markup) { QToolTip::showText(QCursor::pos(), markup); });
}

MainWindow::~MainWindow()
{
    // The widgets look at the session, so they must go before it does.
    m_experiments.reset();
    m_plots.reset();
    m_session.disconnect(this);
    qDeleteAll(findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly));
    delete takeCentralWidget();
}

editor::MapItem& MainWindow::map() const
{
    return *m_mapView->rootObject()->findChild<editor::MapItem*>();
}

ExperimentWindow& MainWindow::experiments()
{
    if (m_experiments == nullptr) {
        m_experiments = std::make_unique<ExperimentWindow>(m_session, *m_keeper, *this);
    }
    return *m_experiments;
}

bool MainWindow::isSettled()
{
    return (m_experiments == nullptr || m_experiments->isSettled()) && m_session.isIdle() &&
           std::ranges::none_of(findChildren<Panel*>(), &Panel::isStale);
}

QImage MainWindow::screenshot()
{
    map().paintInFull();
    do {
        QApplication::processEvents(isSettled() ? QEventLoop::AllEvents
                                                : QEventLoop::WaitForMoreEvents);
        QApplication::processEvents();
    } while (!isSettled());
    // The legends follow from the map's picture, so that is made first.
    map().picture(1);
    // Each pass takes a change of size one layout further out.
    constexpr int deepestLayout = 6;
    for (int pass = 0; pass < deepestLayout; ++pass) {
        QApplication::processEvents();
    }
    return grab().toImage();
}

void MainWindow::showEvent(QShowEvent* event)
{
    if (!event->spontaneous()) {
        sizeDocks();
        m_mapView->setFocus();
    }
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted((m_experiments == nullptr || m_experiments->keeper().mayDiscard()) &&
                       m_keeper->mayClose());
    if (event->isAccepted()) {
        m_experiments.reset();
        m_layout->save();
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    event->setAccepted(!droppedFiles(*event->mimeData()).isEmpty());
}

void MainWindow::dropEvent(QDropEvent* event)
{
    // Later, so that no question is asked while the drag is still going on.
    QTimer::singleShot(0, this, [this, files = droppedFiles(*event->mimeData())] {
        for (const QString& file : files) {
            m_file->take(file);
        }
    });
}

void MainWindow::addMenus()
{
    const auto menu = [this](const QString& title) -> QMenu& { return *menuBar()->addMenu(title); };
    m_file = std::make_unique<FileActions>(menu(tr("&File")), m_session, *m_keeper, *this,
                                           [this] { return map().picture(devicePixelRatio()); });
    m_otherActions.push_back(std::make_unique<EditActions>(menu(tr("&Edit")), m_session));
    QMenu& tools = menu(tr("T&ools"));
    m_otherActions.push_back(std::make_unique<ToolActions>(tools, m_session));
    addExperiments(tools);
    m_viewMenu = &menu(tr("&View"));
    m_otherActions.push_back(std::make_unique<ViewActions>(*m_viewMenu, m_session));
    m_time = std::make_unique<TimeActions>(menu(tr("&Time")), m_session);
    m_plots = std::make_unique<PlotDocks>(m_session, *this, menu(tr("&Plots")));

    // In the menu bar's spare width, which leaves the height to the map.
    auto* bar = new QToolBar;
    bar->setIconSize({14, 14});
    bar->layout()->setContentsMargins({});
    QLabel* caption = plainLabel(QPalette::PlaceholderText);
    caption->setText(tr("Examples: "));
    caption->setAlignment(Qt::AlignCenter);
    bar->addWidget(caption);
    bar->addActions(m_file->examples());
    bar->addSeparator();
    for (const char* name : {"file.new", "file.open", "file.save", "edit.undo", "edit.redo"}) {
        bar->addAction(qobject_cast<QAction*>(m_session.action(name)));
    }
    menuBar()->setCornerWidget(bar);
}

void MainWindow::addExperiments(QMenu& menu)
{
    menu.addSeparator();
    QAction* show =
        menu.addAction(editor::namedIcon("graph-up"), tr("Ex&periments…"),
                       Qt::CTRL | Qt::SHIFT | Qt::Key_E, this, [this] { experiments().bringUp(); });
    show->setObjectName("tool.experiments");
    connect(m_keeper.get(), &DocumentKeeper::experimentChosen, this, [this](const QString& path) {
        experiments().bringUp();
        experiments().keeper().open(path);
    });
}

void MainWindow::addViews()
{
    m_mapView = makeView("MapView");
    m_mapView->setMinimumSize(420, 200);
    QQuickWidget* transport = makeView("Transport");
    transport->setFixedHeight(transportHeightPx);
    transport->setFocusProxy(m_mapView); // A click there gives the keys back to the map.

    auto* centre = new QWidget;
    auto* column = new QVBoxLayout(centre);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(new DiskBanner(m_session.document(), *m_keeper));
    column->addWidget(m_mapView, 1);
    column->addWidget(transport);
    setCentralWidget(centre);

    QQuickWidget* palette = makeView("ToolPalette");
    palette->setMinimumWidth(paletteWidthPx);
    m_leftDocks << dockFor(palette, "dock.tools", tr("Tools"));
    addDockWidget(Qt::LeftDockWidgetArea, m_leftDocks.front());
    listInViewMenu(*m_leftDocks.front());
    // The keys belong to the map again as soon as something has been chosen.
    connect(m_session.toolbox(), &editor::Toolbox::toolChanged, m_mapView,
            qOverload<>(&QWidget::setFocus));
}

void MainWindow::addTabs(Qt::DockWidgetArea area, const QList<QDockWidget*>& docks)
{
    for (QDockWidget* dock : docks) {
        addDockWidget(area, dock);
        dock->setTitleBarWidget(new QWidget); // Its tab names it.
        listInViewMenu(*dock);
        if (dock != docks.front()) {
            tabifyDockWidget(docks.front(), dock);
        }
    }
    docks.front()->raise();
    (area == Qt::LeftDockWidgetArea ? m_leftDocks : m_rightDocks) << docks.front();
}

void MainWindow::listInViewMenu(QDockWidget& dock)
{
    QAction* toggle = dock.toggleViewAction();
    toggle->setObjectName("show." + dock.objectName());
    m_viewMenu->addAction(toggle);
    connect(toggle, &QAction::triggered, &dock, &QWidget::raise);
}

void MainWindow::sizeDocks()
{
    m_plots->shareWidth();
    resizeDocks({m_leftDocks.front(), m_rightDocks.front()}, {paletteWidthPx, inspectorWidthPx},
                Qt::Horizontal);
    resizeDocks(m_leftDocks, {height() * 3 / 4, height() / 4}, Qt::Vertical);
    resizeDocks(m_rightDocks, {height() * 2 / 3, height() / 3}, Qt::Vertical);
}

void MainWindow::addPanels()
{
    auto* history = new QUndoView(&m_session.document().undoStack());
    history->setObjectName("history.list");
    history->setAccessibleName(tr("Undo history"));
    history->setToolTip(tr("Click a step to go back or forward to it"));
    history->setEmptyLabel(tr("As opened"));
    history->setCleanIcon(editor::namedIcon("save"));
    history->setFocusPolicy(Qt::NoFocus);
    history->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    addTabs(Qt::LeftDockWidgetArea,
            {(new Minimap(m_session))->makeDock("dock.minimap", tr("Minimap")),
             dockFor(history, "dock.history", tr("History"))});

    auto* overlays = new QListView;
    overlays->setObjectName("overlays.list");
    overlays->setAccessibleName(tr("Overlays"));
    overlays->setModel(&m_session.overlays());
    overlays->setFocusPolicy(Qt::NoFocus);
    overlays->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* breakpoints = new BreakpointPanel(m_session);
    auto* advisor = new AdvisorPanel(m_session);
    QDockWidget* inspector =
        (new Inspector(m_session))->makeDock("dock.inspector", tr("Inspector"));
    QDockWidget* problems =
        (new ProblemPanel(m_session))->makeDock("dock.problems", tr("Problems"));

    addTabs(Qt::RightDockWidgetArea,
            {inspector, (new SettingsPanel(m_session))->makeDock("dock.settings", tr("Settings")),
             problems, advisor->makeDock("dock.advisor", tr("Advisor")),
             (new TiledPanel(m_session))->makeDock("dock.tiled", tr("Tiled"))});
    addTabs(Qt::RightDockWidgetArea,
            {dockFor(overlays, "dock.overlays", tr("Overlays")),
             (new EventPanel(m_session))->makeDock("dock.events", tr("Events")),
             breakpoints->makeDock("dock.breakpoints", tr("Breakpoints")),
             (new InputPanel(m_session))->makeDock("dock.inputs", tr("Edits"))});

    // Before the layout is restored, in which the user may have closed it.
    connect(m_plots.get(), &PlotDocks::modulesChanged, advisor, &AdvisorPanel::fitDock);
    advisor->fitDock();
    connect(&m_session.analyses(), &editor::Analyses::changed, problems, [this, problems] {
        if (!m_session.analyses().isBusy()) {
            const std::size_t count = problemsOf(m_session).size();
            problems->setWindowTitle(count > 0 ? tr("Problems (%1)").arg(count) : tr("Problems"));
        }
    });
    connect(&m_session.selection(), &editor::Selection::changed, inspector, [this, inspector] {
        if (m_session.selection().entity()) {
            inspector->raise();
        }
    });
    connect(m_time.get(), &TimeActions::breakpointWanted, breakpoints, [breakpoints] {
        breakpoints->dock()->show();
        breakpoints->dock()->raise();
        breakpoints->focusEntry();
    });
}

void MainWindow::addStatusBar()
{
    auto* place = new QLabel;
    place->setObjectName("status.place");
    place->setTextFormat(Qt::PlainText);
    m_hash = new QLabel;
    m_hash->setObjectName("status.hash");
    m_hash->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_hash->setForegroundRole(QPalette::PlaceholderText);
    m_hash->setToolTip(tr("The state's hash, as roamscope-cli run prints it"));
    statusBar()->setContentsMargins(4, 0, 6, 0);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addWidget(place, 1);
    statusBar()->addPermanentWidget(m_hash);

    connect(&m_session, &editor::Session::pointedAt, place, &QLabel::setText);
    connect(&m_session, &editor::Session::clockChanged, this, &MainWindow::showHash);
}

QQuickWidget* MainWindow::makeView(const QString& name)
{
    const QUrl url(QStringLiteral("qrc:/qt/qml/Roamscope/Views/%1.qml").arg(name));
    auto* view = new QQuickWidget(&m_qml, nullptr);
    view->setObjectName(name);
    view->setResizeMode(QQuickWidget::SizeRootObjectToView);
    view->setAcceptDrops(false);
    auto* component = new QQmlComponent(&m_qml, url, view);
    view->setContent(
        url, component,
        component->createWithInitialProperties({{"session", QVariant::fromValue(&m_session)}}));
    return view;
}

void MainWindow::showHash()
{
    // Hashing a large state takes too long to do for every picture.
    const editor::TimeCursor& cursor = m_session.cursor();
    const bool atRest = !m_session.playback()->isPlaying() && cursor.activity().isEmpty();
    m_hash->setText(atRest ? tr("Hash %1").arg(editor::toQString(
                                 hashText(cursor.snapshot().run.simulation.hash())))
                           : QString());
}

} // namespace roam::desktop
