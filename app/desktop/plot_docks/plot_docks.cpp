#include "app/desktop/plot_docks/plot_docks.h"

#include "app/common/text.h"
#include "app/common/translation.h"
#include "app/desktop/plot_docks/performance_plots.h"
#include "app/desktop/plot_docks/plot_panel.h"
#include "app/editor/document/document.h"
#include "app/editor/support/notices.h"
#include "app/editor/time/analyses.h"
#include "app/editor/time/time_cursor.h"
#include "app/editor/time/view_state.h"
#include "app/plots/plot_data.h"
#include "core/base/text.h"
#include "core/engine/modules.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QMenu>

namespace roam::desktop {
namespace {

constexpr int maxPlotsInRow = 4;

Plot plotOfProbe(const Probe& probe, const Recording& recording)
{
    const Message label = labelFor(probe.field);
    return plots::plotOfTimeSeries(verbatim(probe.name()),
                                   probe.unit.empty() ? label
                                                      : msg("%1 (%2)", label, lookUp(probe.unit)),
                                   {{probe.name(), {}}}, recording);
}

} // namespace

PlotDocks::PlotDocks(const Parts& parts, QMainWindow& window, QMenu& menu)
    : m_document(parts.document),
      m_cursor(parts.cursor),
      m_viewState(parts.viewState),
      m_playback(parts.playback),
      m_navigator(parts.navigator),
      m_prefetcher(parts.prefetcher),
      m_notices(parts.notices),
      m_window(window),
      m_menu(menu)
{
    connect(&m_document, &editor::Document::replaced, this, &PlotDocks::onModulesChanged);
    connect(&m_document, &editor::Document::edited, this, &PlotDocks::onModulesChanged);
    connect(&m_cursor, &editor::TimeCursor::probesChanged, this, &PlotDocks::onProbesChanged);
    connect(&m_cursor, &editor::TimeCursor::snapshotChanged, this, &PlotDocks::checkWarnings);
}

void PlotDocks::checkWarnings()
{
    const Simulation& simulation = m_cursor.snapshot().run.simulation;
    for (WarningPlot& plot : m_warningPlots) {
        const System* system = simulation.system(plot.module->name());
        const Message warning =
            system != nullptr
                ? plot.source.warning({simulation.scene(), *system, simulation.tick()})
                : Message();
        if (std::exchange(plot.warns, !warning.empty()) || warning.empty()) {
            continue;
        }
        if (m_window.dockWidgetArea(plot.dock) == Qt::NoDockWidgetArea) {
            place(plot.dock);
        }
        plot.dock->show();
        plot.dock->raise();
        m_notices.post(
            tr("%1. See the plot \"%2\"").arg(translated(warning), plot.dock->windowTitle()));
    }
}

void PlotDocks::onModulesChanged()
{
    const Scene& scene = m_document.revision().scene();
    std::vector<const Module*> modules = modulesOf(scene);
    const bool generated = scene.world.generator() != nullptr;
    if (std::exchange(m_generated, generated) == generated && modules == m_modules) {
        return;
    }
    Q_EMIT modulesAboutToChange();
    m_modules = std::move(modules);
    rebuild();
    Q_EMIT modulesChanged();
}

QStringList PlotDocks::moduleNames() const
{
    QStringList names;
    for (const Module* module : m_modules) {
        names << toQString(module->name());
    }
    return names;
}

void PlotDocks::rebuild()
{
    qDeleteAll(std::exchange(m_moduleDocks, {}));
    m_warningPlots.clear();
    m_menu.clear();
    for (const Module* module : m_modules) {
        addModule(*module);
    }
    m_menu.addSection(tr("This computer"));
    for (const PlotPanel* panel :
         performancePlots(m_viewState, m_playback, m_navigator, m_prefetcher)) {
        addToMenu(panel->dock(), false);
    }
    shareWidth();
}

void PlotDocks::onProbesChanged()
{
    const std::vector<Probe>& probes = m_cursor.probes();
    std::erase_if(m_probeDocks, [&](const auto& entry) {
        const bool gone = std::ranges::find(probes, entry.first, &Probe::name) == probes.end();
        if (gone) {
            m_window.removeDockWidget(entry.second);
            entry.second->deleteLater();
        }
        return gone;
    });
    for (const Probe& probe : probes) {
        if (m_probeDocks.contains(probe.name())) {
            continue;
        }
        auto* panel =
            new PlotPanel(m_viewState, m_playback, m_navigator, "plot." + toQString(probe.name()),
                          [probe](const editor::RunState& run, bool) {
                              return plotOfProbe(probe, run.recording);
                          });
        QDockWidget* dock = m_probeDocks[probe.name()] = panel->dock();
        dock->setWindowTitle(translated(labelFor(probe.field)));
        place(dock);
        // Closing the plot ends its recording.
        connect(
            dock->toggleViewAction(), &QAction::toggled, this,
            [this, probe, dock] {
                std::vector<Probe> rest = m_cursor.probes();
                if (dock->isHidden() && std::erase(rest, probe) > 0) {
                    m_cursor.setProbes(std::move(rest));
                }
            },
            Qt::QueuedConnection);
    }
}

void PlotDocks::addModule(const Module& module)
{
    m_menu.addSection(translated(module.title()));
    for (const PlotSource& source : module.plots(m_document.revision().scene())) {
        auto* panel = new PlotPanel(
            m_viewState, m_playback, m_navigator, "plot." + toQString(source.id),
            [this, &module, id = source.id](const editor::RunState& run, bool pinned) {
                return build(module, id, run, pinned);
            });
        panel->dock()->setWindowTitle(translated(source.title));
        addToMenu(panel->dock(), source.openByDefault);
        if (source.warning) {
            m_warningPlots.push_back({&module, source, panel->dock()});
        }
    }
}

void PlotDocks::addToMenu(QDockWidget* dock, bool open)
{
    m_moduleDocks << dock;
    dock->setParent(&m_window);
    dock->hide();
    if (open) {
        place(dock);
    }
    m_menu.addAction(dock->toggleViewAction());
    dock->toggleViewAction()->setObjectName("show." + dock->objectName());
    connect(dock->toggleViewAction(), &QAction::triggered, this, [this, dock](bool shown) {
        if (shown && m_window.dockWidgetArea(dock) == Qt::NoDockWidgetArea) {
            place(dock);
        }
    });
}

Plot PlotDocks::build(const Module& module, const std::string& id, const editor::RunState& run,
                      bool pinned) const
{
    const Simulation& simulation = run.simulation;
    const System* system = simulation.system(module.name());
    if (system == nullptr) {
        return {};
    }
    for (const PlotSource& source : module.plots(simulation.scene())) {
        if (source.id != id) {
            continue;
        }
        const ViewContext context{simulation.scene(), *system, simulation.tick(),
                                  pinned ? nullptr : m_viewState.analyses().of(&module),
                                  m_viewState.selectedEntity()};
        Plot plot =
            source.build ? source.build(context) : plots::plotOfMetrics(source, run.recording);
        if (Message warning = source.warning ? source.warning(context) : Message();
            !warning.empty()) {
            plot.title = std::move(warning);
        }
        return plot;
    }
    return {};
}

void PlotDocks::place(QDockWidget* dock)
{
    QList<QDockWidget*> row = visiblePlotDocks();
    row.removeAll(dock);
    m_window.addDockWidget(Qt::BottomDockWidgetArea, dock, Qt::Horizontal);
    if (row.size() >= maxPlotsInRow) {
        m_window.tabifyDockWidget(row.back(), dock);
    }
    dock->show();
    dock->raise();
    shareWidth();
}

QList<QDockWidget*> PlotDocks::visiblePlotDocks() const
{
    QList<QDockWidget*> row;
    for (QDockWidget* dock : m_window.findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly)) {
        const auto sharesTabs = [&](QDockWidget* other) {
            return m_window.tabifiedDockWidgets(other).contains(dock);
        };
        if (!dock->isHidden() && m_window.dockWidgetArea(dock) == Qt::BottomDockWidgetArea &&
            std::ranges::none_of(row, sharesTabs)) {
            row << dock;
        }
    }
    return row;
}

void PlotDocks::shareWidth()
{
    constexpr double heightShare = 0.26;
    const QList<QDockWidget*> row = visiblePlotDocks();
    const auto each = [&](int size) { return QList<int>(row.size(), size); };
    m_window.resizeDocks(row, each(m_window.width()), Qt::Horizontal);
    m_window.resizeDocks(row, each(qRound(m_window.height() * heightShare)), Qt::Vertical);
}

} // namespace roam::desktop
