#pragma once

#include "core/experiments/experiment.h"
#include "core/experiments/factor_values.h"
#include "core/experiments/measures.h"
#include "core/experiments/variables.h"

namespace roam {

/// One run's results, in the order of Sweep::columns().
using RunRow = Value::List;

/// An experiment that has been checked against its map: a list of runs, numbered from 1, in which
/// the last factor changes fastest. It is immutable, and is used from any thread.
class Sweep {
public:
    /// A factor, with its setting found and its values read.
    struct Dimension {
        std::string name;
        Variable variable;
        FactorValues values;

        bool isSeed() const { return name == "map.seed"; }
    };

    /// Refuses what could not be run to the end, and runs nothing. `map` is the experiment's.
    static Result<Sweep> plan(const Experiment& experiment, Scenario map,
                              const std::stop_token& stop = {});

    const std::vector<Dimension>& dimensions() const { return m_dimensions; }
    const std::vector<Measure>& measures() const { return m_measures; }
    std::int64_t runCount() const { return m_runCount; }
    Tick end() const { return m_end; }

    /// "run", each dimension, each measure, and "hash".
    std::vector<std::string> columns() const;
    std::size_t columnOfMeasure(std::size_t measure) const
    {
        return 1 + m_dimensions.size() + measure;
    }

    /// The same for sweeps that give the same results, wherever their files are.
    std::uint64_t fingerprint() const { return m_fingerprint; }

    /// The index of the value that a dimension has in a run.
    std::size_t levelOf(std::size_t dimension, std::int64_t run) const;

    /// The map with the settings of a run. At end() it has that run's hash.
    Result<Scenario> scenarioOf(std::int64_t run) const;

    /// Fails once `stop` is requested.
    Result<RunRow> run(std::int64_t run, const std::stop_token& stop = {}) const;

private:
    Sweep(Scenario map, std::string folder) : m_map(std::move(map)), m_folder(std::move(folder)) {}

    Status readTimes(const Experiment& experiment);
    Status addDimensions(const std::vector<Factor>& factors, const Simulation& start);
    Result<Variable> findVariable(const std::string& name,
                                  const std::vector<Variable>& known) const;
    Status addMeasures(const std::vector<std::string>& names, const Simulation& start);
    Status checkCombinations(const Scene& scene, std::size_t dimension,
                             const std::stop_token& stop) const;
    Status apply(const Dimension& dimension, std::size_t level, Scene& scene) const;
    std::uint64_t digest(const Simulation& start) const;

    Scenario m_map;
    std::string m_folder;
    std::vector<Dimension> m_dimensions;
    std::vector<Measure> m_measures;
    std::int64_t m_runCount = 1;
    Tick m_warmUp = 0;
    Tick m_end = 0;
    std::uint64_t m_fingerprint = 0;
};

} // namespace roam
