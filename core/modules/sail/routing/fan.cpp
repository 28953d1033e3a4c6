#include "core/modules/sail/routing/fan.h"

#include "core/modules/sail/race/clock.h"

#include <bit>

namespace roam::sail {
namespace {

/// Keeps the kernel's coordinates positive, so that cutting off a fraction rounds down.
constexpr int cellBias = 1024;

/// What landEveryAngle() needs of one tack. Positions are in cells.
struct TackInCells {
    float share;
    std::array<float, 2> origin;
    std::array<float, 2> upwind; ///< The way that a knot makes in a second.
    std::array<float, 2> across;
    int firstGybeDeg;
    float tackedS;
    float gybedS;
};

struct Landings {
    std::array<std::int32_t, PolarTable::angleCount> column;
    std::array<std::int32_t, PolarTable::angleCount> row;
    PolarTable::ByAngle x;
    PolarTable::ByAngle y;
    PolarTable::ByAngle waste;
    /// The angle's waste and, to break ties, a trace of its distance from the cell's middle.
    PolarTable::ByAngle demerit;
};

/// The compiler makes a version for each kind of processor, and the loader picks one. They give the
/// same bits, since none fuses a multiplication with an addition.
#if defined(__x86_64__) && !defined(__SANITIZE_THREAD__)
[[gnu::target_clones("avx2", "default")]]
#endif
void landEveryAngle(const TackInCells tack, const PolarTable::Column* __restrict lighter,
                    const PolarTable::Column* __restrict stronger, const float* __restrict sine,
                    const float* __restrict cosine, Landings* __restrict out)
{
    for (int i = 0; i < PolarTable::angleCount; ++i) {
        const float way =
            (lighter->speedKn[i] + (stronger->speedKn[i] - lighter->speedKn[i]) * tack.share) *
            (i < tack.firstGybeDeg ? tack.tackedS : tack.gybedS);
        const float x =
            tack.origin[0] + way * (cosine[i] * tack.upwind[0] + sine[i] * tack.across[0]);
        const float y =
            tack.origin[1] + way * (cosine[i] * tack.upwind[1] + sine[i] * tack.across[1]);
        const auto column = static_cast<std::int32_t>(x + cellBias) - cellBias;
        const auto row = static_cast<std::int32_t>(y + cellBias) - cellBias;
        const float offX = x - static_cast<float>(column) - 0.5F;
        const float offY = y - static_cast<float>(row) - 0.5F;
        out->column[i] = column;
        out->row[i] = row;
        out->x[i] = x;
        out->y[i] = y;
        out->waste[i] = lighter->waste[i] + (stronger->waste[i] - lighter->waste[i]) * tack.share;
        out->demerit[i] = out->waste[i] + 2e-4F * (offX * offX + offY * offY);
    }
}

std::array<float, 2> narrowed(Point point)
{
    return {static_cast<float>(point.x), static_cast<float>(point.y)};
}

/// The updates for a leg at that speed. It is a power of two, so that legs end together.
Tick legTicks(const Passage& passage, double lengthNm, double topKn)
{
    const double updates = lengthNm / topKn * secondsPerHour / passage.race().rules().updateS;
    return passage.updateTicks() *
           std::bit_ceil(static_cast<std::uint32_t>(std::clamp(std::ceil(updates), 1.0, 1e6)));
}

} // namespace

Fan::Fan(const Passage& passage, const SearchGrid& grid, const Node& node)
    : m_passage(passage),
      m_grid(grid),
      m_from(node.boat()),
      m_level(node.level),
      m_origin(grid.toPlane(m_from.at)),
      m_stretch(grid.stretchAt(m_from.at.lat)),
      m_firstGybeDeg(static_cast<int>(std::ceil(180 - std::abs(m_from.twaDeg)))),
      m_usualTicks(legTicks(passage, grid.legNm(m_level), grid.usualKn()))
{
    const WindField& weather = passage.race().wind;
    const Tick firstUpdate = nextMultiple(m_from.tick, passage.updateTicks());
    m_wind = weather.at(m_from.at, firstUpdate);
    m_polar = passage.polar().in(m_wind);
    const double topKn = std::max(m_polar.topKn(), grid.usualKn() / 64);
    const Tick ticks = legTicks(passage, grid.legNm(m_level), topKn);
    const Tick until = std::max(firstUpdate, nextMultiple(m_from.tick + ticks / 2, ticks));
    const Tick halfway = (firstUpdate + until) / 2;
    if (const Wind later =
            until > firstUpdate && m_wind.isKnown() ? weather.at(m_from.at, halfway) : m_wind;
        later.isKnown()) {
        m_wind = later;
        m_polar = passage.polar().in(later);
    }
    m_currentKn = weather.currentAt(m_from.at, halfway);

    // A leg is longer by what a manoeuvre costs, or it might end before the boat had moved.
    const Rules& rules = passage.race().rules();
    for (const int tack : {0, 1}) {
        const bool turns = m_from.twaDeg != 0 && tack != tackOf(m_from.twaDeg);
        const double lostS =
            m_from.owedS + (turns ? std::max(rules.tackCostS, rules.gybeCostS) : 0);
        m_until[tack] = until + std::llround(lostS / secondsOf(ticks)) * ticks;
        const double freeS = secondsOf(m_until[tack] - m_from.tick) - m_from.owedS;
        m_sailingS[tack] = {std::max(0.0, freeS - (turns ? rules.tackCostS : 0)),
                            std::max(0.0, freeS - (turns ? rules.gybeCostS : 0))};
    }
    const RoutingSettings& settings = passage.settings();
    m_isHindered = m_wind.isKnown()
                       ? ticks > 4 * m_usualTicks || m_polar.topKn() < topKn / 2 ||
                             m_currentKn.length() > m_polar.topKn() / 2 ||
                             !settings.allows(m_wind.speedKn, 0) ||
                             !settings.allows(m_wind.speedKn, 180)
                       : m_wind.cover == Cover::TooEarly || m_wind.cover == Cover::InGap;
}

Point Fan::offsetNm(Point point) const
{
    return {(point.x - m_origin.x) / m_stretch, point.y - m_origin.y};
}

Point Fan::driftNm(Tick until) const
{
    return m_currentKn * (secondsOf(until - m_from.tick) / secondsPerHour);
}

double Fan::sailingS(int tack, int offWindDeg) const
{
    return m_sailingS[tack][offWindDeg < m_firstGybeDeg ? 0 : 1];
}

Helm Fan::helmFor(int twaDeg) const
{
    // Near its best angles up and down the wind, a boat does better to follow the wind's shifts.
    constexpr int slackDeg = 6;
    const PolarTable::Column& column = m_polar.nearest();
    const bool followsWind = std::abs(twaDeg) <= column.bestUpwindDeg + slackDeg ||
                             std::abs(twaDeg) >= column.bestDownwindDeg - slackDeg ||
                             m_passage.settings().limitsWind();
    return followsWind ? Helm::windAngle(twaDeg) : Helm::heading(m_wind.fromDeg + twaDeg);
}

double Fan::secondsAt(Point point, const BoatState& end) const
{
    const Point drift = driftNm(end.tick);
    // The end is measured from the origin, so that a leg may cross the plane's seam.
    const Point toEnd = Point{wrap180(end.at.lon - m_from.at.lon) * parallelScale(m_from.at.lat),
                              end.at.lat - m_from.at.lat} *
                            nmPerDegree -
                        drift;
    const Point further = offsetNm(point) - offsetNm(m_grid.toPlane(end.at));
    return end.seconds + m_polar.secondsFor(toEnd + further) - m_polar.secondsFor(toEnd);
}

double Fan::secondsAt(const Landing& landing) const
{
    if (landing.finishes) {
        return landing.seconds;
    }
    const int tack = tackOf(landing.twaDeg);
    return landing.seconds - sailingS(tack, std::abs(landing.twaDeg)) + landing.wasteS +
           m_polar.secondsFor(offsetNm(m_grid.centreOf(landing.cell)) - driftNm(m_until[tack]));
}

void Fan::land(std::vector<Landing>& landings) const
{
    if (m_wind.isKnown() && (m_polar.topKn() > 0 || m_currentKn != Point())) {
        landOn(0, landings);
        landOn(1, landings);
    }
}

void Fan::landOn(int tack, std::vector<Landing>& landings) const
{
    const int sign = tack == 1 ? 1 : -1;
    const double cellNm = m_grid.cellNm(m_level);
    const auto inCells = [&](Point offset) {
        return Point{offset.x * m_stretch, offset.y} * (1 / cellNm);
    };
    const Cell home = m_grid.cellAt(layerOf(m_from), m_level, m_origin);
    const Point corner{1.0 * home.place.x, 1.0 * home.place.y};
    const Point drift = driftNm(m_until[tack]);
    const Point upwind = m_polar.upwind * (1 / secondsPerHour);
    Landings all;
    landEveryAngle({static_cast<float>(m_polar.share),
                    narrowed(m_origin * (1 / cellNm) - corner + inCells(drift)),
                    narrowed(inCells(upwind)), narrowed(inCells(Point{upwind.y, -upwind.x} * sign)),
                    m_firstGybeDeg, static_cast<float>(m_sailingS[tack][0]),
                    static_cast<float>(m_sailingS[tack][1])},
                   m_polar.lighter, m_polar.stronger, PolarTable::sines().data(),
                   PolarTable::cosines().data(), &all);
    const auto overGround = [&](int angle) {
        return offsetNm((corner + Point{all.x[angle], all.y[angle]}) * cellNm);
    };

    const double legS = secondsOf(m_until[tack] - m_from.tick);
    const auto [gateA, gateB] = m_passage.gate(m_from.stage).seenFrom(m_from.at);
    const bool isNearGate = distanceToSegment({}, gateA, gateB) <=
                            m_polar.topKn() * legS / secondsPerHour + drift.length();
    const bool isLastStage = m_from.stage + 1 == m_passage.stageCount();
    std::array<bool, PolarTable::angleCount> crosses{};
    for (int angle = 2; isNearGate && angle <= 180; ++angle) {
        const std::optional<double> fraction =
            crossingFraction({}, overGround(angle), gateA, gateB);
        crosses[angle] = fraction.has_value();
        all.demerit[angle] =
            fraction && isLastStage ? static_cast<float>(*fraction) : all.demerit[angle];
    }

    const auto add = [&](int angle) {
        if (!m_passage.settings().allows(m_wind.speedKn, angle)) {
            return;
        }
        const bool finishes = crosses[angle] && isLastStage;
        const double wayS = sailingS(tack, angle);
        landings.push_back(
            {{crosses[angle] ? 2 * m_from.stage + 2 : home.layer, m_level,
              home.place + Tile{all.column[angle], all.row[angle]}},
             sign * angle,
             finishes,
             m_from.seconds + legS - (finishes ? (1 - all.demerit[angle]) * wayS : 0),
             all.waste[angle] * wayS});
    };
    // The wind limits change at 90 degrees, so each side of that gets its own chance.
    const int limitDeg = m_passage.settings().limitsWind() ? 90 : 0;
    int best = 2;
    for (int angle = 3; angle <= 180; ++angle) {
        if (all.column[angle] != all.column[best] || all.row[angle] != all.row[best] ||
            crosses[angle] != crosses[best] || angle == limitDeg) {
            add(std::exchange(best, angle));
        } else if (all.demerit[angle] < all.demerit[best]) {
            best = angle;
        }
    }
    add(best);
}

} // namespace roam::sail
