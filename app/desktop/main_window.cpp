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
#include "app/editor/quick/map_item.h"
#include "app/editor/support/icons.h"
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
    : m_session(registry), m_controller(std::make_unique<DocumentController>(m_session, *this))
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
    setStatusBar(new StatusBar(m_session));
    m_otherActions.push_back(
        std::make_unique<HelpActions>(*menuBar()->addMenu(tr("&Help")), m_session, *this));

    connect(&m_session.document(), &editor::Document::titleChanged, this, [this] {
        showTitle(*this, m_session.document().title(), m_session.document().isModified());
    });
    connect(&m_session, &editor::Session::tipRequested, this,
            [](const QString& markup) { QToolTip::showText(QCursor::pos(), markup); });
}

MainWindow::~MainWindow()
{
    // The widgets look at the session, so they must go before it does.
    m_experiments.reset();
    m_plots.reset();
    m_sides.reset();
    delete statusBar();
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
        m_experiments = std::make_unique<ExperimentWindow>(m_session, *m_controller, *this);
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
    map().toImage(1);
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
    m_file = std::make_unique<FileActions>(menu(tr("&File")), m_session, *m_controller, *this,
                                           [this] { return map().toImage(devicePixelRatio()); });
    m_otherActions.push_back(std::make_unique<EditActions>(menu(tr("&Edit")), m_session));
    QMenu& tools = menu(tr("T&ools"));
    m_otherActions.push_back(std::make_unique<ToolActions>(tools, m_session));
    addExperiments(tools);
    m_viewMenu = &menu(tr("&View"));
    m_otherActions.push_back(std::make_unique<ViewActions>(*m_viewMenu, m_session));
    m_time = std::make_unique<TimeActions>(menu(tr("&Time")), m_session);
    m_plots = std::make_unique<PlotDocks>(m_session, *this, menu(tr("&Plots")));
}

void MainWindow::addToolBar()
{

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
    connect(m_controller.get(), &DocumentController::experimentChosen, this,
            [this](const QString& path) {
                experiments().bringUp();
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
    m_sides = std::make_unique<SideDocks>(m_session, *this, *m_viewMenu, makeView("ToolPalette"));
    // Before the layout is restored, in which the user may have closed some.
    connect(m_plots.get(), &PlotDocks::modulesChanged, m_sides.get(),
            &SideDocks::offerThoseThatApply);
    connect(m_time.get(), &TimeActions::breakpointWanted, m_sides.get(),
            &SideDocks::askForBreakpoint);
    m_layout = std::make_unique<WindowStateStore>(*this, *m_plots);

    // The keys belong to the map again as soon as something has been chosen or entered.
    const auto focus = qOverload<>(&QWidget::setFocus);
    connect(m_session.toolbox(), &editor::Toolbox::toolChanged, m_mapView, focus);
    connect(m_sides.get(), &SideDocks::typingEnded, m_mapView, focus);
}

void MainWindow::sizeDocks()
{
    m_plots->shareWidth();
    m_sides->giveUsualSizes();
}

void MainWindow::addPreferences()
{
    m_viewMenu->addSeparator();
    QAction* reset = m_viewMenu->addAction(tr("Reset the l&ayout"), this, [this] {
        m_layout->reset();
        m_sides->offerThoseThatApply();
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
        component->createWithInitialProperties({{"session", QVariant::fromValue(&m_session)}}));
    return view;
}

} // namespace roam::desktop
