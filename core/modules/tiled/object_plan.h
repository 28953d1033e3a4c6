#pragma once

#include "core/modules/tiled/object_roles.h"
#include "core/sim/game_level.h"

namespace roam::tiled {

/// What a map's objects come to, given their roles: walls, spawns and the player's start. It is
/// immutable, and its places are in the map's cells.
class ObjectPlan {
public:
    // These keep the spawns within what the fauna module takes, with room for the user's own.
    static constexpr int largestHerd = 100;
    static constexpr std::size_t maxSpecies = 180;
    static constexpr int maxAnimals = 900'000;

    struct Group {
        ObjectGroup key;
        ObjectRole role = ObjectRole::None;
        bool isGuessed = false;
        int objectCount = 0;

        bool operator==(const Group&) const = default;
    };

    struct Object {
        int id = 0; ///< Tiled's id, or a free one if that is missing or taken.
        std::size_t layer = 0;
        const MapObject* source = nullptr;
        Box bounds;
        ObjectRole role = ObjectRole::None;
        const Group* decidedBy = nullptr; ///< Null if it has no role.
        Message problem;                  ///< Why it does not do all that its role says.
    };

    ObjectPlan() = default;
    ObjectPlan(SharedMap map, ObjectChoices choices);
    ObjectPlan(const ObjectPlan&) = delete;
    ObjectPlan& operator=(const ObjectPlan&) = delete;
    ~ObjectPlan() = default;

    const ObjectChoices& choices() const { return m_choices; }
    /// Those that are worth listing, sorted by their keys.
    std::vector<Group> groups() const;
    /// In order of id.
    const std::vector<Object>& objects() const { return m_objects; }
    /// Null if there is none.
    const Object* find(int id) const;

    /// One record for each name of a property that any object has.
    const std::map<std::string_view, const Value*>& properties() const { return m_properties; }

    const Cells& walls() const { return *m_walls; }
    const std::vector<Spawn>& spawns() const { return m_spawns; }
    std::optional<Tile> playerStart() const { return m_playerStart; }
    /// A line for each cause of the objects' problems.
    std::vector<Message> warnings() const;

private:
    void listObjects();
    void giveRoles();
    void raiseWalls();
    void placeSpawns();
    void placePlayer();

    SharedMap m_map;
    ObjectChoices m_choices;
    std::map<ObjectGroup, Group> m_groups;
    std::set<std::string_view> m_namesOfClassless;
    std::vector<Object> m_objects;
    std::map<std::string_view, const Value*> m_properties;
    SharedCells m_walls = noCells();
    std::vector<Spawn> m_spawns;
    std::optional<Tile> m_playerStart;
};

std::shared_ptr<const ObjectPlan> planObjects(SharedMap map, ObjectChoices choices);

/// The nearest tile to `middle`, in growing squares, that `suits`.
std::optional<Tile> nearestTile(Tile middle, int farthest, const std::function<bool(Tile)>& suits);

} // namespace roam::tiled
