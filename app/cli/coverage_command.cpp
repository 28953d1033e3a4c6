#include "app/cli/city_file.h"
#include "app/cli/output.h"
#include "app/cli/subcommands.h"
#include "core/base/range.h"
#include "core/base/text.h"
#include "core/modules/city/analysis/coverage.h"

#include <fmt/core.h>

namespace roam::cli {
namespace {

using city::Coverage;
using city::Town;

constexpr std::int64_t mostRuns = 1000;
constexpr int mostYears = 100;
constexpr Tick ticksPerCycle = ticksPerFrame * framesPerCycle;

struct CoverageArguments {
    CityFile map;
    std::string duration = "2y";
    std::int64_t runs = city::CoverageOptions().runs;
    std::optional<std::int64_t> seed;
    std::optional<std::int64_t> speed;
    bool json = false;
};

Result<city::CoverageOptions> optionsFrom(const CoverageArguments& arguments, const Scene& scene)
{
    const Result<Tick> ticks = parseDuration(arguments.duration, CityUnits::Allowed);
    if (!ticks) {
        return fail(ticks.error().under("--for"));
    }
    if (*ticks <= 0 || *ticks > ticksPerCycle * city::cyclesPerYear * mostYears) {
        return fail(fmt::format("must be more than 0 and at most {}y", mostYears), "--for");
    }
    return checkWithin(arguments.runs, 1, mostRuns, "--runs")
        .and_then([&] {
            return checkWithin(arguments.speed.value_or(0), 0, city::fastestSpeedValue, "--speed");
        })
        .map([&] {
            return city::CoverageOptions{
                .firstSeed = arguments.seed.value_or(scene.seed),
                .runs = static_cast<int>(arguments.runs),
                .cycles = static_cast<int>((*ticks + ticksPerCycle - 1) / ticksPerCycle)};
        });
}

Value sourcesOf(const Town& town, const Coverage& coverage)
{
    const auto tileOf = [&](city::Node node) {
        return node != city::noNode ? toValue(town.roads().tileOf(node)) : Value();
    };
    Value::List sources;
    for (const city::Site& site : town.sites()) {
        if (site.sourceCount > 0) {
            sources.emplace_back(
                Value::Record{{"type", site.type->name},
                              {"x", site.at().x},
                              {"y", site.at().y},
                              {"exit", tileOf(site.exit)},
                              {"entry", tileOf(town.sources()[site.firstSource].entry)},
                              {"farthest_tiles", coverage.farthestTiles[site.firstSource]}});
        }
    }
    return sources;
}

Value housesOf(const Town& town, const Coverage& coverage)
{
    Value::List houses;
    for (const int house : town.houses()) {
        Value served = Value::Record();
        Value waits = Value::Record();
        for (const int service : town.services()) {
            const std::string_view walker = city::housesServed[service].name;
            served.set(walker, coverage.shareOf(house, service));
            waits.set(walker, toValue(coverage.longestWaitDays(house, service)));
        }
        const Tile at = town.sites()[house].at();
        houses.emplace_back(Value::Record{{"x", at.x},
                                          {"y", at.y},
                                          {"served", std::move(served)},
                                          {"longest_wait_days", std::move(waits)}});
    }
    return houses;
}

void printServices(const Town& town, const Coverage& coverage)
{
    print(fmt::format("{:<16}{:>8}{:>11}{:>8}  {}\n", "houses with", "always", "sometimes", "never",
                      "longest wait"));
    for (const int service : town.services()) {
        std::map<city::Grade, int> houses;
        std::optional<int> wait;
        for (const int house : town.houses()) {
            ++houses[coverage.gradeOf(house, service)];
            wait = std::max(wait, coverage.longestWaitDays(house, service));
        }
        print(fmt::format("{:<16}{:>8}{:>11}{:>8}  {}\n", city::housesServed[service].name,
                          houses[city::Grade::Always], houses[city::Grade::Sometimes],
                          houses[city::Grade::Never], wait ? counted(*wait, "day") : "-"));
    }
}

void printWants(const Town& town, const Coverage& coverage)
{
    const std::vector<int> necessities = town.necessities();
    for (const int house : town.houses()) {
        std::vector<std::string> wants;
        for (const int service : necessities) {
            if (const double share = coverage.shareOf(house, service); share < 1) {
                wants.push_back(fmt::format("{} {}", city::housesServed[service].name,
                                            share > 0 ? city::shareText(share) : "never"));
            }
        }
        if (!wants.empty()) {
            printLine(fmt::format("{}: {}", town.sites()[house].name(), join(wants, "; ")));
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

    const std::shared_ptr<const Town> town = Town::of(scene);
    const Coverage coverage = *Coverage::measure(town, *options);
    Value result = Value::Record{{"sources", sourcesOf(*town, coverage)}};
    if (arguments.json) {
        result.set("houses", housesOf(*town, coverage));
    }
    printResult(result, arguments.json);
    if (!arguments.json) {
        printServices(*town, coverage);
        printWants(*town, coverage);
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
