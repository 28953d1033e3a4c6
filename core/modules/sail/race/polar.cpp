#include "core/modules/sail/race/polar.h"

#include "core/base/fields.h"
#include "core/base/portable_math.h"

namespace roam::sail {
namespace {

Status checkColumn(const Polar::Column& column)
{
    if (!(column.twsKn >= 0 && column.twsKn <= Polar::fastestKn)) {
        return fail(msg("wind speed %1 is outside 0 to %2 kn", column.twsKn, Polar::fastestKn));
    }
    const Polar::Entry* previous = nullptr;
    for (const Polar::Entry& entry : column.entries) {
        const auto refuse = [&](Message cause) {
            return fail(std::move(cause), msg("%1 kn, %2°", column.twsKn, entry.twaDeg));
        };
        if (!(entry.twaDeg >= 0 && entry.twaDeg <= 180)) {
            return refuse(msg("the wind angle is outside 0 to 180"));
        }
        if (!(entry.speedKn >= 0 && entry.speedKn <= Polar::fastestKn)) {
            return refuse(
                msg("boat speed %1 is outside 0 to %2 kn", entry.speedKn, Polar::fastestKn));
        }
        if (previous != nullptr && previous->twaDeg == entry.twaDeg &&
            previous->speedKn != entry.speedKn) {
            return refuse(msg("two speeds are given, %1 and %2", previous->speedKn, entry.speedKn));
        }
        previous = &entry;
    }
    return {};
}

double speedInColumn(const Polar::Column& column, double twaDeg)
{
    const auto above = std::ranges::lower_bound(column.entries, twaDeg, {}, &Polar::Entry::twaDeg);
    if (above == column.entries.end()) {
        return column.entries.back().speedKn;
    }
    if (above->twaDeg == twaDeg) {
        return above->speedKn;
    }
    const Polar::Entry below = above == column.entries.begin() ? Polar::Entry() : above[-1];
    return std::lerp(below.speedKn, above->speedKn,
                     (twaDeg - below.twaDeg) / (above->twaDeg - below.twaDeg));
}

/// Positive upwind and negative downwind.
double vmgKn(const Polar::Entry& entry)
{
    return entry.speedKn * portable::cos(portable::radians(entry.twaDeg));
}

/// Slows the boat, between two angles on one side of the beam, wherever it would make better VMG
/// than `limitKn`. The column's own entries stay.
void limitVmg(Polar::Column& column, double fromDeg, double toDeg, double limitKn)
{
    std::vector<Polar::Entry> added;
    bool isSlowed = false;
    for (auto degree = static_cast<int>(std::ceil(fromDeg)); degree <= toDeg; ++degree) {
        if (std::ranges::binary_search(column.entries, 1.0 * degree, {}, &Polar::Entry::twaDeg)) {
            continue;
        }
        const double speedKn = speedInColumn(column, degree);
        // The limit is a curve, and the straight line between two entries must stay under it too.
        const double cosine = std::abs(portable::cos(portable::radians(degree)));
        const double sag =
            portable::radians(1) * portable::radians(1) * (2 / (cosine * cosine) - 1);
        const double fastestKn = degree == 90 ? speedKn : limitKn / cosine / (1 + sag);
        added.push_back({1.0 * degree, std::min(speedKn, fastestKn)});
        isSlowed = isSlowed || fastestKn < speedKn;
    }
    if (isSlowed) {
        column.entries.insert(column.entries.end(), added.begin(), added.end());
        std::ranges::sort(column.entries, {}, &Polar::Entry::twaDeg);
    }
}

/// Limits interpolated speeds so that they give no better VMG than the file's own entries.
void limitFilledAngles(Polar::Column& column)
{
    // Many files start with 0 kn at 0 degrees, which does not say how close to the wind the boat
    // sails.
    const bool startsAtRest = column.entries.size() > 1 && column.entries[0].twaDeg == 0 &&
                              column.entries[0].speedKn == 0;
    const Polar::Entry first = column.entries[startsAtRest ? 1 : 0];
    const Polar::Entry last = column.entries.back();
    const auto [downwind, upwind] = std::ranges::minmax(column.entries, {}, vmgKn);
    if (column.hasBestUpwind) {
        limitVmg(column, first.twaDeg, 90, vmgKn(upwind));
    }
    if (column.hasBestDownwind) {
        limitVmg(column, 90, last.twaDeg, -vmgKn(downwind));
    }
    limitVmg(column, 0, std::min(first.twaDeg, 90.0), std::max(0.0, vmgKn(first)));
    limitVmg(column, std::max(last.twaDeg, 90.0), 180, std::max(0.0, -vmgKn(last)));
}

/// Every angle of any column, so that one grid holds all their curves exactly.
std::vector<double> anglesOf(const std::vector<Polar::Column>& columns)
{
    std::vector<double> angles{0, 180};
    for (const Polar::Column& column : columns) {
        for (const Polar::Entry& entry : column.entries) {
            angles.push_back(entry.twaDeg);
        }
    }
    std::ranges::sort(angles);
    const auto sameAngle = [](double a, double b) { return std::abs(a - b) < 1e-9; };
    angles.erase(std::ranges::unique(angles, sameAngle).begin(), angles.end());
    angles.back() = 180;
    return angles;
}

} // namespace

Result<Polar> Polar::create(std::vector<Column> columns, std::vector<Message> warnings)
{
    std::erase_if(columns, [](const Column& column) { return column.entries.empty(); });
    for (Column& column : columns) {
        std::ranges::sort(column.entries, {}, &Entry::twaDeg);
        if (const Status status = checkColumn(column); !status) {
            return fail(status.error());
        }
    }
    std::ranges::sort(columns, {}, &Column::twsKn);
    if (const auto twice = std::ranges::adjacent_find(columns, {}, &Column::twsKn);
        twice != columns.end()) {
        return fail(msg("wind speed %1 is given twice", twice->twsKn));
    }
    if (columns.size() > maxWinds || anglesOf(columns).size() > maxAngles) {
        return fail(msg("a polar has at most %1 wind speeds and %2 angles", maxWinds, maxAngles));
    }
    std::ranges::for_each(columns, limitFilledAngles);
    const std::vector<double> angles = anglesOf(columns);
    if (columns.empty() || columns.front().twsKn > 0) {
        columns.insert(columns.begin(), Column{0, {Entry()}});
    }

    Polar polar;
    polar.m_warnings = std::move(warnings);
    polar.setRows(angles);
    for (const Column& column : columns) {
        polar.m_windsKn.push_back(column.twsKn);
        for (const double angle : angles) {
            polar.m_speedsKn.push_back(speedInColumn(column, angle));
        }
    }
    for (const double twsKn : polar.m_windsKn) {
        polar.m_boundsKn.push_back(polar.degreeBoundsOf(polar.at(twsKn)));
    }
    return polar;
}

Polar::DegreeBounds Polar::degreeBoundsOf(const Curve& curve) const
{
    // A row between two whole degrees may stand above the line that joins them. Both are raised.
    std::array<double, 181> raisedByKn{};
    for (const Row& row : m_rows) {
        const int below = std::min(static_cast<int>(row.twaDeg), 179);
        const double onLineKn = std::lerp(curve.speedOffWindKn(below),
                                          curve.speedOffWindKn(below + 1), row.twaDeg - below);
        for (const int degree : {below, below + 1}) {
            raisedByKn[degree] =
                std::max(raisedByKn[degree], curve.speedOffWindKn(row.twaDeg) - onLineKn);
        }
    }
    DegreeBounds boundsKn;
    for (int twaDeg = -180; float& boundKn : boundsKn) {
        const int degree = std::min(std::abs(twaDeg), 360 - twaDeg);
        boundKn = static_cast<float>(curve.speedOffWindKn(degree) + raisedByKn[degree]);
        ++twaDeg;
    }
    return boundsKn;
}

Polar::Curve::Fan Polar::Curve::upperBoundsKn(double firstTwaDeg) const
{
    const auto first = static_cast<std::size_t>(firstTwaDeg + 180);
    const double part = firstTwaDeg + 180 - static_cast<double>(first);
    const float* lighter = &m_polar->m_boundsKn[m_lighterColumn][first];
    const float* stronger =
        &m_polar->m_boundsKn[m_lighterColumn + (m_stronger == m_lighter ? 0 : 1)][first];
    const std::array weights{
        static_cast<float>((1 - m_share) * (1 - part)), static_cast<float>((1 - m_share) * part),
        static_cast<float>(m_share * (1 - part)), static_cast<float>(m_share * part)};
    Fan fan;
    for (std::size_t i = 0; i < fan.size(); ++i) {
        fan[i] = (weights[0] * lighter[i] + weights[1] * lighter[i + 1]) +
                 (weights[2] * stronger[i] + weights[3] * stronger[i + 1]);
    }
    return fan;
}

void Polar::setRows(const std::vector<double>& anglesDeg)
{
    for (std::size_t i = 0; i + 1 < anglesDeg.size(); ++i) {
        m_rows.push_back({anglesDeg[i], 1 / (anglesDeg[i + 1] - anglesDeg[i])});
        std::fill(m_rowAtDegree.begin() + std::lround(std::ceil(anglesDeg[i])), m_rowAtDegree.end(),
                  static_cast<std::uint16_t>(i));
    }
    m_rows.push_back({anglesDeg.back(), 0});
}

Polar::Curve Polar::at(double twsKn) const
{
    const auto above = std::upper_bound(m_windsKn.begin() + 1, m_windsKn.end(), twsKn);
    Curve curve;
    curve.m_polar = this;
    curve.m_lighterColumn = above - m_windsKn.begin() - 1;
    curve.m_lighter = &m_speedsKn[curve.m_lighterColumn * m_rows.size()];
    curve.m_stronger = curve.m_lighter;
    if (above != m_windsKn.end()) {
        curve.m_stronger += m_rows.size();
        curve.m_share = (twsKn - above[-1]) / (*above - above[-1]);
    }
    return curve;
}

Polar::Entry Polar::bestTowards(double twsKn, double sign) const
{
    const Curve curve = at(twsKn);
    Entry best{sign > 0 ? 0.0 : 180.0, 0};
    const auto consider = [&](double twaDeg) {
        const Entry entry{twaDeg, curve.speedOffWindKn(twaDeg)};
        best = sign * vmgKn(entry) > sign * vmgKn(best) ? entry : best;
    };
    for (int twaDeg = 0; twaDeg <= 180; ++twaDeg) {
        consider(twaDeg);
    }
    for (const Row& row : m_rows) {
        consider(row.twaDeg);
    }
    return best;
}

bool Polar::isBlank() const
{
    return std::ranges::max(m_speedsKn) == 0;
}

std::uint64_t Polar::digest() const
{
    Hasher hasher;
    hashInto(hasher, m_windsKn);
    for (const Row& row : m_rows) {
        hashInto(hasher, row.twaDeg);
    }
    hashInto(hasher, m_speedsKn);
    return hasher.digest();
}

} // namespace roam::sail
