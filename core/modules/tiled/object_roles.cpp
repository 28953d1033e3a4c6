#include "core/modules/tiled/object_roles.h"

#include "core/base/text.h"
#include "core/modules/tiled/words.h"

#include <fmt/core.h>

namespace roam::tiled {
namespace {

constexpr std::string_view wallWords = " wall fence barrier rock cliff mur ";
constexpr std::string_view spawnWords = " spawn spawner spawnpoint spawning ";
constexpr std::string_view creatureWords =
    " enemy enemies mob monster creature critter animal herd npc ennemi monstre animaux ";
constexpr std::string_view playerWords = " player playerstart playerspawn hero joueur start ";
constexpr std::string_view fillerWords = " is point position pos location marker area zone ";
/// The properties whose value says what an object is.
constexpr std::string_view kindWords = " role type kind class ";

bool hasOnly(std::span<const std::string> words, std::initializer_list<std::string_view> lists)
{
    return std::ranges::all_of(words, [&](const std::string& word) {
        return std::ranges::any_of(lists,
                                   [&](std::string_view list) { return isAmong(word, list); });
    });
}

/// "Spawn_type" gives "spawntype".
std::string joinedWords(std::string_view name)
{
    return join(wordsIn(name), "");
}

ObjectRole objectRoleNamed(std::string_view name)
{
    const std::vector<std::string> words = wordsIn(name);
    if (words.empty() || mentions(name, denyingWords) || mentions(name, " trigger sensor ")) {
        return ObjectRole::None;
    }
    if (mentions(name, playerWords) && hasOnly(words, {playerWords, spawnWords, fillerWords})) {
        return ObjectRole::Player;
    }
    // The last word names the thing: a "wall torch" is no wall, and an "enemy path" no enemy.
    if (mentions(name, spawnWords) || isAmong(words.back(), creatureWords)) {
        return ObjectRole::Spawn;
    }
    return mentions(name, collisionWords) || isAmong(words.back(), wallWords) ? ObjectRole::Wall
                                                                              : ObjectRole::None;
}

ObjectRole objectRoleOfProperty(std::string_view test)
{
    const std::size_t equals = test.find('=');
    if (equals == std::string_view::npos) {
        return isAmong(joinedWords(test), " spawntype spawncount ") ? ObjectRole::Spawn
                                                                    : ObjectRole::None;
    }
    const std::string_view name = test.substr(0, equals);
    const std::optional<bool> truth = truthOf(test.substr(equals + 1));
    if (!truth) {
        return objectRoleNamed(test.substr(equals + 1));
    }
    if (mentions(name, passageWords)) {
        return *truth == mentions(name, denyingWords) ? ObjectRole::Wall : ObjectRole::None;
    }
    return *truth ? objectRoleNamed(name) : ObjectRole::None;
}

std::string groupNameOf(const Value& property)
{
    const std::string name(textOf(property["name"]));
    const Value& value = property["value"];
    const std::optional<bool> truth = truthOf(value);
    // A count of 1 is no flag.
    if (truth && (value.as<bool>() != nullptr || mentions(name, collisionWords) ||
                  mentions(name, passageWords) || mentions(name, wallWords))) {
        return fmt::format("{}={}", name, *truth);
    }
    return isAmong(lowered(name), kindWords) && !textOf(value).empty()
               ? fmt::format("{}={}", name, textOf(value))
               : name;
}

/// The value of the property whose joined words come first in `names`.
Value firstProperty(const MapObject& object, std::initializer_list<std::string_view> names)
{
    const std::vector<const Value*> properties = propertiesOf(object);
    for (const std::string_view name : names) {
        for (const Value* property : properties) {
            if (joinedWords(textOf((*property)["name"])) == name) {
                return (*property)["value"];
            }
        }
    }
    return {};
}

} // namespace

Message ObjectGroup::label() const
{
    switch (by) {
    case By::Class: return msg("Class %1", name);
    case By::Layer: return msg("Layer %1", name);
    case By::Property: return msg("Property %1", name);
    case By::Name: return msg("Name %1", name);
    default: return msg("Collision shapes of %1", name);
    }
}

std::string_view inheritedClassOf(const MapObject& object)
{
    return object.className().empty() ? classOf(object.tile.record()) : object.className();
}

std::vector<const Value*> propertiesOf(const MapObject& object)
{
    std::vector<const Value*> properties;
    std::set<std::string_view> names;
    for (const Value* record : {object.description, object.inherited, &object.tile.record()}) {
        for (const Value& property : itemsOf((*record)["properties"])) {
            if (names.insert(textOf(property["name"])).second) {
                properties.push_back(&property);
            }
        }
    }
    return properties;
}

std::vector<ObjectGroup> groupsOf(const MapObject& object, const MapLayer& layer)
{
    using By = ObjectGroup::By;
    std::vector<ObjectGroup> groups{{By::Layer, layer.name}};
    if (const std::string_view name = inheritedClassOf(object); !name.empty()) {
        groups.push_back({By::Class, std::string(name)});
    }
    for (const Value* property : propertiesOf(object)) {
        groups.push_back({By::Property, groupNameOf(*property)});
    }
    if (!object.name.empty()) {
        groups.push_back({By::Name, std::string(object.name)});
    }
    if (!itemsOf(object.tile.record()["objectgroup"]["objects"]).empty()) {
        groups.push_back({By::Shapes, object.tile.tileset->name});
    }
    return groups;
}

ObjectRole guessedRole(const ObjectGroup& group)
{
    switch (group.by) {
    case ObjectGroup::By::Class: return objectRoleNamed(group.name);
    case ObjectGroup::By::Layer:
        return objectRoleNamed(group.name.substr(group.name.rfind('/') + 1));
    case ObjectGroup::By::Property: return objectRoleOfProperty(group.name);
    case ObjectGroup::By::Name:
        // A name is free text, such as "Door in the north wall".
        return hasOnly(wordsIn(group.name),
                       {playerWords, spawnWords, collisionWords, wallWords, fillerWords})
                   ? objectRoleNamed(group.name)
                   : ObjectRole::None;
    default: return ObjectRole::Wall;
    }
}

std::string speciesOf(const MapObject& object)
{
    constexpr std::size_t longestSpecies = 40;
    const auto fits = [](std::string_view name) {
        return !name.empty() && name.size() <= longestSpecies;
    };
    if (const Value stated = firstProperty(object, {"species"}); fits(trimmed(textOf(stated)))) {
        return lowered(trimmed(textOf(stated)));
    }
    const Value kind = firstProperty(object, {"spawntype", "animal", "creature", "monster", "enemy",
                                              "mob", "entity", "kind", "type"});
    std::string vague;
    for (const std::string_view name : {textOf(kind), inheritedClassOf(object), object.name}) {
        std::vector<std::string> words = wordsIn(name);
        std::erase_if(words, [](const std::string& word) {
            return isAmong(word, spawnWords) || isAmong(word, fillerWords);
        });
        if (std::string species = join(words, "_"); fits(species)) {
            if (!hasOnly(words, {creatureWords})) {
                return species;
            }
            vague = std::move(species);
        }
    }
    return vague.empty() ? "creature" : vague;
}

int spawnCountOf(const MapObject& object)
{
    const Value count =
        firstProperty(object, {"count", "spawncount", "amount", "quantity", "number"});
    return std::max(0, integerOf(parseNumber(count.text()).value_or(1)));
}

} // namespace roam::tiled
