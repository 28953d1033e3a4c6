#include "core/modules/sail/routing/isochrones.h"

#include "core/modules/sail/race/clock.h"
#include "core/modules/sail/routing/contours.h"
#include "core/modules/sail/routing/corridor.h"

namespace roam::sail {
namespace {

Tick roundInterval(double totalS)
{
    constexpr double mostLines = 16;
    constexpr std::array<Tick, 18> intervalsS{1,    2,      5,      10,     30,     60,
                                              120,  300,    600,    900,    1800,   3600,
                                              7200, 10'800, 21'600, 43'200, 86'400, 172'800};
    const auto* found =
        std::ranges::lower_bound(intervalsS.begin(), intervalsS.end() - 1, totalS / mostLines);
    return *found * ticksPerSecond;
}

/// Calls `paint` with each cell of that level beside a node's leg.
void alongLeg(const IsochroneSearch& survey, const Node& node, int level, const auto& paint)
{
    constexpr double longestCells = 64;
    const SearchGrid& grid = survey.grid();
    const Node& parent = survey.nodes()[node.parent];
    const Point from = grid.toPlane(parent.boat().at) * (1 / grid.cellNm(level));
    const Point way = grid.toPlane(node.boat().at) * (1 / grid.cellNm(level)) - from;
    const double radius = std::max(1.0, 0.8 * grid.cellNm(parent.level) / grid.cellNm(level));
    const int pieces = 1 + static_cast<int>(way.length() / radius);
    for (int piece = 0; piece <= pieces && way.length() < longestCells; ++piece) {
        const Point point = from + way * (1.0 * piece / pieces);
        for (const Tile cell : TileRect::covering(Box{point, point}.grown(radius - 0.5))) {
            paint(cell);
        }
    }
}

void appendOnEarth(const SearchGrid& grid, int level, const std::vector<std::vector<Point>>& lines,
                   std::vector<Polyline>& places)
{
    for (const std::vector<Point>& line : lines) {
        std::ranges::transform(line, std::back_inserter(places.emplace_back()), [&](Point point) {
            return grid.fromPlane(point * grid.cellNm(level));
        });
    }
}

} // namespace

std::vector<Isochrone> isochronesOf(const IsochroneSearch& survey)
{
    const SearchGrid& grid = survey.grid();
    const std::vector<Node>& nodes = survey.nodes();
    const std::vector<Tick>& starts = survey.stageStarts();
    const BoatState& departure = nodes.front().boat();
    const auto endOf = [&](std::size_t stage) {
        return stage + 1 < starts.size() ? std::min(starts[stage + 1], survey.front())
                                         : survey.front();
    };

    std::vector<Raster> arrivals(
        std::min<std::size_t>(starts.size(), survey.passage().stageCount()));
    for (const Node& node : std::span(nodes).subspan(1)) {
        const Node& parent = nodes[node.parent];
        const int stage = parent.boat().stage;
        if (parent.boat().tick <= endOf(stage) && !node.leg.helm.isWaiting()) {
            const Fan fan(survey.passage(), grid, parent);
            const int level = grid.levelOfStage(stage);
            alongLeg(survey, node, level, [&](Tile cell) {
                arrivals[stage].lower(
                    cell, fan.secondsAt(cell.centre() * grid.cellNm(level), node.boat()) -
                              departure.seconds);
            });
        }
    }

    const Tick interval = roundInterval(
        std::max(1.3 * grid.expectedS(), secondsOf(endOf(arrivals.size() - 1) - departure.tick)));
    std::vector<Isochrone> isochrones;
    Tick ticks = interval;
    for (std::size_t stage = 0; stage < arrivals.size(); ++stage) {
        std::vector<double> levelsS;
        for (; departure.tick + ticks <= endOf(stage); ticks += interval) {
            levelsS.push_back(secondsOf(ticks));
        }
        // The two sides of a spit are reached at very different times.
        const int level = grid.levelOfStage(static_cast<int>(stage));
        const double steepestS = 12 * grid.cellNm(level) / grid.usualKn() * secondsPerHour;
        const auto contours = arrivals[stage].contours(levelsS, steepestS);
        for (std::size_t i = 0; i < levelsS.size(); ++i) {
            isochrones.push_back({std::llround(levelsS[i]) * ticksPerSecond});
            appendOnEarth(grid, level, contours[i], isochrones.back().lines);
        }
    }
    return isochrones;
}

std::vector<Polyline> corridorOf(const IsochroneSearch& survey, double share,
                                 const std::stop_token& stop)
{
    const std::vector<double> spareS = spareTimes(survey, share, stop);
    int level = survey.grid().levelOfStage(0);
    for (int stage = 1; stage < survey.passage().stageCount(); ++stage) {
        level = std::max(level, survey.grid().levelOfStage(stage));
    }
    level = std::max(level - 1, 0);
    Raster outside;
    for (std::size_t i = 1; i < spareS.size(); ++i) {
        if (spareS[i] >= 0) {
            alongLeg(survey, survey.nodes()[i], level, [&](Tile cell) {
                for (const Tile near : TileRect::of(cell).grown(1)) {
                    outside.lower(near, near == cell ? 0 : 1);
                }
            });
        }
    }
    // The search leaves small gaps between its legs, which are no holes in the corridor.
    std::vector<std::vector<Point>> outlines = outside.contours(std::array{0.25}, 1).front();
    std::erase_if(outlines, [](const std::vector<Point>& ring) {
        constexpr double largestGapCells = 40;
        double twiceArea = 0;
        for (std::size_t i = 1; i < ring.size(); ++i) {
            twiceArea += cross(ring[i - 1], ring[i]);
        }
        return twiceArea < 0 && -twiceArea < 2 * largestGapCells;
    });
    std::vector<Polyline> rings;
    appendOnEarth(survey.grid(), level, outlines, rings);
    return rings;
}

BestWays::BestWays(const IsochroneSearch& survey) : m_passage(survey.passage())
{
    m_stops.reserve(survey.nodes().size());
    for (const Node& node : survey.nodes()) {
        const BoatState& boat = node.boat();
        m_stops.push_back({boat.at, boat.seconds,
                           boat.isFinished ? 0 : 2.5 * survey.grid().legNm(node.level), node.parent,
                           boat.stage});
    }
}

std::optional<BestWays::Way> BestWays::to(LatLon place) const
{
    const std::vector<LatLon>& marks = m_passage.marks();
    std::vector<double> detoursNm;
    for (std::size_t i = 1; i < marks.size(); ++i) {
        detoursNm.push_back(distanceNm(marks[i - 1], place) + distanceNm(place, marks[i]) -
                            distanceNm(marks[i - 1], marks[i]));
    }
    const double eastScale = parallelScale(place.lat);
    const Stop* best = nullptr;
    std::pair<double, double> bestRank;
    for (const Stop& stop : m_stops) {
        const Point way =
            Point{wrap180(place.lon - stop.at.lon) * eastScale, place.lat - stop.at.lat} *
            nmPerDegree;
        if (dot(way, way) >= stop.reachNm * stop.reachNm) {
            continue;
        }
        const Wind wind =
            m_passage.race().wind.at(stop.at, std::llround(stop.seconds * ticksPerSecond));
        const std::pair rank(detoursNm[stop.stage],
                             stop.seconds + m_passage.polar().in(wind).secondsFor(way));
        if (wind.isKnown() && wind.speedKn > 0 && (best == nullptr || rank < bestRank) &&
            !m_passage.race().isBlocked(stop.at, place)) {
            best = &stop;
            bestRank = rank;
        }
    }
    if (best == nullptr) {
        return std::nullopt;
    }
    const std::int64_t seconds = std::llround(bestRank.second);
    Way way{{place},
            seconds * ticksPerSecond - m_passage.departure().tick,
            m_passage.race().wind.startUtc + seconds};
    for (auto stop = static_cast<int>(best - m_stops.data()); stop >= 0;
         stop = m_stops[stop].parent) {
        way.line.push_back(m_stops[stop].at);
    }
    std::ranges::reverse(way.line);
    return way;
}

} // namespace roam::sail
