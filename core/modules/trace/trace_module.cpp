#include "core/base/text.h"
#include "core/modules/trace/views.h"
#include "core/sim/registry.h"

namespace roam::trace {
namespace {

constexpr Tick lateStart = 600 * ticksPerSecond;

const Trace& traceOf(const Scene& scene)
{
    return *PlacedTrace::of(scene).trace;
}

std::vector<std::string> gameFieldNames(const Trace& trace, const Kind& kind)
{
    std::vector<std::string> names;
    for (std::size_t field = 0; field < trace.fieldNames.size(); ++field) {
        if (kind.hasField[field]) {
            names.push_back(trace.fieldNames[field]);
        }
    }
    std::ranges::sort(names);
    return names;
}

Value sortedNamesOf(const auto& items)
{
    std::vector<std::string_view> names;
    names.reserve(items.size());
    for (const auto* item : items) {
        names.push_back(item->name);
    }
    std::ranges::sort(names);
    return toValue(names);
}

/// Where the play begins: at the camera, or else at the player or any other entity.
std::optional<Point> firstPlaceOf(const Trace& trace)
{
    const Moment first = trace.at(trace.nextTick(-1));
    if (const std::optional<Rect>& camera = first.step().camera) {
        return camera->box().centre();
    }
    const std::vector<Pose> poses = first.poses();
    const auto placed = std::ranges::find_if(poses, isKnown, &Pose::at);
    return placed != poses.end() ? std::optional(placed->at) : std::nullopt;
}

Setting ignoredKindsSetting(const Scene& scene)
{
    std::set<std::string> names(scene.replay->ignoredKinds.begin(),
                                scene.replay->ignoredKinds.end());
    for (const Kind& kind : traceOf(scene).kinds | std::views::drop(playerIndex + 1)) {
        if (kind.count > 0) {
            names.emplace(kind.entityKind->name);
        }
    }
    std::vector<Choice> choices;
    choices.reserve(names.size());
    for (const std::string& name : names) {
        choices.push_back({name, verbatim(name)});
    }
    return Setting::multiChoice(
               "ignored_kinds", msg("Not paged"), std::move(choices), scene.replay->ignoredKinds,
               [now = PlaceTrace::of(scene)](std::vector<std::string> kinds) {
                   return PlaceTrace{now.origin, now.drivesPaging, std::move(kinds)};
               })
        .withTip(msg("Kinds that are no animals, such as bullets. Our paging and its tuning leave "
                     "them out."));
}

Form traceForm(const Scene& scene)
{
    const PlaceTrace now = PlaceTrace::of(scene);
    const auto origin = [&](std::string id, Message label, double Point::* axis) {
        return Setting::real(std::move(id), std::move(label), now.origin.*axis,
                             -World::maxTilesAcross, World::maxTilesAcross, 2,
                             [now, axis](double tiles) {
                                 PlaceTrace moved = now;
                                 moved.origin.*axis = tiles;
                                 return moved;
                             })
            .withUnit(msg("tiles"))
            .withTip(msg("Where the game's 0, 0 lies on the map."));
    };
    return {.id = "trace",
            .title = msg("Trace"),
            .settings =
                {Setting::file("file", msg("File"), scene.design<Design>().file, traceFileFilter(),
                               [scene](const std::string& file) {
                                   return AttachTrace::read(scene, file, ignoreWarning);
                               })
                     .withTip(msg("To compare two plays, pin this run and then choose the other.")),
                 origin("origin_x", msg("Origin x"), &Point::x),
                 origin("origin_y", msg("Origin y"), &Point::y),
                 Setting::flag("drives_paging", msg("Drives paging"), now.drivesPaging,
                               [now](bool drives) {
                                   return PlaceTrace{now.origin, drives, now.ignoredKinds};
                               })
                     .withTip(msg("Fauna and Streaming follow the recorded player, and page "
                                  "the recorded animals in place of the map's herds.")),
                 ignoredKindsSetting(scene)},
            .buttons = {{msg("Detach trace"), DetachTrace()}},
            .isDesignOnly = true};
}

class TraceModule final : public Module {
public:
    std::string_view name() const override { return Design::module; }
    Message title() const override { return msg("Trace"); }
    Purpose purpose() const override { return Purpose::Recording; }
    Message designName() const override { return msg("the trace"); }
    std::vector<CommandType> commands() const override { return {}; }

    Vocabulary vocabulary(const Scene& scene) const override
    {
        const Trace& trace = traceOf(scene);
        Vocabulary words{.events = {&popIn, &popOut},
                         .metrics = {&entitiesAwake, &entitiesAsleep},
                         .totals = {"entities", "awake", "pop_ins", "pop_outs", "events"}};
        std::ranges::copy(trace.events, std::back_inserter(words.events));
        std::ranges::copy(trace.metrics, std::back_inserter(words.metrics));
        for (const Kind& kind : trace.kinds) {
            if (kind.count > 0) {
                std::vector<std::string> fields = gameFieldNames(trace, kind);
                fields.insert(fields.begin(), commonFields.begin(), commonFields.end());
                words.entities.push_back({kind.entityKind, std::move(fields)});
            }
        }
        return words;
    }

    Status load(const Value& section, Scene& scene) const override
    {
        return loadDesign(section, scene);
    }

    Value save(const Scene& scene, World& /*world*/) const override { return sectionOf(scene); }

    TileRect areaNeeded(const Scene& scene) const override { return groundNeeded(scene); }

    void followLevel(Scene& scene, const GameLevel& before, const GameLevel& after) const override
    {
        Point& origin = scene.replay->origin;
        origin = origin + TileRect::of(after.origin - before.origin).box().min;
    }

    std::vector<Form> forms(const Scene& scene, EntityId entity) const override
    {
        return entity ? std::vector<Form>() : std::vector{traceForm(scene)};
    }

    Value contents(const Scene& scene) const override
    {
        const Trace& trace = traceOf(scene);
        const Step& last = trace.at(never).step();
        std::vector<Kind> kinds = trace.kinds;
        std::ranges::sort(kinds, {}, [](const Kind& kind) { return kind.entityKind->name; });
        Value::List kindList;
        for (const Kind& kind : kinds) {
            if (kind.count > 0) {
                kindList.emplace_back(
                    Value::Record{{"name", kind.entityKind->name},
                                  {"entities", kind.count},
                                  {"fields", toValue(gameFieldNames(trace, kind))}});
            }
        }
        return Value::Record{{"rows", trace.rows},
                             {"bad_lines", trace.badLines},
                             {"last_tick", last.tick},
                             {"units_per_tile", trace.unitsPerTile},
                             {"origin", toValue(scene.replay->origin)},
                             {"pop_ins", last.counts.popIns},
                             {"pop_outs", last.counts.popOuts},
                             {"events", sortedNamesOf(trace.events)},
                             {"metrics", sortedNamesOf(trace.metrics)},
                             {"kinds", std::move(kindList)}};
    }

    std::unique_ptr<System> start(const Scene& scene, Recorder& recorder) const override
    {
        return std::make_unique<TraceSystem>(scene, recorder);
    }

    std::vector<Overlay> overlays(const Scene& scene) const override
    {
        return traceOverlays(traceOf(scene));
    }

    std::vector<PlotSource> plots(const Scene& scene) const override
    {
        return tracePlots(traceOf(scene));
    }

    std::optional<Description> describe(const ViewContext& context, EntityId entity) const override
    {
        return describeEntity(context, entity);
    }

    Summary summarise(const ViewContext& context) const override { return summariseTrace(context); }

    Message describePlace(const ViewContext& context, Point where) const override
    {
        const Point place = PlacedTrace::of(context.scene).toGame(where);
        return msg("In the game: %1, %2", decimal(place.x, 1), decimal(place.y, 1));
    }

    std::vector<TimeSpan> timeSpans(const Scene& scene) const override
    {
        return {{title(), 0, traceOf(scene).lastTick()}};
    }

    /// The window opens on this, and shows only so much. For a large world it is therefore the part
    /// where the play begins.
    std::optional<Box> extent(const Scene& scene) const override
    {
        constexpr Point mostTiles{96, 44};
        const PlacedTrace placed = PlacedTrace::of(scene);
        if (!placed.trace->bounds || !levelOf(scene).tileLayers.empty()) {
            return std::nullopt;
        }
        const Box whole = placed.toMap(*placed.trace->bounds).grown(4);
        const Point size{std::min(whole.width(), mostTiles.x),
                         std::min(whole.height(), mostTiles.y)};
        const Point wanted =
            placed.toMap(firstPlaceOf(*placed.trace).value_or(Point())) - size * 0.5;
        const Point corner{std::max(whole.min.x, std::min(wanted.x, whole.max.x - size.x)),
                           std::max(whole.min.y, std::min(wanted.y, whole.max.y - size.y))};
        return Box{corner, corner + size};
    }

    std::shared_ptr<const Analysis> analyse(const Scene& scene,
                                            const std::stop_token& /*stop*/) const override
    {
        const auto& design = scene.design<Design>();
        const PlacedTrace placed = PlacedTrace::of(scene);
        const Box ground = scene.world.bounds().box();
        const auto analysis = std::make_shared<Analysis>();
        for (const Message& warning : placed.trace->warnings) {
            analysis->problems.push_back({.kind = "trace_left_out",
                                          .text = warning.capitalized(),
                                          .where = ground.centre(),
                                          .cause = warning.english(),
                                          .concernsRun = !design.hasWarned});
        }
        if (const Tick first = placed.trace->nextTick(-1); first != never && first > lateStart) {
            analysis->problems.push_back(
                {.kind = "trace_starts_late",
                 .text = msg("The trace is empty until %1. Its t should count seconds from the "
                             "start of the play",
                             elapsedText(first)),
                 .where = ground.centre()});
        }
        if (const std::optional<Box>& bounds = placed.trace->entityBounds;
            bounds && !(ground.contains(placed.toMap(bounds->min)) &&
                        ground.contains(placed.toMap(bounds->max)))) {
            analysis->problems.push_back(
                {.kind = "trace_off_map",
                 .text = msg("The trace reaches beyond the map. Its header says that a tile is %1 "
                             "across in the game's units: check units_per_tile",
                             decimal(placed.trace->unitsPerTile, 3)),
                 .where = ground.centre(),
                 .concernsRun = scene.isDrivenByReplay()});
        }
        return analysis;
    }
};

} // namespace

void addToRegistry(Registry& registry)
{
    static const TraceModule module;
    registry.add<Module>(module);
}

} // namespace roam::trace
