#include "app/desktop/main_window.h"

#include "app/desktop/experiments/experiment_window.h"
#include "app/desktop/files/document_controller.h"
#include "app/desktop/menus/edit_actions.h"
#include "app/desktop/menus/file_actions.h"
#include "app/desktop/menus/help_actions.h"
#include "app/desktop/menus/time_actions.h"
#include "app/desktop/menus/tool_actions.h"
#include "app/desktop/menus/view_actions.h"
#include "app/desktop/plot_docks/plot_docks.h"
#include "app/desktop/side_docks.h"
#include "app/desktop/status_bar.h"
#include "app/desktop/widgets/language.h"
#include "app/desktop/widgets/widgets.h"
#include "app/desktop/window_state_store.h"
#include "app/editor/document/document.h"
#include "app/editor/quick/map_item.h"
#include "app/editor/quick/tool_tips.h"
#include "app/editor/support/icons.h"
#include "app/editor/time/analyses.h"
#include "app/editor/time/time_cursor.h"
#include "app/editor/tools/toolbox.h"
#include "app/editor/view/camera.h"
#include "core/document/named_files.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDockWidget>
#include <QLabel>
#include <QMenuBar>
#include <QMimeData>
#include <QProcess>
#include <QQmlComponent>
#include <QQmlExtensionPlugin>
#include <QQuickWidget>
#include <QQuickWindow>
#include <QTimer>
#include <QToolBar>
#include <QToolTip>

Q_IMPORT_QML_PLUGIN(Roamscope_EditorPlugin)
Q_IMPORT_QML_PLUGIN(Roamscope_ViewsPlugin)

namespace roam::desktop {
namespace {

constexpr int transportHeightPx = 76;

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
    addToolBar();
    addViews();
    addDocks();
    addPreferences();
    addStatusBar();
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
    m_plots.reset();
    m_sideDocks.reset();
    delete statusBar();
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
    }
    return *m_experiments;
}

bool MainWindow::isSettled()
{
    const bool isEditorBusy = m_session.cursor().isBusy() || m_session.analyses().isBusy() ||
                              m_session.toolbox().brushTool().isPreviewing() ||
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
        sizeDocks();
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
        m_windowState->save();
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
                           m_session.camera(), m_session.notices()},
        m_actions, *m_controller, *this, [this] { return map().toImage(devicePixelRatio()); });
    m_otherActions.push_back(std::make_unique<EditActions>(
        menu(tr("&Edit")),
        EditActions::Parts{m_session.document(), m_session.editDispatcher(), m_session.toolbox(),
                           m_session.selection(), m_session.notices()},
        m_actions));
    QMenu& tools = menu(tr("T&ools"));
    m_otherActions.push_back(
        std::make_unique<ToolActions>(tools, m_session.document(), m_session.toolbox(), m_actions));
    addExperiments(tools);
    m_viewMenu = &menu(tr("&View"));
    m_otherActions.push_back(std::make_unique<ViewActions>(
        *m_viewMenu,
        ViewActions::Parts{m_session.document(), m_session.camera(), m_session.navigator(),
                           m_session.mapContent(), m_session.notices()},
        m_actions));
    m_time = std::make_unique<TimeActions>(
        menu(tr("&Time")),
        TimeActions::Parts{m_session.document(), m_session.cursor(), m_session.playback(),
                           m_session.selection(), m_session.breakpoints(), m_session.notices()},
        m_actions);
    m_plots = std::make_unique<PlotDocks>(
        PlotDocks::Parts{m_session.document(), m_session.cursor(), m_session.viewState(),
                         m_session.playback(), m_session.navigator(), m_session.prefetcher(),
                         m_session.notices()},
        *this, menu(tr("&Plots")));
}

void MainWindow::addToolBar()
{

    // The toolbar sits in the menu bar's spare width, which leaves more height for the map.
    auto* bar = new QToolBar;
    bar->setIconSize({14, 14});
    bar->layout()->setContentsMargins({});
    QLabel* caption = plainLabel(QPalette::PlaceholderText);
    caption->setText(tr("Examples: "));
    caption->setAlignment(Qt::AlignCenter);
    bar->addWidget(caption);
    bar->addActions(m_file->examples());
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
    m_mapView = makeView("MapView");
    m_mapView->setMinimumSize(420, 200);
    QQuickWidget* transport = makeView("Transport");
    transport->setFixedHeight(transportHeightPx);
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
    m_sideDocks = std::make_unique<SideDocks>(m_session, m_actions, *this, *m_viewMenu,
                                              makeView("ToolPalette"));
    // This is connected before the saved layout is restored, so that docks the user closed stay so.
    connect(m_plots.get(), &PlotDocks::modulesChanged, m_sideDocks.get(),
            &SideDocks::showApplicableDocks);
    connect(m_time.get(), &TimeActions::breakpointWanted, m_sideDocks.get(),
            &SideDocks::askForBreakpoint);
    m_windowState = std::make_unique<WindowStateStore>(*this, *m_plots);

    // The keys belong to the map again as soon as something has been chosen or entered.
    const auto focus = qOverload<>(&QWidget::setFocus);
    connect(&m_session.toolbox(), &editor::Toolbox::toolChanged, m_mapView, focus);
    connect(m_sideDocks.get(), &SideDocks::typingEnded, m_mapView, focus);
}

void MainWindow::addStatusBar()
{
    auto* bar = new StatusBar(m_session.cursor(), m_session.playback());
    connect(&map(), &editor::MapItem::pointedAt, bar, &StatusBar::showPlace);
    setStatusBar(bar);
}

void MainWindow::sizeDocks()
{
    m_plots->shareWidth();
    m_sideDocks->applyDefaultSizes();
}

void MainWindow::addPreferences()
{
    m_viewMenu->addSeparator();
    QAction* reset = m_viewMenu->addAction(tr("Reset the l&ayout"), this, [this] {
        m_windowState->reset();
        m_sideDocks->showApplicableDocks();
        sizeDocks();
    });
    reset->setObjectName("view.resetLayout");

    auto* languages = new LanguageMenu(this);
    m_viewMenu->addMenu(languages);
    connect(languages, &LanguageMenu::restartWanted, this, &MainWindow::restart);
}

void MainWindow::restart()
{
    if (close()) {
        QStringList file{m_session.document().path(), m_session.document().example()};
        file.removeAll(QString());
        QProcess::startDetached(QApplication::applicationFilePath(), file);
    }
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
        component->createWithInitialProperties({{"session", QVariant::fromValue(&m_session)},
                                                {"actions", QVariant::fromValue(&m_actions)}}));
    return view;
}

} // namespace roam::desktop
