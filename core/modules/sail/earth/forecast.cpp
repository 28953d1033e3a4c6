#include "core/modules/sail/earth/forecast.h"

#include "core/base/portable_math.h"
#include "core/base/sorted.h"
#include "core/modules/sail/earth/earth.h"

#include <bit>
#include <deque>
#include <map>
#include <mutex>
#include <set>

namespace roam::sail {
namespace {

constexpr double knotsPerMs = secondsPerHour / metresPerNm;

using ForecastParts = std::vector<std::shared_ptr<const Forecast>>;

/// The grids of each ensemble member, as Forecast::wind() numbers them.
std::vector<FlowGrids> splitByMember(const FlowGrids& grids)
{
    std::map<std::pair<GridGeometry, UtcSeconds>, std::map<long, FlowGrids>> runs;
    for (const auto& grid : grids) {
        runs[{grid->geometry, grid->run}][grid->memberRank].push_back(grid);
    }
    std::size_t count = 1;
    for (auto& [run, ranks] : runs) {
        if (ranks.begin()->first < FlowGrid::meanRank) {
            ranks.erase(FlowGrid::meanRank);
        }
        count = std::max(count, ranks.size());
    }
    std::vector<FlowGrids> members(count);
    for (const auto& [run, ranks] : runs) {
        auto own = ranks.begin();
        for (FlowGrids& member : members) {
            const FlowGrids& taken = (own != ranks.end() ? own++ : ranks.begin())->second;
            member.insert(member.end(), taken.begin(), taken.end());
        }
    }
    return members;
}

void hashGrids(Hasher& hasher, const FlowField& field)
{
    for (const auto& grid : field.grids()) {
        const GridGeometry& shape = grid->geometry;
        hashInto(hasher, std::array{shape.southY, shape.westX, shape.stepY, shape.stepX});
        hashInto(hasher, std::array<std::int64_t, 3>{shape.columns, grid->run, grid->time});
        if (!shape.projection.isPlain()) {
            const Box area = shape.area();
            hashInto(hasher, std::array{area.min.x, area.min.y, area.max.x, area.max.y});
        }
        for (const FlowGrid::Node node : grid->nodes) {
            const bool isMasked = !std::isfinite(node.eastMs + node.northMs);
            hasher.addWord(isMasked ? ~std::uint64_t{0} : std::bit_cast<std::uint64_t>(node));
        }
    }
}

/// Gathers the grids of several files. Two models may share a grid and a run time, so a file adds
/// nothing at or between the times of one before it: the models would take turns.
class GridJoiner {
public:
    void add(const FlowGrids& file)
    {
        std::map<Key, std::set<UtcSeconds>> added;
        for (const auto& grid : file) {
            const Key key{grid->geometry, grid->run, grid->memberRank};
            const auto covers = [&](const std::set<UtcSeconds>& times) {
                const auto next = times.lower_bound(grid->time);
                return next != times.end() &&
                       (*next == grid->time || (next != times.begin() &&
                                                *next - *std::prev(next) <= longestForecastStepS));
            };
            if (std::ranges::none_of(m_timesByFile[key], covers)) {
                m_grids.push_back(grid);
                added[key].insert(grid->time);
            }
        }
        for (auto& [key, times] : added) {
            m_timesByFile[key].push_back(std::move(times));
        }
    }

    const FlowGrids& grids() const { return m_grids; }

private:
    using Key = std::tuple<GridGeometry, UtcSeconds, long>;

    FlowGrids m_grids;
    std::map<Key, std::vector<std::set<UtcSeconds>>> m_timesByFile;
};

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

Message currentCoverText(Cover cover)
{
    switch (cover) {
    case Cover::Covered:
    case Cover::Held: break;
    case Cover::TooEarly: return msg("The currents have not begun");
    case Cover::TooLate: return msg("The currents have run out");
    case Cover::InGap: return msg("The currents have a gap of over 24 h");
    case Cover::OffGrid: return msg("The place is outside the currents' area");
    case Cover::Masked: return msg("The currents have no value there");
    }
    return {};
}

double sourceDeg(Point flow)
{
    if (flow == Point()) {
        return 0;
    }
    // The same as wrap360(), without its division. Adding 0 turns -0 into 0.
    const double angleDeg = portable::degrees(portable::atan2(-flow.x, -flow.y));
    const double wrapped = angleDeg + (angleDeg < 0 ? 360 : 0);
    return wrapped < 360 ? wrapped : 0;
}

double Current::towardsDeg() const
{
    return sourceDeg(flowKn * -1);
}

/// The last few joins. It does not keep their parts alive, since the first of them owns it.
class Forecast::JoinCache {
public:
    std::shared_ptr<const Forecast> findOrMake(const ForecastParts& parts)
    {
        constexpr std::size_t maxKept = 8;
        const std::scoped_lock lock(m_mutex);
        for (const Entry& entry : m_entries) {
            if (std::ranges::equal(entry.parts, parts, {}, &std::weak_ptr<const Forecast>::lock)) {
                return entry.joined;
            }
        }
        m_entries.push_front({{parts.begin(), parts.end()}, make(parts)});
        m_entries.resize(std::min(m_entries.size(), maxKept));
        return m_entries.front().joined;
    }

private:
    struct Entry {
        std::vector<std::weak_ptr<const Forecast>> parts;
        std::shared_ptr<const Forecast> joined;
    };

    static std::shared_ptr<const Forecast> make(const ForecastParts& parts)
    {
        GridJoiner winds;
        GridJoiner currents;
        std::vector<Message> warnings;
        for (std::size_t i = parts.size(); i-- > 0;) {
            const Forecast& part = *parts[i];
            winds.add(part.m_windGrids);
            currents.add(part.m_currentGrids);
            warnings.insert(warnings.begin(), part.m_warnings.begin(), part.m_warnings.end());
        }
        return std::make_shared<const Forecast>(winds.grids(), currents.grids(),
                                                std::move(warnings));
    }

    std::mutex m_mutex;
    std::deque<Entry> m_entries;
};

Forecast::Forecast(FlowGrids winds, FlowGrids currents, std::vector<Message> warnings)
    : m_windGrids(std::move(winds)),
      m_currentGrids(std::move(currents)),
      m_currents(splitByMember(m_currentGrids).front()),
      m_warnings(std::move(warnings)),
      m_joins(std::make_shared<JoinCache>())
{
    for (FlowGrids& grids : splitByMember(m_windGrids)) {
        m_members.emplace_back(std::move(grids));
    }
    Hasher hasher;
    hashGrids(hasher, wind());
    if (hasCurrents()) {
        hasher.addText("currents");
        hashGrids(hasher, m_currents);
    }
    m_digest = hasher.digest();
}

std::shared_ptr<const Forecast> Forecast::joined(const ForecastParts& parts)
{
    return parts.size() == 1 ? parts.front() : parts.front()->m_joins->findOrMake(parts);
}

Wind Forecast::at(LatLon place, UtcSeconds time, Interpolation interpolation, int member) const
{
    const FlowSample sample = wind(member).at(place, time);
    if (sample.cover != Cover::Covered) {
        return {.cover = sample.cover};
    }
    const double speedMs =
        interpolation == Interpolation::Uv ? sample.flowMs.length() : sample.speedMs;
    return {speedMs / sample.weight * knotsPerMs, sourceDeg(sample.flowMs)};
}

Wind Forecast::lastBefore(LatLon place, UtcSeconds time, Interpolation interpolation,
                          int member) const
{
    Wind held =
        at(place, wind(member).latestTime(place, time).value_or(time), interpolation, member);
    held.cover = held.isKnown() ? Cover::Held : held.cover;
    return held;
}

Current Forecast::currentAt(LatLon place, UtcSeconds time) const
{
    const FlowSample sample = m_currents.at(place, time);
    if (sample.cover != Cover::Covered) {
        return {.cover = sample.cover};
    }
    return {sample.flowMs * (knotsPerMs / sample.weight)};
}

} // namespace roam::sail
