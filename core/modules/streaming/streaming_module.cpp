#include "core/modules/streaming/streaming_module.h"

#include "core/base/text.h"
#include "core/modules/streaming/layer_edits.h"
#include "core/modules/streaming/streaming_system.h"
#include "core/modules/streaming/views.h"
#include "core/sim/registry.h"

namespace roam::streaming {
namespace {

template <class State>
Vocabulary::Entity entityWith(const EntityKind& kind)
{
    Vocabulary::Entity entity{&kind};
    for (const Field& field : fieldsOf(State())) {
        entity.fields.push_back(field.name);
    }
    return entity;
}

bool isCell(const Scene& scene, EntityId entity)
{
    return entity.is(cellKind) && scene.world.contains(entity.tile());
}

class StreamingModule final : public Module {
public:
    std::string_view name() const override { return Design::module; }
    Message title() const override { return msg("Streaming"); }

    Vocabulary vocabulary(const Scene& scene) const override
    {
        Vocabulary words{.entities = {entityWith<Chunk>(chunkKind), entityWith<Cell>(cellKind)},
                         .events = {&events::chunkLoad, &events::chunkRelease, &events::eviction,
                                    &events::overBudget, &events::thrashing},
                         .metrics = {&metrics::residentKib, &metrics::budgetKib,
                                     &metrics::queueDepth, &metrics::chunksRefused},
                         .totals = {"chunks_resident", "resident_kib", "budget_kib", "queue_depth",
                                    "chunks_refused", "loads", "evictions"}};
        words.entities.front().fields.insert(words.entities.front().fields.begin(), "layer");
        std::ranges::copy(metrics::layerKib(scene.design<Design>().layers),
                          std::back_inserter(words.metrics));
        return words;
    }

    std::vector<CommandType> commands() const override
    {
        return commandTypes<SetStreaming, SetLayerRadius, PaintLayers>();
    }

    Status load(const Value& section, Scene& scene) const override
    {
        return readDesign(section, scene).map([&](Design&& design) {
            scene.setDesign(std::move(design));
        });
    }

    Value save(const Scene& scene, World& /*world*/) const override { return contents(scene); }
    Value contents(const Scene& scene) const override { return sectionOf(scene.design<Design>()); }

    std::optional<TickRates> tickRates(const Scene& scene) const override
    {
        return scene.design<Design>().tickRates;
    }

    /// A table that the user has not touched follows the level's layers.
    void followLevel(Scene& scene, const GameLevel& before, const GameLevel& after) const override
    {
        if (!before.tileLayers.empty() && scene.design<Design>().layers == layersFor(before)) {
            scene.editDesign<Design>().layers = layersFor(after);
        }
    }

    std::unique_ptr<System> start(const Scene& scene, Recorder& recorder) const override
    {
        return std::make_unique<StreamingSystem>(scene, recorder);
    }

    std::vector<Overlay> overlays(const Scene& scene) const override
    {
        std::vector<Overlay> all = layerOverlays();
        std::ranges::move(chunkOverlays(scene.design<Design>().layers), std::back_inserter(all));
        return all;
    }

    std::vector<PlotSource> plots(const Scene& scene) const override { return chunkPlots(scene); }

    std::optional<Description> describe(const ViewContext& context, EntityId entity) const override
    {
        const LayerTable& layers = context.scene.design<Design>().layers;
        if (const std::optional<ChunkKey> key = chunkKeyOf(entity, layers, context.scene.world)) {
            return describeChunk(context, *key);
        }
        if (isCell(context.scene, entity)) {
            return describeCell(context.scene.world, layers, entity.tile());
        }
        return std::nullopt;
    }

    Summary summarise(const ViewContext& context) const override
    {
        const Usage usage = context.systemAs<StreamingSystem>().usage();
        const double percent = 100 * inKib(usage.bytes) / context.scene.design<Design>().budgetKib;
        return {title(),
                {Summary::count(usage.chunks, plural("chunk(s) loaded", usage.chunks)),
                 {msg("%1 %", decimal(percent, percent < 10 ? 1 : 0)), msg("of the budget")},
                 Summary::count(usage.queued, msg("in the queue"))}};
    }

    std::vector<Brush> brushes(const Scene& /*scene*/) const override { return layerBrushes(); }

    std::string brushAt(const Scene& scene, Point where) const override
    {
        return layerBrushAt(scene.world, Tile::containing(where));
    }

    std::vector<Form> forms(const Scene& scene, EntityId entity) const override
    {
        if (isCell(scene, entity)) {
            return {cellForm(scene.world, entity.tile())};
        }
        if (!entity || entity.is(chunkKind)) {
            return {settingsForm(scene)};
        }
        return {};
    }

    Proposal erase(const Scene& scene, std::span<const Box> area) const override
    {
        return eraseLayers(scene.world, area);
    }

    std::optional<Command> remove(const Scene& scene, EntityId entity) const override
    {
        if (!isCell(scene, entity)) {
            return std::nullopt;
        }
        return eraseLayers(scene.world, std::array{TileRect::of(entity.tile()).box()}).command;
    }
};

} // namespace

const Module& streamingModule()
{
    static const StreamingModule module;
    return module;
}

void addToRegistry(Registry& registry)
{
    registry.add<Module>(streamingModule());
}

} // namespace roam::streaming
