#include "app/cli/city_file.h"
#include "app/cli/output.h"
#include "app/cli/subcommands.h"
#include "core/base/range.h"
#include "core/base/text.h"
#include "core/modules/city/analysis/coverage.h"

#include <fmt/core.h>

namespace roam::cli {
namespace {

using city::CityGraph;
using city::Coverage;

constexpr std::int64_t maxRuns = 1000;
constexpr int maxYears = 100;

struct CoverageArguments {
    CityFile map;
    std::optional<std::string> duration;
    std::int64_t runs = city::CoverageOptions().runs;
    std::optional<std::int64_t> seed;
    std::optional<std::int64_t> speed;
    bool json = false;
};

/// Nothing stands for the usual length, if none was given.
Result<std::optional<int>> cyclesFrom(const CoverageArguments& arguments,
                                      const city::RuleSet& rules)
{
    if (!arguments.duration) {
        return std::nullopt;
    }
    const Result<Tick> ticks = parseDuration(*arguments.duration, rules.calendar().units);
    if (!ticks) {
        return fail(ticks.error().under("--for"));
    }
    const Tick cycle = rules.timing().ticksPerCycle();
    if (*ticks <= 0 || *ticks > cycle * rules.timing().cyclesPerYear * maxYears) {
        return fail(msg("must be more than 0 and at most %1y", maxYears), "--for");
    }
    return static_cast<int>((*ticks + cycle - 1) / cycle);
}

Status checkSpeed(std::optional<std::int64_t> speed, const city::RuleSet& rules)
{
    if (!speed) {
        return {};
    }
    using Limits = std::numeric_limits<int>;
    const auto value =
        static_cast<int>(std::clamp<std::int64_t>(*speed, Limits::min(), Limits::max()));
    const Status status = rules.checkTuning({.speedValue = value});
    return status ? status : fail(status.error().cause, "--speed");
}

Result<city::CoverageOptions> optionsFrom(const CoverageArguments& arguments, const Scene& scene)
{
    const city::RuleSet& rules = scene.design<city::Design>().rules();
    return cyclesFrom(arguments, rules).and_then([&](std::optional<int> cycles) {
        return checkWithin(arguments.runs, 1, maxRuns, "--runs")
            .and_then([&] { return checkSpeed(arguments.speed, rules); })
            .map([&] {
                return city::CoverageOptions{.firstSeed = arguments.seed.value_or(scene.seed),
                                             .runs = static_cast<int>(arguments.runs),
                                             .cycles = cycles};
            });
    });
}

Value spawnersOf(const CityGraph& graph, const Coverage& coverage)
{
    const auto tileOf = [&](city::Node node) {
        return node != city::noNode ? toValue(graph.roads().tileOf(node)) : Value();
    };
    Value::List spawners;
    for (const city::PlacedBuilding& building : graph.buildings()) {
        if (building.spawnerCount > 0) {
            spawners.emplace_back(
                Value::Record{{"type", building.type->name},
                              {"x", building.at().x},
                              {"y", building.at().y},
                              {"exit", tileOf(building.exit)},
                              {"entry", tileOf(graph.spawners()[building.firstSpawner].entry)},
                              {"farthest_tiles", coverage.farthestTiles[building.firstSpawner]}});
        }
    }
    return spawners;
}

Value housesOf(const CityGraph& graph, const Coverage& coverage)
{
    Value::List houses;
    for (const int house : graph.houses()) {
        Value served = Value::Record();
        Value waits = Value::Record();
        for (const int service : graph.services()) {
            const std::string_view name = graph.catalogue().services()[service].name;
            served.set(name, coverage.shareOf(house, service));
            waits.set(name, toValue(coverage.longestWaitDays(house, service)));
        }
        const Tile at = graph.buildings()[house].at();
        houses.emplace_back(Value::Record{{"x", at.x},
                                          {"y", at.y},
                                          {"served", std::move(served)},
                                          {"longest_wait_days", std::move(waits)}});
    }
    return houses;
}

void printServices(const CityGraph& graph, const Coverage& coverage)
{
    print(fmt::format("{:<16}{:>8}{:>11}{:>8}  {}\n", "houses with", "always", "sometimes", "never",
                      "longest wait"));
    for (const int service : graph.services()) {
        std::map<city::Grade, int> houses;
        std::optional<int> wait;
        for (const int house : graph.houses()) {
            ++houses[coverage.gradeOf(house, service)];
            wait = std::max(wait, coverage.longestWaitDays(house, service));
        }
        print(fmt::format("{:<16}{:>8}{:>11}{:>8}  {}\n",
                          graph.catalogue().services()[service].name, houses[city::Grade::Always],
                          houses[city::Grade::Sometimes], houses[city::Grade::Never],
                          wait ? plural("%n day(s)", *wait).english() : "-"));
    }
}

void printNeeds(const CityGraph& graph, const Coverage& coverage)
{
    const std::vector<int> necessities = graph.necessities();
    for (const int house : graph.houses()) {
        std::vector<std::string> needs;
        for (const int service : necessities) {
            if (const double share = coverage.shareOf(house, service); share < 1) {
                needs.push_back(
                    fmt::format("{} {}", graph.catalogue().services()[service].name,
                                share > 0 ? city::shareText(share).english() : "never"));
            }
        }
        if (!needs.empty()) {
            printLine(fmt::format("{}: {}", graph.buildings()[house].name().english(),
                                  join(needs, "; ")));
        }
    }
}

Status measure(const CoverageArguments& arguments)
{
    Result<OpenedCity> opened = arguments.map.open();
    if (!opened) {
        return fail(opened.error());
    }
    Scene& scene = opened->scene;
    const Result<city::CoverageOptions> options = optionsFrom(arguments, scene);
    if (!options) {
        return fail(options.error());
    }
    if (arguments.speed) {
        for (city::Building& building : scene.editDesign<city::Design>().buildings) {
            building.tuning.speedValue = static_cast<int>(*arguments.speed);
        }
    }

    const std::shared_ptr<const CityGraph> graph = CityGraph::of(scene);
    const Coverage coverage = *Coverage::measure(graph, *options);
    Value result = Value::Record{{"sources", spawnersOf(*graph, coverage)}};
    if (arguments.json) {
        result.set("houses", housesOf(*graph, coverage));
    }
    printResult(result, arguments.json);
    if (!arguments.json) {
        printServices(*graph, coverage);
        printNeeds(*graph, coverage);
    }
    return {};
}

} // namespace

Subcommand coverageCommand()
{
    const auto arguments = std::make_shared<CoverageArguments>();
    return {"coverage",
            "Measure how much of the time each house has each service",
            "example:polis --runs 4 --json",
            {fileOption(arguments->map.file),
             arguments->map.atOption(),
             {"--for", "DURATION", "The time measured, after a year's warm-up (2y)",
              &arguments->duration},
             {"--runs", "N", "How many seeds to run (8)", &arguments->runs},
             {"--seed", "N", "The first seed, in place of the document's", &arguments->seed},
             {"--speed", "VALUE", "Give every walker this speed value, 0 to 18", &arguments->speed},
             jsonOption(arguments->json)},
            [arguments] { return measure(*arguments); }};
}

} // namespace roam::cli
