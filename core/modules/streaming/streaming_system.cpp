#include "core/modules/streaming/streaming_system.h"

#include "core/modules/streaming/layer_edits.h"
#include "core/sim/interned.h"

namespace roam::streaming {

std::vector<const Metric*> metrics::layerKib(const LayerTable& layers)
{
    std::vector<const Metric*> all;
    for (const StreamedLayer& layer : layers) {
        all.push_back(&intern(Metric{layer.name + "_kib", layer.label(), msg("KiB")}));
    }
    return all;
}

Chunk Chunk::absent(ChunkKey key, const LayerTable& layers, const World& world)
{
    const StreamedLayer& layer = layers[key.layer];
    const TileRect tiles = layer.tilesOf(key.cell, world);
    return {.key = key,
            .tiles = tiles,
            .bytes = layer.bytesOf(tiles, world),
            .ceilingBytes = layer.ceilingBytesOf(tiles),
            .workLeft = workToLoad(tiles)};
}

StreamingSystem::StreamingSystem(const Scene& scene, Recorder& recorder) : m_world(scene.world)
{
    onSceneEdited(scene, recorder);
}

Chunk StreamingSystem::chunkAt(ChunkKey key) const
{
    if (const auto found = std::ranges::find(chunks(), key, &Chunk::key); found != chunks().end()) {
        return *found;
    }
    Chunk chunk = Chunk::absent(key, m_design->layers, m_world);
    chunk.distance = m_player ? distanceTo(chunk.tiles, *m_player) : 0;
    return chunk;
}

std::vector<std::size_t> StreamingSystem::queue() const
{
    std::vector<std::size_t> queued;
    for (std::size_t i = 0; i < chunks().size(); ++i) {
        if (chunks()[i].state == ChunkState::Queued) {
            queued.push_back(i);
        }
    }
    std::ranges::sort(queued, {},
                      [&](std::size_t i) { return std::pair(chunks()[i].distance, i); });
    return queued;
}

Usage StreamingSystem::usage(std::optional<int> layer) const
{
    Usage usage;
    for (const Chunk& chunk : chunks()) {
        if (layer && chunk.key.layer != layer) {
            continue;
        }
        if (chunk.isInMemory()) {
            ++usage.chunks;
            usage.bytes += chunk.bytes;
            usage.ceilingBytes += chunk.ceilingBytes;
        }
        usage.wantedBytes += chunk.state != ChunkState::Spare ? chunk.bytes : 0;
        usage.queued += chunk.state == ChunkState::Queued ? 1 : 0;
        usage.refused += chunk.state == ChunkState::Refused ? 1 : 0;
    }
    return usage;
}

Tick StreamingSystem::nextDue(const Scene& scene, Tick now) const
{
    return m_queued > 0 ? now + 1 : scene.nextPlayerMove(now);
}

void StreamingSystem::advance(const Scene& scene, Tick now, Recorder& recorder)
{
    bool changed = false;
    if (const std::optional<SubtilePosition> player = scene.playerAt(now);
        player && player->tile() != m_player) {
        m_player = player->tile();
        rankChunks();
        changed = allocateBudget(now, recorder);
    }
    const std::int64_t loadsBefore = m_loads;
    if (m_queued > 0) {
        loadBatch(now, recorder);
    }
    if (changed || m_loads > loadsBefore) {
        sample(now, recorder);
    }
}

void StreamingSystem::onSceneEdited(const Scene& scene, Recorder& recorder)
{
    const CopyOnWrite<Design> before = std::exchange(m_design, scene.sharedDesign<Design>());
    if (m_layerKib.empty() || !haveSameChunks(before->layers, m_design->layers)) {
        m_layerKib = metrics::layerKib(m_design->layers);
        m_chunks = {};
        m_thrashing = {};
    }
    resizeEdited(scene.world);
    if (const std::optional<SubtilePosition> player = scene.playerAt(scene.tick)) {
        m_player = player->tile();
    }
    if (m_player) {
        rankChunks();
        allocateBudget(scene.tick, recorder);
    }
    sample(scene.tick, recorder);
}

std::unique_ptr<System> StreamingSystem::snapshot() const
{
    return std::make_unique<StreamingSystem>(*this);
}

void StreamingSystem::hash(Hasher& hasher) const
{
    hashInto(hasher,
             std::array{m_design->budgetKib, m_design->workPerTick, m_design->hysteresisTiles});
    hashInto(hasher, m_design->layers);
    hashInto(hasher, m_player);
    for (const Chunk& chunk : chunks()) {
        hashInto(hasher, chunk.key.layer);
        hashInto(hasher, chunk);
    }
    hashInto(hasher, std::array{m_loads, m_evictions});
}

std::size_t StreamingSystem::bytes() const
{
    return sizeof *this + chunks().size() * sizeof(Chunk);
}

std::vector<EntityId> StreamingSystem::entities() const
{
    std::vector<EntityId> ids(chunks().size());
    std::ranges::transform(chunks(), ids.begin(),
                           [](const Chunk& chunk) { return chunk.key.id(); });
    return ids;
}

std::vector<Field> StreamingSystem::fields(const Scene& scene, Tick /*now*/, EntityId entity) const
{
    if (const std::optional<ChunkKey> key = chunkKeyOf(entity, m_design->layers, scene.world)) {
        const StreamedLayer& layer = m_design->layers[key->layer];
        std::vector<Field> all = fieldsOf(chunkAt(*key));
        all.insert(all.begin(), {std::string(translatable("layer")), {}, layer.name, layer.noun()});
        return all;
    }
    if (entity.is(cellKind) && scene.world.contains(entity.tile())) {
        return fieldsOf(Cell::at(scene.world, entity.tile()));
    }
    return {};
}

Value StreamingSystem::summary() const
{
    const Usage all = usage();
    return Value::Record{{std::string(translatable("chunks_resident")), all.chunks},
                         {std::string(translatable("resident_kib")), inKib(all.bytes)},
                         {std::string(translatable("budget_kib")), m_design->budgetKib},
                         {std::string(translatable("queue_depth")), all.queued},
                         {std::string(translatable("chunks_refused")), all.refused},
                         {std::string(translatable("loads")), m_loads},
                         {std::string(translatable("evictions")), m_evictions}};
}

bool StreamingSystem::isInRange(const Chunk& chunk) const
{
    return chunk.distance <= layerOf(chunk).radiusTiles;
}

/// Updates the sizes of edited chunks. Only resource and building chunks vary with their content.
void StreamingSystem::resizeEdited(const World& edited)
{
    const auto resize = [&](LayerId layer, const std::vector<TileRect>& changes) {
        for (Chunk& chunk : m_chunks.edit()) {
            const auto touches = [&](const TileRect& change) {
                return !chunk.tiles.intersected(change).isEmpty();
            };
            if (layerOf(chunk).records == layer && std::ranges::any_of(changes, touches)) {
                chunk.bytes = layerOf(chunk).bytesOf(chunk.tiles, edited);
            }
        }
    };
    resize(LayerId::Resource, m_world.resource.differences(edited.resource));
    resize(LayerId::Building, m_world.building.differences(edited.building));
    m_world = edited;
}

/// Adds the chunks that have come into range, and sorts all chunks by priority: those
/// in range before those out of it, then kept layers before the rest, then the nearest first.
void StreamingSystem::rankChunks()
{
    std::vector<Chunk>& list = m_chunks.edit();
    std::vector<ChunkKey> known(list.size());
    std::ranges::transform(list, known.begin(), &Chunk::key);
    std::ranges::sort(known);
    const LayerTable& layers = m_design->layers;
    for (int layer = 0; layer < std::ssize(layers); ++layer) {
        const TileRect range = TileRect::of(*m_player).grown(layers[layer].radiusTiles);
        for (const Tile cell : layers[layer].chunksOver(range, m_world)) {
            if (!std::ranges::binary_search(known, ChunkKey{layer, cell})) {
                list.push_back(Chunk::absent({layer, cell}, layers, m_world));
            }
        }
    }
    for (Chunk& chunk : list) {
        chunk.distance = distanceTo(chunk.tiles, *m_player);
    }
    std::ranges::sort(list, {}, [&](const Chunk& chunk) {
        return std::tuple(!isInRange(chunk), !layerOf(chunk).isKept, chunk.distance, chunk.key);
    });
}

/// Allocates the budget to the chunks in order of priority, up to the first that does not fit. True
/// if that changed any chunk's state.
bool StreamingSystem::allocateBudget(Tick now, Recorder& recorder)
{
    using enum ChunkState;
    std::int64_t room = m_design->budgetKib * kibibyte;
    bool changed = false;
    for (Chunk& chunk : m_chunks.edit()) {
        const bool inRange = isInRange(chunk);
        const bool kept = layerOf(chunk).isKept ||
                          chunk.distance <= layerOf(chunk).radiusTiles + m_design->hysteresisTiles;
        const bool claims = inRange || (chunk.isInMemory() && kept);
        room -= claims ? chunk.bytes : 0;

        ChunkState next = inRange ? Refused : Absent;
        if (claims && room >= 0) {
            next = !chunk.isInMemory() ? Queued : inRange ? Resident : Spare;
            if (next == Queued && chunk.state != Queued) {
                recordReturn(chunk, now, recorder);
            }
        } else if (chunk.state != next) {
            dropChunk(chunk, claims, now, recorder);
        }
        changed = std::exchange(chunk.state, next) != next || changed;
    }
    std::erase_if(m_chunks.edit(), [](const Chunk& chunk) { return chunk.state == Absent; });
    m_queued = static_cast<int>(std::ranges::count(chunks(), Queued, &Chunk::state));
    return changed;
}

/// Drops a chunk from memory or refuses to load it. Any part that was already loaded is lost.
void StreamingSystem::dropChunk(Chunk& chunk, bool forBudget, Tick now, Recorder& recorder)
{
    if (chunk.isInMemory()) {
        m_evictions += forBudget ? 1 : 0;
        report(forBudget ? events::eviction : events::chunkRelease, chunk, now, recorder);
    } else if (forBudget) {
        report(events::overBudget, chunk, now, recorder);
    }
    if (chunk.isInMemory() || chunk.state == ChunkState::Queued) {
        m_thrashing.leave(chunk.key, now, chunk.returns);
    }
    chunk.workLeft = workToLoad(chunk.tiles);
}

void StreamingSystem::recordReturn(Chunk& chunk, Tick now, Recorder& recorder) const
{
    chunk.returns = m_thrashing.returnsTo(chunk.key, now);
    if (chunk.returns == thrashReturns) {
        recorder.event(now, events::thrashing, chunk.key.id(), chunk.tiles.box().centre(),
                       chunk.returns);
    }
}

void StreamingSystem::loadBatch(Tick now, Recorder& recorder)
{
    int work = m_design->workPerTick;
    for (const std::size_t index : queue()) {
        Chunk& chunk = m_chunks.edit()[index];
        const int done = std::min(work, chunk.workLeft);
        work -= done;
        chunk.workLeft -= done;
        if (chunk.workLeft > 0) {
            return;
        }
        chunk.state = ChunkState::Resident;
        --m_queued;
        ++m_loads;
        report(events::chunkLoad, chunk, now, recorder);
    }
}

void StreamingSystem::report(const EventKind& kind, const Chunk& chunk, Tick now,
                             Recorder& recorder) const
{
    recorder.event(now, kind, chunk.key.id(), chunk.tiles.box().centre(), inKib(chunk.bytes));
}

void StreamingSystem::sample(Tick now, Recorder& recorder) const
{
    if (!recorder.isKeeping()) {
        return;
    }
    for (int layer = 0; layer < std::ssize(m_layerKib); ++layer) {
        recorder.sample(now, *m_layerKib[layer], inKib(usage(layer).bytes));
    }
    const Usage all = usage();
    recorder.sample(now, metrics::residentKib, inKib(all.bytes));
    recorder.sample(now, metrics::budgetKib, m_design->budgetKib);
    recorder.sample(now, metrics::queueDepth, all.queued);
    recorder.sample(now, metrics::chunksRefused, all.refused);
}

} // namespace roam::streaming
