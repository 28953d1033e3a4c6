#include "core/modules/city/advisor/best_places.h"

#include "core/modules/city/advisor/candidates.h"
#include "core/modules/city/advisor/plan_simulator.h"
#include "core/modules/city/advisor/roadblock_gains.h"
#include "core/modules/city/model/rule_set.h"

namespace roam::city {
namespace {

/// How many seeds a round of simulation gives to each remaining place. It gives `maxRuns` if it can
/// afford that for all of them, and otherwise fewer, but at least `minRuns`.
struct Round {
    int minRuns;
    int maxRuns;
};
constexpr std::array rounds{Round{4, 16}, Round{16, 32}, Round{48, 96}};
constexpr int maxRunsToConfirm = 128;
constexpr double walkerFramesPerRound = 8e7;
constexpr double walkerFramesForLacks = 2e7;
/// Suggestions are at least this many tiles apart, so that each is a real alternative.
constexpr int tilesBetweenSuggestions = 2;

struct RankedPlace {
    BuildPlan plan;
    TileRect tiles;
    double gain = 0;
    int runs = 0; ///< The runs that `gain` is the mean of; 0 while it is an estimate.
};

/// The services that a question about this type is about.
Services servicesAsked(const CityGraph& graph, const std::string& type)
{
    if (type != roadblockType) {
        return servicesOf(graph.catalogue(), *graph.catalogue().find(type));
    }
    Services services;
    for (const int service : graph.necessities()) {
        services.set(service);
    }
    return services;
}

/// The services that houses are judged on. A school's service only counts if it has a venue.
SearchScope scopeOf(const CityGraph& graph, const std::string& type)
{
    const Catalogue& catalogue = graph.catalogue();
    Services services = servicesAsked(graph, type);
    const BuildingType* building = catalogue.find(type);
    for (int service = 0; service < catalogue.serviceCount() && building != nullptr; ++service) {
        const bool patrols = building->sends && catalogue.serviceOf(*building->sends) == service;
        if (!patrols && graph.venuesFor(service).empty()) {
            services.reset(service);
        }
    }
    return {services};
}

class PlaceRanker {
public:
    PlaceRanker(const Scene& scene, const PlaceQuestion& question)
        : m_simulator(scene),
          m_type(question.type),
          m_best(std::max(question.best, PlaceQuestion::usualBest)),
          m_services(m_type == roadblockType
                         ? Services().set()
                         : m_simulator.touchedBy({}, servicesAsked(m_simulator.graph(), m_type))),
          m_advice{.searched = Seeds::forSearch(scene, 0)}
    {
    }

    const Advice& advice() const { return m_advice; }

    void estimate(const Search& search)
    {
        if (m_type == roadblockType) {
            estimateRoadblocks(search);
        } else {
            estimateBuildings(search);
        }
        std::ranges::sort(m_advice.heat, {}, [](const Place& place) {
            return std::pair(place.tiles.corner(), place.turn);
        });
        rank();
    }

    /// Simulates as many of the leaders as can be afforded, and drops the rest.
    void playRound(const Round& round, const Search& search)
    {
        const int minRuns = m_simulator.usefulRuns(round.minRuns);
        // Where one run is exact, a second round would learn nothing.
        if (m_ranking.empty() || runsForEachOf(m_best + 1) < minRuns ||
            (m_ranking.front().runs > 0 && !m_simulator.graph().rules().features().chance)) {
            return;
        }
        constexpr std::size_t thinning = 3;
        const std::size_t field = m_ranking.size() / (m_ranking.front().runs > 0 ? thinning : 1);
        const int runs = std::clamp(runsForEachOf(std::max<std::size_t>(field, m_best)), minRuns,
                                    m_simulator.usefulRuns(round.maxRuns));
        keepLeaders(std::min<std::size_t>(field, runsForEachOf(1) / runs));

        std::vector<BuildPlan> plans{{}};
        std::ranges::transform(m_ranking, std::back_inserter(plans), &RankedPlace::plan);
        const std::vector<CoverageResult> results =
            m_simulator.run(plans, m_services, nextSeeds(runs), search);
        for (std::size_t i = 0; i < m_ranking.size(); ++i) {
            RankedPlace& ranked = m_ranking[i];
            const double gain = results[i + 1].gainOver(results.front());
            ranked.runs += runs;
            ranked.gain = std::lerp(ranked.gain, gain, 1.0 * runs / ranked.runs);
        }
        std::erase_if(m_ranking, [](const RankedPlace& each) { return each.gain <= 0; });
        rank();
    }

    void confirm(const Search& search)
    {
        // This settles the final order, so it uses more seeds than a coverage does.
        const int runs = std::min(maxRunsToConfirm, runsForEachOf(m_best + 1));
        m_simulator.confirm(m_advice, scopeOf(m_simulator.graph(), m_type), runs, search);
        if (search.isStopped()) {
            return;
        }
        std::vector<Suggestion>& suggestions = m_advice.suggestions;
        std::erase_if(suggestions,
                      [](const Suggestion& each) { return each.effect->gain < minGain; });
        std::ranges::stable_sort(suggestions, std::greater(),
                                 [](const Suggestion& each) { return each.effect->gain; });
    }

private:
    /// How many runs one round can afford for each of so many places.
    int runsForEachOf(std::size_t places) const
    {
        return static_cast<int>(walkerFramesPerRound / m_simulator.costOfRun(m_services) /
                                static_cast<double>(places));
    }

    Seeds nextSeeds(int count)
    {
        Seeds& used = m_advice.searched;
        return {used.at(std::exchange(used.count, used.count + count)), count};
    }

    void estimateBuildings(const Search& search)
    {
        const int runs =
            std::clamp(static_cast<int>(walkerFramesForLacks / m_simulator.costOfRun(m_services)),
                       1, m_simulator.usefulRuns(8));
        const CoverageResult now =
            m_simulator.run(BuildPlan(), m_services, nextSeeds(runs), search.part(0, 0.2));
        const CityGraph& graph = m_simulator.graph();
        const BuildingType& type = *graph.catalogue().find(m_type);
        for (const Candidate& candidate :
             candidatesOf(m_simulator.scene(), graph, type, false, search.part(0.2, 1))) {
            double gain = 0;
            for (const NeedCoverage& share : candidate.shares) {
                gain += share.time * (1 - now[share.need].share());
            }
            for (const Building& place : candidate.places) {
                m_advice.heat.push_back(
                    {Footprint::of(type, place).tiles, place.turn.value_or(0), gain});
            }
            const Building& place = candidate.places.front();
            m_ranking.push_back({{{place}}, Footprint::of(type, place).tiles, gain});
        }
    }

    void estimateRoadblocks(const Search& search)
    {
        for (const RoadblockGain& each :
             roadblockGains(m_simulator.scene(), m_simulator.graph(), {}, search)) {
            m_advice.heat.push_back({TileRect::of(each.at), 0, each.gain});
            m_ranking.push_back({{.roadblocks = {each.at}}, TileRect::of(each.at), each.gain});
        }
    }

    /// The indices of the best places that do not adjoin a better one.
    std::vector<std::size_t> leaders() const
    {
        std::vector<std::size_t> found;
        for (std::size_t i = 0; i < m_ranking.size() && std::ssize(found) < m_best; ++i) {
            const TileRect near = m_ranking[i].tiles.grown(tilesBetweenSuggestions);
            if (std::ranges::all_of(found, [&](std::size_t better) {
                    return near.intersected(m_ranking[better].tiles).isEmpty();
                })) {
                found.push_back(i);
            }
        }
        return found;
    }

    /// The leaders, and the best of the others up to `count` in all.
    void keepLeaders(std::size_t count)
    {
        const std::vector<std::size_t> leading = leaders();
        std::size_t room = count - std::min(count, leading.size());
        std::vector<RankedPlace> kept;
        for (std::size_t i = 0; i < m_ranking.size(); ++i) {
            if (const bool leads = std::ranges::binary_search(leading, i); leads || room > 0) {
                room -= leads ? 0 : 1;
                kept.push_back(std::move(m_ranking[i]));
            }
        }
        m_ranking = std::move(kept);
    }

    void rank()
    {
        std::ranges::stable_sort(m_ranking, std::greater(), &RankedPlace::gain);
        m_advice.suggestions.clear();
        for (const std::size_t index : leaders()) {
            if (const RankedPlace& leader = m_ranking[index]; leader.gain >= minGain) {
                m_advice.suggestions.push_back({leader.plan, leader.gain});
            }
        }
    }

    PlanSimulator m_simulator;
    std::string m_type;
    int m_best;
    Services m_services; ///< Those that are simulated.
    std::vector<RankedPlace> m_ranking;
    Advice m_advice;
};

} // namespace

Status PlaceQuestion::check(const Catalogue& catalogue) const
{
    return type == roadblockType && catalogue.rules().features().roadblocks
               ? Status()
               : serviceBuilding(catalogue, type).map([](const BuildingType*) {});
}

std::optional<Advice> findPlaces(const Scene& scene, const PlaceQuestion& question,
                                 const Search& search, const OnAdvice& onAdvice)
{
    PlaceRanker ranker(scene, question);
    const auto bestSoFar = [&] {
        Advice advice = ranker.advice();
        if (std::ssize(advice.suggestions) > question.best) {
            advice.suggestions.resize(question.best);
        }
        return advice;
    };
    const auto tell = [&] {
        if (onAdvice && !search.isStopped()) {
            onAdvice(bestSoFar());
        }
    };
    constexpr std::size_t steps = rounds.size() + 2;
    std::size_t done = 0;
    ranker.estimate(search.step(done++, steps));
    tell();
    for (const Round& round : rounds) {
        ranker.playRound(round, search.step(done++, steps));
        tell();
    }
    ranker.confirm(search.step(done, steps));
    return search.isStopped() ? std::nullopt : std::optional(bestSoFar());
}

std::optional<Suggestion> placeSeveral(const Scene& scene, const std::string& type,
                                       const Advice& first, int count, const Search& search)
{
    Suggestion all;
    std::optional<Advice> next = first;
    for (int placed = 1; next && !next->suggestions.empty(); ++placed) {
        all.plan = all.plan.with(next->suggestions.front().plan);
        all.expectedGain += next->suggestions.front().expectedGain;
        if (placed == count) {
            break;
        }
        next = findPlaces(all.plan.builtOn(scene), {type}, search);
    }
    const PlanSimulator simulator(scene);
    Advice advice{.suggestions = {all}};
    simulator.confirm(advice, scopeOf(simulator.graph(), type), first.confirmed.count, search);
    return search.isStopped() ? std::nullopt : std::optional(advice.suggestions.front());
}

} // namespace roam::city
