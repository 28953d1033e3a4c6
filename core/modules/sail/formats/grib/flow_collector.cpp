#include "core/modules/sail/formats/grib/flow_collector.h"

#include "core/base/portable_math.h"
#include "core/modules/sail/earth/earth.h"

namespace roam::grib {
namespace {

/// True north at each node, along the grid's axes.
std::vector<Point> northsOf(const sail::GridGeometry& geometry)
{
    std::vector<Point> norths;
    norths.reserve(geometry.nodeCount());
    for (int index = 0; index < geometry.rows; ++index) {
        const sail::GridRow row = geometry.row(index);
        for (int column = 0; column < row.columns; ++column) {
            norths.push_back(geometry.projection.northAt(row.node(column)));
        }
    }
    return norths;
}

} // namespace

Status FlowCollector::take(const GribMessage& message, Part part)
{
    const std::optional<double> level = message.levelRank(m_medium);
    const std::optional<long> member = level ? message.memberRank() : std::nullopt;
    // Wind aloft is common in files, and is no attempt to give the wind that boats sail in.
    m_hasSeenFields = m_hasSeenFields || level || m_medium == Medium::Water;
    m_hasStatistics = m_hasStatistics || (level && !member);
    if (!member) {
        return {};
    }
    const Result<ScannedGrid> grid = m_gridReader.read(message);
    const Result<UtcSeconds> time = message.validTime();
    if (!grid || !time) {
        return fail(grid ? time.error() : grid.error());
    }
    Members& members = m_runs[{grid->geometry, *message.runTime(), part < Part::U}];
    if (*member >= m_firstDroppedMember && !members.empty() && *member > members.begin()->first) {
        return {};
    }
    Slot& slot = members[*member][*time];
    if (*level < slot.levelRank) {
        m_values -= slot.valueCount();
        slot = {.levelRank = *level, .isGridRelative = grid->isGridRelative};
    } else if (*level > slot.levelRank) {
        return {};
    }
    // If the file repeats a field, the first copy is used.
    std::vector<float>& field = slot.fields[static_cast<std::size_t>(part) % 2];
    return field.empty() ? fill(field, message, *grid) : Status();
}

Status FlowCollector::fill(std::vector<float>& field, const GribMessage& message,
                           const ScannedGrid& grid)
{
    return message.values(grid.geometry.nodeCount())
        .and_then([&](const std::vector<float>& values) -> Status {
            field = grid.inNodeOrder(values);
            m_values += std::ssize(field);
            fitEnsemble();
            if (m_values <= 2 * maxNodes) {
                return {};
            }
            return fail(m_medium == Medium::Air
                            ? msg("the wind is over the limit of %1 nodes in all", maxNodes)
                            : msg("they are over the limit of %1 nodes in all", maxNodes));
        });
}

/// Each run keeps its first member, whatever its rank.
void FlowCollector::dropMembersFrom(long rank)
{
    m_firstDroppedMember = std::min(m_firstDroppedMember, rank);
    for (auto& [key, members] : m_runs) {
        while (members.size() > 1 && members.rbegin()->first >= rank) {
            for (const auto& [time, slot] : members.rbegin()->second) {
                m_values -= slot.valueCount();
            }
            members.erase(std::prev(members.end()));
        }
    }
}

void FlowCollector::fitEnsemble()
{
    while (m_values > 2 * m_ensembleNodes) {
        std::optional<long> last;
        for (const auto& [key, members] : m_runs) {
            if (members.size() > 1) {
                last = std::max(last, std::optional(members.rbegin()->first));
            }
        }
        if (!last) {
            return;
        }
        dropMembersFrom(*last);
    }
}

/// A further member that lacks a component only loses that time.
Status FlowCollector::checkPairs() const
{
    for (const auto& [key, members] : m_runs) {
        for (const auto& [time, slot] : members.begin()->second) {
            if (!key.isPolar && !slot.isWhole()) {
                return fail(whyNotWhole(time, slot));
            }
        }
    }
    return {};
}

Message FlowCollector::whyNotWhole(UtcSeconds time, const Slot& slot) const
{
    const bool lacksU = slot.fields[0].empty();
    const bool isStaggered = std::ranges::any_of(m_runs, [&](const auto& run) {
        const Times& times = run.second.begin()->second;
        const auto other = times.find(time);
        return !run.first.isPolar && other != times.end() && !other->second.isWhole() &&
               other->second.fields[0].empty() != lacksU;
    });
    if (isStaggered) {
        return msg("U and V of %1 are on different grids or of different runs: "
                   "staggered grids are not read",
                   utcText(time));
    }
    const char lacking = lacksU ? 'U' : 'V';
    return m_medium == Medium::Air
               ? msg("the wind of %1 lacks its %2 component: the file may be cut off",
                     utcText(time), lacking)
               : msg("the current of %1 lacks its %2 component: the file may be cut off",
                     utcText(time), lacking);
}

bool FlowCollector::hasComponents(const RunKey& key, long member, UtcSeconds time) const
{
    const auto run = m_runs.find({key.geometry, key.run, false});
    return run != m_runs.end() && run->second.contains(member) &&
           run->second.at(member).contains(time);
}

/// `norths` belongs to the run's grid, and is filled when it is first needed.
std::vector<sail::FlowGrid::Node> FlowCollector::nodesOf(const RunKey& key, const Slot& slot,
                                                         std::vector<Point>& norths) const
{
    const bool mustTurn = slot.isGridRelative && !key.isPolar;
    if (mustTurn && norths.empty()) {
        norths = northsOf(key.geometry);
    }
    // A wind's direction is where it comes from, and a current's is where it flows to.
    const double sense = m_medium == Medium::Air ? -1 : 1;
    std::vector<sail::FlowGrid::Node> nodes(slot.fields[0].size());
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        Point flow{slot.fields[0][i], slot.fields[1][i]};
        if (key.isPolar) {
            const double angle = portable::radians(flow.x);
            flow = Point{portable::sin(angle), portable::cos(angle)} * (sense * flow.y);
        } else if (mustTurn) {
            flow = {sail::cross(flow, norths[i]), sail::dot(flow, norths[i])};
        }
        nodes[i] = {static_cast<float>(flow.x), static_cast<float>(flow.y)};
    }
    return nodes;
}

Result<sail::FlowGrids> FlowCollector::finish()
{
    dropMembersFrom(m_firstDroppedMember);
    if (const Status pairs = checkPairs(); !pairs) {
        return fail(pairs.error());
    }
    sail::FlowGrids grids;
    for (auto& [key, members] : m_runs) {
        std::vector<Point> norths;
        for (auto& [member, times] : members) {
            for (auto& [time, slot] : times) {
                if (slot.isWhole() && !(key.isPolar && hasComponents(key, member, time))) {
                    grids.push_back(std::make_shared<const sail::FlowGrid>(sail::FlowGrid{
                        key.geometry, key.run, time, member, nodesOf(key, slot, norths)}));
                }
                slot = {};
            }
        }
    }
    return grids;
}

Message FlowCollector::whyEmpty() const
{
    if (!m_runs.empty()) {
        return msg("it has a speed without a direction, or a direction without a speed");
    }
    if (m_medium == Medium::Water) {
        return m_hasStatistics ? msg("it has only maxima, averages or spreads of them")
                               : msg("they are all more than %1 m down", deepestCurrentM);
    }
    return m_hasStatistics
               ? msg("it has only maxima, averages or spreads of it")
               : msg("it has no U and V, or speed and direction, at 10 m or the surface");
}

} // namespace roam::grib
