#include "core/modules/tiled/presets.h"

#include "core/modules/tiled/words.h"

namespace roam::tiled {
namespace {

/// The last word that means something decides, so a "water wall" is a wall.
Role roleNamed(std::string_view name)
{
    constexpr std::array<std::pair<Role, std::string_view>, 5> meanings{{
        {Role::Road, " road street path pavement paved cobblestone bridge route rue chemin pont "},
        {Role::Water, " water sea ocean river lake pond eau mer rivière lac "},
        {Role::Blocked, " wall rock cliff fence mountain lava mur rocher falaise "},
        {Role::Blocked, collisionWords},
        {Role::Open, " open grass meadow sand dirt ground floor herbe sable terre sol "},
    }};
    Role role = Role::None;
    for (const std::string& word : wordsIn(name)) {
        for (const auto& [meaning, words] : meanings) {
            role = isAmong(word, words) ? meaning : role;
        }
    }
    return mentions(name, denyingWords) ? Role::None : role;
}

Role roleOfProperty(const Value& property)
{
    const std::string_view name = textOf(property["name"]);
    const std::optional<bool> truth = truthOf(property["value"]);
    if (mentions(name, passageWords)) {
        return truth == mentions(name, denyingWords) ? Role::Blocked : Role::None;
    }
    if (truth == true) {
        return roleNamed(name);
    }
    const bool saysWhat = mentions(name, " role type kind class terrain surface material ");
    return saysWhat ? roleNamed(textOf(property["value"])) : Role::None;
}

/// Gives the more specific of two roles. This matters because games often mark water as solid too.
Role moreSpecific(Role a, Role b)
{
    return std::ranges::find(allRoles, a) < std::ranges::find(allRoles, b) ? a : b;
}

Role statedRole(const Value& record, std::string_view className)
{
    Role role = roleNamed(className);
    for (const Value& property : itemsOf(record["properties"])) {
        role = moreSpecific(role, moreSpecific(roleOfProperty(property), statedRole(property, {})));
    }
    return role;
}

/// The role whose terrains cover more than half of a tile's corners and edges. Half is enough for a
/// road. `indices` count from `first`.
Role terrainRole(const Value& indices, std::span<const Role> terrains, int first)
{
    std::map<Role, int> counts;
    int all = 0;
    for (const Value& index : itemsOf(indices)) {
        if (const int terrain = integerOf(index) - first;
            terrain >= 0 && terrain < std::ssize(terrains)) {
            ++counts[terrains[terrain]];
            ++all;
        }
    }
    all = std::max(all, 4); // A corner with no terrain is still a corner.
    for (const Role role : allRoles) {
        if (2 * counts[role] + (role == Role::Road ? 1 : 0) > all) {
            return role;
        }
    }
    return Role::None;
}

std::vector<Role> rolesOfTerrains(const Value& terrains)
{
    std::vector<Role> roles;
    for (const Value& terrain : itemsOf(terrains)) {
        const Role stated = statedRole(terrain, textOf(terrain["class"]));
        roles.push_back(stated != Role::None ? stated : roleNamed(textOf(terrain["name"])));
    }
    return roles;
}

void presetTiles(const Map& map, const Tileset& tileset, Choices& choices)
{
    const auto suggest = [&](const Value& id, Role role) {
        const Gid gid = tileset.first + integerOf(id);
        if (role != Role::None && gid <= idBits && map.tileOf(gid).tileset == &tileset) {
            const auto entry = choices.tiles.emplace(gid, role).first;
            entry->second = moreSpecific(entry->second, role);
        }
    };
    const Value& description = *tileset.description;
    const std::vector<Role> terrains = rolesOfTerrains(description["terrains"]);
    for (const Value& tile : itemsOf(description["tiles"])) {
        suggest(tile["id"], statedRole(tile, classOf(tile)));
        suggest(tile["id"], terrainRole(tile["terrain"], terrains, 0));
        if (!itemsOf(tile["objectgroup"]["objects"]).empty()) {
            suggest(tile["id"], Role::Blocked);
        }
    }
    for (const Value& set : itemsOf(description["wangsets"])) {
        const std::vector<Role> colours =
            rolesOfTerrains(itemsOf(set["colors"]).empty() ? set["cornercolors"] : set["colors"]);
        for (const Value& tile : itemsOf(set["wangtiles"])) {
            suggest(tile["tileid"], terrainRole(tile["wangid"], colours, 1));
        }
    }
}

Role layerRole(const MapLayer& layer)
{
    if (layer.kind != Part::TileLayer || layer.className() == layerClasses::art) {
        return Role::None;
    }
    const Role stated = statedRole(*layer.description, textOf((*layer.description)["class"]));
    // Only collision words count in a layer's name, because a layer called "Water" often lies under
    // all the land.
    const bool collides =
        mentions(layer.name, collisionWords) && !mentions(layer.name, denyingWords);
    return stated == Role::None && collides ? Role::Blocked : stated;
}

} // namespace

Choices presetChoices(const Map& map)
{
    Choices choices;
    for (const Tileset& tileset : map.tilesets()) {
        presetTiles(map, tileset, choices);
    }
    for (const MapLayer& layer : map.layers()) {
        choices.layers.push_back({layerRole(layer), layer.visible});
    }
    return choices;
}

} // namespace roam::tiled
