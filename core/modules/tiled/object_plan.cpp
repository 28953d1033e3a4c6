#include "core/modules/tiled/object_plan.h"

#include "core/modules/tiled/object_shapes.h"

namespace roam::tiled {

ObjectPlan::ObjectPlan(SharedMap map, ObjectChoices choices)
    : m_map(std::move(map)), m_choices(std::move(choices))
{
    listObjects();
    giveRoles();
    raiseWalls();
    placeSpawns();
    placePlayer();
}

std::vector<ObjectPlan::Group> ObjectPlan::groups() const
{
    std::vector<Group> listed;
    for (const auto& [key, group] : m_groups) {
        // A large map has thousands of names, and a class says more.
        if (key.by != ObjectGroup::By::Name || m_namesOfClassless.contains(key.name) ||
            group.role != ObjectRole::None || guessedRole(key) != ObjectRole::None) {
            listed.push_back(group);
        }
    }
    return listed;
}

const ObjectPlan::Object* ObjectPlan::find(int id) const
{
    const auto found = std::ranges::lower_bound(m_objects, id, {}, &Object::id);
    return found != m_objects.end() && found->id == id ? &*found : nullptr;
}

std::vector<Message> ObjectPlan::warnings() const
{
    std::map<std::string, std::pair<const Object*, int>> causes;
    for (const Object& object : m_objects) {
        if (!object.problem.empty()) {
            ++causes.try_emplace(object.problem.english(), &object, 0).first->second.second;
        }
    }
    std::vector<Message> lines;
    for (const auto& [cause, found] : causes) {
        const auto [first, count] = found;
        lines.push_back(
            count == 1 ? msg("object %1: %2", first->id, first->problem)
                       : msg("object %1 and %2 more: %3", first->id, count - 1, first->problem));
    }
    return lines;
}

void ObjectPlan::listObjects()
{
    std::set<int> ids{0};
    for (std::size_t index = 0; index < m_map->layers().size(); ++index) {
        const MapLayer& layer = m_map->layers()[index];
        if (layer.className() == layerClasses::art) {
            continue;
        }
        for (const MapObject& object : layer.objects) {
            const int id = std::max(0, integerOf((*object.description)["id"]));
            m_objects.push_back({ids.insert(id).second ? id : 0, index, &object,
                                 Box::around(outlineOf(object, layer, *m_map).points)});
            for (const Value* property : propertiesOf(object)) {
                m_properties.emplace(textOf((*property)["name"]), property);
            }
        }
    }
    int lastId = *ids.rbegin();
    for (Object& object : m_objects) {
        object.id = object.id != 0 ? object.id : ++lastId;
    }
    std::ranges::sort(m_objects, {}, &Object::id);
}

void ObjectPlan::giveRoles()
{
    std::map<ObjectGroup, ObjectRole> chosen;
    for (const ObjectRule& rule : m_choices.rules) {
        chosen[rule.group] = rule.role;
    }
    const auto groupFor = [&](const ObjectGroup& key) -> Group& {
        const auto [entry, isNew] = m_groups.try_emplace(key, Group{key});
        Group& group = entry->second;
        if (isNew && chosen.contains(key)) {
            group.role = chosen[key];
        } else if (isNew && m_choices.guesses) {
            group.role = guessedRole(key);
            group.isGuessed = group.role != ObjectRole::None;
        }
        return group;
    };
    // A layer's role is for the objects that have none of their own.
    const auto weightOf = [](const Group& group) {
        return std::tuple(group.key.by != ObjectGroup::By::Layer, !group.isGuessed, group.role);
    };
    for (Object& object : m_objects) {
        const MapLayer& layer = m_map->layers()[object.layer];
        if (layer.className() == layerClasses::maps) {
            continue;
        }
        if (inheritedClassOf(*object.source).empty()) {
            m_namesOfClassless.insert(object.source->name);
        }
        for (const ObjectGroup& key : groupsOf(*object.source, layer)) {
            Group& group = groupFor(key);
            ++group.objectCount;
            if (group.role != ObjectRole::None &&
                (object.decidedBy == nullptr || weightOf(group) > weightOf(*object.decidedBy))) {
                object.decidedBy = &group;
                object.role = group.role;
            }
        }
    }
}

void ObjectPlan::raiseWalls()
{
    WallRaster raster(m_map->area());
    bool hasRoom = true;
    for (Object& object : m_objects) {
        if (object.role != ObjectRole::Wall) {
            continue;
        }
        hasRoom =
            hasRoom &&
            std::ranges::all_of(solidPartsOf(*object.source, m_map->layers()[object.layer], *m_map),
                                [&](const Outline& part) { return raster.add(part); });
        if (!hasRoom) {
            object.problem = msg("left out, since the walls are over the limit of %1 cells",
                                 WallRaster::maxCells);
        }
    }
    m_walls = raster.finish();
}

void ObjectPlan::placeSpawns()
{
    constexpr int farthestHome = 8;
    const TileRect area = m_map->area();
    std::set<Tile> homes;
    std::set<std::string> allSpecies;
    int animals = 0;
    const auto place = [&](const Object& object) -> Message {
        const Tile middle = Tile::containing(object.bounds.centre());
        const std::string species = speciesOf(*object.source);
        int left = spawnCountOf(*object.source);
        if (!area.contains(middle)) {
            return msg("left out, since it is off the map");
        }
        if (!allSpecies.contains(species) && allSpecies.size() == maxSpecies) {
            return msg("left out, since the spawns are over the limit of %1 species", maxSpecies);
        }
        if (left > maxAnimals - animals) {
            return msg("left out, since the spawns are over the limit of %1 animals", maxAnimals);
        }
        allSpecies.insert(species);
        while (left > 0) {
            const std::optional<Tile> home = nearestTile(middle, farthestHome, [&](Tile cell) {
                return area.contains(cell) && !homes.contains(cell) && m_walls->at(cell) == 0;
            });
            if (!home) {
                return msg("animals are left out, since no tile near it is free for a herd");
            }
            const int count = std::min(left, largestHerd);
            homes.insert(*home);
            m_spawns.push_back({*home, species, count, object.source->tile.name()});
            left -= count;
            animals += count;
        }
        return {};
    };
    for (Object& object : m_objects) {
        if (object.role == ObjectRole::Spawn) {
            object.problem = place(object);
        }
    }
}

void ObjectPlan::placePlayer()
{
    const TileRect area = m_map->area();
    for (Object& object : m_objects) {
        if (object.role != ObjectRole::Player) {
            continue;
        }
        if (const Tile cell = Tile::containing(object.bounds.centre()); !area.contains(cell)) {
            object.problem = msg("left out, since it is off the map");
        } else if (!m_playerStart) {
            m_playerStart = cell;
        }
    }
}

std::shared_ptr<const ObjectPlan> planObjects(SharedMap map, ObjectChoices choices)
{
    return std::make_shared<const ObjectPlan>(std::move(map), std::move(choices));
}

std::optional<Tile> nearestTile(Tile middle, int farthest, const std::function<bool(Tile)>& suits)
{
    for (int reach = 0; reach <= farthest; ++reach) {
        const TileRect tried = TileRect::of(middle).grown(reach - 1);
        for (const Tile tile : TileRect::of(middle).grown(reach)) {
            if (!tried.contains(tile) && suits(tile)) {
                return tile;
            }
        }
    }
    return std::nullopt;
}

} // namespace roam::tiled
