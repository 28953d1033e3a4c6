#include "app/desktop/experiments/run_table.h"

#include "app/common/text.h"
#include "app/common/translation.h"
#include "app/editor/models/experiment_runner.h"
#include "app/plots/plot_view.h"

#include <QHeaderView>

namespace roam::desktop {

/// Runs can finish faster than a view can show them, so rows are added only by catchUp().
class RunModel : public QAbstractTableModel {
public:
    RunModel(const editor::ExperimentRunner& runner, QObject* parent)
        : QAbstractTableModel(parent), m_runner(runner)
    {
        connect(&runner, &editor::ExperimentRunner::resultsAboutToBeReplaced, this,
                &RunModel::beginResetModel);
        connect(&runner, &editor::ExperimentRunner::resultsReplaced, this, [this] {
            const Sweep* sweep = m_runner.shown();
            m_columns = sweep != nullptr ? sweep->columns() : std::vector<std::string>();
            m_rowCount = 0;
            endResetModel();
        });
    }

    void catchUp()
    {
        if (const int count = static_cast<int>(m_runner.rows().size()); count > m_rowCount) {
            beginInsertRows({}, m_rowCount, count - 1);
            m_rowCount = count;
            endInsertRows();
        }
    }

    int rowCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : m_rowCount;
    }

    int columnCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        return plots::cellData(m_runner.rows()[index.row()][index.column()], role);
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (orientation != Qt::Horizontal || section < 0 || section >= columnCount()) {
            return {};
        }
        if (role == Qt::ToolTipRole) {
            return plainTip(meaningOf(section));
        }
        return role == Qt::DisplayRole ? toQString(m_columns[section]) : QVariant();
    }

private:
    QString meaningOf(std::size_t column) const
    {
        const Sweep& sweep = *m_runner.shown();
        if (column == 0) {
            return RunTable::tr("Double-click a run to debug it");
        }
        if (column < sweep.columnOfMeasure(0)) {
            return translated(sweep.dimensions()[column - 1].variable.setting.label);
        }
        const std::size_t measure = column - sweep.columnOfMeasure(0);
        return measure < sweep.measures().size() ? translated(sweep.measures()[measure].label)
                                                 : RunTable::tr("The hash of the state at the end");
    }

    const editor::ExperimentRunner& m_runner;
    std::vector<std::string> m_columns;
    int m_rowCount = 0;
};

RunTable::RunTable(const editor::ExperimentRunner& runner)
    : m_runs(new RunModel(runner, this)), m_sorted(new QSortFilterProxyModel(this))
{
    m_sorted->setSourceModel(m_runs);
    m_sorted->setSortRole(plots::cellOrderRole);
    setModel(m_sorted);
    setAccessibleName(tr("Runs"));
    setTabKeyNavigation(false);
    plots::styleTable(*this);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Interactive);
    horizontalHeader()->setSortIndicator(0, Qt::AscendingOrder);
    setSortingEnabled(true);
    connect(m_runs, &RunModel::modelReset, this, [this] { sortByColumn(0, Qt::AscendingOrder); });
}

void RunTable::catchUp()
{
    const bool wasEmpty = m_runs->rowCount() == 0;
    m_runs->catchUp();
    if (wasEmpty) {
        resizeColumnsToContents();
    }
}

std::optional<std::int64_t> RunTable::selectedRun() const
{
    const QModelIndexList rows = selectionModel()->selectedRows();
    return rows.isEmpty() ? std::nullopt
                          : std::optional(std::int64_t{m_sorted->mapToSource(rows[0]).row()} + 1);
}

} // namespace roam::desktop
