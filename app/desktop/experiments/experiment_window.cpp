#include "app/desktop/experiments/experiment_window.h"

#include "app/common/translation.h"
#include "app/desktop/experiments/experiment_form.h"
#include "app/desktop/experiments/run_bar.h"
#include "app/desktop/experiments/run_table.h"
#include "app/desktop/experiments/spread_view.h"
#include "app/desktop/files/document_controller.h"
#include "app/desktop/widgets/action_set.h"
#include "app/desktop/widgets/file_dialogs.h"
#include "app/desktop/widgets/message_boxes.h"
#include "app/desktop/widgets/widgets.h"
#include "app/editor/document/document.h"
#include "app/editor/quick/window_actions.h"
#include "app/editor/time/playback.h"
#include "app/plots/plot_data.h"
#include "app/plots/plot_view.h"
#include "core/document/named_files.h"
#include "core/experiments/experiment_file.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenuBar>
#include <QPushButton>
#include <QSplitter>

namespace roam::desktop {

using editor::ExperimentRunner;

class ExperimentWindow::Actions : public ActionSet {
public:
    Actions(QMenu& menu, ExperimentWindow& window) : ActionSet(menu, window) { setParent(&window); }

    using ActionSet::add;

    /// Adds an action that has the same keys as `twin` in the main window, even after rebinding.
    QAction* addLike(const QAction* twin, const ActionSpec& spec, std::function<void()> run)
    {
        QAction* action = add(spec, std::move(run));

        const auto copyKeys = [action, twin] {
            action->setShortcuts(twin->shortcuts());
            setText(*action, action->text());
        };
        connect(twin, &QAction::changed, action, copyKeys);
        copyKeys();
        return action;
    }
};

ExperimentWindow::ExperimentWindow(editor::Document& document, editor::Playback& playback,
                                   const editor::WindowActions& actions,
                                   DocumentController& documentController, QWidget& mainWindow)
    : m_document(document),
      m_playback(playback),
      m_actions(actions),
      m_documentController(documentController),
      m_mainWindow(mainWindow),
      m_controller(m_runner, document, documentController, *this),
      m_results(plainLabel(QPalette::PlaceholderText)),
      m_debugButton(new QPushButton(tr("Debug this run"))),
      m_table(new RunTable(m_runner)),
      m_spread(new SpreadView(m_runner))
{
    constexpr QSize usualSize(1280, 720);
    constexpr int formWidthPx = 430;
    constexpr auto refreshPeriod = std::chrono::milliseconds(200);
    setObjectName("experiments");
    setAttribute(Qt::WA_QuitOnClose, false);
    resize(usualSize.boundedTo(mainWindow.size()));
    if (mainWindow.isMaximized() && mainWindow.height() <= usualSize.height()) {
        setWindowState(Qt::WindowMaximized); // With its frame, the window would not fit.
    }
    addMenus();

    auto* halves = new QSplitter;
    halves->setChildrenCollapsible(false);
    halves->addWidget(makeControls());
    halves->addWidget(makeResults());
    halves->setStretchFactor(1, 1);
    halves->setSizes({formWidthPx, width() - formWidthPx});
    auto* centre = new QWidget;
    auto* column = new QVBoxLayout(centre);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_controller.makeFileBanner());
    column->addWidget(halves, 1);
    setCentralWidget(centre);

    m_refresh.setSingleShot(true);
    m_refresh.setInterval(refreshPeriod);
    connect(&m_refresh, &QTimer::timeout, this, &ExperimentWindow::showResults);
    connect(&m_runner, &ExperimentRunner::rowAdded, this, [this] {
        if (!m_refresh.isActive()) {
            m_refresh.start();
        }
    });
    connect(&m_runner, &ExperimentRunner::resultsReplaced, this, &ExperimentWindow::showResults);
    connect(&m_controller, &ExperimentController::changed, this, &ExperimentWindow::showState);
    m_controller.startNew();
}

ExperimentWindow::~ExperimentWindow()
{
    delete takeCentralWidget(); // The widgets use m_runner, so they must go first.
}

void ExperimentWindow::showAndRaise()
{
    setWindowState(windowState() & ~Qt::WindowMinimized);
    show();
    raise();
    activateWindow();
}

const Registry& ExperimentWindow::registry() const
{
    return m_document.registry();
}

std::vector<std::string> ExperimentWindow::filesInUse() const
{
    std::vector<std::string> files = filesNamedBy(m_runner.map().scenario());
    std::ranges::copy(filesVariedBy(m_runner.experiment(), m_runner.names().settings),
                      std::back_inserter(files));
    return files;
}

void ExperimentWindow::addMenus()
{
    addFileMenu(*menuBar()->addMenu(tr("&File")));
    auto* runs = new Actions(*menuBar()->addMenu(tr("&Experiment")), *this);
    QAction* run = runs->addLike(m_actions.play, {"experiment.run", tr("&Run"), "play-fill"},
                                 [this] { m_runner.run(); });
    QAction* cancel =
        runs->addLike(m_actions.cancel, {"experiment.cancel", tr("&Cancel"), "x-lg"}, [this] {
            m_runner.cancel();
            showResults();
        });
    m_runBar = new RunBar(m_runner, *run, *cancel);
    addResultsMenu(*menuBar()->addMenu(tr("&Results")));
}

void ExperimentWindow::addFileMenu(QMenu& menu)
{
    auto* file = new Actions(menu, *this);
    file->addLike(m_actions.newMap, {"experiment.new", tr("&New experiment"), "file-earmark-plus"},
                  [this] {
                      if (m_controller.mayDiscard()) {
                          m_controller.startNew();
                      }
                  });
    file->addLike(m_actions.open, {"experiment.open", tr("&Open…"), "folder2-open"}, [this] {
        const QString path = askOpenPath(this, tr("Open"), tr("Experiments (*.experiment)"));
        if (!path.isEmpty()) {
            m_controller.open(path);
        }
    });
    file->addLike(m_actions.save, {"experiment.save", tr("&Save"), "save"},
                  [this] { m_controller.save(); });
    file->addLike(m_actions.saveAs, {"experiment.saveAs", tr("Save &as…")},
                  [this] { m_controller.saveAs(); });
    menu.addSeparator();
    file->add({"experiment.close", tr("&Close"), {}, {Qt::CTRL | Qt::Key_W}}, [this] { close(); });
}

void ExperimentWindow::addResultsMenu(QMenu& menu)
{
    auto* results = new Actions(menu, *this);
    m_debug = results->add({"experiment.debug", tr("&Debug this run"), "bullseye"},
                           [this] { debugSelectedRun(); });
    menu.addSeparator();
    m_exports << results->add({"experiment.exportRuns", tr("Export the &runs as CSV…"), "download"},
                              [this] { m_controller.exportRuns(); });
    m_exports << results->add(
        {"experiment.exportFigures", tr("Export the plot's &figures as CSV…"), "table"}, [this] {
            exportBytes(this, m_controller.stem() + "-figures.csv",
                        plots::tableCsv(m_spread->view().plot().table.value_or(Table())));
        });
    m_exports << results->add(
        {"experiment.exportPlot", tr("Export the &plot as PNG…"), "image"},
        [this] { exportImage(this, m_controller.stem() + ".png", m_spread->view().toImage()); });
    menu.addSeparator();
    results->add({"experiment.loadShards", tr("Load &shards…")}, [this] { loadShards(); });
}

QWidget* ExperimentWindow::makeControls()
{
    auto* line = new QFrame;
    line->setFrameShape(QFrame::HLine);
    line->setForegroundRole(QPalette::Mid);
    auto* controls = new QWidget;
    auto* column = new QVBoxLayout(controls);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(new ExperimentForm(m_runner, m_controller), 1);
    column->addWidget(line);
    column->addWidget(m_runBar);
    return controls;
}

QWidget* ExperimentWindow::makeResults()
{
    m_table->setObjectName("experiment.runs");
    m_results->setObjectName("experiment.results");
    m_results->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    m_debugButton->setObjectName("experiment.debugButton");
    m_debugButton->setToolTip(tr("Open the selected run in the main window, at its last tick"));
    auto* exportButton = new QPushButton(tr("Export CSV…"));
    exportButton->setObjectName("experiment.exportButton");
    exportButton->setToolTip(tr("Write a line for each run, as roamscope-cli sweep does"));
    connect(m_exports.front(), &QAction::enabledChanged, exportButton, &QWidget::setEnabled);
    connect(exportButton, &QPushButton::clicked, m_exports.front(), &QAction::trigger);
    connect(m_debug, &QAction::enabledChanged, m_debugButton, &QWidget::setEnabled);
    connect(m_debugButton, &QPushButton::clicked, m_debug, &QAction::trigger);
    connect(m_table, &RunTable::activated, m_debug, &QAction::trigger);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &ExperimentWindow::showState);

    auto* head = new QHBoxLayout;
    head->setContentsMargins(8, 2, 4, 4);
    head->setSpacing(6);
    head->addWidget(m_results, 1);
    head->addWidget(m_debugButton);
    head->addWidget(exportButton);
    auto* runs = new QWidget;
    auto* column = new QVBoxLayout(runs);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(head);
    column->addWidget(m_table);
    auto* results = new QSplitter(Qt::Vertical);
    results->addWidget(m_spread);
    results->addWidget(runs);
    results->setSizes({height() * 3 / 5, height() * 2 / 5});
    return results;
}

void ExperimentWindow::showState()
{
    showTitle(*this, m_controller.title(), m_controller.isModified());
    m_runBar->refresh();

    const bool hasRows = !m_runner.rows().empty();
    m_results->setText(resultsText());
    m_debug->setEnabled(m_table->selectedRun().has_value());
    for (QAction* action : m_exports) {
        action->setEnabled(hasRows);
    }
    if (!hasRows) {
        m_spread->refresh(); // The hint in an empty plot depends on whether a sweep is running.
    }
}

void ExperimentWindow::showResults()
{
    m_refresh.stop();
    m_table->catchUp();
    m_spread->refresh();
    showState();
}

QString ExperimentWindow::resultsText() const
{
    const Sweep* shown = m_runner.shown();
    if (shown == nullptr) {
        return {};
    }
    if (m_runner.failure()) {
        return tr("Stopped at %1").arg(translated(*m_runner.failure()));
    }
    const QString count = tr("%1 of %2 runs").arg(m_runner.rows().size()).arg(shown->runCount());
    return m_runner.showsThePlan()
               ? count
               : tr("%1, from before the experiment or its map was changed").arg(count);
}

void ExperimentWindow::debugSelectedRun()
{
    const Sweep& sweep = *m_runner.shown();
    const Tick end = sweep.end();
    Result<Scenario> run = sweep.scenarioOf(m_table->selectedRun().value_or(0));
    if (!run) {
        report(this, tr("Cannot open"), fail(run.error()));
        return;
    }
    m_mainWindow.raise();
    m_mainWindow.activateWindow();
    if (m_documentController.mayDiscard()) {
        m_document.replace(std::move(*run));
        m_playback.goTo(end);
        Q_EMIT runOpened();
    }
}

void ExperimentWindow::loadShards()
{
    std::vector<std::string> paths;
    for (const QString& path : askOpenPaths(this, tr("Load shards"), tr("Shards (*.shard)"))) {
        paths.push_back(path.toStdString());
    }
    if (!paths.empty()) {
        report(this, tr("Cannot load the shards"), m_runner.loadShards(paths));
    }
}

} // namespace roam::desktop
