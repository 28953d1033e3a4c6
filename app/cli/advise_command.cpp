#include "app/cli/city_file.h"
#include "app/cli/output.h"
#include "app/cli/subcommands.h"
#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/city/advisor/best_places.h"
#include "core/city/advisor/district.h"
#include "core/formats/open.h"

#include <fmt/core.h>

#include <ranges>

namespace roam::cli {
namespace {

using city::Advice;
using city::Suggestion;

struct AdviseArguments {
    std::string file;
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

/// What a question led to.
struct Answer {
    Advice advice;
    Suggestion plan; ///< What `--out` builds.
};

Status AdviseArguments::checkUsage() const
{
    for (const auto& [name, isGiven, isForServe] : {std::tuple{"--count", count.has_value(), false},
                                                    {"--top", top.has_value(), false},
                                                    {"--heat", heat, false},
                                                    {"--area", area.has_value(), true},
                                                    {"--with", with.has_value(), true}}) {
        if (isGiven && isForServe != serve) {
            return fail(fmt::format("goes with {}", isForServe ? "--serve" : "--add"), name);
        }
    }
    return {};
}

Status AdviseArguments::checkValues() const
{
    constexpr int mostPlaces = 100;
    for (const auto& [name, number] : {std::pair{"--count", count}, {"--top", top}}) {
        if (number && (*number < 1 || *number > mostPlaces)) {
            return fail(fmt::format("{} is outside 1 to {}", *number, mostPlaces), name);
        }
    }
    // The map may be saved over itself.
    return checkThreads(threads.value_or(1)).and_then([&] { return checkOutput(out, {}); });
}

std::vector<std::string> commaParts(std::string_view text)
{
    std::vector<std::string> parts;
    for (const auto part : text | std::views::split(',')) {
        parts.emplace_back(trimmed({part.begin(), part.end()}));
    }
    return parts;
}

/// "Tax office" gives "tax_office".
std::string typeNamed(std::string_view text)
{
    std::string name = lowered(trimmed(text));
    std::ranges::replace_if(name, [](char letter) { return letter == ' ' || letter == '-'; }, '_');
    return name;
}

Result<TileRect> areaFrom(const std::string& text)
{
    const std::vector<std::string> parts = commaParts(text);
    std::vector<int> numbers;
    for (const std::string& part : parts) {
        if (const double number = parseNumber(part).value_or(-1);
            number >= 0 && number <= World::mostTilesAcross && number == std::floor(number)) {
            numbers.push_back(static_cast<int>(number));
        }
    }
    if (parts.size() != 4 || numbers.size() != 4) {
        return fail(fmt::format("\"{}\" is not X,Y,WIDTH,HEIGHT in whole tiles", text), "--area");
    }
    return TileRect{numbers[0], numbers[1], numbers[2], numbers[3]};
}

Result<Answer> answerAdd(const AdviseArguments& arguments, const Scene& scene,
                         const city::Search& search)
{
    const int count = static_cast<int>(arguments.count.value_or(1));
    const city::PlaceQuestion question{
        typeNamed(*arguments.type),
        static_cast<int>(arguments.top.value_or(city::PlaceQuestion::usualBest))};
    if (const Status status = question.check(*scene.design<city::Design>().catalogue); !status) {
        return fail(status.error().under("--add"));
    }
    Advice advice = *city::findPlaces(scene, question, search);
    Suggestion plan = count == 1 && !advice.suggestions.empty()
                          ? advice.suggestions.front()
                          : *city::placeSeveral(scene, question.type, advice, count, search);
    if (const auto placed = std::ssize(plan.works.buildings) + std::ssize(plan.works.roadblocks);
        advice.heat.empty()) {
        warn("there is no legal place for it by a road");
    } else if (placed < count) {
        warn(placed == 0 ? "no place brings a gain"
                         : fmt::format("no place brings a gain after the first {}", placed));
    }
    return Answer{std::move(advice), std::move(plan)};
}

Result<Answer> answerServe(const AdviseArguments& arguments, const Scene& scene,
                           const city::Search& search)
{
    const auto& design = scene.design<city::Design>();
    city::DistrictQuestion question{.types = city::DistrictQuestion::usualTypes(design)};
    if (arguments.with) {
        question.types = commaParts(*arguments.with);
        std::ranges::transform(question.types, question.types.begin(), typeNamed);
    }
    if (const Status status = question.check(*design.catalogue); !status) {
        return fail(status.error().under("--with"));
    }
    if (arguments.area) {
        const Result<TileRect> area = areaFrom(*arguments.area);
        if (!area) {
            return fail(area.error());
        }
        question.area = *area;
        if (question.housesIn(design) == 0) {
            return fail("there is no house in it", "--area");
        }
    }
    const Advice advice = *city::serveDistrict(scene, question, search);
    if (const std::vector<Tile>& left = advice.suggestions.front().effect->unserved;
        !left.empty()) {
        warn(fmt::format("{} still at times without a service, such as that at {}: look for a "
                         "missing road, or too little room for a building",
                         counted(std::ssize(left), "house is", "houses are"), left.front().text()));
    }
    return Answer{advice, advice.suggestions.front()};
}

double roundedGain(double gain)
{
    return std::round(gain * 1000) / 1000 + 0.0; // Never -0.
}

/// A record for each building and roadblock.
Value::List itemsOf(const Suggestion& suggestion)
{
    Value::List items;
    const auto add = [&](std::string_view type, Tile at, int turn) {
        items.emplace_back(Value::Record{
            {"type", type},
            {"x", at.x},
            {"y", at.y},
            {"turn", turn},
            {"long_way_home", std::ranges::count(suggestion.effect->longWaysHome, at) > 0}});
    };
    for (const city::Building& building : suggestion.works.buildings) {
        add(building.type, building.at, building.turn.value_or(0));
    }
    for (const Tile tile : suggestion.works.roadblocks) {
        add(city::roadblockType, tile, 0);
    }
    return items;
}

Value withEffect(Value record, const city::Effect& effect)
{
    record.set("gain", roundedGain(effect.gain));
    record.set("houses_gained", effect.gained.size());
    record.set("houses_lost", effect.lost.size());
    record.set("houses_unserved", effect.unserved.size());
    return record;
}

Value recordOf(const AdviseArguments& arguments, const Answer& answer)
{
    Value record = Value::Record();
    if (!arguments.serve) {
        Value::List places;
        for (const Suggestion& suggestion : answer.advice.suggestions) {
            places.push_back(withEffect(itemsOf(suggestion).front(), *suggestion.effect));
        }
        record.set("places", std::move(places));
        record.set("legal_places", answer.advice.heat.size());
    }
    record.set("plan",
               withEffect(Value::Record{{"build", itemsOf(answer.plan)}}, *answer.plan.effect));
    record.set("search_seeds", toValue(answer.advice.searched));
    record.set("confirmation_seeds", toValue(answer.advice.confirmed));
    if (arguments.heat) {
        Value::List heat;
        for (const auto& [tiles, turn, gain] : answer.advice.heat) {
            heat.emplace_back(Value::Record{
                {"x", tiles.x}, {"y", tiles.y}, {"turn", turn}, {"gain", roundedGain(gain)}});
        }
        record.set("heat", std::move(heat));
    }
    return record;
}

std::string effectText(const city::Effect& effect)
{
    return fmt::format("gain {}; {} gained, {} lost, {} still unserved{}", decimal(effect.gain, 1),
                       counted(std::ssize(effect.gained), "house"), effect.lost.size(),
                       effect.unserved.size(),
                       effect.longWaysHome.empty() ? "" : "; by the long way home");
}

void printForPeople(const AdviseArguments& arguments, const Answer& answer,
                    const city::Catalogue& catalogue)
{
    const auto line = [](const std::string& text) { print(Error{text}.message() + '\n'); };
    if (!arguments.serve && !answer.advice.suggestions.empty()) {
        line(
            fmt::format("The best of {}:", counted(std::ssize(answer.advice.heat), "legal place")));
        for (int rank = 0; const Suggestion& each : answer.advice.suggestions) {
            line(fmt::format("{:>3}. {}: {}", ++rank, each.works.text(catalogue),
                             effectText(*each.effect)));
        }
    }
    const city::Works& works = answer.plan.works;
    line(fmt::format("Plan: {}: {}", works.isEmpty() ? "nothing" : works.text(catalogue),
                     effectText(*answer.plan.effect)));
    if (const Value::List items = itemsOf(answer.plan); items.size() > 1) {
        for (const Value& item : items) {
            line(fmt::format("  - {} at {}, {}", item["type"].text(), item["x"].text(),
                             item["y"].text()));
        }
    }
    line(fmt::format("Confirmed on {} that the search did not use.",
                     counted(answer.advice.confirmed.count, "seed")));
}

Status advise(const AdviseArguments& arguments)
{
    Result<Scenario> scenario =
        arguments.checkValues().and_then([&] { return openCity(arguments.file); });
    if (!scenario) {
        return fail(scenario.error());
    }
    Scene scene = scenario->scene;
    scene.seed = arguments.seed.value_or(scene.seed);
    const city::Search search{static_cast<int>(arguments.threads.value_or(coreCount()))};
    const Result<Answer> answer =
        (arguments.serve ? answerServe : answerAdd)(arguments, scene, search);
    if (!answer) {
        return fail(answer.error());
    }
    warnOfLiveEdits(*scenario, "the advice");
    if (arguments.out) {
        scenario->scene = answer->plan.works.builtOn(scenario->scene);
        if (Status saved = saveScenario(*scenario, *arguments.out, warn); !saved) {
            return saved;
        }
    }
    if (arguments.json || arguments.heat) {
        printResult(recordOf(arguments, *answer), arguments.json);
    } else {
        printForPeople(arguments, *answer, *scene.design<city::Design>().catalogue);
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
        {fileOption(arguments->file),
         {"--add", "TYPE", "Rank the places for a service building, or for a roadblock",
          &arguments->type},
         {"--count", "N", "How many to add, each given those before it (1)", &arguments->count},
         {"--top", "N", "How many places to list for the first (5)", &arguments->top},
         {"--heat", "", "Also list every legal place, with its estimated gain", &arguments->heat},
         {"--serve", "", "Plan the buildings and roadblocks that leave no house unserved",
          &arguments->serve},
         {"--area", "X,Y,WIDTH,HEIGHT", "The district to serve (the whole city)", &arguments->area},
         {"--with", "TYPE,...",
          "The buildings to serve it with (fountain, infirmary, maintenance_office and those "
          "that the city has)",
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
