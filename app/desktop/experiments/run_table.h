#pragma once

#include <QSortFilterProxyModel>
#include <QTableView>

namespace roam::editor {
class ExperimentRunner;
}

namespace roam::desktop {

class RunModel;

/// An experiment's runs, one to a row, in the order of any column.
class RunTable : public QTableView {
    Q_OBJECT

public:
    explicit RunTable(const editor::ExperimentRunner& runner);

    /// Adds the runs that have finished since the last call.
    void catchUp();
    std::optional<std::int64_t> selectedRun() const;

private:
    RunModel* m_runs;
    QSortFilterProxyModel* m_sorted;
};

} // namespace roam::desktop
