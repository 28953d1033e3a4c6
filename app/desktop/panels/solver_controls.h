#pragma once

#include "core/sim/solver.h"

#include <QWidget>

#include <map>

class QGridLayout;
class QPushButton;

namespace roam::desktop {

/// The parameters of each solver, and the button that starts it. Widgets are called "advisor.ID".
class SolverControls : public QWidget {
    Q_OBJECT

public:
    SolverControls();

    /// Widgets and what the user has entered are kept for as long as they still apply.
    void setSolvers(std::vector<Solver> solvers, std::optional<TileRect> region);
    void resetEntries();
    /// Does what a click on that solver's button does.
    void start(const std::string& solverId);

Q_SIGNALS:
    void asked(const std::string& solverId, const roam::Question& question);
    void questionChanged(const std::string& solverId, const roam::Question& question);

private:
    /// What the user has changed from a parameter's default, which can itself change with the map.
    struct Entry {
        Value value;
        std::map<std::string, bool> ticks; ///< For a MultiChoice, by the choice's id.
    };
    struct Row {
        QPushButton* start;
        std::vector<QWidget*> editors;
    };

    void rebuild();
    void addRow(QGridLayout& grid, std::size_t solver);
    void addOptions(QGridLayout& grid, int line, const Solver& solver, const Row& row);
    void enter(const Solver& solver, const Parameter& parameter, const Value& value);
    Value valueOf(const Solver& solver, const Parameter& parameter) const;
    Question questionFor(const Solver& solver) const;

    std::vector<Solver> m_solvers;
    std::optional<TileRect> m_region;
    std::vector<Row> m_rows;
    /// The key is the id of the solver and the id of the parameter.
    std::map<std::pair<std::string, std::string>, Entry> m_entries;
};

} // namespace roam::desktop
