#include "core/modules/tiled/object_views.h"

#include "core/base/text.h"
#include "core/modules/tiled/object_shapes.h"
#include "core/modules/tiled/words.h"

namespace roam::tiled {
namespace {

using PlannedObject = ObjectPlan::Object;

struct ObjectReading {
    ObjectRole role = ObjectRole::None;
    Point at;
    Point size;

    static void fields(auto& self, auto& visit)
    {
        visit({translatable("role")}, self.role);
        visit({translatable("x"), translatable("tiles")}, self.at.x);
        visit({translatable("y"), translatable("tiles")}, self.at.y);
        visit({translatable("width"), translatable("tiles")}, self.size.x);
        visit({translatable("height"), translatable("tiles")}, self.size.y);
    }
};

const PlannedObject* objectOf(const Design& design, EntityId entity)
{
    return entity.is(objectKind) ? design.objects->find(entity.key[0]) : nullptr;
}

Point cornerOf(const Design& design)
{
    return {1.0 * design.origin.x, 1.0 * design.origin.y};
}

/// A property's name as a condition can spell it: "Max HP" gives "max_hp".
std::string fieldNameOf(const Value& property)
{
    std::string name = lowered(textOf(property["name"]));
    std::ranges::replace_if(
        name,
        [](char letter) {
            return (letter < 'a' || letter > 'z') && (letter < '0' || letter > '9');
        },
        '_');
    return isAmong(name, " role x y width height ") ? "property_" + name : name;
}

/// A class's members and a list's items are gathered into one value.
Value valueOfProperty(const Value& property)
{
    Value value = property["value"];
    for (const Value& member : itemsOf(property["properties"])) {
        value.set(textOf(member["name"]), valueOfProperty(member));
    }
    if (const std::span items = itemsOf(property["items"]); !items.empty()) {
        Value::List list;
        std::ranges::transform(items, std::back_inserter(list), valueOfProperty);
        value = std::move(list);
    }
    return value;
}

Message roleSentence(const PlannedObject& object, const Design& design)
{
    if (!object.problem.empty()) {
        return msg("%1.", object.problem.capitalized());
    }
    switch (object.role) {
    case ObjectRole::Wall: return msg("A wall: nothing passes it.");
    case ObjectRole::Spawn:
        return msg("A spawn of %1 × %2.", spawnCountOf(*object.source), speciesOf(*object.source));
    case ObjectRole::Player:
        return design.objects->playerStart() == Tile::containing(object.bounds.centre())
                   ? msg("The player starts here.")
                   : msg("A start for the player, who takes the one with the lowest id.");
    default: return msg("It has no part in the simulation.");
    }
}

Style objectStyle(ObjectRole role)
{
    if (role == ObjectRole::None || role == ObjectRole::Ignored) {
        return {.stroke = colours::white.withAlpha(0.2)};
    }
    return {.fill = colourOf(role).withAlpha(role == ObjectRole::Wall ? 0.6 : 0.25),
            .stroke = colourOf(role),
            .hatched = role == ObjectRole::Wall};
}

void drawObjects(const ViewContext& context, const Viewport& viewport, DrawList& list)
{
    constexpr std::size_t maxDrawn = 3000;
    constexpr double pointRadiusPx = 7;
    const auto& design = context.scene.design<Design>();
    const Point corner = cornerOf(design);
    const Box visible{viewport.visible.min + corner, viewport.visible.max + corner};
    std::vector<const PlannedObject*> seen;
    for (const PlannedObject& object : design.objects->objects()) {
        if (design.choices.layers[object.layer].shown && object.bounds.intersects(visible)) {
            seen.push_back(&object);
        }
    }
    if (seen.empty() || seen.size() > maxDrawn) {
        return;
    }
    // The smallest come last, so that they are picked first.
    std::ranges::stable_sort(seen, std::greater(), [](const PlannedObject* object) {
        return object->bounds.width() * object->bounds.height();
    });
    // A shape with no role is picked by its outline, but a tile anywhere on its picture.
    ShapeBatch& pictures = list.shapes({.fill = colours::white.withAlpha(0.004)});
    std::map<ObjectRole, ShapeBatch*> batches;
    for (const ObjectRole role : {ObjectRole::None, ObjectRole::Ignored, ObjectRole::Wall,
                                  ObjectRole::Spawn, ObjectRole::Player}) {
        batches[role] = &list.shapes(objectStyle(role));
    }
    for (const PlannedObject* object : seen) {
        Outline outline =
            outlineOf(*object->source, design.map->layers()[object->layer], *design.map);
        if (outline.points.size() == 1) {
            const Point at = outline.points.front();
            const double radius = pointRadiusPx / viewport.pixelsPerUnit;
            outline = {{at + Point{radius, 0}, at + Point{0, radius}, at - Point{radius, 0},
                        at - Point{0, radius}}};
        }
        for (Point& point : outline.points) {
            point = point - corner;
        }
        const bool isPicture = object->source->shape == MapObject::Shape::Tile &&
                               !batches[object->role]->style.fill.isVisible();
        ShapeBatch& batch = isPicture ? pictures : *batches[object->role];
        if (const EntityId entity{&objectKind, {object->id}}; outline.closed) {
            batch.polygon(outline.points, entity);
        } else {
            batch.line(outline.points, entity);
        }
    }
}

} // namespace

Colour colourOf(ObjectRole role)
{
    return std::array{Colour(), colourOf(Role::Blocked), colours::purple, colours::skyBlue,
                      colours::grey}[static_cast<std::size_t>(role)];
}

Message meaningOf(ObjectRole role)
{
    switch (role) {
    case ObjectRole::Wall: return msg("It blocks the tiles that it covers.");
    case ObjectRole::Spawn:
        return msg("A herd starts there. Its species and count come from its properties.");
    case ObjectRole::Player: return msg("The player starts there.");
    case ObjectRole::Ignored: return msg("It does nothing, whatever its layer or properties say.");
    default: return msg("Its other groups decide, such as its layer.");
    }
}

Vocabulary objectVocabulary(const ObjectPlan& plan)
{
    if (plan.objects().empty()) {
        return {};
    }
    Vocabulary::Entity entity{&objectKind};
    for (const Field& field : fieldsOf(ObjectReading())) {
        entity.fields.push_back(field.name);
    }
    std::set<std::string> names;
    for (const auto& [name, property] : plan.properties()) {
        names.insert(fieldNameOf(*property));
    }
    entity.fields.insert(entity.fields.end(), names.begin(), names.end());
    return {.entities = {std::move(entity)}};
}

std::vector<EntityId> objectEntities(const ObjectPlan& plan)
{
    std::vector<EntityId> entities;
    for (const PlannedObject& object : plan.objects()) {
        entities.push_back({&objectKind, {object.id}});
    }
    return entities;
}

std::vector<Field> objectFields(const Design& design, EntityId entity)
{
    const PlannedObject* object = objectOf(design, entity);
    if (object == nullptr) {
        return {};
    }
    const Box& bounds = object->bounds;
    std::vector<Field> fields = fieldsOf(
        ObjectReading{object->role, bounds.centre() - cornerOf(design), bounds.max - bounds.min});
    for (const Value* property : propertiesOf(*object->source)) {
        fields.push_back({.name = fieldNameOf(*property),
                          .value = valueOfProperty(*property),
                          .label = verbatim(textOf((*property)["name"]))});
    }
    return fields;
}

std::optional<Description> describeObject(const Design& design, EntityId entity)
{
    const PlannedObject* object = objectOf(design, entity);
    if (object == nullptr) {
        return std::nullopt;
    }
    const MapObject& source = *object->source;
    const MapLayer& layer = design.map->layers()[object->layer];
    const std::string_view className = inheritedClassOf(source);
    const std::string_view title = source.name.empty() ? className : source.name;
    Description about{
        .title = title.empty() ? msg("Object %1", object->id) : verbatim(title),
        .where = {object->bounds.min - cornerOf(design), object->bounds.max - cornerOf(design)},
        .answer = {layer.className() == layerClasses::maps ? msg("One of the world's maps.")
                                                           : roleSentence(*object, design)},
        .facts = {Field::ofText(std::string(translatable("layer")), verbatim(layer.name))}};
    if (!className.empty()) {
        about.facts.push_back(
            Field::ofText(std::string(translatable("class")), verbatim(className)));
    }
    std::vector<Message> properties;
    for (const Value* property : propertiesOf(source)) {
        properties.push_back(
            msg("%1: %2", textOf((*property)["name"]), valueText(valueOfProperty(*property))));
    }
    about.answer.push_back(join(properties, verbatim(" · ")));
    if (const ObjectPlan::Group* group = object->decidedBy) {
        about.workings = {group->isGuessed
                              ? msg("Its role is guessed from: %1.", group->key.label())
                              : msg("You gave this role to: %1.", group->key.label())};
    }
    return about;
}

Overlay objectOverlay()
{
    return {.id = "objects",
            .label = msg("Objects"),
            .tip =
                msg("The map's objects, in the colours of their roles. Click one to inspect it."),
            .shown = Overlay::Shown::ByDefault,
            .legend = {{msg("Wall"), objectStyle(ObjectRole::Wall)},
                       {msg("Spawn"), objectStyle(ObjectRole::Spawn)},
                       {msg("Player"), objectStyle(ObjectRole::Player)}},
            .draw = drawObjects};
}

} // namespace roam::tiled
