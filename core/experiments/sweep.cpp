#include "core/experiments/sweep.h"

#include "core/base/text.h"
#include "core/engine/calendars.h"
#include "core/engine/history/keyframes.h"
#include "core/engine/modules.h"
#include "core/experiments/dotted_names.h"

#include <fmt/core.h>

#include <filesystem>

namespace roam {
namespace {

/// Leaves out members called "file": they are paths, which differ from one machine to the next.
void hashWithoutPaths(Hasher& hasher, const Value& value)
{
    if (const auto* items = value.as<Value::List>()) {
        hashInto(hasher, items->size());
        for (const Value& item : *items) {
            hashWithoutPaths(hasher, item);
        }
    } else if (const auto* members = value.as<Value::Record>()) {
        for (const auto& [name, member] : *members) {
            hashInto(hasher, name);
            hashWithoutPaths(hasher, name == "file" ? Value() : member);
        }
    } else if (const std::optional<double> number = value.number()) {
        hashInto(hasher, *number);
    } else {
        hashInto(hasher, value.text());
    }
}

bool namesFile(const Value& value)
{
    if (const auto* items = value.as<Value::List>()) {
        return std::ranges::any_of(*items, namesFile);
    }
    const auto* members = value.as<Value::Record>();
    return members != nullptr && (!value["file"].isNull() ||
                                  std::ranges::any_of(*members, namesFile, &Value::Member::value));
}

/// Hashes each file that a Live edit loads, such as a forecast or a polar, by the state that
/// results from loading it.
void hashFilesOfInputs(Hasher& hasher, const Scenario& map)
{
    Scenario edited{map.scene};
    std::size_t applied = 0;
    for (std::size_t i = 0; i < map.inputs.size(); ++i) {
        if (namesFile(map.inputs[i].command.arguments())) {
            for (; applied <= i; ++applied) {
                map.inputs[applied].command.applyTo(edited.scene);
            }
            hashInto(hasher, Simulation(edited).hash());
        }
    }
}

Status withPlace(const Status& status, std::string_view place)
{
    return status.map_error([&](const Error& error) { return error.under(place); });
}

} // namespace

Result<Sweep> Sweep::plan(const Experiment& experiment, Scenario map, const std::stop_token& stop)
{
    Sweep sweep(std::move(map), experiment.folder);
    const Simulation start(sweep.m_map);
    return sweep.readTimes(experiment)
        .and_then([&] { return withPlace(sweep.addDimensions(experiment.vary, start), "vary"); })
        .and_then(
            [&] { return withPlace(sweep.addMeasures(experiment.collect, start), "collect"); })
        .and_then(
            [&] { return withPlace(sweep.checkCombinations(sweep.m_map.scene, 0, stop), "vary"); })
        .map([&] {
            sweep.m_fingerprint = sweep.digest(start);
            return std::move(sweep);
        });
}

std::vector<std::string> Sweep::columns() const
{
    std::vector<std::string> names{"run"};
    std::ranges::transform(m_dimensions, std::back_inserter(names), &Dimension::name);
    std::ranges::transform(m_measures, std::back_inserter(names), &Measure::name);
    names.emplace_back("hash");
    return names;
}

std::size_t Sweep::levelOf(std::size_t dimension, std::int64_t run) const
{
    auto index = static_cast<std::size_t>(run - 1);
    for (std::size_t later = dimension + 1; later < m_dimensions.size(); ++later) {
        index /= m_dimensions[later].values.all.size();
    }
    return index % m_dimensions[dimension].values.all.size();
}

Result<Scenario> Sweep::scenarioOf(std::int64_t run) const
{
    if (run < 1 || run > m_runCount) {
        return fail(msg("there is no run %1: the runs are 1 to %2", run, m_runCount));
    }
    Scenario scenario = m_map;
    for (std::size_t i = 0; i < m_dimensions.size(); ++i) {
        if (const Status status = apply(m_dimensions[i], levelOf(i, run), scenario.scene);
            !status) {
            return fail(status.error().under(msg("run %1", run)));
        }
    }
    std::string& name = scenario.scene.name;
    name = name.empty() ? fmt::format("Run {}", run) : fmt::format("{}, run {}", name, run);
    return scenario;
}

Result<RunRow> Sweep::run(std::int64_t run, const std::stop_token& stop) const
{
    const Result<Scenario> scenario = scenarioOf(run);
    if (!scenario) {
        return fail(scenario.error());
    }
    std::vector<Tally> tallies;
    tallies.reserve(m_measures.size());
    for (const Measure& measure : m_measures) {
        tallies.emplace_back(measure, m_warmUp);
    }
    Recorder reports(std::ranges::any_of(tallies, &Tally::needsReports) ? Recorder::Mode::Keep
                                                                        : Recorder::Mode::Discard);
    Simulation simulation(*scenario, modulesOf(scenario->scene), reports);
    do {
        if (stop.stop_requested()) {
            return fail(msg("stopped"));
        }
        simulation.runTo(nextPause(simulation, m_end), reports);
        for (Tally& tally : tallies) {
            tally.add(reports);
        }
        reports.events.clear();
        reports.samples.clear();
    } while (simulation.tick() < m_end);

    RunRow row{Value(run)};
    for (std::size_t i = 0; i < m_dimensions.size(); ++i) {
        row.push_back(m_dimensions[i].values.all[levelOf(i, run)]);
    }
    std::map<const Module*, Value> finalReports;
    for (const Tally& tally : tallies) {
        row.push_back(tally.result(simulation, finalReports));
    }
    row.emplace_back(hashText(simulation.hash()));
    return row;
}

Status Sweep::readTimes(const Experiment& experiment)
{
    const auto read = [&](const std::string& text, Tick& into) {
        return parseDuration(text, m_map.scene).map([&](Tick ticks) { into = ticks; });
    };
    return withPlace(read(experiment.duration, m_end), "for").and_then([&] {
        const Status status = read(experiment.warmUp.value_or("0t"), m_warmUp);
        return withPlace(status && m_warmUp > m_end
                             ? fail(msg("%1 is longer than the whole run of %2", *experiment.warmUp,
                                        experiment.duration))
                             : status,
                         "warm_up");
    });
}

Status Sweep::addDimensions(const std::vector<Factor>& factors, const Simulation& start)
{
    const std::vector<Variable> known = variablesOf(start);
    double runs = 1;
    std::vector<std::string> sizes;
    for (const Factor& factor : factors) {
        Result<Variable> variable = findVariable(factor.setting, known);
        if (!variable) {
            return fail(variable.error());
        }
        std::string name =
            DottedName{variable->name, DottedName::parse(factor.setting).entity}.text();
        if (std::ranges::count(m_dimensions, name, &Dimension::name) > 0) {
            return fail(msg("%1 is varied twice", name));
        }
        Result<FactorValues> values = readFactorValues(factor.values, variable->setting);
        if (!values) {
            return fail(msg("%1: %2", name, values.error().text()));
        }
        runs *= static_cast<double>(values->all.size());
        sizes.push_back(std::to_string(values->all.size()));
        m_dimensions.push_back({std::move(name), std::move(*variable), std::move(*values)});
    }
    if (runs > maxRuns) {
        return fail(msg("%1 values make %2 runs, over the limit of %3", join(sizes, " × "),
                        fmt::format("{:.15g}", runs), maxRuns));
    }
    m_runCount = static_cast<std::int64_t>(runs);
    return {};
}

Result<Variable> Sweep::findVariable(const std::string& name,
                                     const std::vector<Variable>& known) const
{
    const DottedName wanted = DottedName::parse(name);
    Result<Variable> found = findNamed(msg("setting"), wanted.path, known);
    if (found && wanted.entity.empty()) {
        return found;
    }
    // The setting may exist only once an earlier factor is applied, as an angle does in some pilot
    // modes.
    Scenario changed = m_map;
    for (const Dimension& earlier : m_dimensions) {
        if (const Status status = apply(earlier, 0, changed.scene); !status) {
            return fail(status.error());
        }
    }
    if (wanted.entity.empty()) {
        return m_dimensions.empty()
                   ? found
                   : findNamed(msg("setting"), wanted.path, variablesOf(Simulation(changed)));
    }
    const Result<EntityId> entity = parseEntity(wanted.entity, changed.scene);
    if (!entity) {
        return fail(msg("%1: %2", fmt::format("{:.80}", wanted.text()), entity.error().cause));
    }
    const std::vector<Variable> own = variablesOf(changed.scene, *entity);
    return own.empty() ? fail(msg("this map has no %1 with settings", entity->text()))
                       : findNamed(msg("setting of %1,", entity->text()), wanted.path, own);
}

Status Sweep::addMeasures(const std::vector<std::string>& names, const Simulation& start)
{
    const std::vector<Measure> known = measuresOf(start);
    if (names.empty()) {
        std::ranges::copy_if(known, std::back_inserter(m_measures), &Measure::isHeadline);
    }
    for (const std::string& name : names) {
        Result<Measure> measure = findMeasure(name, known, start);
        if (!measure) {
            return fail(measure.error());
        }
        if (std::ranges::count(m_measures, measure->name, &Measure::name) > 0) {
            return fail(msg("%1 is collected twice", measure->name));
        }
        m_measures.push_back(std::move(*measure));
    }
    return {};
}

/// Makes the edits of every combination of sample values, from `dimension` on.
Status Sweep::checkCombinations(const Scene& scene, std::size_t dimension,
                                const std::stop_token& stop) const
{
    if (dimension == m_dimensions.size()) {
        return stop.stop_requested() ? fail(msg("stopped")) : Status();
    }
    const Dimension& varied = m_dimensions[dimension];
    for (const std::size_t level : varied.values.samples) {
        Scene changed = scene;
        if (Status status = apply(varied, level, changed); !status) {
            return status;
        }
        if (const Status status = checkCombinations(changed, dimension + 1, stop); !status) {
            return fail(msg("with %1 = %2, %3", varied.name, valueText(varied.values.all[level]),
                            status.error().cause));
        }
    }
    return {};
}

Status Sweep::apply(const Dimension& dimension, std::size_t level, Scene& scene) const
{
    const Value& written = dimension.values.all[level];
    Value value = written;
    if (const std::string path = written.text();
        dimension.variable.setting.kind == Setting::Kind::File && !path.empty() &&
        !path.starts_with(":/")) {
        value = (std::filesystem::current_path() / m_folder / path).lexically_normal().string();
    }
    return dimension.variable.set(scene, value).map_error([&](const Error& error) {
        return Error{
            msg("%1 = %2: %3", dimension.name, fmt::format("{:.80}", written.text()), error.cause)};
    });
}

std::uint64_t Sweep::digest(const Simulation& start) const
{
    Hasher hasher;
    hashInto(hasher, columns());
    hashInto(hasher, std::array{m_warmUp, m_end});
    hashInto(hasher, start.hash());
    for (const auto& [tick, command] : m_map.inputs) {
        hashInto(hasher, tick);
        hashInto(hasher, command.name());
        hashWithoutPaths(hasher, command.arguments());
    }
    hashFilesOfInputs(hasher, m_map);
    for (const Dimension& dimension : m_dimensions) {
        if (dimension.variable.setting.kind != Setting::Kind::File) {
            hashWithoutPaths(hasher, dimension.values.all);
            continue;
        }
        // A file is hashed by its name and by the state that results from loading it.
        for (std::size_t level = 0; level < dimension.values.all.size(); ++level) {
            Scenario changed = m_map;
            hashInto(hasher, dimension.values.all[level].text());
            hashInto(hasher,
                     apply(dimension, level, changed.scene) ? Simulation(changed).hash() : 0);
        }
    }
    return hasher.digest();
}

} // namespace roam
