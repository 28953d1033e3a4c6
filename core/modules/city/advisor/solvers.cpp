#include "core/modules/city/advisor/solvers.h"

#include "core/base/text.h"
#include "core/modules/city/advisor/advice_overlay.h"
#include "core/modules/city/advisor/advisor_rules.h"
#include "core/modules/city/advisor/best_places.h"
#include "core/modules/city/advisor/district.h"
#include "core/modules/city/advisor/places.h"
#include "core/modules/city/model/rule_set.h"

namespace roam::city {
namespace {

std::vector<Message> effectLines(const Suggestion& suggestion)
{
    if (!suggestion.effect) {
        return {msg("Gain of about %1", fixed(suggestion.expectedGain, 1))};
    }
    const Effect& effect = *suggestion.effect;
    std::vector lines{msg("Gain %1 · houses gained %2, lost %3", fixed(effect.gain, 1),
                          effect.gained.size(), effect.lost.size())};
    if (!effect.longWaysHome.empty()) {
        lines.push_back(msg("Uses the long way home"));
    }
    return lines;
}

Solution solutionOf(const Scene& scene, const Suggestion& suggestion)
{
    const BuildPlan& plan = suggestion.plan;
    return {.key = plan.firstCorner().text(),
            .lines = effectLines(suggestion),
            .commands = plan.commands(),
            .appliedNotice = msg("Built: %1", plan.text(*scene.design<Design>().catalogue)),
            .preview = previewOf(scene, suggestion),
            .builtOn = plan.extent(*scene.design<Design>().catalogue),
            .where = plan.firstCorner().centre()};
}

/// All but the solutions.
SolverResult resultOf(const Advice& advice)
{
    return {.conclusion = confirmationText(advice), .overlay = [advice](DrawList preview) {
                return adviceOverlay(advice, std::move(preview));
            }};
}

SolverResult placesResult(const Scene& scene, const Advice& advice)
{
    SolverResult result = resultOf(advice);
    for (const Suggestion& suggestion : advice.suggestions) {
        Solution& solution = result.solutions.emplace_back(solutionOf(scene, suggestion));
        solution.title = msg("#%1 at %2", result.solutions.size(), solution.key);
    }
    if (advice.suggestions.empty()) {
        result.conclusion = advice.heat.empty() ? msg("There is no legal place for it by a road.")
                                                : msg("No place brings a gain.");
    }
    return result;
}

SolverResult districtResult(const Scene& scene, const Advice& advice)
{
    SolverResult result = resultOf(advice);
    const Suggestion& best = advice.suggestions.front();
    const std::size_t unserved = best.effect ? best.effect->unserved.size() : 0;
    if (best.plan.isEmpty()) {
        const Message inWant =
            scene.design<Design>().rules().advisor()->canRaiseHouses()
                ? msg("No service building or roadblock that fits would help. Houses in "
                      "want: %1. Improve this block can also add roads and schools, and "
                      "says what stands in the way.",
                      unserved)
                : msg("No service building that fits would help. Houses in want: %1.", unserved);
        result.conclusion = unserved == 0 ? msg("Every house is served already.") : inWant;
        return result;
    }
    Solution& solution = result.solutions.emplace_back(solutionOf(scene, best));
    solution.title = msg("The plan");
    solution.undoLabel = msg("Serve district");
    solution.lines.insert(solution.lines.begin(),
                          best.plan.text(*scene.design<Design>().catalogue));
    if (best.effect) {
        solution.lines.push_back(unserved == 0 ? msg("No house is left unserved")
                                               : msg("Houses still in want: %1", unserved));
    }
    return result;
}

PlaceQuestion placeQuestionOf(const Question& question)
{
    return {question.values["type"].text()};
}

DistrictQuestion districtQuestionOf(const Question& question)
{
    return {question.area, fromValue<std::vector<std::string>>(question.values["with"]).value()};
}

/// Adapts one of the advisor's searches to Solver::solve.
auto solveWith(auto questionOf, auto searchFor, auto toResult)
{
    return [=](const Scene& scene, const Question& question, const Search& search,
               const OnSolverResult& onResult) -> std::optional<SolverResult> {
        const std::optional<Advice> advice =
            searchFor(scene, questionOf(question), search,
                      [&](const Advice& soFar) { onResult(toResult(scene, soFar)); });
        return advice ? std::optional(toResult(scene, *advice)) : std::nullopt;
    };
}

Solver placesSolver(const Catalogue& catalogue)
{
    std::vector<Choice> types;
    for (const BuildingType& type : catalogue.types()) {
        if (isServiceBuilding(type)) {
            types.push_back({type.name, type.title()});
        }
    }
    if (catalogue.rules().features().roadblocks) {
        types.insert(types.begin() + (types.empty() ? 0 : 1),
                     {std::string(roadblockType), msg("Roadblock")});
    }
    return {
        .id = "places",
        .label = msg("Find places"),
        .tip = msg("Show the gain of every legal place on the map"),
        .introduction =
            catalogue.rules().advisor()->canRaiseHouses()
                ? msg("Have a block designed or improved, find the best places for a building, or "
                      "have a district served. Every proposal is checked by running the city.")
                : msg("Find the best places for a building, or have a district served. Every "
                      "proposal is checked by running the city."),
        .applyLabel = msg("Build"),
        .parameters = {{.id = "type",
                        .label = msg("What to find a place for"),
                        .kind = Parameter::Kind::Choice,
                        .value = types.front().id,
                        .choices = types}},
        .offers = Solver::Offers::Ranking,
        .isSameInput = isSameCity,
        .check =
            [](const Scene& scene, const Question& question) {
                return placeQuestionOf(question).check(*scene.design<Design>().catalogue);
            },
        .solve = solveWith(placeQuestionOf, findPlaces, placesResult)};
}

Status checkHasHouses(const Scene& scene, const DistrictQuestion& district)
{
    if (district.housesIn(scene.design<Design>()) == 0) {
        return fail(district.area ? msg("There is no house in the selection")
                                  : msg("There is no house to serve"));
    }
    return {};
}

Status checkDistrict(const Scene& scene, const Question& question)
{
    const DistrictQuestion district = districtQuestionOf(question);
    if (district.types.empty()) {
        return fail(msg("Tick at least one building under With"));
    }
    return checkHasHouses(scene, district).and_then([&] {
        return district.check(*scene.design<Design>().catalogue);
    });
}

Solver districtSolver(const Design& design)
{
    std::vector<Choice> types;
    for (const BuildingType& type : design.catalogue->types()) {
        if (DistrictQuestion::allows(*design.catalogue, type)) {
            types.push_back({type.name, type.title()});
        }
    }
    return {.id = "district",
            .label = msg("Serve the whole city"),
            .areaLabel = msg("Serve this district"),
            .tip = msg("Plan few additions that leave no house unserved. To serve one "
                       "district, select it with the Select tool."),
            .applyLabel = msg("Build"),
            .parameters = {{.id = "with",
                            .label = msg("With"),
                            .kind = Parameter::Kind::MultiChoice,
                            .value = toValue(DistrictQuestion::usualTypes(design)),
                            .choices = std::move(types),
                            .tip = msg("The buildings that a plan may use")}},
            .isSameInput = isSameCity,
            .check = checkDistrict,
            .solve = solveWith(districtQuestionOf, serveDistrict, districtResult)};
}

std::optional<SolverResult> improve(const Scene& scene, const Question& question,
                                    const Search& search, const OnSolverResult& /*onResult*/)
{
    const std::optional<Advice> advice = raiseDistrict(scene, {question.area}, search);
    if (!advice) {
        return std::nullopt;
    }
    SolverResult result = resultOf(*advice);
    const Suggestion& best = advice->suggestions.front();
    const Message obstacles = join(best.obstacles, verbatim(". "));
    if (best.plan.isEmpty()) {
        result.conclusion = obstacles.empty()
                                ? msg("Every house is at its top level already.")
                                : msg("No change that fits would help. %1.", obstacles);
        return result;
    }
    Solution& solution = result.solutions.emplace_back(solutionOf(scene, best));
    solution.title = msg("The plan");
    solution.undoLabel = msg("Improve block");
    solution.lines = best.reasons;
    if (!obstacles.empty()) {
        solution.lines.push_back(msg("Still wrong: %1.", obstacles));
    }
    return result;
}

Solver improveSolver()
{
    return {
        .id = "improve",
        .label = msg("Improve all houses"),
        .areaLabel = msg("Improve this block"),
        .tip = msg("Plan few changes that raise the houses which are stuck: gardens, services, "
                   "schools, short roads, or a building moved"),
        .applyLabel = msg("Build"),
        .isSameInput = isSameCity,
        .check = [](const Scene& scene,
                    const Question& question) { return checkHasHouses(scene, {question.area}); },
        .solve = improve};
}

} // namespace

std::vector<Solver> citySolvers(const Scene& scene)
{
    const auto& design = scene.design<Design>();
    std::vector<Solver> solvers = design.rules().solvers(design);
    if (const AdvisorRules* advisor = design.rules().advisor()) {
        if (advisor->canRaiseHouses()) {
            solvers.push_back(improveSolver());
        }
        solvers.insert(solvers.end(), {placesSolver(*design.catalogue), districtSolver(design)});
    }
    return solvers;
}

} // namespace roam::city
