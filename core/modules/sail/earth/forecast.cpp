#include "core/modules/sail/earth/forecast.h"

#include "core/base/portable_math.h"
#include "core/base/sorted.h"
#include "core/modules/sail/earth/earth.h"

#include <bit>
#include <map>

namespace roam::sail {
namespace {

constexpr double knotsPerMs = secondsPerHour / metresPerNm;
constexpr UtcSeconds longestStepS = 86'400;

/// The four grid nodes around a place, with their bilinear weights.
struct GridCell {
    std::array<std::size_t, 4> nodes;
    std::array<double, 4> weights;

    static std::optional<GridCell> around(const GridGeometry& grid, LatLon place)
    {
        constexpr double slack = 1e-9; // A place on the border is inside, however it rounds.
        const double y = (place.lat - grid.southLat) / grid.latStepDeg;
        const double x = (wrap360(place.lon - grid.westLon + slack) - slack) / grid.lonStepDeg;
        const int lastColumn = grid.circlesEarth() ? grid.columns : grid.columns - 1;
        if (y < -slack || y > grid.rows - 1 + slack ||
            (x > lastColumn + slack && !grid.circlesEarth())) {
            return std::nullopt;
        }
        const int row = std::min(static_cast<int>(y), grid.rows - 2);
        const int west = std::min(static_cast<int>(x), lastColumn - 1);
        const int east = west + 1 < grid.columns ? west + 1 : 0;
        const double northward = std::clamp(y - row, 0.0, 1.0);
        const double eastward = std::clamp(x - west, 0.0, 1.0);
        const std::size_t south = static_cast<std::size_t>(row) * grid.columns;
        const std::size_t north = south + grid.columns;
        return GridCell{{south + west, south + east, north + west, north + east},
                        {(1 - northward) * (1 - eastward), (1 - northward) * eastward,
                         northward * (1 - eastward), northward * eastward}};
    }
};

/// A weighted mean of the nodes that have a value.
class Blend {
public:
    void add(const WindGrid& grid, const GridCell& cell, double share)
    {
        // A place right on a masked node takes its wind from the other corners of its cell.
        constexpr double minWeight = 1e-30;
        for (std::size_t i = 0; i < cell.nodes.size() && share > 0; ++i) {
            const WindGrid::Node node = grid.nodes[cell.nodes[i]];
            const Point flow{node.eastMs, node.northMs};
            if (const double speedMs = flow.length(); std::isfinite(speedMs)) {
                const double weight = std::max(share * cell.weights[i], minWeight);
                m_flowMs = m_flowMs + flow * weight;
                m_speedMs += speedMs * weight;
                m_weight += weight;
            }
        }
    }

    Wind wind(Interpolation interpolation) const
    {
        if (m_weight == 0) {
            return {.cover = Cover::Masked};
        }
        const double speedMs = interpolation == Interpolation::Uv ? m_flowMs.length() : m_speedMs;
        return {speedMs / m_weight * knotsPerMs, sourceDeg(m_flowMs)};
    }

private:
    Point m_flowMs;
    double m_speedMs = 0;
    double m_weight = 0;
};

/// The grid's spacing, rounded so that grids which differ only by the rounding of their corners
/// compare equal.
long coarseness(const GridGeometry& grid)
{
    return std::lround(1000 * std::sqrt(grid.latStepDeg * grid.lonStepDeg));
}

/// If all the steps of a model run are two days long, they are its normal spacing and not gaps.
bool isEveryOtherDay(std::span<const WindGrid* const> run)
{
    return std::ranges::adjacent_find(run, [](const WindGrid* a, const WindGrid* b) {
               return b->time - a->time != 2 * longestStepS;
           }) == run.end();
}

std::shared_ptr<const std::vector<WindGrid>> inOrderOfTime(std::vector<WindGrid> grids)
{
    std::ranges::sort(grids, {}, [](const WindGrid& grid) {
        return std::tie(grid.time, grid.run, grid.geometry);
    });
    return std::make_shared<const std::vector<WindGrid>>(std::move(grids));
}

} // namespace

Message coverText(Cover cover)
{
    switch (cover) {
    case Cover::Covered: break;
    case Cover::Held:
        return msg("The forecast has no wind for this time, so its last wind is held");
    case Cover::TooEarly: return msg("The forecast has not begun");
    case Cover::TooLate: return msg("The forecast has run out");
    case Cover::InGap: return msg("The forecast has a gap of over 24 h");
    case Cover::OffGrid: return msg("The place is outside the forecast's area");
    case Cover::Masked: return msg("The forecast has no value there");
    }
    return {};
}

double sourceDeg(Point flow)
{
    return flow == Point() ? 0 : wrap360(portable::degrees(portable::atan2(-flow.x, -flow.y)));
}

Box GridGeometry::area() const
{
    const Point corner{westLon, southLat};
    return {corner, corner + Point{circlesEarth() ? 360 : (columns - 1) * lonStepDeg,
                                   (rows - 1) * latStepDeg}};
}

Forecast::Series::Series(const std::vector<const WindGrid*>& grids)
    : geometry(grids.front()->geometry)
{
    std::map<UtcSeconds, std::vector<const WindGrid*>> runs;
    for (const WindGrid* grid : grids) {
        runs[grid->run].push_back(grid);
        times.push_back(grid->time);
    }
    sortUnique(times);
    atTime.resize(times.size());
    afterTime.resize(times.size());

    // Runs that follow each other, such as analyses, are joined where no single run reaches.
    const auto indexOf = [&](const WindGrid* grid) {
        return static_cast<std::size_t>(std::ranges::lower_bound(times, grid->time) -
                                        times.begin());
    };
    for (const WindGrid* grid : grids) {
        atTime[indexOf(grid)] = {grid, grid};
    }
    for (std::size_t i = 0; i + 1 < times.size(); ++i) {
        if (times[i + 1] - times[i] <= longestStepS) {
            afterTime[i] = {atTime[i].later, atTime[i + 1].earlier};
        }
    }
    // The oldest run is applied first, so that newer ones overwrite it.
    for (const auto& [start, run] : runs) {
        const bool mayStepFar = isEveryOtherDay(run);
        for (std::size_t k = 0; k < run.size(); ++k) {
            if (k > 0 && (mayStepFar || run[k]->time - run[k - 1]->time <= longestStepS)) {
                for (std::size_t i = indexOf(run[k - 1]), end = indexOf(run[k]); i < end; ++i) {
                    atTime[i + 1] = afterTime[i] = {run[k - 1], run[k]};
                }
            }
            atTime[indexOf(run[k])] = {run[k], run[k]};
        }
    }
}

tl::expected<Forecast::Bracket, Cover> Forecast::Series::bracketOf(UtcSeconds time) const
{
    if (time < times.front() || time > times.back()) {
        return tl::unexpected(time < times.front() ? Cover::TooEarly : Cover::TooLate);
    }
    const auto index = std::ranges::upper_bound(times, time) - times.begin() - 1;
    const Bracket bracket = times[index] == time ? atTime[index] : afterTime[index];
    if (bracket.earlier == nullptr) {
        return tl::unexpected(Cover::InGap);
    }
    return bracket;
}

Forecast::Forecast(std::vector<WindGrid> grids, bool hasCurrents)
    : m_grids(inOrderOfTime(std::move(grids))), m_hasCurrents(hasCurrents)
{
    Hasher hasher;
    std::map<GridGeometry, std::vector<const WindGrid*>> byGeometry;
    for (const WindGrid& grid : *m_grids) {
        const GridGeometry& shape = grid.geometry;
        byGeometry[shape].push_back(&grid);
        hashInto(hasher,
                 std::array{shape.southLat, shape.westLon, shape.latStepDeg, shape.lonStepDeg});
        hashInto(hasher, std::array<std::int64_t, 3>{shape.columns, grid.run, grid.time});
        for (const WindGrid::Node node : grid.nodes) {
            const bool isMasked = !std::isfinite(node.eastMs + node.northMs);
            hasher.addWord(isMasked ? ~std::uint64_t{0} : std::bit_cast<std::uint64_t>(node));
        }
    }
    m_digest = hasher.digest();
    for (const auto& [geometry, itsGrids] : byGeometry) {
        m_series.emplace_back(itsGrids);
    }
    std::ranges::stable_sort(m_series, {},
                             [](const Series& series) { return coarseness(series.geometry); });
}

Box Forecast::area() const
{
    const auto size = [](const Series& series) {
        return series.geometry.area().width() * series.geometry.area().height();
    };
    return std::ranges::max_element(m_series, {}, size)->geometry.area();
}

Wind Forecast::at(LatLon place, UtcSeconds time, Interpolation interpolation) const
{
    Wind best{.cover = Cover::OffGrid};
    const WindGrid* source = nullptr;
    for (const Series& series : m_series) {
        if (source != nullptr && coarseness(series.geometry) > coarseness(source->geometry)) {
            break;
        }
        const std::optional<GridCell> cell = GridCell::around(series.geometry, place);
        if (!cell) {
            continue;
        }
        const auto bracket = series.bracketOf(time);
        Wind wind{.cover = bracket ? Cover::Covered : bracket.error()};
        if (bracket) {
            const auto [earlier, later] = *bracket;
            const double share = earlier == later
                                     ? 1
                                     : static_cast<double>(time - earlier->time) /
                                           static_cast<double>(later->time - earlier->time);
            Blend blend;
            blend.add(*later, *cell, share);
            blend.add(*earlier, *cell, 1 - share);
            wind = blend.wind(interpolation);
        }
        if (source == nullptr || (wind.isKnown() && bracket->earlier->run > source->run)) {
            best = wind;
            source = wind.isKnown() ? bracket->earlier : nullptr;
        }
    }
    return best;
}

Wind Forecast::lastBefore(LatLon place, UtcSeconds time, Interpolation interpolation) const
{
    std::optional<UtcSeconds> latest;
    for (const Series& series : m_series) {
        if (series.times.front() <= time && GridCell::around(series.geometry, place)) {
            latest =
                std::max(latest, std::optional(std::ranges::upper_bound(series.times, time)[-1]));
        }
    }
    Wind wind = at(place, latest.value_or(time), interpolation);
    wind.cover = wind.isKnown() ? Cover::Held : wind.cover;
    return wind;
}

} // namespace roam::sail
