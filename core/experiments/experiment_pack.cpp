#include "core/experiments/experiment_pack.h"

#include "core/document/document_formats.h"
#include "core/document/format_detection.h"
#include "core/document/linked_files.h"
#include "core/document/named_files.h"
#include "core/document/open.h"
#include "core/engine/modules.h"
#include "core/experiments/experiment_file.h"
#include "core/io/paths.h"

#include <fmt/core.h>

#include <filesystem>

namespace roam {
namespace {

namespace fs = std::filesystem;

Status makeEmptyFolder(const std::string& folder)
{
    std::error_code error;
    fs::create_directories(folder, error);
    if (!error && !fs::is_empty(folder, error)) {
        return fail(Error{msg("this folder is not empty")}.inFile(folder));
    }
    return error ? fail(Error{msg("cannot be made: %1", error.message())}.inFile(folder))
                 : Status();
}

/// Results show a varied file by its path, so a file at or below `home` keeps its relative path.
Result<MovedFiles> copyInto(const fs::path& pack, const std::vector<std::string>& files,
                            const std::string& home)
{
    MovedFiles moved;
    for (const std::string& file : files) {
        if (moved.contains(file)) {
            continue;
        }
        const std::string place = relativePath(file, home);
        const fs::path name = fs::path(file).filename();
        fs::path copy = place.starts_with("../") ? pack / "files" / name : pack / place;
        std::error_code error;
        for (int number = 2; fs::exists(copy, error); ++number) {
            copy = pack / fmt::format("files-{}", number) / name;
        }
        fs::create_directories(copy.parent_path(), error);
        if (!fs::copy_file(file, copy, error)) {
            return fail(Error{msg("cannot be copied: %1", error.message())}.inFile(file));
        }
        moved[file] = copy.generic_string();
    }
    return moved;
}

std::optional<std::string> copyOfTrace(const Scene& scene, const MovedFiles& moved)
{
    World scratch = scene.world;
    for (const Module* module : modulesOf(scene)) {
        if (module->purpose() == Module::Purpose::Recording) {
            const auto copy = moved.find(module->save(scene, scratch)["file"].text());
            return copy != moved.end() ? std::optional(copy->second) : std::nullopt;
        }
    }
    return std::nullopt;
}

} // namespace

Status packExperiment(const Experiment& experiment, const Scenario& map, const std::string& folder,
                      const Warn& warn)
{
    const std::vector<Variable> variables = variablesOf(Simulation(map));
    std::vector<std::string> files = filesVariedBy(experiment, variables);
    std::ranges::copy(dataFilesOf(map), std::back_inserter(files));
    const fs::path pack = folderOf(folder + "/file");
    const Result<MovedFiles> moved = makeEmptyFolder(folder).and_then(
        [&] { return copyInto(pack, files, absolutePath(".", experiment.folder)); });
    if (!moved) {
        return fail(moved.error());
    }

    const Registry& registry = *map.scene.registry;
    const std::string mapFile = mapFileOf(experiment);
    Experiment packed = withMovedFiles(experiment, variables, *moved);
    packed.map =
        (pack / (likelyFormatOf(registry, mapFile) == &roamdbFormat() ? "map.roamdb" : "map.roam"))
            .generic_string();
    const std::optional<std::string> trace = copyOfTrace(map.scene, *moved);
    packed.trace.reset(); // The packed map refers to it.
    return openScenario(registry, mapFile, ignoreWarning, *moved)
        .and_then([&](Scenario&& relinked) { return withTrace(std::move(relinked), trace); })
        .and_then([&](const Scenario& relinked) {
            return saveScenario(withoutLinks(relinked), packed.map, warn);
        })
        .and_then([&] {
            return writeExperiment(packed, variables, (pack / "sweep.experiment").generic_string());
        });
}

} // namespace roam
