#include "core/modules/sail/routing/router.h"

#include "core/modules/sail/routing/fewer_orders.h"
#include "core/modules/sail/routing/no_route.h"
#include "core/modules/sail/routing/pilot_path.h"

namespace roam::sail {
namespace {

/// For water that the usual survey does not get through: a winding channel, a tiny harbour.
Fineness forTightWater(Fineness fineness)
{
    fineness.shoreLevels = 6;
    fineness.cellsPerStep = 8;
    fineness.keepsSlowBoats = true;
    return fineness;
}

class Router {
public:
    Router(const RouteRequest& request, const Search& search, const OnSurvey& onSurvey)
        : m_passage(request.race, request.index, request.boat, request.ordersFrom),
          m_fineness(effortFor(m_passage.settings().quality).survey),
          m_search(search),
          m_quietly{search.threads, search.stop},
          m_onSurvey(onSurvey)
    {
    }

    Route run()
    {
        surveyAgain(m_search.part(0, 0.4));
        std::optional<NoRoute> failure = m_survey->isFinished() ? std::nullopt : lookFurther();
        SailedPath path = refine(*m_survey, m_search.part(0.4, 0.85));
        if (m_survey->isFinished() && !finishes(path)) {
            // The survey's long steps found a way that the finer searches could not follow.
            m_fineness = forTightWater(m_fineness);
            m_fineness.isExact = true;
            surveyAgain(m_quietly);
            path = refine(*m_survey, m_quietly);
            failure =
                finishes(path) ? std::nullopt : std::optional(blameWeather(*m_survey, m_quietly));
        }
        // In open water that pilot catches shifts that are too quick for the search's legs.
        const double latestS =
            finishes(path) ? path.back().end.seconds : std::numeric_limits<double>::infinity();
        if (SailedPath piloted = vbvmgPath(m_passage, latestS); finishes(piloted)) {
            path = std::move(piloted);
        }
        Route route = routeWithFewOrders(path);
        if (route.voyage.penalties > 0) {
            // Only the sampled rule can have done that, by joining two shore points across water.
            m_passage.heedsSampledRule = true;
            path = refine(*m_survey, m_quietly);
            route = routeWithFewOrders(path);
        }
        if (!route.failure && (!route.voyage.isFinished() || route.voyage.penalties > 0)) {
            route.failure = failure && !finishes(path)
                                ? *failure
                                : NoRoute{NoRoute::Cause::NotSailed,
                                          msg("The engine stops the boat on the way that was "
                                              "found: try the exact coast rule, or a margin")};
            route.failure->place = route.voyage.boat.at;
        }
        return route;
    }

private:
    void surveyAgain(const Search& search)
    {
        m_survey.reset();
        m_survey.emplace(survey(m_passage, m_fineness, search, m_onSurvey));
    }

    /// After a survey has failed: looks for what would let one succeed, or else for the cause.
    std::optional<NoRoute> lookFurther()
    {
        const double waiverNm = m_passage.waiverNm;
        const int shoreLevels = m_fineness.shoreLevels;
        if (std::optional<NoRoute> obstacle = findWayRoundObstacles()) {
            return obstacle;
        }
        if (m_passage.waiverNm != waiverNm || m_fineness.shoreLevels != shoreLevels) {
            surveyAgain(m_quietly);
        }
        if (m_survey->isFinished()) {
            return std::nullopt;
        }
        NoRoute failure = blameWeather(*m_survey, m_quietly);
        if (failure.cause == NoRoute::Cause::NotFound && m_fineness.shoreLevels == shoreLevels) {
            m_fineness = forTightWater(m_fineness);
            surveyAgain(m_quietly);
            return m_survey->isFinished() ? std::nullopt : std::optional(std::move(failure));
        }
        const RoutingSettings& settings = m_passage.settings();
        const bool mayBeCaught = failure.cause == NoRoute::Cause::WindLimit &&
                                 settings.maxUpwindKn > 0 && settings.maxDownwindKn > 0;
        return mayBeCaught && waitInHarbour() ? std::nullopt : std::optional(std::move(failure));
    }

    /// Widens the waiver of the margin, then looks more closely inshore, until a boat can finish.
    std::optional<NoRoute> findWayRoundObstacles()
    {
        constexpr double widestWaiverNm = 30;
        constexpr double widestWaiverMargins = 24;
        Passage fair = inFairWeather(m_passage);
        Fineness fineness = effortFor(Quality::Fast).survey;
        const double widestNm =
            std::min(widestWaiverNm, widestWaiverMargins * fair.settings().marginNm);
        for (bool isLastTry = false;;) {
            const IsochroneSearch tried = survey(fair, fineness, m_quietly);
            if (tried.isFinished() || m_search.isStopped()) {
                m_passage.waiverNm = fair.waiverNm;
                m_fineness = isLastTry ? forTightWater(m_fineness) : m_fineness;
                return std::nullopt;
            }
            if (isLastTry) {
                return blameObstacles(tried, m_quietly);
            }
            isLastTry = fair.waiverNm >= widestNm;
            fineness = isLastTry ? forTightWater(fineness) : fineness;
            fair.waiverNm = std::max(fair.waiverNm, std::min(2 * fair.waiverNm, widestNm));
        }
    }

    /// A search keeps the first boat to arrive, which a gale may catch where a later one is safe.
    bool waitInHarbour()
    {
        constexpr Tick hour = 3600 * ticksPerSecond;
        for (const Tick hours : {3, 6, 12, 18, 24, 36, 48, 72, 96}) {
            Passage later = m_passage.postponed(hours * hour);
            if (!later.departure().hasSailed &&
                survey(later, effortFor(Quality::Fast).survey, m_quietly).isFinished()) {
                m_survey.reset();
                m_passage = std::move(later);
                surveyAgain(m_quietly);
                return m_survey->isFinished();
            }
        }
        return false;
    }

    Route routeWithFewOrders(SailedPath path) const
    {
        const double passageS =
            path.empty() ? 0 : path.back().end.seconds - m_passage.departure().seconds;
        Route route;
        for (const double times : {1, 4, 16, 64, 256}) {
            path = withFewerOrders(m_passage, path, times * orderWorthS(m_passage, passageS),
                                   m_quietly);
            route = m_passage.routeAlong(path);
            if (route.orders.size() <= RaceDesign::longestList) {
                return route;
            }
        }
        const std::size_t needed = route.orders.size();
        path.resize(RaceDesign::longestList * 9 / 10);
        route = m_passage.routeAlong(path);
        route.failure = {NoRoute::Cause::TooManyOrders,
                         msg("The route needs %1 orders, and a boat can have %2", needed,
                             RaceDesign::longestList),
                         route.voyage.boat.at};
        return route;
    }

    Passage m_passage;
    Fineness m_fineness;
    const Search& m_search;
    Search m_quietly; ///< The same without progress, for work whose length is not known.
    const OnSurvey& m_onSurvey;
    std::optional<IsochroneSearch> m_survey;
};

} // namespace

std::optional<Route> findRoute(const RouteRequest& request, const Search& search,
                               const OnSurvey& onSurvey)
{
    if (std::optional<NoRoute> refusal =
            whyNotRoutable(request.race, request.index, request.boat)) {
        return Route{.voyage = {.track = {request.boat.at}, .boat = request.boat},
                     .failure = std::move(refusal)};
    }
    Route route = Router(request, search, onSurvey).run();
    return search.isStopped() ? std::nullopt : std::optional(std::move(route));
}

} // namespace roam::sail
