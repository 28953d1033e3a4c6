#include "core/experiments/experiment_file.h"

#include "core/document/format_detection.h"
#include "core/document/open.h"
#include "core/experiments/dotted_names.h"
#include "core/experiments/experiment_formats.h"
#include "core/io/files.h"
#include "core/io/format_mark.h"
#include "core/io/json.h"
#include "core/io/paths.h"

namespace roam {
namespace {

constexpr std::int64_t maxExperimentBytes = 4 * mebibyte;

struct SavedExperiment {
    std::string format{experimentFormatName};
    int version = experimentVersion;
    Experiment experiment;

    static void fields(auto& self, auto& visit)
    {
        visit({"format"}, self.format);
        visit({"version"}, self.version);
        Experiment::fields(self.experiment, visit);
    }
};

bool isBuiltIn(const std::string& file)
{
    return file.empty() || file.starts_with(examplePrefix) || file.starts_with(":/");
}

/// Visits each value of each factor that is a file. A factor's values become a list.
void forEachVariedFile(Experiment& experiment, const std::vector<Variable>& variables,
                       const std::function<void(std::string& path)>& visit)
{
    for (Factor& factor : experiment.vary) {
        const Result<Variable> variable =
            findNamed(msg("setting"), DottedName::parse(factor.setting).path, variables);
        if (!variable || variable->setting.kind != Setting::Kind::File) {
            continue;
        }
        if (Result<FactorValues> files = readFactorValues(factor.values, variable->setting)) {
            for (Value& file : files->all) {
                if (auto* path = file.as<std::string>(); path != nullptr && !isBuiltIn(*path)) {
                    visit(*path);
                }
            }
            factor.values = std::move(files->all);
        }
    }
}

} // namespace

bool isExperimentFile(const Registry& registry, const std::string& path)
{
    return likelyFormatOf(registry, path) == &experimentFormat();
}

Result<Experiment> readExperiment(const std::string& path)
{
    return readUtf8File(path, maxExperimentBytes)
        .and_then(parseJson)
        .and_then([](const Value& json) {
            return checkFormat(json, experimentFormatName, msg("experiment"), experimentVersion)
                .and_then([&] { return fromValue<SavedExperiment>(json); });
        })
        .map([&](SavedExperiment&& saved) {
            saved.experiment.folder = baseFolderOf(path, std::array{saved.experiment.map});
            return std::move(saved.experiment);
        })
        .map_error([&](const Error& error) { return error.inFile(path); });
}

Status writeExperiment(Experiment experiment, const std::vector<Variable>& variables,
                       const std::string& path)
{
    const auto move = [&](std::string& file) {
        file = relativePath(absolutePath(file, experiment.folder), folderOf(path));
    };
    if (!isBuiltIn(experiment.map)) {
        move(experiment.map);
    }
    if (experiment.trace) {
        move(*experiment.trace);
    }
    forEachVariedFile(experiment, variables, move);
    return writeFile(path, jsonText(toValue(SavedExperiment{.experiment = experiment})));
}

std::string mapFileOf(const Experiment& experiment)
{
    return isBuiltIn(experiment.map) || experiment.folder.empty()
               ? experiment.map
               : absolutePath(experiment.map, experiment.folder);
}

std::optional<std::string> traceFileOf(const Experiment& experiment)
{
    return experiment.trace && !experiment.folder.empty()
               ? absolutePath(*experiment.trace, experiment.folder)
               : experiment.trace;
}

std::vector<std::string> filesVariedBy(Experiment experiment,
                                       const std::vector<Variable>& variables)
{
    std::vector<std::string> files;
    forEachVariedFile(experiment, variables, [&](const std::string& file) {
        files.push_back(absolutePath(file, experiment.folder));
    });
    return files;
}

Experiment withMovedFiles(Experiment experiment, const std::vector<Variable>& variables,
                          const MovedFiles& moved)
{
    forEachVariedFile(experiment, variables, [&](std::string& file) {
        file = moved.at(absolutePath(file, experiment.folder));
    });
    return experiment;
}

std::optional<std::string> fileHolding(const Scenario& map, const std::string& likeliest)
{
    const auto fingerprintOf = [](const Scenario& scenario) {
        return Sweep::plan({.duration = "0t"}, scenario).map(&Sweep::fingerprint).value_or(0);
    };
    std::vector<std::string> files{likeliest};
    for (const std::string& name : exampleNames()) {
        files.push_back(std::string(examplePrefix) + name);
    }
    for (const std::string& file : files) {
        const Result<Scenario> held = openScenario(*map.scene.registry, file);
        if (held && held->scene.name == map.scene.name &&
            fingerprintOf(*held) == fingerprintOf(map)) {
            return file;
        }
    }
    return std::nullopt;
}

} // namespace roam
