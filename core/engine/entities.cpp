#include "core/engine/entities.h"

#include "core/base/text.h"
#include "core/engine/modules.h"

#include <array>

namespace roam {
namespace {

struct PlayerReading {
    double x = 0;
    double y = 0;
    double speedMps = 0;
    bool moving = false;
    Tile goal;

    static void fields(auto& self, auto& visit)
    {
        visit({translatable("x"), translatable("tiles")}, self.x);
        visit({translatable("y"), translatable("tiles")}, self.y);
        visit({translatable("speed_mps"), translatable("m/s")}, self.speedMps);
        visit({translatable("moving")}, self.moving);
        visit({translatable("goal")}, self.goal);
    }
};

PlayerReading readPlayer(const Scene& scene, Tick tick)
{
    const Player& player = *scene.player;
    const Point at = player.positionAt(tick).point();
    const bool moving = player.isMovingAt(tick);
    const double speedMps =
        scene.frame.tileM * player.speed * ticksPerSecond / SubtilePosition::perTile;
    return {at.x, at.y, moving ? speedMps : 0, moving, player.route.back().tile()};
}

Description describePlayer(const Scene& scene)
{
    const PlayerReading reading = readPlayer(scene, scene.tick);
    const Point at{reading.x, reading.y};
    Message why = msg("Stands still until told to walk, by the arrow keys or the Walk tool.");
    if (reading.moving) {
        const Message since = elapsedText(scene.player->since);
        why = scene.player->loops
                  ? msg("Has followed a loop since %1.", since)
                  : msg("Has followed a route to %1 since %2.", reading.goal.text(), since);
    }
    return {msg("Player"), {at, at}, {std::move(why)}};
}

const System* systemOf(const Simulation& simulation, EntityId entity)
{
    return entity ? simulation.system(entity.kind->module) : nullptr;
}

const Value& memberOf(const Value& value, std::string_view member)
{
    // Tiles and points are pairs.
    if (const auto* pair = value.as<Value::List>();
        pair != nullptr && pair->size() == 2 && (member == "x" || member == "y")) {
        return member == "x" ? pair->front() : pair->back();
    }
    return value[member];
}

} // namespace

Vocabulary vocabularyOf(const Scene& scene)
{
    Vocabulary all;
    for (const Module* module : modulesOf(scene)) {
        const Vocabulary own = module->vocabulary(scene);
        // A name means the first kind that has it, and a game's own kinds come before ours.
        const bool isOfGame = module->purpose() == Module::Purpose::Recording;
        all.entities.insert(isOfGame ? all.entities.begin() : all.entities.end(),
                            own.entities.begin(), own.entities.end());
        std::ranges::copy(own.events, std::back_inserter(all.events));
        std::ranges::copy(own.metrics, std::back_inserter(all.metrics));
        for (const std::string& total : own.totals) {
            all.totals.push_back(std::string(module->name()) + '.' + total);
        }
    }
    // A trace brings a player of its own.
    const bool hasOwnPlayer = std::ranges::any_of(
        all.entities, [](const auto& entity) { return entity.kind->name == playerKind.name; });
    if (!scene.isChart() && !hasOwnPlayer) {
        Vocabulary::Entity& player = all.entities.emplace_back(Vocabulary::Entity{&playerKind});
        for (const Field& field : fieldsOf(PlayerReading())) {
            player.fields.push_back(field.name);
        }
    }
    all.events.push_back(&inputSkipped);
    return all;
}

std::vector<std::string> eventNames(const Vocabulary& vocabulary)
{
    std::vector<std::string> names;
    for (const EventKind* kind : vocabulary.events) {
        if (std::ranges::count(names, kind->name) == 0) {
            names.emplace_back(kind->name);
        }
    }
    return names;
}

std::vector<EntityId> entitiesOf(const Simulation& simulation)
{
    std::vector<EntityId> all = entitiesOf(simulation, playerKind);
    for (const Simulation::RunningModule& running : simulation.runningModules()) {
        std::ranges::copy(running.system->entities(), std::back_inserter(all));
    }
    return all;
}

std::vector<EntityId> entitiesOf(const Simulation& simulation, const EntityKind& kind)
{
    std::vector<EntityId> found;
    if (&kind == &playerKind && simulation.scene().player) {
        found.push_back(playerId);
    } else if (const System* system = systemOf(simulation, {&kind})) {
        found = system->entities();
        std::erase_if(found, [&](EntityId entity) { return !entity.is(kind); });
    }
    return found;
}

std::vector<Field> fieldsOf(const Simulation& simulation, EntityId entity, Tick tick)
{
    const Scene& scene = simulation.scene();
    if (entity == playerId && scene.player) {
        return fieldsOf(readPlayer(scene, scene.tick));
    }
    const System* system = systemOf(simulation, entity);
    return system != nullptr ? system->fields(scene, tick, entity) : std::vector<Field>();
}

Value fieldAt(const std::vector<Field>& fields, std::string_view path)
{
    const std::size_t dot = path.find('.');
    const auto field = std::ranges::find(fields, path.substr(0, dot), &Field::name);
    if (field == fields.end()) {
        return {};
    }
    return dot == std::string_view::npos ? field->value
                                         : memberOf(field->value, path.substr(dot + 1));
}

void visitField(const Simulation& simulation, const EntityKind& kind, std::string_view path,
                Tick tick, const FieldVisitor& visit)
{
    const std::size_t dot = path.find('.');
    const FieldVisitor visitMember = [&](EntityId entity, const Value& value) {
        visit(entity, memberOf(value, path.substr(dot + 1)));
    };
    const System* system = systemOf(simulation, {&kind});
    if (system == nullptr ||
        !system->visitField(simulation.scene(), tick, kind, path.substr(0, dot),
                            dot == std::string_view::npos ? visit : visitMember)) {
        for (const EntityId entity : entitiesOf(simulation, kind)) {
            visit(entity, fieldAt(fieldsOf(simulation, entity, tick), path));
        }
    }
}

std::optional<double> numberIn(const Value& value)
{
    const auto* flag = value.as<bool>();
    return flag != nullptr ? std::optional<double>(*flag) : value.number();
}

std::optional<Description> describe(const Simulation& simulation, EntityId entity,
                                    const Analysis* analysis)
{
    if (entity == playerId && simulation.scene().player) {
        return describePlayer(simulation.scene());
    }
    const System* system = systemOf(simulation, entity);
    if (system == nullptr) {
        return std::nullopt;
    }
    return moduleOf(simulation.scene(), entity)
        ->describe({simulation.scene(), *system, simulation.tick(), analysis, entity}, entity);
}

Message eventText(const Event& event)
{
    const Message text =
        join(std::array{verbatim(event.entity.text()), event.kind->label}, verbatim(" "));
    return event.kind->value.empty()
               ? text
               : msg("%1 (%2: %3)", text, event.kind->value, decimal(event.value, 2));
}

Value eventRecord(const Event& event, const MapFrame& frame)
{
    Value record = Value::Record{{"tick", event.tick},
                                 {"event", event.kind->name},
                                 {"entity", event.entity ? Value(event.entity.text()) : Value()}};
    if (frame.kind == MapKind::Chart) {
        const LatLon place = frame.toLatLon(event.where);
        record.set("lat", place.lat);
        record.set("lon", place.lon);
    } else {
        record.set("x", event.where.x);
        record.set("y", event.where.y);
    }
    record.set("value", event.kind->value.empty() ? Value() : Value(event.value));
    record.set("text", eventText(event).english());
    return record;
}

} // namespace roam
