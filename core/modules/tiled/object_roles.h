#pragma once

/// \file
/// What a map's objects stand for. Roles are given to groups, so that they also hold for objects
/// that are added later.

#include "core/base/fields.h"
#include "core/modules/tiled/map.h"

namespace roam::tiled {

/// If an object's groups disagree, the later role wins.
enum class ObjectRole : std::uint8_t { None, Wall, Spawn, Player, Ignored };

constexpr std::array<std::string_view, 5> namesOf(ObjectRole /*role*/)
{
    return {translatable("none"), translatable("wall"), translatable("spawn"),
            translatable("player"), translatable("ignored")};
}

/// The objects that have something in common.
struct ObjectGroup {
    enum class By : std::uint8_t {
        Class,
        Layer,
        Property, ///< The name is "collides=true" for a flag, and "type=wall" for a kind.
        Name,
        Shapes, ///< Tile objects that have collision shapes. The name is their tileset's.
    };

    By by = By::Class;
    std::string name;

    /// "Class wall"
    Message label() const;
    auto operator<=>(const ObjectGroup&) const = default;
};

constexpr std::array<std::string_view, 5> namesOf(ObjectGroup::By /*by*/)
{
    return {"class", "layer", "property", "name", "shapes"};
}

struct ObjectRule {
    ObjectGroup group;
    ObjectRole role = ObjectRole::None;

    bool operator==(const ObjectRule&) const = default;

    static void fields(auto& self, auto& visit)
    {
        visit({"by"}, self.group.by);
        visit({"name"}, self.group.name);
        visit({"role"}, self.role);
    }
};

/// What the user has said about a map's objects.
struct ObjectChoices {
    bool guesses = false; ///< A group that has no rule has the role that its name suggests.
    std::vector<ObjectRule> rules;

    bool operator==(const ObjectChoices&) const = default;

    static void fields(auto& self, auto& visit)
    {
        visit(defaulted("guess"), self.guesses);
        visit(defaulted("roles"), self.rules);
    }
};

/// Its own class or, failing that, its template's or its tile's.
std::string_view inheritedClassOf(const MapObject& object);
/// The records of its own properties, and of those that it has from its template and its tile.
std::vector<const Value*> propertiesOf(const MapObject& object);

std::vector<ObjectGroup> groupsOf(const MapObject& object, const MapLayer& layer);
/// By the rules in docs/tiled.md.
ObjectRole guessedRole(const ObjectGroup& group);

/// The species that an object spawns, and how many of it.
std::string speciesOf(const MapObject& object);
int spawnCountOf(const MapObject& object);

} // namespace roam::tiled
