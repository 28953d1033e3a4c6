#include "app/plots/plot_view.h"

#include "app/common/translation.h"
#include "app/plots/plot_canvas.h"
#include "app/plots/plot_data.h"

#include <QHeaderView>
#include <QLabel>
#include <QTableView>

namespace roam::plots {

void styleTable(QTableView& table)
{
    table.setFrameShape(QFrame::NoFrame);
    table.setShowGrid(false);
    table.setWordWrap(false);
    table.setAlternatingRowColors(true);
    table.setSelectionBehavior(QAbstractItemView::SelectRows);
    table.setSelectionMode(QAbstractItemView::SingleSelection);
    table.verticalHeader()->hide();
    table.verticalHeader()->setDefaultSectionSize(table.fontMetrics().height() + 4);
    table.horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table.horizontalHeader()->setResizeContentsPrecision(0);
    table.horizontalHeader()->setHighlightSections(false);
}

PlotView::PlotView(QWidget* parent)
    : QStackedWidget(parent), m_canvas(new PlotCanvas), m_table(new QTableView), m_hint(new QLabel)
{
    m_table->setObjectName("table");
    m_table->setModel(&m_tableModel);
    styleTable(*m_table);

    m_hint->setTextFormat(Qt::PlainText);
    m_hint->setAlignment(Qt::AlignCenter);
    m_hint->setWordWrap(true);
    m_hint->setMargin(12);
    m_hint->setAutoFillBackground(true);
    m_hint->setBackgroundRole(QPalette::Base);
    m_hint->setForegroundRole(QPalette::PlaceholderText);

    addWidget(m_canvas);
    addWidget(m_table);
    addWidget(m_hint);
    connect(m_table, &QTableView::clicked, this, [this](const QModelIndex& index) {
        const std::vector<EntityId>& entities = plot().table->entities;
        if (index.row() < std::ssize(entities)) {
            Q_EMIT entityClicked(entities[index.row()]);
        }
    });
}

const Plot& PlotView::plot() const
{
    return m_canvas->plot();
}

void PlotView::setPlot(Plot plot, double cursorTime)
{
    m_hint->setText(translated(plot.emptyHint));
    m_tableModel.setTable(plot.table.value_or(Table()));
    m_canvas->setPlot(std::move(plot), cursorTime);
    choosePage();
}

void PlotView::fit()
{
    m_canvas->fit();
}

void PlotView::setName(const QString& name)
{
    m_canvas->setAccessibleName(name);
    m_table->setAccessibleName(name);
}

bool PlotView::hasChoice() const
{
    return m_tableModel.rowCount() > 0 && dataBounds(plot());
}

void PlotView::setPrefersTable(bool table)
{
    m_prefersTable = table;
    choosePage();
}

std::string PlotView::csv() const
{
    return currentWidget() == m_table ? tableCsv(*plot().table) : seriesCsv(plot());
}

QImage PlotView::toImage()
{
    constexpr QSize roomy(720, 450);
    return currentWidget() == m_canvas ? m_canvas->toImage(size().expandedTo(roomy))
                                       : grab().toImage();
}

void PlotView::choosePage()
{
    const bool hasChart = dataBounds(plot()).has_value();
    if (m_tableModel.rowCount() > 0 && (m_prefersTable || !hasChart)) {
        setCurrentWidget(m_table);
    } else if (hasChart) {
        setCurrentWidget(m_canvas);
    } else {
        setCurrentWidget(m_hint);
    }
}

} // namespace roam::plots
