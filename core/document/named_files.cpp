#include "core/document/named_files.h"

#include "core/document/format_detection.h"
#include "core/engine/modules.h"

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
    for (const Module* module : modulesOf(scenario.scene)) {
        if (module->hasRun()) {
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
    for (const Module* module : modulesOf(scenario.scene)) {
        std::ranges::copy(module->displayFiles(scenario.scene), std::back_inserter(files));
    }
    if (const FileFormat* format = likelyFormatOf(*scenario.scene.registry, source);
        format != nullptr && format->namedFiles) {
        std::ranges::copy(format->namedFiles(source), std::back_inserter(files));
    }
    return files;
}

} // namespace roam
