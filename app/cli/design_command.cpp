#include "app/cli/city_file.h"
#include "app/cli/output.h"
#include "app/cli/problem_warnings.h"
#include "app/cli/subcommands.h"
#include "core/base/parallel.h"
#include "core/base/range.h"
#include "core/base/split.h"
#include "core/base/text.h"
#include "core/document/convert.h"
#include "core/document/named_files.h"
#include "core/document/open.h"
#include "core/engine/new_map.h"
#include "core/experiments/sweep_runner.h"
#include "core/modules/city/model/commands.h"
#include "core/modules/city/zeus/designer/block_search.h"
#include "core/modules/city/zeus/designer/design_solver.h"
#include "core/modules/city/zeus/zeus_rules.h"
#include "core/registry/built_in_registry.h"

#include <fmt/core.h>

namespace roam::cli {
namespace {

using zeus::DesignBrief;

/// The grass round a block that is designed by itself.
constexpr int bareMargin = 16;

template <NamedEnum Enum>
std::vector<std::string> namesOfAll()
{
    const auto names = namesOf(Enum());
    return {names.begin(), names.end()};
}

/// The names in a list such as "Tax office, infirmary" or "none".
std::vector<std::string> namesIn(const std::string& list)
{
    std::vector<std::string> names;
    std::ranges::transform(splitAt(list, ","), std::back_inserter(names), typeNamed);
    std::erase_if(names, [](const std::string& name) { return name.empty() || name == "none"; });
    return names;
}

struct DesignArguments {
    std::string file;
    std::optional<std::string> size;
    std::optional<std::string> area;
    std::vector<std::string> bestOf;
    std::string kind = "common";
    std::string aim = std::string(nameOf(zeus::Aim::MostPeople));
    std::optional<std::string> difficulty;
    std::optional<std::string> people;
    std::optional<std::string> with;
    std::optional<std::string> allow;
    std::string clear = "none";
    bool avenues = false;
    bool anyTurn = false;
    std::int64_t trials = DesignBrief::usualTrials;
    std::int64_t seed = 1;
    std::int64_t seeds = 1;
    std::string shard = ShardIndex().text();
    std::int64_t threads = coreCount();
    std::string out;
    bool json = false;

    zeus::Aim chosenAim() const { return *fromValue<zeus::Aim>(lowered(aim)); }
    Status checkUsage() const;
    Status checkValues() const;
};

Status DesignArguments::checkUsage() const
{
    if (int{size.has_value()} + int{!file.empty()} + int{!bestOf.empty()} != 1) {
        return fail(msg("give one of --size, FILE and --best-of"));
    }
    if (size ? area.has_value() : !file.empty() && !area) {
        return fail(size ? msg("goes with FILE, not with --size") : msg("is needed with FILE"),
                    "--area");
    }
    return {};
}

Status DesignArguments::checkValues() const
{
    constexpr std::int64_t maxSeeds = 100'000;
    return checkWithin(trials, 1, DesignBrief::maxTrials, "--trials")
        .and_then([&] { return checkWithin(seeds, 1, maxSeeds, "--seeds"); })
        .and_then([&] { return checkThreads(threads); })
        .and_then([&] { return checkMapName(builtInRegistry(), out); });
}

/// A map, and the part of it that holds the block.
struct BlockMap {
    Scenario scenario;
    std::optional<TileRect> area;
};

Result<BlockMap> bareMap(const std::string& size)
{
    std::string numbers = lowered(size);
    std::ranges::replace(numbers, 'x', ',');
    const Result<TileRect> area = parseArea(fmt::format("{0},{0},{1}", bareMargin, numbers));
    if (!area || area->isEmpty()) {
        return fail(msg("\"%1\" is not WIDTHxHEIGHT in whole tiles", size), "--size");
    }
    const auto side = [](int tiles) {
        return std::min(tiles + 2 * bareMargin, World::maxTilesAcross);
    };
    return newTileWorld(builtInRegistry(), side(area->width), side(area->height), {"city"})
        .map([&](const Scenario& scenario) { return BlockMap{scenario, *area}; });
}

Result<BlockMap> openedMap(const std::string& file, const std::optional<std::string>& areaText)
{
    const Result<TileRect> area = areaText ? parseArea(*areaText) : TileRect();
    return area
        .and_then([&](const TileRect&) { return openScenario(builtInRegistry(), file, warn); })
        .and_then([&](const Scenario& scenario) -> Result<BlockMap> {
            const Scene& scene = scenario.scene;
            if (!scene.hasModule(city::Design::module) ||
                &scene.design<city::Design>().rules() != &zeus::zeusRules()) {
                return fail(Error{msg("there is no Zeus city in it")}.inFile(file));
            }
            return BlockMap{scenario, areaText ? std::optional(*area) : std::nullopt};
        });
}

Result<DesignBrief> briefFor(const DesignArguments& arguments, const BlockMap& map)
{
    DesignBrief brief{.area = *map.area,
                      .isElite = lowered(arguments.kind) == "elite",
                      .aim = arguments.chosenAim(),
                      .allowed = zeus::usualAllowedTypes(map.scenario.scene.design<city::Design>()),
                      .withAvenues = arguments.avenues,
                      .worksInAnyTurn = arguments.anyTurn,
                      .trials = static_cast<int>(arguments.trials)};
    brief.extras = arguments.with ? namesIn(*arguments.with) : brief.extras;
    brief.allowed = arguments.allow ? namesIn(*arguments.allow) : brief.allowed;
    std::vector<std::string> kept = namesOfAll<zeus::Standing>();
    for (const std::string& name : namesIn(arguments.clear)) {
        if (name != "all" && !fromValue<zeus::Standing>(name)) {
            return fail(unknownName(msg("sort"), name, namesOfAll<zeus::Standing>()), "--clear");
        }
        std::erase_if(kept, [&](const std::string& sort) { return name == "all" || sort == name; });
    }
    brief.kept = *fromValue<std::vector<zeus::Standing>>(toValue(kept));
    return brief;
}

/// Keeps the best of the maps that it is shown. Their order makes no difference.
class BestMap {
public:
    explicit BestMap(zeus::Aim aim) : m_aim(aim) {}

    void consider(BlockMap map)
    {
        const std::shared_ptr<const city::CityPlan> made = city::planCity(map.scenario.scene);
        const zeus::ZeusPlan& plan = zeus::asZeusPlan(*made);
        const zeus::PlanTotals totals = plan.totalsOf(map.area);
        if (!m_plan || zeus::isBetter(totals, m_totals, m_aim) ||
            (!zeus::isBetter(m_totals, totals, m_aim) &&
             plan.graph().fingerprint() < zeus::asZeusPlan(*m_plan).graph().fingerprint())) {
            m_map = std::move(map);
            m_plan = made;
            m_totals = totals;
        }
    }

    Status saveAndPrint(const DesignArguments& arguments) const
    {
        if (!m_map) {
            return fail(zeus::noBlockFound());
        }
        noteAssumptions(m_map->scenario.scene);
        return saveScenario(m_map->scenario, arguments.out, warn, arguments.file).map([&] {
            const zeus::ZeusPlan& plan = zeus::asZeusPlan(*m_plan);
            if (arguments.json) {
                printResult(plan.report(m_map->area), true);
                return;
            }
            for (const Message& line : plan.summarise(m_map->area).lines()) {
                printLine(line.english());
            }
        });
    }

private:
    zeus::Aim m_aim;
    std::optional<BlockMap> m_map;
    std::shared_ptr<const city::CityPlan> m_plan;
    zeus::PlanTotals m_totals;
};

Status searchSeeds(const DesignArguments& arguments, const BlockMap& map, DesignBrief brief,
                   BestMap& best)
{
    const Result<ShardIndex> shard = ShardIndex::parse(arguments.shard);
    if (!shard || shard->count > arguments.seeds) {
        return fail(shard ? msg("there are more shards than seeds") : shard.error().cause,
                    "--shard");
    }
    const std::int64_t count = shard->sizeIn(arguments.seeds);
    const Search search{static_cast<int>(arguments.threads), {}, [](double done) {
                            showProgress(fmt::format("{:.0f} % searched", 100 * done));
                        }};
    for (std::int64_t i = 0; i < count; ++i) {
        brief.seed = static_cast<std::int64_t>(static_cast<std::uint64_t>(arguments.seed) +
                                               shard->runAt(i) - 1);
        const Result<zeus::Site> site = zeus::Site::survey(map.scenario.scene, brief);
        if (!site) {
            return fail(site.error());
        }
        const std::vector<zeus::DesignedBlock> blocks =
            *zeus::searchBlocks(*site, search.step(i, count));
        showProgress({});
        if (!blocks.empty()) {
            BlockMap built = map;
            built.scenario.scene = site->scene();
            blocks.front().paste.apply(built.scenario.scene);
            built.area = arguments.size ? std::nullopt : map.area;
            best.consider(std::move(built));
        }
    }
    return {};
}

Status checkOut(const DesignArguments& arguments, const std::vector<std::string>& inputs)
{
    return checkOutputOption("--out", arguments.out,
                             formatForName(builtInRegistry(), arguments.out), inputs);
}

Status designOn(const DesignArguments& arguments, BlockMap map, BestMap& best)
{
    for (const auto& [name, value] :
         {std::pair("difficulty", arguments.difficulty), std::pair("people", arguments.people)}) {
        if (value) {
            city::ChangeSettings::of(name, lowered(*value)).apply(map.scenario.scene);
        }
    }
    // The map itself is not among the inputs: it may be replaced.
    return checkOut(arguments, filesNamedBy(map.scenario))
        .and_then([&] { return briefFor(arguments, map); })
        .and_then(
            [&](const DesignBrief& brief) { return searchSeeds(arguments, map, brief, best); });
}

Status compareShards(const DesignArguments& arguments, BestMap& best)
{
    Status status = checkOut(arguments, arguments.bestOf);
    for (const std::string& file : arguments.bestOf) {
        status = status.and_then([&] { return openedMap(file, arguments.area); })
                     .map([&](BlockMap&& map) { best.consider(std::move(map)); });
    }
    return status;
}

Status design(const DesignArguments& arguments)
{
    BestMap best(arguments.chosenAim());
    return arguments.checkValues()
        .and_then([&] {
            if (!arguments.bestOf.empty()) {
                return compareShards(arguments, best);
            }
            return (arguments.size ? bareMap(*arguments.size)
                                   : openedMap(arguments.file, arguments.area))
                .and_then([&](const BlockMap& map) { return designOn(arguments, map, best); });
        })
        .and_then([&] { return best.saveAndPrint(arguments); });
}

} // namespace

Subcommand designCommand()
{
    const auto arguments = std::make_shared<DesignArguments>();
    return {
        "design",
        "Design a Zeus housing block with as many top-level houses as will always be served",
        "--size 17x26 --with none --trials 16 --out block.roam",
        {{"FILE", "", "A city to design in, round what stands there", &arguments->file},
         {"--area", "X,Y,W,H", "The part of FILE to fill", &arguments->area},
         {"--size", "WxH", "Fill a bare rectangle instead", &arguments->size},
         {"--kind",
          "KIND",
          "common or elite (common)",
          &arguments->kind,
          false,
          {"common", "elite"}},
         {"--aim", "AIM",
          "The most people, the fewest workers a head, or the least cost a head (people)",
          &arguments->aim, false, namesOfAll<zeus::Aim>()},
         {"--difficulty", "NAME",
          "beginner, mortal, hero, titan or olympian (the document's, or hero)",
          &arguments->difficulty, false, namesOfAll<zeus::Difficulty>()},
         {"--people", "NAME", "greek or atlantean (the document's, or greek)", &arguments->people,
          false, namesOfAll<zeus::People>()},
         {"--with", "TYPE,...",
          "Services besides those that the level needs, or none (infirmary,tax_office)",
          &arguments->with},
         {"--allow", "TYPE,...",
          "The gardens and venues to choose from (those that every player has)", &arguments->allow},
         {"--clear", "SORT,...",
          "What may go from the area: roads, houses, services, gardens, others or all (none)",
          &arguments->clear},
         {"--avenues", "", "Use avenues and boulevards too", &arguments->avenues},
         {"--any-turn", "", "The block must also work on bare land, however it is turned",
          &arguments->anyTurn},
         {"--trials", "N", fmt::format("The effort for each seed ({})", DesignBrief::usualTrials),
          &arguments->trials},
         {"--seed", "N", "The first seed of the search (1)", &arguments->seed},
         {"--seeds", "N", "How many seeds to search with, keeping the best block (1)",
          &arguments->seeds},
         {"--shard", "K/N", "Search with only the Kth of N shares of the seeds", &arguments->shard},
         {"--best-of", "FILE", "Search nothing, and keep the best of these blocks; may be repeated",
          &arguments->bestOf},
         {"--threads", "N", "The block is the same for any number (one for each core)",
          &arguments->threads},
         {"--out", "FILE", "Save the map with the block built", &arguments->out, true},
         jsonOption(arguments->json)},
        [arguments] { return design(*arguments); },
        {},
        [arguments] { return arguments->checkUsage(); }};
}

} // namespace roam::cli
