#pragma once

#include "app/plots/table_model.h"

#include <QStackedWidget>

class QLabel;
class QTableView;

namespace roam::plots {

class PlotCanvas;

/// Gives a table of figures its compact look.
void styleTable(QTableView& table);

/// Shows a Plot as a chart, as its table or, when it is empty, as its hint.
class PlotView : public QStackedWidget {
    Q_OBJECT

public:
    explicit PlotView(QWidget* parent = nullptr);

    const Plot& plot() const;
    PlotCanvas& canvas() { return *m_canvas; }
    void setPlot(Plot plot, double cursorTime);
    /// Undoes the user's zooming and panning.
    void fit();

    /// Returns whether it has both a chart and a table, for the user to choose between.
    bool hasChoice() const;
    void setPrefersTable(bool table);

    /// Returns the chart or the table that is shown, for export.
    std::string csv() const;
    QImage toImage();
    /// Sets the name for screen readers.
    void setName(const QString& name);

Q_SIGNALS:
    void entityClicked(roam::EntityId entity);

private:
    void choosePage();

    PlotCanvas* m_canvas;
    QTableView* m_table;
    QLabel* m_hint;
    TableModel m_tableModel;
    bool m_prefersTable = false;
};

} // namespace roam::plots
