#pragma once

#include "core/modules/streaming/design.h"
#include "core/sim/system.h"
#include "core/sim/thrash_detector.h"

namespace roam::streaming {

namespace events {
inline const EventKind chunkLoad{translatable("chunk_load"), msg("is loaded"), msg("KiB"), true};
inline const EventKind chunkRelease{translatable("chunk_release"), msg("is left behind and freed"),
                                    msg("KiB"), true};
inline const EventKind eviction{translatable("eviction"),
                                msg("is evicted to keep within the budget"), msg("KiB")};
inline const EventKind overBudget{translatable("over_budget"), msg("is wanted, but does not fit"),
                                  msg("KiB")};
inline const EventKind thrashing{translatable("thrashing"), msg("is thrashing"), msg("returns")};
} // namespace events

namespace metrics {
/// The memory in use by each layer.
std::vector<const Metric*> layerKib(const LayerTable& layers);
inline const Metric residentKib{"resident_kib", msg("All layers"), msg("KiB")};
inline const Metric budgetKib{"budget_kib", msg("Budget"), msg("KiB")};
inline const Metric queueDepth{"queue_depth", msg("Chunks in the queue"), msg("chunks")};
inline const Metric chunksRefused{"chunks_refused", msg("Chunks that do not fit"), msg("chunks")};
} // namespace metrics

enum class ChunkState {
    Absent,
    Queued,
    Resident,
    Spare,   ///< Resident but out of range, so it is evicted first.
    Refused, ///< In range, with no room in the budget.
};

constexpr std::array<std::string_view, 5> namesOf(ChunkState /*state*/)
{
    return {translatable("absent"), translatable("queued"), translatable("resident"),
            translatable("spare"), translatable("refused")};
}

struct Chunk {
    ChunkKey key;
    TileRect tiles; ///< Those that are on the map.
    ChunkState state = ChunkState::Absent;
    int distance = 0; ///< From the player.
    std::int64_t bytes = 0;
    std::int64_t ceilingBytes = 0;
    int workLeft = 0;
    int returns = 0; ///< How many times in a row it was needed again soon after being dropped.

    /// A chunk of which nothing has been loaded yet.
    static Chunk absent(ChunkKey key, const LayerTable& layers, const World& world);
    bool isInMemory() const { return state == ChunkState::Resident || state == ChunkState::Spare; }

    static void fields(auto& self, auto& visit)
    {
        visit({translatable("column")}, self.key.cell.x);
        visit({translatable("row")}, self.key.cell.y);
        visit({translatable("state")}, self.state);
        visit({translatable("distance"), translatable("tiles")}, self.distance);
        visit({translatable("bytes"), translatable("B")}, self.bytes);
        visit({translatable("ceiling_bytes"), translatable("B")}, self.ceilingBytes);
        visit({translatable("work_left"), translatable("units")}, self.workLeft);
    }
};

/// The memory use of one layer, or of all layers.
struct Usage {
    int chunks = 0; ///< This, `bytes` and `ceilingBytes` count only chunks in memory.
    std::int64_t bytes = 0;
    std::int64_t ceilingBytes = 0;
    std::int64_t wantedBytes = 0; ///< Counts all chunks in range, loaded or not.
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
    StreamingSystem(const Scene& scene, Recorder& recorder);

    /// Every chunk that is in range or in memory, from the highest priority to the lowest.
    const std::vector<Chunk>& chunks() const { return *m_chunks; }
    Chunk chunkAt(ChunkKey key) const;
    /// The queued chunks, in the order in which they will load.
    std::vector<std::size_t> queue() const;
    Usage usage(std::optional<int> layer = std::nullopt) const;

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
    const StreamedLayer& layerOf(const Chunk& chunk) const
    {
        return m_design->layers[chunk.key.layer];
    }
    bool isInRange(const Chunk& chunk) const;
    void resizeEdited(const World& edited);
    void rankChunks();
    bool allocateBudget(Tick now, Recorder& recorder);
    void dropChunk(Chunk& chunk, bool forBudget, Tick now, Recorder& recorder);
    void recordReturn(Chunk& chunk, Tick now, Recorder& recorder) const;
    void loadBatch(Tick now, Recorder& recorder);
    void report(const EventKind& kind, const Chunk& chunk, Tick now, Recorder& recorder) const;
    void sample(Tick now, Recorder& recorder) const;

    CopyOnWrite<Design> m_design;
    std::vector<const Metric*> m_layerKib;
    World m_world; ///< The world from which the chunks' sizes were last computed.
    std::optional<Tile> m_player;
    CopyOnWrite<std::vector<Chunk>> m_chunks;
    ThrashDetector<ChunkKey> m_thrashing;
    int m_queued = 0;
    std::int64_t m_loads = 0;
    std::int64_t m_evictions = 0;
};

} // namespace roam::streaming
