#include "app/desktop/main_window.h"

#include "app/desktop/experiments/experiment_window.h"
#include "app/desktop/files/document_controller.h"
#include "app/desktop/menus/block_actions.h"
#include "app/desktop/menus/edit_actions.h"
#include "app/desktop/menus/file_actions.h"
#include "app/desktop/menus/help_actions.h"
#include "app/desktop/menus/time_actions.h"
#include "app/desktop/menus/tool_actions.h"
#include "app/desktop/menus/view_actions.h"
#include "app/desktop/plot_docks/plot_docks.h"
#include "app/desktop/side_docks.h"
#include "app/desktop/widgets/language.h"
#include "app/desktop/widgets/quick_view.h"
#include "app/desktop/widgets/widgets.h"
#include "app/desktop/workspace_actions.h"
#include "app/desktop/workspaces.h"
#include "app/editor/document/document.h"
#include "app/editor/models/advisor.h"
#include "app/editor/quick/map_item.h"
#include "app/editor/quick/tool_tips.h"
#include "app/editor/support/icons.h"
#include "app/editor/time/analyses.h"
#include "app/editor/time/time_cursor.h"
#include "app/editor/tools/toolbox.h"
#include "app/editor/view/camera.h"
#include "app/editor/view/place_readout.h"
#include "core/document/named_files.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDockWidget>
#include <QMenuBar>
#include <QMimeData>
#include <QProcess>
#include <QQmlExtensionPlugin>
#include <QQuickWidget>
#include <QQuickWindow>
#include <QTimer>
#include <QToolBar>
#include <QToolButton>
#include <QToolTip>

Q_IMPORT_QML_PLUGIN(Roamscope_EditorPlugin)
Q_IMPORT_QML_PLUGIN(Roamscope_ViewsPlugin)

namespace roam::desktop {
namespace {

constexpr int designTransportHeightPx = 36;
constexpr int debugTransportHeightPx = 74;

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

MainWindow::MainWindow(const Registry& registry)
    : m_session(registry),
      m_controller(std::make_unique<DocumentController>(m_session.document(), m_session.playback(),
                                                        m_session.notices(), *this))
{
    setAcceptDrops(true);
    setDockOptions(AllowNestedDocks | AllowTabbedDocks);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    setTabPosition(Qt::LeftDockWidgetArea | Qt::RightDockWidgetArea, QTabWidget::North);
    m_qml.addImportPath("qrc:/qt/qml");

    addMenus();
    addDocks();
    addToolBar();
    addViews();
    connectFocus();
    m_otherActions.push_back(std::make_unique<HelpActions>(*menuBar()->addMenu(tr("&Help")),
                                                           m_session.toolbox(),
                                                           m_session.overlays(), m_actions, *this));

    connect(&m_session.document(), &editor::Document::titleChanged, this, [this] {
        showTitle(*this, m_session.document().title(), m_session.document().isModified());
    });
    auto* toolTips =
        m_qml.singletonInstance<editor::ToolTips*>(qmlTypeId("Roamscope.Editor", 1, 0, "ToolTips"));
    connect(toolTips, &editor::ToolTips::requested, this,
            [](const QString& markup) { QToolTip::showText(QCursor::pos(), markup); });
}

MainWindow::~MainWindow()
{
    // The widgets use the session's parts, so they must be destroyed before it.
    m_experiments.reset();
    m_otherActions.clear();
    m_workspaces.reset();
    m_plots.reset();
    m_sideDocks.reset();
    m_session.document().disconnect(this);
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
        m_experiments = std::make_unique<ExperimentWindow>(
            m_session.document(), m_session.playback(), m_actions, *m_controller, *this);
        connect(m_experiments.get(), &ExperimentWindow::runOpened, this,
                [this] { m_workspaces->show(Workspace::Debug); });
    }
    return *m_experiments;
}

bool MainWindow::isSettled()
{
    const bool isEditorBusy = m_session.cursor().isBusy() || m_session.analyses().isBusy() ||
                              m_session.toolbox().brushTool().isPreviewing() ||
                              m_session.toolbox().blocks().isBusy() ||
                              m_session.camera().isMoving();
    return !isEditorBusy && (m_experiments == nullptr || m_experiments->isSettled()) &&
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
    // The legends depend on the map's draw list, so that is built before the layouts settle.
    map().ensurePolished();
    // Each pass carries a change of size to the next enclosing layout.
    constexpr int deepestLayout = 6;
    for (int pass = 0; pass < deepestLayout; ++pass) {
        QApplication::processEvents();
    }
    // A QQuickWidget renders a little after it has changed, and grab() does not wait for that.
    if (m_mapView->isVisible()) {
        QEventLoop untilRendered;
        connect(m_mapView->quickWindow(), &QQuickWindow::afterRendering, &untilRendered,
                &QEventLoop::quit);
        map().update();
        untilRendered.exec();
    }
    return grab().toImage();
}

void MainWindow::showEvent(QShowEvent* event)
{
    if (!event->spontaneous()) {
        m_workspaces->layOut();
        m_mapView->setFocus();
    }
}

const Registry& MainWindow::registry() const
{
    return m_session.document().registry();
}

std::vector<std::string> MainWindow::filesInUse() const
{
    const editor::Document& document = m_session.document();
    return filesNamedBy(document.revision().scenario(), document.source().path().toStdString());
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted((m_experiments == nullptr || m_experiments->controller().mayDiscard()) &&
                       m_controller->mayClose());
    if (event->isAccepted()) {
        m_experiments.reset();
        m_workspaces->save();
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    event->setAccepted(!droppedFiles(*event->mimeData()).isEmpty());
}

void MainWindow::dropEvent(QDropEvent* event)
{
    // The files are opened later, so that no dialog appears while the drag is still in progress.
    QTimer::singleShot(0, this, [this, files = droppedFiles(*event->mimeData())] {
        for (const QString& file : files) {
            m_file->openOrImport(file);
        }
    });
}

void MainWindow::addMenus()
{
    const auto menu = [this](const QString& title) -> QMenu& { return *menuBar()->addMenu(title); };
    m_file = std::make_unique<FileActions>(
        menu(tr("&File")),
        FileActions::Parts{m_session.document(), m_session.cursor(), m_session.editDispatcher(),
                           m_session.camera(), m_session.notices(), m_session.selection(),
                           [this] { return m_sideDocks->advisor().revisionAsShown().scenario(); }},
        m_actions, *m_controller, *this, [this] { return map().toImage(devicePixelRatio()); });
    QMenu& edit = menu(tr("&Edit"));
    m_otherActions.push_back(std::make_unique<EditActions>(
        edit,
        EditActions::Parts{m_session.document(), m_session.editDispatcher(), m_session.toolbox(),
                           m_session.selection(), m_session.notices()},
        m_actions));
    m_otherActions.push_back(std::make_unique<BlockActions>(
        edit, m_file->exportMenu(),
        BlockActions::Parts{m_session.document(), m_session.editDispatcher(), m_session.toolbox(),
                            m_session.notices()},
        m_actions, *this));
    QMenu& tools = menu(tr("T&ools"));
    m_otherActions.push_back(
        std::make_unique<ToolActions>(tools, m_session.document(), m_session.toolbox(), m_actions));
    addExperiments(tools);
    QMenu& view = menu(tr("&View"));
    m_otherActions.push_back(std::make_unique<ViewActions>(
        view,
        ViewActions::Parts{m_session.document(), m_session.camera(), m_session.navigator(),
                           m_session.mapContent(), m_session.notices()},
        m_actions));
    auto* languages = new LanguageMenu(this);
    view.addMenu(languages);
    connect(languages, &LanguageMenu::restartWanted, this, &MainWindow::restart);
    m_time = std::make_unique<TimeActions>(
        menu(tr("&Time")),
        TimeActions::Parts{m_session.document(), m_session.cursor(), m_session.playback(),
                           m_session.viewState(), m_session.navigator(), m_session.breakpoints(),
                           m_session.notices()},
        m_actions);
    m_plots = std::make_unique<PlotDocks>(
        PlotDocks::Parts{m_session.document(), m_session.cursor(), m_session.viewState(),
                         m_session.playback(), m_session.navigator(), m_session.prefetcher(),
                         m_session.notices(), m_session.timeZoom()},
        *this, menu(tr("&Plots")));
}

void MainWindow::addToolBar()
{
    // The toolbar sits in the menu bar's spare width, which leaves more height for the map.
    auto* bar = new QToolBar;
    bar->setIconSize({14, 14});
    bar->layout()->setContentsMargins({});
    for (QAction* workspace : {m_actions.design, m_actions.debug}) {
        bar->addAction(workspace);
        auto* button = qobject_cast<QToolButton*>(bar->widgetForAction(workspace));
        button->setObjectName("workspace." + workspace->objectName().section('.', 1));
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    }
    bar->addSeparator();
    bar->addActions(
        {m_actions.newMap, m_actions.open, m_actions.save, m_actions.undo, m_actions.redo});
    menuBar()->setCornerWidget(bar);
}

void MainWindow::addExperiments(QMenu& menu)
{
    menu.addSeparator();
    QAction* show = menu.addAction(editor::namedIcon("graph-up"), tr("Ex&periments…"),
                                   Qt::CTRL | Qt::SHIFT | Qt::Key_E, this,
                                   [this] { experiments().showAndRaise(); });
    show->setObjectName("tool.experiments");
    connect(m_controller.get(), &DocumentController::experimentChosen, this,
            [this](const QString& path) {
                experiments().showAndRaise();
                experiments().controller().open(path);
            });
}

void MainWindow::addViews()
{
    const QVariantMap properties{{"session", QVariant::fromValue(&m_session)},
                                 {"actions", QVariant::fromValue(&m_actions)}};
    m_mapView = makeQuickView(m_qml, "MapView", properties);
    m_mapView->setAttribute(Qt::WA_OpaquePaintEvent); // Nothing need be painted under it.
    m_mapView->setMinimumSize(420, 200);
    m_mapView->addAction(m_actions.hidePanels);
    connect(&map(), &editor::MapItem::pointedAt, &m_session.placeReadout(),
            &editor::PlaceReadout::setPlace);

    QQuickWidget* transport = makeQuickView(m_qml, "Transport", properties);
    const auto sizeTransport = [this, transport] {
        transport->setFixedHeight(m_workspaces->current() == Workspace::Design
                                      ? designTransportHeightPx
                                      : debugTransportHeightPx);
    };
    connect(m_workspaces.get(), &Workspaces::changed, transport, sizeTransport);
    sizeTransport();
    transport->setFocusProxy(m_mapView); // A click there gives the keys back to the map.

    auto* centre = new QWidget;
    auto* column = new QVBoxLayout(centre);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_controller->makeFileBanner());
    column->addWidget(m_controller->makeSourceBanner());
    column->addWidget(m_mapView, 1);
    column->addWidget(transport);
    setCentralWidget(centre);
}

void MainWindow::addDocks()
{
    auto* panels = new QMenu(tr("&Panels"), this);
    m_sideDocks = std::make_unique<SideDocks>(m_session, m_actions, m_qml, *this, *panels);
    m_plots->showPlotsOf(m_sideDocks->advisor());
    m_workspaces =
        std::make_unique<Workspaces>(m_session.document(), *this, *m_sideDocks, *m_plots);
    m_otherActions.push_back(std::make_unique<WorkspaceActions>(
        *menuBar()->addMenu(tr("&Window")), *panels, *m_workspaces, *m_sideDocks, m_actions));
    connect(m_time.get(), &TimeActions::breakpointWanted, m_sideDocks.get(),
            &SideDocks::askForBreakpoint);
}

void MainWindow::connectFocus()
{
    // The keys belong to the map again as soon as something has been chosen or entered.
    const auto focus = qOverload<>(&QWidget::setFocus);
    connect(&m_session.toolbox(), &editor::Toolbox::toolChanged, m_mapView, focus);
    connect(m_sideDocks.get(), &SideDocks::typingEnded, m_mapView, focus);
    connect(m_workspaces.get(), &Workspaces::changed, m_mapView, focus);
    connect(m_actions.welcome, &QAction::toggled, m_mapView, focus);
    connect(m_actions.cancel, &QAction::triggered, m_mapView, focus);

    const auto closeWelcome = [this] { m_actions.welcome->setChecked(false); };
    connect(m_actions.cancel, &QAction::triggered, this, closeWelcome);
    connect(&m_session.toolbox(), &editor::Toolbox::toolChanged, this, closeWelcome);
}

void MainWindow::restart()
{
    if (close()) {
        QStringList file{m_session.document().path(), m_session.document().example()};
        file.removeAll(QString());
        QProcess::startDetached(QApplication::applicationFilePath(), file);
    }
}

} // namespace roam::desktop
