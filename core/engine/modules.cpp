#include "core/engine/modules.h"

#include "core/base/text.h"

namespace roam {

std::vector<const Module*> simulationModules(const Registry& registry)
{
    std::vector<const Module*> modules = registry.all<Module>();
    std::erase_if(modules, std::not_fn(&Module::isSimulation));
    return modules;
}

std::vector<const Module*> documentModules(const Registry& registry)
{
    std::vector<const Module*> modules = registry.all<Module>();
    std::ranges::stable_partition(modules, &Module::isSimulation);
    return modules;
}

std::vector<const Module*> modulesOf(const Scene& scene)
{
    std::vector<const Module*> modules = documentModules(*scene.registry);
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

Result<const Module*> findModule(const Registry& registry, std::string_view name)
{
    std::vector<std::string> known;
    for (const Module* module : simulationModules(registry)) {
        if (module->name() == lowered(trimmed(name))) {
            return module;
        }
        known.emplace_back(module->name());
    }
    return fail(unknownName(msg("module"), name, known));
}

const Module* moduleOf(const Scene& scene, EntityId entity)
{
    if (!entity || !scene.hasModule(entity.kind->module)) {
        return nullptr;
    }
    const std::vector<const Module*> modules = scene.registry->all<Module>();
    return *std::ranges::find(modules, entity.kind->module, &Module::name);
}

std::vector<Solver> solversOf(const Scene& scene)
{
    std::vector<Solver> solvers;
    for (const Module* module : modulesOf(scene)) {
        std::ranges::move(module->solvers(scene), std::back_inserter(solvers));
    }
    return solvers;
}

} // namespace roam
