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

std::vector<Problem> groupedByCause(const std::vector<Problem>& problems)
{
    std::vector<Problem> groups;
    std::map<std::pair<std::string_view, std::string_view>, std::size_t> indices;
    std::map<std::size_t, int> mergedCounts;
    for (const Problem& problem : problems) {
        const auto [found, isNew] =
            indices.try_emplace({problem.kind, problem.cause}, groups.size());
        if (isNew) {
            groups.push_back(problem);
            continue;
        }
        std::vector<EntityId>& others = groups[found->second].otherEntities;
        others.push_back(problem.entity);
        std::ranges::copy(problem.otherEntities, std::back_inserter(others));
        ++mergedCounts[found->second];
    }
    for (const auto& [index, count] : mergedCounts) {
        groups[index].text = msg("%1 (and %2 more like it)", groups[index].text, count);
    }
    return groups;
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

TickRates tickRatesOf(const Scene& scene)
{
    for (const Module* module : modulesOf(scene)) {
        if (const std::optional<TickRates> rates = module->tickRates(scene)) {
            return *rates;
        }
    }
    return {};
}

RealUnits realUnitsOf(const Scene& scene)
{
    RealUnits all;
    for (const Module* module : modulesOf(scene)) {
        all.metres = all.metres || module->realUnits().metres;
        all.utc = all.utc || module->realUnits().utc;
    }
    return all;
}

} // namespace roam
