/// \file
/// `appeal` and `report`: what a Zeus city becomes.

#include "app/cli/city_file.h"
#include "app/cli/output.h"
#include "app/cli/subcommands.h"
#include "core/base/text.h"
#include "core/modules/city/model/commands.h"
#include "core/modules/city/zeus/plan/plan_words.h"
#include "core/modules/city/zeus/zeus_rules.h"

#include <fmt/core.h>

namespace roam::cli {
namespace {

using zeus::ZeusPlan;

struct PlanArguments {
    CityFile city;
    std::optional<std::string> difficulty;
    std::optional<std::string> area;
    bool assumesServed = false;
    bool json = false;

    std::vector<Option> options()
    {
        const auto names = namesOf(zeus::Difficulty());
        return {fileOption(city.file),
                {"--area", "X,Y,W,H", "Take only this rectangle (the whole city)", &area},
                {"--difficulty",
                 "NAME",
                 "beginner, mortal, hero, titan or olympian (the document's)",
                 &difficulty,
                 false,
                 {names.begin(), names.end()}},
                {"--assume-served", "", "Take every need but appeal as met", &assumesServed},
                city.atOption()};
    }
};

using PrintPlan = void (*)(const ZeusPlan&, const std::optional<TileRect>&, const PlanArguments&);

Status runOnPlan(const PlanArguments& arguments, PrintPlan printPlan)
{
    const Result<TileRect> area = arguments.area ? parseArea(*arguments.area) : TileRect();
    return area.and_then([&](const TileRect&) { return arguments.city.open(); })
        .and_then([&](OpenedCity&& opened) -> Status {
            Scene& scene = opened.scene;
            if (&scene.design<city::Design>().rules() != &zeus::zeusRules()) {
                return fail(Error{msg("it is not a Zeus city")}.inFile(arguments.city.file));
            }
            if (arguments.area && area->intersected(scene.world.bounds()).isEmpty()) {
                return fail(msg("it has no tile of the map, which is %1 x %2",
                                scene.world.bounds().width, scene.world.bounds().height),
                            "--area");
            }
            if (arguments.difficulty) {
                city::ChangeSettings::of("difficulty", lowered(*arguments.difficulty)).apply(scene);
            }
            auto analysis = city::CityAnalysis::started(scene);
            analysis.measure(scene, {});
            using enum ZeusPlan::Serving;
            printPlan(ZeusPlan(scene, analysis, arguments.assumesServed ? Assumed : Measured),
                      arguments.area ? std::optional(*area) : std::nullopt, arguments);
            return {};
        });
}

void printAppeal(const ZeusPlan& plan, const std::optional<TileRect>& area,
                 const PlanArguments& /*arguments*/)
{
    std::string rows = "x,y,appeal\n";
    for (const auto& [tile, appeal] : plan.appeal().tilesIn(area.value_or(plan.world().bounds()))) {
        rows += fmt::format("{},{},{}\n", tile.x, tile.y, appeal);
    }
    print(rows);
}

void printReport(const ZeusPlan& plan, const std::optional<TileRect>& area,
                 const PlanArguments& arguments)
{
    if (arguments.json) {
        printResult(plan.report(area), true);
        return;
    }
    for (const Message& line : plan.summarise(area).lines()) {
        printLine(line.english());
    }
    for (int index = 0; index < std::ssize(plan.graph().buildings()); ++index) {
        if (!plan.isIn(index, area)) {
            continue;
        }
        const Message name = plan.graph().buildings()[index].definiteName().capitalized();
        if (const zeus::PlannedHouse* house = plan.houseOf(index);
            house != nullptr && !plan.lacksOf(*house).empty()) {
            printLine(fmt::format("{} is {}, and needs {}", name.english(),
                                  zeus::nounsOf(plan, house->reached).a,
                                  zeus::lacksText(plan, plan.lacksOf(*house)).english()));
        }
        if (const std::optional<zeus::Risk>& risk = plan.riskOf(index)) {
            printLine(name.english() + ' ' + zeus::riskText(*risk).english());
        }
    }
}

} // namespace

Subcommand appealCommand()
{
    const auto arguments = std::make_shared<PlanArguments>();
    return {"appeal", "Print the appeal of a Zeus city's tiles as CSV", "example:polis",
            arguments->options(), [arguments] { return runOnPlan(*arguments, printAppeal); }};
}

Subcommand reportCommand()
{
    const auto arguments = std::make_shared<PlanArguments>();
    std::vector<Option> options = arguments->options();
    options.push_back(jsonOption(arguments->json));
    return {"report", "Say what a Zeus city's houses become, and what it costs and needs",
            "example:polis --difficulty titan --json", std::move(options),
            [arguments] { return runOnPlan(*arguments, printReport); }};
}

} // namespace roam::cli
