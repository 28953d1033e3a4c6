#include "core/modules/sail/routing/polar_table.h"

#include "core/base/portable_math.h"

namespace roam::sail {
namespace {

constexpr double columnsPerKnot = 2;
constexpr int strongestKn = 100;

/// How far round an offset lies from the wind, from 0 to 1. It needs no trigonometry.
double turnFromWind(Point upAndAcross)
{
    return 0.5 - 0.5 * upAndAcross.x / (std::abs(upAndAcross.x) + upAndAcross.y + 1e-300);
}

Point velocityAt(const PolarTable::Column& column, int twaDeg)
{
    // A trace of speed on every heading keeps the origin inside the hull.
    const double speedKn = std::max(column.speedKn[std::abs(twaDeg)], 1e-4F);
    return Point{PolarTable::cosines()[std::abs(twaDeg)],
                 std::copysign(1.0, twaDeg) * PolarTable::sines()[std::abs(twaDeg)]} *
           speedKn;
}

/// The corners of the hull from dead upwind to dead downwind. The first and the last lie on the
/// chords between the two tacks.
std::vector<Point> halfHull(const PolarTable::Column& column)
{
    std::vector<Point> hull{{velocityAt(column, column.bestUpwindDeg).x, 0}};
    const auto add = [&](Point next) {
        while (hull.size() > 1 &&
               cross(hull.back() - hull[hull.size() - 2], next - hull.back()) <= 0) {
            hull.pop_back();
        }
        if (cross(hull.back(), next) > 0) {
            hull.push_back(next);
        }
    };
    for (int twaDeg = column.bestUpwindDeg; twaDeg <= std::min(column.bestDownwindDeg, 179);
         ++twaDeg) {
        add(velocityAt(column, twaDeg));
    }
    add({velocityAt(column, column.bestDownwindDeg).x, 0});
    return hull;
}

PolarTable::Column columnAt(const Race& race, std::size_t boat, double twsKn)
{
    PolarTable::Column column{.bestUpwindDeg = 2, .bestDownwindDeg = 180};
    // Within a degree of the wind, the engine does not move a boat.
    for (int twaDeg = 2; twaDeg <= 180; ++twaDeg) {
        column.speedKn[twaDeg] = static_cast<float>(race.speedKn(boat, twsKn, twaDeg));
    }
    column.topKn = std::ranges::max(column.speedKn);
    for (int twaDeg = 2; twaDeg <= 180; ++twaDeg) {
        const double vmgKn = velocityAt(column, twaDeg).x;
        if (vmgKn > velocityAt(column, column.bestUpwindDeg).x) {
            column.bestUpwindDeg = twaDeg;
        } else if (vmgKn < velocityAt(column, column.bestDownwindDeg).x) {
            column.bestDownwindDeg = twaDeg;
        }
    }
    const std::vector<Point> hull = halfHull(column);
    std::size_t end = 1;
    for (std::size_t i = 0; i < column.hullEdges.size(); ++i) {
        const double turn = static_cast<double>(i) / (column.hullEdges.size() - 1);
        while (end + 1 < hull.size() && turnFromWind(hull[end]) < turn) {
            ++end;
        }
        const Point along = hull[end] - hull[end - 1];
        column.hullEdges[i] = Point{along.y, -along.x} * (1 / cross(hull[end - 1], hull[end]));
    }
    for (int twaDeg = 0; twaDeg <= 180; ++twaDeg) {
        column.waste[twaDeg] =
            static_cast<float>(std::max(0.0, 1 - column.hoursFor(velocityAt(column, twaDeg))));
    }
    return column;
}

PolarTable::ByAngle tabulate(double (*function)(double))
{
    PolarTable::ByAngle table{};
    for (int angleDeg = 0; angleDeg <= 180; ++angleDeg) {
        table[angleDeg] = static_cast<float>(function(portable::radians(angleDeg)));
    }
    return table;
}

} // namespace

double PolarTable::Column::hoursFor(Point upAndAcrossNm) const
{
    const std::size_t last = hullEdges.size() - 1;
    const std::size_t edge =
        std::min(static_cast<std::size_t>(turnFromWind(upAndAcrossNm) * static_cast<double>(last)),
                 last - 1);
    return std::max(dot(hullEdges[edge], upAndAcrossNm), dot(hullEdges[edge + 1], upAndAcrossNm));
}

double PolarTable::InWind::secondsFor(Point offsetNm) const
{
    const Point upAndAcross{dot(offsetNm, upwind), std::abs(cross(offsetNm, upwind))};
    const double light = lighter->hoursFor(upAndAcross);
    const double strong = stronger->hoursFor(upAndAcross);
    // It is the speeds that blend, not the times.
    return light > 0 ? secondsPerHour * light * strong / (strong + (light - strong) * share) : 0;
}

PolarTable::PolarTable(const Race& race, std::size_t boat)
{
    for (int i = 0; i <= strongestKn * columnsPerKnot + 1; ++i) {
        m_columns.push_back(columnAt(race, boat, i / columnsPerKnot));
    }
}

PolarTable::InWind PolarTable::in(const Wind& wind) const
{
    const double position = std::min<double>(wind.speedKn, strongestKn) * columnsPerKnot;
    const auto index = static_cast<std::size_t>(position);
    const auto [east, north] = portable::sinCos(portable::radians(wind.fromDeg));
    return {&m_columns[index],
            &m_columns[index + 1],
            position - static_cast<double>(index),
            {east, north}};
}

const PolarTable::ByAngle& PolarTable::sines()
{
    static const ByAngle table = tabulate(portable::sin);
    return table;
}

const PolarTable::ByAngle& PolarTable::cosines()
{
    static const ByAngle table = tabulate(portable::cos);
    return table;
}

} // namespace roam::sail
