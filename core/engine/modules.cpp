#include "core/engine/modules.h"

#include "core/base/text.h"
#include "core/modules/tiled/tiled_module.h"

namespace roam {

const std::vector<const Module*>& documentModules()
{
    static const std::vector<const Module*> modules = [] {
        std::vector<const Module*> all = allModules();
        all.push_back(&tiled::tiledModule());
        return all;
    }();
    return modules;
}

std::vector<const Module*> modulesOf(const Scene& scene)
{
    std::vector<const Module*> modules = documentModules();
    std::erase_if(modules, [&](const Module* module) { return !scene.hasModule(module->name()); });
    return modules;
}

std::vector<Problem> problemsOf(const Scene& scene, const std::vector<const Module*>& modules)
{
    std::vector<Problem> problems;
    for (const Module* module : modules) {
        std::ranges::move(module->problems(scene), std::back_inserter(problems));
    }
    return problems;
}

Result<const Module*> findModule(std::string_view name)
{
    std::vector<std::string> known;
    for (const Module* module : allModules()) {
        if (module->name() == lowered(trimmed(name))) {
            return module;
        }
        known.emplace_back(module->name());
    }
    return fail(unknownName("module", name, known));
}

const Module* moduleOf(EntityId entity)
{
    static const auto owners = [] {
        std::map<const EntityKind*, const Module*> table;
        for (const Module* module : allModules()) {
            for (const Vocabulary::Entity& owned : module->vocabulary().entities) {
                table[owned.kind] = module;
            }
        }
        return table;
    }();
    const auto owner = owners.find(entity.kind);
    return owner != owners.end() ? owner->second : nullptr;
}

} // namespace roam
