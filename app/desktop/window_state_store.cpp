#include "app/desktop/window_state_store.h"

#include "app/desktop/plot_docks/plot_docks.h"

#include <QMainWindow>
#include <QSettings>

namespace roam::desktop {
namespace {

constexpr auto geometryKey = "geometry";
constexpr auto layoutsGroup = "layouts";

} // namespace

WindowStateStore::WindowStateStore(QMainWindow& window, PlotDocks& plots)
    : m_window(window), m_plots(plots), m_standard(window.saveState())
{
    connect(&plots, &PlotDocks::modulesAboutToChange, this, &WindowStateStore::save);
    connect(&plots, &PlotDocks::modulesChanged, this, &WindowStateStore::restoreDocks);
}

bool WindowStateStore::restoreGeometry()
{
    return m_window.restoreGeometry(QSettings().value(geometryKey).toByteArray());
}

void WindowStateStore::resume()
{
    m_resumed = true;
    restoreDocks();
}

void WindowStateStore::save()
{
    if (m_resumed) {
        QSettings settings;
        settings.setValue(geometryKey, m_window.saveGeometry());
        settings.setValue(setting(), m_window.saveState());
    }
}

void WindowStateStore::reset()
{
    QSettings().remove(layoutsGroup);
    m_window.restoreState(m_standard);
    m_plots.rebuild();
}

QString WindowStateStore::setting() const
{
    return QString(layoutsGroup) + '/' + m_plots.moduleNames().join('_') + ".docks";
}

void WindowStateStore::restoreDocks()
{
    if (m_resumed) {
        m_window.restoreState(QSettings().value(setting()).toByteArray());
    }
}

} // namespace roam::desktop
