#include "app/cli/advice_output.h"
#include "app/cli/city_file.h"
#include "app/cli/output.h"
#include "app/cli/subcommands.h"
#include "core/base/parallel.h"
#include "core/base/range.h"
#include "core/base/split.h"
#include "core/base/text.h"
#include "core/document/convert.h"
#include "core/document/named_files.h"
#include "core/document/open.h"
#include "core/modules/city/advisor/advisor_rules.h"
#include "core/modules/city/advisor/best_places.h"
#include "core/modules/city/advisor/district.h"
#include "core/registry/built_in_registry.h"

namespace roam::cli {
namespace {

using city::Advice;
using city::Suggestion;

struct AdviseArguments {
    CityFile map;
    std::optional<std::string> type;
    std::optional<std::int64_t> count;
    std::optional<std::int64_t> top;
    bool heat = false;
    bool serve = false;
    std::optional<std::string> area;
    std::optional<std::string> with;
    std::optional<std::int64_t> seed;
    std::optional<std::int64_t> threads;
    std::optional<std::string> out;
    bool json = false;

    Status checkUsage() const;
    Status checkValues() const;
};

Status AdviseArguments::checkUsage() const
{
    for (const auto& [name, isGiven, isForServe] : {std::tuple{"--count", count.has_value(), false},
                                                    {"--top", top.has_value(), false},
                                                    {"--heat", heat, false},
                                                    {"--area", area.has_value(), true},
                                                    {"--with", with.has_value(), true}}) {
        if (isGiven && isForServe != serve) {
            return fail(isForServe ? msg("goes with --serve") : msg("goes with --add"), name);
        }
    }
    return {};
}

Status AdviseArguments::checkValues() const
{
    constexpr int maxPlaces = 100;
    return checkWithin(count.value_or(1), 1, maxPlaces, "--count")
        .and_then([&] { return checkWithin(top.value_or(1), 1, maxPlaces, "--top"); })
        .and_then([&] { return checkThreads(threads.value_or(1)); })
        .and_then([&] { return out ? checkMapName(builtInRegistry(), *out) : Status(); });
}

Result<Answer> answerAdd(const AdviseArguments& arguments, const Scene& scene, const Search& search)
{
    const int count = static_cast<int>(arguments.count.value_or(1));
    const city::PlaceQuestion question{
        typeNamed(*arguments.type),
        static_cast<int>(arguments.top.value_or(city::PlaceQuestion::usualBest))};
    if (const Status status = question.check(*scene.design<city::Design>().catalogue); !status) {
        return fail(status.error().under("--add"));
    }
    Advice advice = *city::findPlaces(scene, question, search);
    Suggestion chosen = count == 1 && !advice.suggestions.empty()
                            ? advice.suggestions.front()
                            : *city::placeSeveral(scene, question.type, advice, count, search);
    if (const auto placed = std::ssize(chosen.plan.buildings) + std::ssize(chosen.plan.roadblocks);
        advice.heat.empty()) {
        warn(msg("there is no legal place for it by a road"));
    } else if (placed < count) {
        warn(placed == 0 ? msg("no place brings a gain")
                         : msg("no place brings a gain after the first %1", placed));
    }
    return Answer{std::move(advice), std::move(chosen), true};
}

Result<Answer> answerServe(const AdviseArguments& arguments, const Scene& scene,
                           const Search& search)
{
    const auto& design = scene.design<city::Design>();
    city::DistrictQuestion question{.types = city::DistrictQuestion::usualTypes(design)};
    if (arguments.with) {
        question.types.clear();
        std::ranges::transform(splitAt(*arguments.with, ","), std::back_inserter(question.types),
                               typeNamed);
    }
    if (const Status status = question.check(*design.catalogue); !status) {
        return fail(status.error().under("--with"));
    }
    if (arguments.area) {
        const Result<TileRect> area = parseArea(*arguments.area);
        if (!area) {
            return fail(area.error());
        }
        question.area = *area;
        if (question.housesIn(design) == 0) {
            return fail(msg("there is no house in it"), "--area");
        }
    }
    const Advice advice = arguments.with ? *city::serveDistrict(scene, question, search)
                                         : *city::raiseDistrict(scene, question, search);
    for (const Message& obstacle : advice.suggestions.front().obstacles) {
        warn(obstacle);
    }
    if (const std::vector<Tile>& left = advice.suggestions.front().effect->unserved;
        arguments.with && !left.empty()) {
        warn(plural("%n (house is|houses are) still at times without a service, such as that at "
                    "%1: without --with, the advisor can add roads and schools, and says what "
                    "stands in the way",
                    std::ssize(left), left.front().text()));
    }
    return Answer{advice, advice.suggestions.front()};
}

/// A plan for a later moment may depend on the Live edits before it, so it is logged as Live edits
/// too.
Scenario withPlan(const OpenedCity& opened, const city::BuildPlan& plan, bool live)
{
    Scenario scenario = opened.scenario;
    if (live) {
        for (const Command& command : plan.commands()) {
            scenario.addInput(opened.scene.tick, command);
        }
    } else {
        scenario.scene = plan.builtOn(scenario.scene);
    }
    return scenario;
}

Status advise(const AdviseArguments& arguments)
{
    const Result<OpenedCity> opened =
        arguments.checkValues().and_then([&] { return arguments.map.open(); });
    if (!opened) {
        return fail(opened.error());
    }
    if (const Status status = city::checkHasAdvisor(opened->scene.design<city::Design>().rules());
        !status) {
        return fail(status.error().inFile(arguments.map.file));
    }
    // The map itself is not among these: it may be replaced.
    if (Status status = checkOutputOption(
            "--out", arguments.out, formatForName(builtInRegistry(), arguments.out.value_or("")),
            filesNamedBy(opened->scenario));
        !status) {
        return status;
    }
    Scene scene = opened->scene;
    scene.seed = arguments.seed.value_or(scene.seed);
    const Search search{static_cast<int>(arguments.threads.value_or(coreCount()))};
    const Result<Answer> answer =
        (arguments.serve ? answerServe : answerAdd)(arguments, scene, search);
    if (!answer) {
        return fail(answer.error());
    }
    if (arguments.out) {
        const Scenario built = withPlan(*opened, answer->chosen.plan, arguments.map.at.has_value());
        if (Status saved = saveScenario(built, *arguments.out, warn, arguments.map.file); !saved) {
            return saved;
        }
    }
    if (arguments.json || arguments.heat) {
        printResult(adviceRecord(*answer, arguments.heat), arguments.json);
    } else {
        printAdvice(*answer, *scene.design<city::Design>().catalogue);
    }
    return {};
}

} // namespace

Subcommand adviseCommand()
{
    const auto arguments = std::make_shared<AdviseArguments>();
    return {
        "advise",
        "Find the best places for a service building or a roadblock, or serve a district",
        "example:linear-city --add maintenance_office --count 3 --out better.roam",
        {fileOption(arguments->map.file),
         arguments->map.atOption(),
         {"--add", "TYPE", "Rank the places for a service building, or for a roadblock",
          &arguments->type},
         {"--count", "N", "How many to add, each given those before it (1)", &arguments->count},
         {"--top", "N", "How many places to list for the first (5)", &arguments->top},
         {"--heat", "", "Also list every legal place, with its estimated gain", &arguments->heat},
         {"--serve", "", "Plan few changes that leave no house unserved or below its top level",
          &arguments->serve},
         {"--area", "X,Y,WIDTH,HEIGHT", "The district to serve (the whole city)", &arguments->area},
         {"--with", "TYPE,...",
          "Add only these service buildings, and roadblocks (whatever the houses need)",
          &arguments->with},
         {"--seed", "N", "The first seed to confirm on, in place of the document's",
          &arguments->seed},
         {"--threads", "N", "The results are the same for any number (one for each core)",
          &arguments->threads},
         {"--out", "FILE", "Save the map with the plan built", &arguments->out},
         jsonOption(arguments->json)},
        [arguments] { return advise(*arguments); },
        {"--add", "--serve"},
        [arguments] { return arguments->checkUsage(); }};
}

} // namespace roam::cli
