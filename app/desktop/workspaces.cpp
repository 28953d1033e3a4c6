#include "app/desktop/workspaces.h"

#include "app/desktop/files/examples.h"
#include "app/desktop/plot_docks/plot_docks.h"
#include "app/desktop/side_docks.h"
#include "app/editor/document/document.h"
#include "core/document/linked_files.h"
#include "core/engine/modules.h"

#include <QDockWidget>
#include <QLayout>
#include <QMainWindow>
#include <QSettings>

namespace roam::desktop {
namespace {

constexpr auto geometryKey = "geometry";
constexpr auto workspaceKey = "workspace";
constexpr auto layoutsGroup = "layouts";

} // namespace

Workspaces::Workspaces(const editor::Document& document, QMainWindow& window, SideDocks& sideDocks,
                       PlotDocks& plots)
    : m_document(document), m_window(window), m_sideDocks(sideDocks), m_plots(plots)
{
    connect(&document, &editor::Document::replaced, this, [this] { show(workspaceForDocument()); });
    connect(&document, &editor::Document::edited, this, [this] { show(m_current); });
    connect(&document, &editor::Document::outlineChanged, this, [this] { show(m_current); });
    connect(&sideDocks, &SideDocks::dockWanted, this, [this] { setPanelsHidden(false); });
    layOut();
}

void Workspaces::show(Workspace workspace)
{
    if (workspace == m_current && !m_plots.isOutdated()) {
        return;
    }
    setPanelsHidden(false);
    save();
    m_current = workspace;
    if (m_plots.isOutdated()) {
        m_plots.rebuild();
    }
    Q_EMIT changed();
    layOut();
}

void Workspaces::choose(Workspace workspace)
{
    m_chosen = workspace;
    show(workspace);
    Q_EMIT changed();
}

void Workspaces::setPanelsHidden(bool hidden)
{
    if (hidden == arePanelsHidden()) {
        return;
    }
    if (hidden) {
        m_plots.setAutomatic(false);
        m_beforeHiding = m_window.saveState();
        for (QDockWidget* dock : m_window.findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly)) {
            dock->hide();
        }
    } else {
        m_window.restoreState(*std::exchange(m_beforeHiding, std::nullopt));
        m_plots.setAutomatic(m_current == Workspace::Debug);
    }
    Q_EMIT changed();
}

void Workspaces::layOut()
{
    setPanelsHidden(false);
    m_plots.setAutomatic(false);
    m_sideDocks.arrange(m_current);
    m_plots.arrange(m_current);
    const QByteArray saved = m_usesSettings ? QSettings().value(settingsKey()).toByteArray()
                                            : m_layouts.value(settingsKey());
    if (!m_window.restoreState(saved)) {
        m_plots.applyDefaultSizes();
        m_sideDocks.applyDefaultSizes();
    }
    m_window.layout()->activate();
    m_plots.setAutomatic(m_current == Workspace::Debug);
}

void Workspaces::reset()
{
    m_layouts.clear();
    if (m_usesSettings) {
        QSettings().remove(layoutsGroup);
    }
    layOut();
}

void Workspaces::useSettings()
{
    m_usesSettings = true;
    m_chosen = QSettings().value(workspaceKey) == "debug" ? Workspace::Debug : Workspace::Design;
}

bool Workspaces::restoreGeometry()
{
    return m_window.restoreGeometry(QSettings().value(geometryKey).toByteArray());
}

void Workspaces::save()
{
    // The docks have no sizes yet.
    if (!m_window.isVisible()) {
        return;
    }
    m_plots.setAutomatic(false); // Plots that are open for the selection are no part of a layout.
    const QByteArray layout = m_layouts[settingsKey()] =
        m_beforeHiding.value_or(m_window.saveState());
    if (m_usesSettings) {
        QSettings settings;
        settings.setValue(geometryKey, m_window.saveGeometry());
        settings.setValue(workspaceKey, m_chosen == Workspace::Debug ? "debug" : "design");
        settings.setValue(settingsKey(), layout);
    }
}

Workspace Workspaces::workspaceForDocument() const
{
    if (m_document.revision().play() != nullptr) {
        return Workspace::Debug;
    }
    const bool isNew = m_document.path().isEmpty() && m_document.source().path().isEmpty() &&
                       !hasLink(m_document.revision().scene());
    return exampleWorkspace(m_document.example()).value_or(isNew ? Workspace::Design : m_chosen);
}

QString Workspaces::settingsKey() const
{
    // Release 1 had one layout, with plots, and its key is still that of Debug.
    return QString(layoutsGroup) + '/' + m_plots.moduleNames().join('_') +
           (m_current == Workspace::Debug ? ".docks" : ".design");
}

} // namespace roam::desktop
