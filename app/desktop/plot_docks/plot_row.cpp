#include "app/desktop/plot_docks/plot_row.h"

#include <QDockWidget>
#include <QMainWindow>

#include <ranges>

namespace roam::desktop {
namespace {

constexpr int minPlacesInRow = 4;
constexpr int windowPxForEachPlace = 340;
constexpr double heightShare = 0.25;
constexpr auto wideProperty = "isWide";

} // namespace

void PlotRow::markWide(QDockWidget& dock)
{
    dock.setProperty(wideProperty, true);
}

void PlotRow::place(QDockWidget* dock, const QList<QDockWidget*>& kept)
{
    remove(dock);
    const QList<QDockWidget*> row = places();
    m_window.addDockWidget(Qt::BottomDockWidgetArea, dock, Qt::Horizontal);
    if (row.size() >= std::max(minPlacesInRow, m_window.width() / windowPxForEachPlace)) {
        const auto fromLast = std::views::reverse(row);
        const auto spare = std::ranges::find_if(
            fromLast, [&](QDockWidget* other) { return !kept.contains(other); });
        m_window.tabifyDockWidget(spare != fromLast.end() ? *spare : row.back(), dock);
    }
    dock->show();
    dock->raise();
    if (row.isEmpty()) {
        applyDefaultSizes();
    } else {
        shareWidth();
    }
}

void PlotRow::remove(QDockWidget* dock)
{
    // A saved layout keeps a placeholder for the dock, which would otherwise say that it is open.
    dock->hide();
    dock->setFloating(false);
    m_window.removeDockWidget(dock);
}

void PlotRow::shareWidth()
{
    const QList<QDockWidget*> row = places();
    QList<int> widths;
    for (const QDockWidget* dock : row) {
        // Qt shrinks widths that are too large in proportion.
        widths << m_window.width() * (dock->property(wideProperty).toBool() ? 5 : 3);
    }
    m_window.resizeDocks(row, widths, Qt::Horizontal);
}

void PlotRow::applyDefaultSizes()
{
    const QList<QDockWidget*> row = places();
    shareWidth();
    m_window.resizeDocks(row, QList<int>(row.size(), qRound(m_window.height() * heightShare)),
                         Qt::Vertical);
}

QList<QDockWidget*> PlotRow::places() const
{
    QList<QDockWidget*> row;
    for (QDockWidget* dock : m_window.findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly)) {
        const auto sharesTabs = [&](QDockWidget* other) {
            return m_window.tabifiedDockWidgets(other).contains(dock);
        };
        if (!dock->isHidden() && !dock->isFloating() &&
            m_window.dockWidgetArea(dock) == Qt::BottomDockWidgetArea &&
            std::ranges::none_of(row, sharesTabs)) {
            row << dock;
        }
    }
    return row;
}

} // namespace roam::desktop
