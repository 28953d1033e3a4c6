#include "app/desktop/layout_memory.h"

#include "app/desktop/plot_docks/plot_docks.h"

#include <QMainWindow>
#include <QSettings>

namespace roam::desktop {
namespace {

constexpr auto geometryKey = "geometry";
constexpr auto layoutsGroup = "layouts";

} // namespace

LayoutMemory::LayoutMemory(QMainWindow& window, PlotDocks& plots)
    : m_window(window), m_plots(plots), m_standard(window.saveState())
{
    connect(&plots, &PlotDocks::modulesAboutToChange, this, &LayoutMemory::save);
    connect(&plots, &PlotDocks::modulesChanged, this, &LayoutMemory::restoreDocks);
}

bool LayoutMemory::restoreGeometry()
{
    return m_window.restoreGeometry(QSettings().value(geometryKey).toByteArray());
}

void LayoutMemory::resume()
{
    m_resumed = true;
    restoreDocks();
}

void LayoutMemory::save()
{
    if (m_resumed) {
        QSettings settings;
        settings.setValue(geometryKey, m_window.saveGeometry());
        settings.setValue(setting(), m_window.saveState());
    }
}

void LayoutMemory::reset()
{
    QSettings().remove(layoutsGroup);
    m_window.restoreState(m_standard);
    m_plots.rebuild();
}

QString LayoutMemory::setting() const
{
    return QString(layoutsGroup) + '/' + m_plots.moduleNames().join('_') + ".docks";
}

void LayoutMemory::restoreDocks()
{
    if (m_resumed) {
        m_window.restoreState(QSettings().value(setting()).toByteArray());
    }
}

} // namespace roam::desktop
