#include "core/modules/city/advisor/best_places.h"

#include "core/modules/city/advisor/offers.h"
#include "core/modules/city/advisor/roadblock_gains.h"
#include "core/modules/city/advisor/trials.h"

namespace roam::city {
namespace {

/// The seeds that a round of simulation gives to each place that is still in the running: the most
/// where all of them can be afforded that many, and else fewer, down to the least.
struct Round {
    int leastRuns;
    int mostRuns;
};
constexpr std::array rounds{Round{4, 16}, Round{16, 32}, Round{48, 96}};
constexpr int mostRunsToConfirm = 128;
constexpr double walkerFramesPerRound = 8e7;
constexpr double walkerFramesForLacks = 2e7;
/// Suggestions are at least this many tiles apart, so that each is a real alternative.
constexpr int tilesBetweenSuggestions = 2;

struct Contender {
    Works works;
    TileRect tiles;
    double gain = 0;
    int runs = 0; ///< That `gain` is the mean of; none while it is an estimate.
};

/// The services that a question about this type is about.
Services servicesAsked(const Town& town, const std::string& type)
{
    if (type != roadblockType) {
        return servicesOf(town.catalogue(), *town.catalogue().find(type));
    }
    Services services;
    for (const int service : town.necessities()) {
        services.set(service);
    }
    return services;
}

/// A school's trainees go unmissed where there is no venue for them.
Concern concernOf(const Town& town, const std::string& type)
{
    Services services = servicesAsked(town, type);
    const BuildingType* building = town.catalogue().find(type);
    for (int service = 0; service < serviceCount && building != nullptr; ++service) {
        if (building->sends != housesServed[service].name && town.venuesFor(service).empty()) {
            services.reset(service);
        }
    }
    return {services};
}

class Contest {
public:
    Contest(const Scene& scene, const PlaceQuestion& question)
        : m_trials(scene),
          m_type(question.type),
          m_best(std::max(question.best, PlaceQuestion::usualBest)),
          m_services(m_type == roadblockType
                         ? Services().set()
                         : m_trials.touchedBy({}, servicesAsked(m_trials.town(), m_type))),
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
        if (m_contenders.empty() || runsForEachOf(m_best + 1) < round.leastRuns) {
            return;
        }
        constexpr std::size_t thinning = 3;
        const std::size_t field =
            m_contenders.size() / (m_contenders.front().runs > 0 ? thinning : 1);
        const int runs = std::clamp(runsForEachOf(std::max<std::size_t>(field, m_best)),
                                    round.leastRuns, round.mostRuns);
        keepLeaders(std::min<std::size_t>(field, runsForEachOf(1) / runs));

        std::vector<Works> works{{}};
        std::ranges::transform(m_contenders, std::back_inserter(works), &Contender::works);
        const std::vector<Standing> standings =
            m_trials.run(works, m_services, nextSeeds(runs), search);
        for (std::size_t i = 0; i < m_contenders.size(); ++i) {
            Contender& contender = m_contenders[i];
            const double gain = standings[i + 1].gainOver(standings.front());
            contender.runs += runs;
            contender.gain = std::lerp(contender.gain, gain, 1.0 * runs / contender.runs);
        }
        std::erase_if(m_contenders, [](const Contender& each) { return each.gain <= 0; });
        rank();
    }

    void confirm(const Search& search)
    {
        // The order is settled here, which the few seeds of a coverage would leave to luck.
        const int runs = std::min(mostRunsToConfirm, runsForEachOf(m_best + 1));
        m_trials.confirm(m_advice, concernOf(m_trials.town(), m_type), runs, search);
        if (search.isStopped()) {
            return;
        }
        std::vector<Suggestion>& suggestions = m_advice.suggestions;
        std::erase_if(suggestions,
                      [](const Suggestion& each) { return each.effect->gain < leastGain; });
        std::ranges::stable_sort(suggestions, std::greater(),
                                 [](const Suggestion& each) { return each.effect->gain; });
    }

private:
    /// That one round can afford.
    int runsForEachOf(std::size_t places) const
    {
        return static_cast<int>(walkerFramesPerRound / m_trials.costOfRun(m_services) /
                                static_cast<double>(places));
    }

    Seeds nextSeeds(int count)
    {
        Seeds& used = m_advice.searched;
        return {used.at(std::exchange(used.count, used.count + count)), count};
    }

    void estimateBuildings(const Search& search)
    {
        const int runs = std::clamp(
            static_cast<int>(walkerFramesForLacks / m_trials.costOfRun(m_services)), 1, 8);
        const Standing now =
            m_trials.run(Works(), m_services, nextSeeds(runs), search.part(0, 0.2));
        const Town& town = m_trials.town();
        const BuildingType& type = *town.catalogue().find(m_type);
        for (const Offer& offer :
             offersOf(m_trials.scene(), town, type, false, search.part(0.2, 1))) {
            double gain = 0;
            for (const Share& share : offer.shares) {
                gain += share.time * (1 - now[share.want].share());
            }
            for (const Building& place : offer.places) {
                m_advice.heat.push_back(
                    {Footprint::of(type, place).tiles, place.turn.value_or(0), gain});
            }
            const Building& place = offer.places.front();
            m_contenders.push_back({{{place}}, Footprint::of(type, place).tiles, gain});
        }
    }

    void estimateRoadblocks(const Search& search)
    {
        for (const RoadblockGain& each :
             roadblockGains(m_trials.scene(), m_trials.town(), {}, search)) {
            m_advice.heat.push_back({TileRect::of(each.at), 0, each.gain});
            m_contenders.push_back({{.roadblocks = {each.at}}, TileRect::of(each.at), each.gain});
        }
    }

    /// The indices of the best contenders that do not adjoin a better one.
    std::vector<std::size_t> leaders() const
    {
        std::vector<std::size_t> found;
        for (std::size_t i = 0; i < m_contenders.size() && std::ssize(found) < m_best; ++i) {
            const TileRect near = m_contenders[i].tiles.grown(tilesBetweenSuggestions);
            if (std::ranges::all_of(found, [&](std::size_t better) {
                    return near.intersected(m_contenders[better].tiles).isEmpty();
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
        std::vector<Contender> kept;
        for (std::size_t i = 0; i < m_contenders.size(); ++i) {
            if (const bool leads = std::ranges::binary_search(leading, i); leads || room > 0) {
                room -= leads ? 0 : 1;
                kept.push_back(std::move(m_contenders[i]));
            }
        }
        m_contenders = std::move(kept);
    }

    void rank()
    {
        std::ranges::stable_sort(m_contenders, std::greater(), &Contender::gain);
        m_advice.suggestions.clear();
        for (const std::size_t index : leaders()) {
            if (const Contender& leader = m_contenders[index]; leader.gain >= leastGain) {
                m_advice.suggestions.push_back({leader.works, leader.gain});
            }
        }
    }

    Trials m_trials;
    std::string m_type;
    int m_best;
    Services m_services; ///< Those that are simulated.
    std::vector<Contender> m_contenders;
    Advice m_advice;
};

} // namespace

Status PlaceQuestion::check(const Catalogue& catalogue) const
{
    return type == roadblockType ? Status()
                                 : serviceBuilding(catalogue, type).map([](const BuildingType*) {});
}

std::optional<Advice> findPlaces(const Scene& scene, const PlaceQuestion& question,
                                 const Search& search, const OnAdvice& onAdvice)
{
    Contest contest(scene, question);
    const auto bestSoFar = [&] {
        Advice advice = contest.advice();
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
    contest.estimate(search.step(done++, steps));
    tell();
    for (const Round& round : rounds) {
        contest.playRound(round, search.step(done++, steps));
        tell();
    }
    contest.confirm(search.step(done, steps));
    return search.isStopped() ? std::nullopt : std::optional(bestSoFar());
}

std::optional<Suggestion> placeSeveral(const Scene& scene, const std::string& type,
                                       const Advice& first, int count, const Search& search)
{
    Suggestion all;
    std::optional<Advice> next = first;
    for (int placed = 1; next && !next->suggestions.empty(); ++placed) {
        all.works = all.works.with(next->suggestions.front().works);
        all.expectedGain += next->suggestions.front().expectedGain;
        if (placed == count) {
            break;
        }
        next = findPlaces(all.works.builtOn(scene), {type}, search);
    }
    const Trials trials(scene);
    Advice advice{.suggestions = {all}};
    trials.confirm(advice, concernOf(trials.town(), type), first.confirmed.count, search);
    return search.isStopped() ? std::nullopt : std::optional(advice.suggestions.front());
}

} // namespace roam::city
