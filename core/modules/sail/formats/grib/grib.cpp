#include "core/modules/sail/formats/grib/grib.h"

#include "core/base/portable_math.h"
#include "core/modules/sail/formats/grib/grib_bytes.h"
#include "core/modules/sail/formats/grib/grib_message.h"

#include <QScopeGuard>

#include <map>
#include <mutex>

namespace roam::grib {
namespace {

using sail::WindGrid;

/// Pairs the two fields of each wind, in whatever order they come. They pair only within one grid,
/// run, time, level and ensemble member.
class Collector {
public:
    Status take(const GribMessage& message)
    {
        const Quantity quantity = message.quantity();
        m_hasCurrents = m_hasCurrents || quantity == Quantity::Current;
        const std::optional<int> level =
            quantity < Quantity::Current ? message.levelRank() : std::nullopt;
        const std::optional<long> member = level ? message.memberRank() : std::nullopt;
        m_hasStatistics = m_hasStatistics || (level && !member);
        if (!member) {
            return {};
        }
        const Result<ScannedGrid> grid = message.grid();
        const Result<UtcSeconds> time = message.validTime();
        if (!grid || !time) {
            return fail(grid ? time.error() : grid.error());
        }
        const bool isPolar = quantity < Quantity::WindU;
        Slot& slot = m_slots[{grid->geometry, *message.runTime(), *time, isPolar}];
        if (const std::pair rank(*member, *level); rank < slot.rank) {
            m_nodes -= std::ssize(slot.fields[0]) + std::ssize(slot.fields[1]);
            slot = {rank};
        } else if (rank > slot.rank) {
            return {};
        }
        return fill(slot.fields[static_cast<std::size_t>(quantity) % 2], message, *grid);
    }

    Result<sail::Forecast> finish() &&
    {
        std::map<std::pair<sail::GridGeometry, UtcSeconds>, long> bestMembers;
        for (const auto& [key, slot] : m_slots) {
            if (slot.isWhole()) {
                long& best =
                    bestMembers.try_emplace({key.geometry, key.run}, slot.rank.first).first->second;
                best = std::min(best, slot.rank.first);
            } else if (!key.isPolar) {
                return fail(whyNotWhole(key, slot));
            }
        }
        std::vector<WindGrid> grids;
        for (auto& [key, slot] : m_slots) {
            const bool hasUv = key.isPolar && m_slots.contains({key.geometry, key.run, key.time});
            if (slot.isWhole() && !hasUv &&
                slot.rank.first == bestMembers[{key.geometry, key.run}]) {
                grids.push_back(gridOf(key, std::exchange(slot.fields, {})));
            }
        }
        if (grids.empty()) {
            return fail(msg("the file holds no wind: %1", whyNoWind()));
        }
        return sail::Forecast(std::move(grids), m_hasCurrents);
    }

private:
    struct Key {
        sail::GridGeometry geometry;
        UtcSeconds run = 0;
        UtcSeconds time = 0;
        bool isPolar = false; ///< Direction and speed, rather than U and V.

        auto operator<=>(const Key&) const = default;
    };

    using FieldPair = std::array<std::vector<float>, 2>;

    struct Slot {
        /// The ranks of the ensemble member and the level. The fields with the lowest are kept.
        std::pair<long, int> rank{std::numeric_limits<long>::max(), 0};
        FieldPair fields;

        bool isWhole() const { return !fields[0].empty() && !fields[1].empty(); }
    };

    /// If the file repeats a field, the first copy is used.
    Status fill(std::vector<float>& field, const GribMessage& message, const ScannedGrid& grid)
    {
        if (!field.empty()) {
            return {};
        }
        m_nodes += static_cast<std::int64_t>(grid.geometry.nodeCount());
        if (m_nodes > 2 * maxNodes) {
            return fail(msg("the wind is over the limit of %1 nodes in all", maxNodes));
        }
        return message.values(grid).map(
            [&](std::vector<float> values) { field = std::move(values); });
    }

    static WindGrid gridOf(const Key& key, const FieldPair& fields)
    {
        WindGrid grid{key.geometry, key.run, key.time};
        grid.nodes.reserve(fields[0].size());
        for (std::size_t i = 0; i < fields[0].size(); ++i) {
            WindGrid::Node node{fields[0][i], fields[1][i]};
            if (key.isPolar) {
                const double from = portable::radians(fields[0][i]);
                node = {static_cast<float>(-fields[1][i] * portable::sin(from)),
                        static_cast<float>(-fields[1][i] * portable::cos(from))};
            }
            grid.nodes.push_back(node);
        }
        return grid;
    }

    Message whyNotWhole(const Key& key, const Slot& slot) const
    {
        const bool lacksU = slot.fields[0].empty();
        const bool isStaggered = std::ranges::any_of(m_slots, [&](const auto& other) {
            return other.first.time == key.time && !other.first.isPolar &&
                   !other.second.isWhole() && other.second.fields[0].empty() != lacksU;
        });
        if (isStaggered) {
            return msg("U and V of %1 are on different grids or of different runs: "
                       "staggered grids are not read",
                       utcText(key.time));
        }
        return msg("the wind of %1 lacks its %2 component: the file may be cut off",
                   utcText(key.time), lacksU ? 'U' : 'V');
    }

    Message whyNoWind() const
    {
        if (!m_slots.empty()) {
            return msg("it has a speed without a direction, or a direction without a speed");
        }
        if (m_hasStatistics) {
            return msg("it has only maxima, averages or spreads of it");
        }
        return m_hasCurrents
                   ? msg("it has currents, which are not sailed")
                   : msg("it has no U and V, or speed and direction, at 10 m or the surface");
    }

    std::map<Key, Slot> m_slots;
    std::int64_t m_nodes = 0; ///< The total over all fields; each wind has two fields.
    bool m_hasCurrents = false;
    bool m_hasStatistics = false;
};

Result<sail::Forecast> readMessages(std::string bytes)
{
    // ecCodes keeps global state while it splits a message that holds several fields.
    static std::mutex oneFileAtATime;
    const std::scoped_lock lock(oneFileAtATime);
    codes_context* context = codes_context_get_default();
    codes_context_set_logging_proc(context, [](const codes_context*, int, const char*) {});
    codes_grib_multi_support_on(context);
    FILE* stream = fmemopen(bytes.data(), bytes.size(), "rb");
    const auto close = qScopeGuard([&] {
        codes_grib_multi_support_reset_file(context, stream);
        std::fclose(stream);
    });

    Collector collector;
    for (int number = 1;; ++number) {
        int error = CODES_SUCCESS;
        codes_handle* handle = codes_grib_handle_new_from_file(context, stream, &error);
        Status status;
        if (handle != nullptr) {
            status = collector.take(GribMessage(handle));
        } else if (error == CODES_SUCCESS || error == CODES_END_OF_FILE) {
            return std::move(collector).finish();
        } else {
            status =
                fail(error == CODES_PREMATURE_END_OF_FILE
                         ? msg("the file is cut off")
                         : msg("damaged: %1", std::string_view(codes_get_error_message(error))));
        }
        if (!status) {
            return fail(status.error().cause, msg("field %1", number));
        }
    }
}

} // namespace
} // namespace roam::grib

namespace roam {

Result<sail::Forecast> readForecast(const std::string& path)
{
    return readGribBytes(path).and_then(grib::readMessages).map_error([&](const Error& error) {
        return error.inFile(path);
    });
}

} // namespace roam
