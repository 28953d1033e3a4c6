#include "app/desktop/plot_docks/plot_docks.h"

#include "app/common/text.h"
#include "app/common/translation.h"
#include "app/desktop/plot_docks/performance_plots.h"
#include "app/desktop/plot_docks/plot_panel.h"
#include "app/editor/document/document.h"
#include "app/editor/models/advisor.h"
#include "app/editor/support/notices.h"
#include "app/editor/time/analyses.h"
#include "app/editor/time/selection.h"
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

Plot plotOfProbe(const Probe& probe, const Recording& recording)
{
    const Message label = labelFor(probe.field);
    return plots::plotOfTimeSeries(verbatim(probe.name()),
                                   probe.unit.empty() ? label
                                                      : msg("%1 (%2)", label, lookUp(probe.unit)),
                                   {{probe.name(), {}}}, recording);
}

std::vector<std::string> plotIdsOf(const Scene& scene)
{
    std::vector<std::string> ids;
    for (const Module* module : modulesOf(scene)) {
        std::ranges::transform(module->plots(scene), std::back_inserter(ids), &PlotSource::id);
    }
    return ids;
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
      m_timeZoom(parts.timeZoom),
      m_window(window),
      m_menu(menu),
      m_row(window)
{
    connect(&m_viewState.selection(), &editor::Selection::changed, this,
            &PlotDocks::followSelection);
    connect(&m_cursor, &editor::TimeCursor::probesChanged, this, &PlotDocks::onProbesChanged);
    connect(&m_cursor, &editor::TimeCursor::snapshotChanged, this, &PlotDocks::checkWarnings);
}

void PlotDocks::showPlotsOf(const editor::Advisor& advisor)
{
    auto* panel = new PlotPanel(m_viewState, m_playback, m_navigator, "plot.advice",
                                [&advisor](const editor::RunState& /*run*/, bool pinned) {
                                    return pinned ? Plot() : advisor.result().plot.value_or(Plot());
                                });
    m_adviceDock = panel->dock();
    m_adviceDock->setParent(&m_window);
    m_adviceDock->hide();
    PlotRow::markWide(*m_adviceDock);
    connect(&advisor, &editor::Advisor::changed, this, [this, &advisor, panel] {
        const std::optional<Plot>& plot = advisor.result().plot;
        if (std::exchange(m_hasAdvice, plot.has_value()) == plot.has_value()) {
            return;
        }
        if (plot) {
            m_adviceDock->setWindowTitle(translated(plot->title));
            m_row.place(m_adviceDock);
            panel->scheduleRefresh();
        } else {
            m_row.remove(m_adviceDock);
        }
    });
}

void PlotDocks::checkWarnings()
{
    const Simulation& simulation = m_cursor.snapshot().run.simulation;
    for (ModulePlot& plot : m_modulePlots) {
        const System* system = simulation.system(plot.module->name());
        const Message warning =
            system != nullptr && plot.source.warning
                ? plot.source.warning({simulation.scene(), *system, simulation.tick()})
                : Message();
        if (std::exchange(plot.warns, !warning.empty()) || warning.empty()) {
            continue;
        }
        if (m_isAutomatic && plot.dock->isHidden()) {
            m_row.place(plot.dock);
        }
        plot.dock->raise();
        m_notices.post(
            tr("%1. See the plot \"%2\"").arg(translated(warning), plot.dock->windowTitle()));
    }
}

void PlotDocks::followSelection()
{
    const EntityKind* kind = m_isAutomatic ? m_viewState.selectedEntity().kind : nullptr;
    if (std::exchange(m_selectedKind, kind) == kind) {
        return;
    }
    QList<QDockWidget*> wanted;
    for (ModulePlot& plot : m_modulePlots) {
        if (std::ranges::count(plot.source.subjects, kind) > 0 && !plot.isDismissed) {
            wanted << plot.dock;
        } else if (std::exchange(plot.isOpenForSelection, false)) {
            m_row.remove(plot.dock);
            m_row.shareWidth();
        }
    }
    for (ModulePlot& plot : m_modulePlots) {
        if (wanted.contains(plot.dock) && plot.dock->isHidden()) {
            plot.isOpenForSelection = true;
            m_row.place(plot.dock, wanted);
        } else if (wanted.contains(plot.dock)) {
            plot.dock->raise();
        }
    }
}

bool PlotDocks::isOutdated() const
{
    const Scene& scene = m_document.revision().scene();
    return modulesOf(scene) != m_modules || plotIdsOf(scene) != m_plotIds ||
           (scene.world.generator() != nullptr) != m_generated;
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
    const Scene& scene = m_document.revision().scene();
    m_modules = modulesOf(scene);
    m_plotIds = plotIdsOf(scene);
    m_generated = scene.world.generator() != nullptr;
    m_modulePlots.clear();
    qDeleteAll(std::exchange(m_listedDocks, {}));
    m_menu.clear();
    for (const Module* module : m_modules) {
        addModule(*module);
    }
    m_menu.addSection(tr("This computer"));
    for (const PlotPanel* panel :
         performancePlots(m_viewState, m_playback, m_navigator, m_prefetcher)) {
        addToMenu(panel->dock());
    }
}

void PlotDocks::arrange(Workspace workspace)
{
    for (QDockWidget* dock : m_listedDocks) {
        m_row.remove(dock);
    }
    for (const auto& [name, dock] : m_probeDocks) {
        m_row.remove(dock);
    }
    m_row.remove(m_adviceDock);
    if (m_hasAdvice) {
        m_row.place(m_adviceDock);
    }
    if (workspace == Workspace::Design) {
        return;
    }
    for (const ModulePlot& plot : m_modulePlots) {
        if (plot.source.openByDefault) {
            m_row.place(plot.dock);
        }
    }
    for (const auto& [name, dock] : m_probeDocks) {
        m_row.place(dock);
    }
}

void PlotDocks::setAutomatic(bool automatic)
{
    m_isAutomatic = automatic;
    followSelection();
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
        panel->shareTime(m_timeZoom, moduleOf(m_viewState.scene(), probe.entity));
        m_row.place(dock);
        // Closing the plot ends its recording.
        connect(
            panel, &PlotPanel::closed, this,
            [this, probe] {
                std::vector<Probe> rest = m_cursor.probes();
                if (std::erase(rest, probe) > 0) {
                    m_cursor.setProbes(std::move(rest));
                }
            },
            Qt::QueuedConnection);
    }
}

void PlotDocks::addModule(const Module& module)
{
    const std::vector<PlotSource> sources = module.plots(m_document.revision().scene());
    if (!sources.empty()) {
        m_menu.addSection(translated(module.title()));
    }
    for (const PlotSource& source : sources) {
        auto* panel = new PlotPanel(
            m_viewState, m_playback, m_navigator, "plot." + toQString(source.id),
            [this, &module, id = source.id](const editor::RunState& run, bool pinned) {
                return build(module, id, run, pinned);
            });
        panel->shareTime(m_timeZoom, &module);
        panel->dock()->setWindowTitle(translated(source.title));
        if (source.isWide) {
            PlotRow::markWide(*panel->dock());
        }
        addToMenu(panel->dock());
        connect(panel, &PlotPanel::closed, this, [this, index = m_modulePlots.size()] {
            m_modulePlots[index].isDismissed = true;
            m_modulePlots[index].isOpenForSelection = false;
        });
        m_modulePlots.push_back({&module, source, panel->dock()});
    }
}

void PlotDocks::addToMenu(QDockWidget* dock)
{
    m_listedDocks << dock;
    dock->setParent(&m_window);
    dock->hide();
    m_menu.addAction(dock->toggleViewAction());
    dock->toggleViewAction()->setObjectName("show." + dock->objectName());
    connect(dock->toggleViewAction(), &QAction::triggered, this, [this, dock](bool shown) {
        if (shown && !dock->isFloating()) {
            m_row.place(dock);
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
        Plot plot = source.build ? source.build(context)
                                 : plots::plotOfMetrics(source, run.recording, context);
        if (Message warning = source.warning ? source.warning(context) : Message();
            !warning.empty()) {
            plot.title = std::move(warning);
        }
        return plot;
    }
    return {};
}

} // namespace roam::desktop
