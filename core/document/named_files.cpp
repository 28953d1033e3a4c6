#include "core/document/named_files.h"

#include "core/document/file_kind.h"
#include "core/engine/modules.h"
#include "core/modules/tiled/design.h"
#include "core/modules/tiled/formats/map_reader.h"

#include <set>

namespace roam {

void forEachFileField(Value& value, const std::function<void(std::string& path)>& visit)
{
    if (auto* items = value.as<Value::List>()) {
        for (Value& item : *items) {
            forEachFileField(item, visit);
        }
    } else if (auto* members = value.as<Value::Record>()) {
        for (auto& [name, member] : *members) {
            auto* path = member.as<std::string>();
            if (name == "file" && path != nullptr && !path->empty() && !path->starts_with(":/")) {
                visit(*path);
            }
            forEachFileField(member, visit);
        }
    }
}

std::vector<std::string> dataFilesOf(const Scenario& scenario)
{
    std::set<std::string> files;
    const auto collect = [&](Value saved) {
        forEachFileField(saved, [&](const std::string& path) { files.insert(path); });
    };
    World scratch = scenario.scene.world;
    for (const Module* module : allModules()) {
        if (scenario.scene.hasModule(module->name())) {
            collect(module->save(scenario.scene, scratch));
        }
    }
    for (const Input& input : scenario.inputs) {
        collect(input.command.arguments());
    }
    return {files.begin(), files.end()};
}

std::vector<std::string> filesNamedBy(const Scenario& scenario, const std::string& source)
{
    std::vector<std::string> files = dataFilesOf(scenario);
    if (const tiled::Design* design = tiled::designOf(scenario.scene)) {
        std::ranges::copy(design->map->namedFiles(), std::back_inserter(files));
    }
    if (kindOf(source) == FileKind::TiledMap) {
        if (const auto map = tiled::readMap(source)) {
            std::ranges::copy((*map)->namedFiles(), std::back_inserter(files));
        }
    }
    return files;
}

} // namespace roam
