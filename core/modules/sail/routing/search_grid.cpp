#include "core/modules/sail/routing/search_grid.h"

#include <numbers>

namespace roam::sail {
namespace {

constexpr int highestLevel = 30;

double usualTopKn(const Passage& passage)
{
    double sumKn = 0;
    int count = 0;
    for (const LatLon mark : passage.marks()) {
        for (const Tick hours : {0, 1, 3, 6, 12, 24, 48}) {
            const Wind wind = passage.race().wind.at(mark, passage.departure().tick +
                                                               hours * 3600 * ticksPerSecond);
            sumKn += wind.isKnown() ? passage.polar().in(wind).topKn() : 0;
            count += wind.isKnown() ? 1 : 0;
        }
    }
    const double breezeKn = std::max(passage.polar().in({12}).topKn(), 1.0);
    return sumKn > 0 ? std::max(sumKn / count, breezeKn / 100) : breezeKn;
}

} // namespace

SearchGrid::SearchGrid(const Passage& passage, const Fineness& fineness, const SailedPath& guide)
    : m_passage(passage), m_fineness(fineness), m_usualKn(usualTopKn(passage))
{
    std::vector<LatLon> marks = passage.marks();
    std::vector<double> sailedNm(marks.size());
    BoatState before = passage.departure();
    for (const auto& [helm, end] : guide) {
        sailedNm[before.stage] += distanceNm(before.at, end.at);
        std::fill(marks.begin() + before.stage + 1, marks.begin() + end.stage + 1, end.at);
        before = end;
    }
    const auto [south, north] = std::ranges::minmax(marks, {}, &LatLon::lat);
    m_scale = parallelScale(std::clamp(0.0, south.lat, north.lat));

    const double stepNm = m_usualKn * passage.race().rules().updateS / secondsPerHour;
    double courseNm = 0;
    for (std::size_t i = 0; i + 1 < marks.size(); ++i) {
        const double lengthNm =
            std::max({distanceNm(marks[i], marks[i + 1]), sailedNm[i] / 1.3, stepNm});
        m_stages.push_back({toPlane(marks[i]), toPlane(marks[i + 1]), lengthNm});
        courseNm += lengthNm;
    }
    m_expectedS = courseNm / m_usualKn * secondsPerHour;
    // However long the passage, the first search's legs must be short beside the life of a low.
    constexpr double usualPassageS = 5 * 86'400;
    const bool isSteady = passage.race().wind.weather().kind == Weather::Kind::Steady;
    const double finer =
        isSteady ? 1 : std::clamp(std::sqrt(m_expectedS / usualPassageS), 1.0, 4.0);
    m_fineness.shoreLevels -= std::ilogb(finer * std::numbers::sqrt2);
    // The stages share the work by their lengths, but none is left with only a few cells.
    for (Stage& stage : m_stages) {
        stage.cellNm = std::min(std::sqrt(stage.lengthNm * courseNm), 8 * stage.lengthNm) /
                       (finer * fineness.cellsAlong);
    }
    if (!guide.empty()) {
        shortenLegs(std::max(passage.shiftPeriodS() / 6 * m_usualKn / secondsPerHour,
                             courseNm / (1.5 * fineness.cellsAlong)));
    }
    m_finestNm = std::ranges::max(m_stages, {}, &Stage::cellNm).cellNm;
    while (m_finestNm > std::numbers::sqrt2 * stepNm / fineness.cellsPerStep) {
        m_finestNm /= 2;
    }
    m_finestNm = std::max(m_finestNm, stepNm / std::max(4 * fineness.cellsPerStep, 32.0));
}

/// A boat gains by tacking on each shift, so legs must be short enough to see them.
void SearchGrid::shortenLegs(double longestNm)
{
    constexpr double fewestCellsPerLeg = 3.5;
    const double largestNm = std::ranges::max(m_stages, {}, &Stage::cellNm).cellNm;
    m_fineness.cellsPerLeg =
        std::min(m_fineness.cellsPerLeg, std::max(longestNm / largestNm, fewestCellsPerLeg));
    for (Stage& stage : m_stages) {
        stage.cellNm = std::min(stage.cellNm, longestNm / m_fineness.cellsPerLeg);
    }
}

Point SearchGrid::toPlane(LatLon place) const
{
    const LatLon origin = m_passage.departure().at;
    return Point{wrap180(place.lon - origin.lon) * m_scale, place.lat - origin.lat} * nmPerDegree;
}

LatLon SearchGrid::fromPlane(Point point) const
{
    const LatLon origin = m_passage.departure().at;
    return fromLonLat(
        {origin.lon + point.x / nmPerDegree / m_scale,
         std::clamp(origin.lat + point.y / nmPerDegree, -highestLatDeg, highestLatDeg)});
}

int SearchGrid::levelFor(double sizeNm) const
{
    return std::clamp(std::ilogb(std::max(1.0, std::numbers::sqrt2 * sizeNm / m_finestNm)), 0,
                      highestLevel);
}

std::array<double, 2> SearchGrid::distancesNm(const BoatState& boat) const
{
    const Point point = toPlane(boat.at);
    const double stretch = stretchAt(boat.at.lat);
    const auto distanceTo = [&](Point mark) {
        const double aroundNm = 360 * nmPerDegree * m_scale;
        const double eastNm = std::abs(point.x - mark.x);
        return Point{std::min(eastNm, aroundNm - eastNm) / stretch, point.y - mark.y}.length();
    };
    return {distanceTo(m_stages[boat.stage].from), distanceTo(m_stages[boat.stage].to)};
}

bool SearchGrid::isFarFromCourse(const BoatState& boat) const
{
    const auto [fromNm, toNm] = distancesNm(boat);
    return fromNm + toNm > 6 * m_stages[boat.stage].lengthNm;
}

SearchGrid::Level SearchGrid::levelAt(const BoatState& boat, double topKn)
{
    const double cellsToMark = 3 * m_fineness.cellsPerLeg;
    const Stage& stage = m_stages[boat.stage];
    const Point point = toPlane(boat.at);
    const auto [fromNm, toNm] = distancesNm(boat);
    const double offNm = std::min(fromNm, toNm);
    const double detour = std::max(1.0, (fromNm + toNm) / (1.3 * stage.lengthNm));
    const int open = levelFor(std::min(stage.cellNm * detour * detour, offNm / cellsToMark));

    // Far from the course there is more shore than a search could look into.
    const int shoreLevels =
        detour > 3 ? std::min(m_fineness.shoreLevels, 2) : m_fineness.shoreLevels;
    const int lowest = std::max(0, open - shoreLevels);
    // In light air smaller cells keep the legs short in time.
    const int slowness = std::min(2, std::ilogb(std::max(1.0, m_usualKn / std::max(topKn, 1e-9))));
    Level result{std::max(0, open - slowness)};
    while ((result.isInshore = isNearObstacle(result.level, point)) && result.level > lowest) {
        --result.level;
    }
    return result;
}

bool SearchGrid::isNearObstacle(int level, Point point)
{
    // The sides and diagonals of a block of cells miss only islets, which need no smaller cells.
    const Cell block = cellAt(0, levelFor(legNm(level)), point);
    std::optional<bool>& isNear = m_nearObstacle[block];
    if (!isNear) {
        const Point centre = centreOf(block);
        const auto corners = Box{centre, centre}
                                 .grown(0.75 * cellNm(block.level) + m_passage.settings().marginNm)
                                 .corners();
        isNear = false;
        for (std::size_t i = 0; i < corners.size() && !*isNear; ++i) {
            const LatLon corner = fromPlane(corners[i]);
            isNear =
                m_passage.race().isBlocked(corner, fromPlane(corners[(i + 1) % corners.size()])) ||
                m_passage.race().isBlocked(corner, fromPlane(centre));
        }
    }
    return *isNear;
}

double Tube::blockNm(int level)
{
    return static_cast<double>(1 << level) / 65'536;
}

void Tube::add(const SearchGrid& grid, const BoatState& from, const BoatState& to, double radiusNm)
{
    int level = 0;
    while (level < highestLevel && 3 * blockNm(level) < radiusNm) {
        ++level;
    }
    if (std::ranges::count(m_levels, level) == 0) {
        m_levels.push_back(level);
    }
    const int pieces = 1 + static_cast<int>(distanceNm(from.at, to.at) / blockNm(level));
    for (int piece = 0; piece <= pieces; ++piece) {
        const Point point = grid.toPlane(along(from.at, to.at, 1.0 * piece / pieces));
        const Box near = Box{point, point}.grown(radiusNm);
        for (const Tile block : TileRect::covering(
                 {near.min * (1 / blockNm(level)), near.max * (1 / blockNm(level))})) {
            for (int stage = from.stage; stage <= to.stage; ++stage) {
                m_blocks[{stage, level, block}] = true;
            }
        }
    }
}

bool Tube::contains(int stage, Point point) const
{
    return std::ranges::any_of(m_levels, [&](int level) {
        return m_blocks.at(Cell::at(stage, level, point * (1 / blockNm(level))));
    });
}

} // namespace roam::sail
