#pragma once

#include "core/modules/streaming/design.h"
#include "core/sim/system.h"
#include "core/sim/thrash_detector.h"

namespace roam::streaming {

namespace events {
inline constexpr EventKind chunkLoad{"chunk_load", "is loaded", "KiB", true};
inline constexpr EventKind chunkRelease{"chunk_release", "is left behind and freed", "KiB", true};
inline constexpr EventKind eviction{"eviction", "is evicted to keep within the budget", "KiB"};
inline constexpr EventKind overBudget{"over_budget", "is wanted, but does not fit", "KiB"};
inline constexpr EventKind thrashing{"thrashing", "is thrashing", "returns"};
} // namespace events

namespace metrics {
/// By layer.
inline constexpr std::array<Metric, allLayers.size()> layerKib{{{"land_kib", "Land", "KiB"},
                                                                {"resource_kib", "Resource", "KiB"},
                                                                {"building_kib", "Building", "KiB"},
                                                                {"roof_kib", "Roof", "KiB"},
                                                                {"effect_kib", "Effect", "KiB"}}};
inline constexpr Metric residentKib{"resident_kib", "All layers", "KiB"};
inline constexpr Metric budgetKib{"budget_kib", "Budget", "KiB"};
inline constexpr Metric queueDepth{"queue_depth", "Chunks in the queue", "chunks"};
inline constexpr Metric chunksRefused{"chunks_refused", "Chunks that do not fit", "chunks"};
} // namespace metrics

enum class ChunkState {
    Absent,
    Queued,
    Resident,
    Spare,   ///< Resident but out of range, and so the first to go.
    Refused, ///< In range, with no room in the budget.
};

constexpr std::array<std::string_view, 5> namesOf(ChunkState /*state*/)
{
    return {"absent", "queued", "resident", "spare", "refused"};
}

struct Chunk {
    ChunkKey key;
    ChunkState state = ChunkState::Absent;
    int distance = 0; ///< From the player.
    std::int64_t bytes = 0;
    std::int64_t ceilingBytes = 0;
    int workLeft = 0;
    int returns = 0; ///< How many times running it has been wanted just after it lost its room.

    /// As it is before any of it has been loaded.
    static Chunk absent(ChunkKey key, const World& world);
    bool isInMemory() const { return state == ChunkState::Resident || state == ChunkState::Spare; }

    static void fields(auto& self, auto& visit)
    {
        visit({"layer"}, self.key.layer);
        visit({"column"}, self.key.cell.x);
        visit({"row"}, self.key.cell.y);
        visit({"state"}, self.state);
        visit({"distance", "tiles"}, self.distance);
        visit({"bytes", "B"}, self.bytes);
        visit({"ceiling_bytes", "B"}, self.ceilingBytes);
        visit({"work_left", "units"}, self.workLeft);
    }
};

/// The figures of one layer, or of all.
struct Usage {
    int chunks = 0; ///< In memory, as are `bytes` and `ceilingBytes`.
    std::int64_t bytes = 0;
    std::int64_t ceilingBytes = 0;
    std::int64_t wantedBytes = 0; ///< Of the chunks in range, in memory or not.
    int queued = 0;
    int refused = 0;
};

constexpr double inKib(std::int64_t bytes)
{
    return static_cast<double>(bytes) / kibibyte;
}

/// Simulates which chunks a game would hold round the player. It loads nothing itself.
class StreamingSystem final : public System {
public:
    /// A layer other than land is freed this far beyond its radius, so that a player who paces at
    /// the limit does not load one chunk again and again.
    static constexpr int slackTiles = 32;

    StreamingSystem(const Scene& scene, Recorder& recorder);

    /// Every chunk that is in range or in memory, in the order of their claims on the budget.
    const std::vector<Chunk>& chunks() const { return *m_chunks; }
    Chunk chunkAt(ChunkKey key) const;
    /// The queued chunks, in the order in which they will load.
    std::vector<std::size_t> queue() const;
    Usage usage(std::optional<LayerId> layer = std::nullopt) const;

    Tick nextDue(const Scene& scene, Tick now) const override;
    void advance(const Scene& scene, Tick now, Recorder& recorder) override;
    void onSceneEdited(const Scene& scene, Recorder& recorder) override;
    std::unique_ptr<System> snapshot() const override;
    void hash(Hasher& hasher) const override;
    std::size_t bytes() const override;
    std::vector<EntityId> entities() const override;
    std::vector<Field> fields(const Scene& scene, Tick now, EntityId entity) const override;
    Value summary() const override;

private:
    bool isInRange(const Chunk& chunk) const;
    void resizeEdited(const World& edited);
    void rankChunks();
    bool shareBudget(Tick now, Recorder& recorder);
    void turnAway(Chunk& chunk, bool forBudget, Tick now, Recorder& recorder);
    void noteReturn(Chunk& chunk, Tick now, Recorder& recorder) const;
    void loadBatch(Tick now, Recorder& recorder);
    void report(const EventKind& kind, const Chunk& chunk, Tick now, Recorder& recorder) const;
    void sample(Tick now, Recorder& recorder) const;

    Design m_design;
    World m_world; ///< As the chunks' sizes were last counted.
    std::optional<Tile> m_player;
    CopyOnWrite<std::vector<Chunk>> m_chunks;
    ThrashDetector<ChunkKey> m_thrashing;
    int m_queued = 0;
    std::int64_t m_loads = 0;
    std::int64_t m_evictions = 0;
};

} // namespace roam::streaming
