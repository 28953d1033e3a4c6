#include "app/cli/timed_scenario.h"

#include "app/cli/output.h"
#include "core/base/range.h"
#include "core/document/open.h"
#include "core/engine/calendars.h"
#include "core/registry/built_in_registry.h"
#include "core/world/block_source.h"

namespace roam::cli {

Result<Scenario> openWithTrace(const std::string& file, const std::optional<std::string>& trace)
{
    return openScenario(builtInRegistry(), file, warn).and_then([&](Scenario&& map) {
        return withTrace(std::move(map), trace, warn);
    });
}

Option RunLength::durationOption()
{
    return {"--for", "DURATION", "How long to run: a number and t, f, d, mo, y, s, min or h",
            &duration, true};
}

Option RunLength::seedOption()
{
    return {"--seed", "N", "Use this seed in place of the document's", &seed};
}

Option RunLength::cacheOption()
{
    return {"--cache-mib", "N",
            "Real memory for generated and .roamdb tiles; the results are the same", &cacheMib};
}

Result<TimedScenario> RunLength::open(const std::string& file) const
{
    Result<Scenario> scenario =
        checkWithin(cacheMib.value_or(1), 1, BlockCache::maxBudgetMib, "--cache-mib").and_then([&] {
            return openWithTrace(file, trace);
        });
    if (!scenario) {
        return fail(scenario.error());
    }
    const Result<Tick> end = parseDuration(duration, scenario->scene);
    if (!end) {
        return fail(end.error().under("--for").inFile(file));
    }
    scenario->scene.seed = seed.value_or(scenario->scene.seed);
    if (const BlockSource* blockSource = scenario->scene.world.blockSource();
        blockSource != nullptr && cacheMib) {
        blockSource->cache().setBudget(static_cast<std::size_t>(*cacheMib) << 20);
    }
    return TimedScenario{std::move(*scenario), *end};
}

} // namespace roam::cli
