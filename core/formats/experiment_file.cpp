#include "core/formats/experiment_file.h"

#include "core/engine/dotted_names.h"
#include "core/formats/files.h"
#include "core/formats/format_mark.h"
#include "core/formats/json.h"
#include "core/formats/open.h"

#include <QDir>
#include <QFileInfo>

namespace roam {
namespace {

constexpr std::string_view experimentFormat = "roamscope-experiment";
constexpr std::int64_t largestExperiment = 4 * mebibyte;

struct SavedExperiment {
    std::string format{experimentFormat};
    int version = experimentVersion;
    Experiment experiment;

    static void fields(auto& self, auto& visit)
    {
        visit({"format"}, self.format);
        visit({"version"}, self.version);
        Experiment::fields(self.experiment, visit);
    }
};

Result<Value> readExperimentJson(const std::string& path)
{
    return readTextFile(path, largestExperiment).and_then(parseJson);
}

bool isBuiltIn(const std::string& file)
{
    return file.empty() || file.starts_with(examplePrefix) || file.starts_with(":/");
}

std::string absoluteIn(const std::string& folder, const std::string& file)
{
    const QDir base(QString::fromStdString(folder));
    return QDir::cleanPath(base.absoluteFilePath(QString::fromStdString(file))).toStdString();
}

} // namespace

bool isExperimentFile(const std::string& path)
{
    const std::string suffix = suffixOf(path);
    return suffix == experimentSuffix ||
           (suffix == "json" &&
            readExperimentJson(path).value_or(Value())["format"] == Value(experimentFormat));
}

Result<Experiment> readExperiment(const std::string& path)
{
    return readExperimentJson(path)
        .and_then([](const Value& json) {
            return checkFormat(json, experimentFormat, "experiment", experimentVersion)
                .and_then([&] { return fromValue<SavedExperiment>(json); });
        })
        .map([&](SavedExperiment&& saved) {
            saved.experiment.folder = folderOf(path);
            return std::move(saved.experiment);
        })
        .map_error([&](const Error& error) { return error.inFile(path); });
}

Status writeExperiment(Experiment experiment, const std::vector<Variable>& variables,
                       const std::string& path)
{
    const QDir folder = QFileInfo(QString::fromStdString(path)).absoluteDir();
    const auto moved = [&](const std::string& file) {
        const QString absolute = QString::fromStdString(absoluteIn(experiment.folder, file));
        return isBuiltIn(file) ? file : folder.relativeFilePath(absolute).toStdString();
    };
    experiment.map = moved(experiment.map);
    for (Factor& factor : experiment.vary) {
        const Result<Variable> variable =
            findNamed("setting", DottedName::parse(factor.setting).path, variables);
        if (!variable || variable->setting.kind != Setting::Kind::File) {
            continue;
        }
        if (Result<FactorValues> files = readFactorValues(factor.values, variable->setting)) {
            for (Value& file : files->all) {
                file = moved(file.text());
            }
            factor.values = std::move(files->all);
        }
    }
    return writeFile(path, jsonText(toValue(SavedExperiment{.experiment = experiment})));
}

std::string mapFileOf(const Experiment& experiment)
{
    return isBuiltIn(experiment.map) || experiment.folder.empty()
               ? experiment.map
               : absoluteIn(experiment.folder, experiment.map);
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
        const Result<Scenario> held = openScenario(file);
        if (held && held->scene.name == map.scene.name &&
            fingerprintOf(*held) == fingerprintOf(map)) {
            return file;
        }
    }
    return std::nullopt;
}

} // namespace roam
