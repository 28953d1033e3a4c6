#include "core/modules/tiled/map_match.h"

#include "core/modules/tiled/map_shift.h"
#include "core/modules/tiled/presets.h"

#include <fmt/core.h>

namespace roam::tiled {
namespace {

/// Pairs off items that have the same key, in order, trying each sort of key in turn. An empty key
/// matches nothing.
template <class Item>
std::vector<std::optional<std::size_t>> matchItems(const std::vector<Item>& before,
                                                   const std::vector<Item>& after,
                                                   const auto&... keysOfItem)
{
    std::vector<std::optional<std::size_t>> matches(before.size());
    std::vector<bool> isTaken(after.size());
    const auto matchBy = [&](const auto& keyOf) {
        std::map<std::string, std::deque<std::size_t>> free;
        for (std::size_t i = 0; i < after.size(); ++i) {
            if (!isTaken[i]) {
                free[keyOf(after[i])].push_back(i);
            }
        }
        free.erase(std::string());
        for (std::size_t i = 0; i < before.size(); ++i) {
            if (auto& alike = free[keyOf(before[i])]; !matches[i] && !alike.empty()) {
                matches[i] = alike.front();
                isTaken[alike.front()] = true;
                alike.pop_front();
            }
        }
    };
    (matchBy(keysOfItem), ...);
    return matches;
}

/// A tile keeps its column and row in a sheet that has become wider or narrower.
std::optional<std::int64_t> idAfter(const TileRef& tile, const Tileset& now)
{
    const std::int64_t columnsBefore = integerOf((*tile.tileset->description)["columns"]);
    const std::int64_t columns = integerOf((*now.description)["columns"]);
    if (columnsBefore <= 0 || columns <= 0 || now.sheet.path.empty() ||
        now.tileWidth != tile.tileset->tileWidth) {
        return tile.id;
    }
    const std::int64_t column = tile.id % columnsBefore;
    return column < columns ? std::optional(tile.id / columnsBefore * columns + column)
                            : std::nullopt;
}

/// A layer of a world splits when one of its maps gets another opacity, say. Each part keeps the
/// role.
void carryRolesToSplitLayers(const Design& design, const Map& map, const MapMatch& match,
                             const Choices& preset, Choices& choices)
{
    std::map<std::string_view, Role> chosen;
    std::set<std::size_t> matched;
    for (std::size_t old = 0; old < preset.layers.size(); ++old) {
        if (const Role role = design.choices.layers[old].role; role != preset.layers[old].role) {
            chosen.emplace(design.map->layers()[old].name, role);
        }
        matched.insert(match.layer(old).value_or(Map::maxLayers));
    }
    for (std::size_t layer = 0; layer < map.layers().size(); ++layer) {
        if (const auto found = chosen.find(map.layers()[layer].name);
            found != chosen.end() && !matched.contains(layer) &&
            map.layers()[layer].kind == Part::TileLayer) {
            choices.layers[layer].role = found->second;
        }
    }
}

void carryTileRoles(const Design& design, const Map& map, const MapMatch& match, Choices& choices)
{
    const Choices preset = presetChoices(*design.map);
    for (const Choices* either : {&preset, &design.choices}) {
        for (const auto& [old, role] : either->tiles) {
            if (const Gid gid = match.gid(old);
                gid != 0 && design.choices.roleOf(old) != preset.roleOf(old)) {
                choices.tiles[gid] = design.choices.roleOf(old);
            }
        }
    }
    std::erase_if(choices.tiles, [](const auto& tile) { return tile.second == Role::None; });
    for (std::size_t old = 0; old < preset.layers.size(); ++old) {
        if (const std::optional<std::size_t> layer = match.layer(old)) {
            const Choices::Layer& chosen = design.choices.layers[old];
            Choices::Layer& now = choices.layers[*layer];
            now = {chosen.role != preset.layers[old].role ? chosen.role : now.role,
                   chosen.shown != preset.layers[old].shown ? chosen.shown : now.shown};
        }
    }
    carryRolesToSplitLayers(design, map, match, preset, choices);
}

/// Paint that the map now has itself is dropped, so that the cell follows the map again.
SharedCells carriedPaint(const Cells& paint, const Cells& below, const MapMatch& match,
                         std::int64_t& lost)
{
    std::map<Tile, CellBlock::Plain> moved;
    for (const auto& [corner, block] : paint.blocks()) {
        for (std::size_t cell = 0; const Tile from : blockTiles(corner)) {
            const Gid old = block.at(cell++);
            const Gid gid = old == erasedCell || old == 0 ? old : match.gid(old);
            const Tile to = from + match.shift();
            lost += old != 0 && gid == 0 ? 1 : 0;
            if (gid != 0 && LayerCells::covered(below.at(to), gid) != below.at(to)) {
                moved[blockCorner(to)][cellIndex(to)] = gid;
            }
        }
    }
    Cells::Blocks blocks;
    for (const auto& [corner, plain] : moved) {
        blocks.emplace(corner, CellBlock(plain));
    }
    return std::make_shared<const Cells>(std::move(blocks));
}

/// A rule for a layer that has been renamed applies under the new name too.
ObjectChoices carriedObjectChoices(const Design& design, const Map& map, const MapMatch& match)
{
    ObjectChoices choices = design.objects->choices();
    const auto ruleFor = [&](const MapLayer& layer) {
        return std::ranges::find(choices.rules, ObjectGroup{ObjectGroup::By::Layer, layer.name},
                                 &ObjectRule::group);
    };
    for (std::size_t old = 0; old < design.map->layers().size(); ++old) {
        const auto rule = ruleFor(design.map->layers()[old]);
        if (const std::optional<std::size_t> layer = match.layer(old);
            layer && rule != choices.rules.end() &&
            ruleFor(map.layers()[*layer]) == choices.rules.end()) {
            choices.rules.push_back(
                {{ObjectGroup::By::Layer, map.layers()[*layer].name}, rule->role});
        }
    }
    return choices;
}

} // namespace

MapMatch::MapMatch(const Map& before, const Map& after) : m_before(before), m_after(after)
{
    const auto nameAndImage = [](const Tileset& tileset) {
        return tileset.name + '\n' + tileset.sheet.path;
    };
    const auto name = [](const Tileset& tileset) { return ':' + tileset.name; };
    const auto source = [](const Tileset& tileset) {
        return std::string(textOf((*tileset.description)["source"]));
    };
    const auto image = [](const Tileset& tileset) { return tileset.sheet.path; };
    m_tilesets = matchItems(before.tilesets(), after.tilesets(), source, nameAndImage, name, image);

    const auto layerName = [](const MapLayer& layer) {
        return fmt::format("{} {}", static_cast<int>(layer.kind), layer.name);
    };
    const auto layerId = [](const MapLayer& layer) {
        const int id = integerOf((*layer.description)["id"]);
        return id > 0 ? fmt::format("{} {}", static_cast<int>(layer.kind), id) : std::string();
    };
    const auto both = [&](const MapLayer& layer) {
        return layerId(layer) + ' ' + layerName(layer);
    };
    m_layers = matchItems(before.layers(), after.layers(), both, layerName, layerId);
    m_shift = findShift(before, after, *this);
}

Gid MapMatch::gid(Gid old) const
{
    const TileRef tile = m_before.tileOf(old);
    const std::optional<std::size_t> index =
        tile.tileset != nullptr ? m_tilesets[tile.tileset - m_before.tilesets().data()]
                                : std::nullopt;
    if (!index) {
        return 0;
    }
    const Tileset& tileset = m_after.tilesets()[*index];
    const std::int64_t gid = tileset.first + idAfter(tile, tileset).value_or(idBits);
    return gid < idBits && m_after.tileOf(gid).tileset == &tileset ? gid | tile.flips : 0;
}

std::optional<std::size_t> MapMatch::layer(std::size_t old) const
{
    return old < m_layers.size() ? m_layers[old] : std::nullopt;
}

Design carriedOver(const Design& design, const SharedMap& map, const MapMatch& match,
                   const Warn& warn)
{
    Design next{.map = map,
                .choices = presetChoices(*map),
                .origin = design.origin + match.shift(),
                .showsLand = design.showsLand,
                .objects = planObjects(map, carriedObjectChoices(design, *map, match)),
                .link = design.link};
    carryTileRoles(design, *map, match, next.choices);
    for (const auto& [old, paint] : design.paint) {
        std::int64_t lost = 0;
        if (const std::optional<std::size_t> layer = match.layer(old)) {
            next.paint[*layer] = carriedPaint(*paint, *map->layers()[*layer].cells, match, lost);
        } else {
            lost = paint->filledCount();
        }
        if (lost > 0) {
            warn(plural("left out %n tile(s) that you painted on \"%1\": the layer or the tileset "
                        "is gone",
                        lost, design.map->layers()[old].name));
        }
    }
    return next;
}

} // namespace roam::tiled
