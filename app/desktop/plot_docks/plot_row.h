#pragma once

#include <QList>

class QDockWidget;
class QMainWindow;

namespace roam::desktop {

/// Places plots in the row below the map.
class PlotRow {
public:
    explicit PlotRow(QMainWindow& window) : m_window(window) {}

    /// Gives a dock a larger share of the row than the others.
    static void markWide(QDockWidget& dock);

    /// Shows a dock in the row. If the row is full it becomes a tab, over the last plot that is not
    /// one of `kept`.
    void place(QDockWidget* dock, const QList<QDockWidget*>& kept = {});
    /// Takes a dock out of the row, or out of its own window.
    void remove(QDockWidget* dock);
    /// Shares the row's width among the plots.
    void shareWidth();
    /// The same, and gives the row its usual share of the window's height.
    void applyDefaultSizes();

private:
    /// Returns one dock for each place in the row.
    QList<QDockWidget*> places() const;

    QMainWindow& m_window;
};

} // namespace roam::desktop
