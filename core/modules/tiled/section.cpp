#include "core/modules/tiled/section.h"

#include "core/modules/tiled/presets.h"

#include <fmt/core.h>

#include <charconv>

namespace roam::tiled {
namespace {

struct SavedChoices {
    struct OfTileset {
        std::string name;
        std::array<std::vector<Gid>, 5> ids; ///< For each role.

        static void fields(auto& self, auto& visit)
        {
            visit({"name"}, self.name);
            for (const Role role : {Role::Road, Role::Water, Role::Blocked, Role::Open}) {
                visit(defaulted(nameOf(role)), self.ids[static_cast<std::size_t>(role)]);
            }
        }
    };
    struct OfLayer {
        std::string name;
        Choices::Layer chosen;

        static void fields(auto& self, auto& visit)
        {
            visit({"name"}, self.name);
            visit(defaulted("role"), self.chosen.role);
            visit(defaulted("shown"), self.chosen.shown);
        }
    };

    std::vector<OfTileset> tilesets;
    std::vector<OfLayer> layers;

    static void fields(auto& self, auto& visit)
    {
        visit(defaulted("tilesets"), self.tilesets);
        visit(defaulted("layers"), self.layers);
    }
};

/// A rectangle of one tile layer. Each cell is an index into `gids`, in hexadecimal digits.
struct SavedCells {
    std::uint32_t layer = 0;
    TileRect area;
    std::vector<Gid> gids;
    std::string indices;

    std::size_t digits() const { return gids.size() <= 16 ? 1 : (gids.size() <= 256 ? 2 : 3); }

    static constexpr bool compact = true;
    static void fields(auto& self, auto& visit)
    {
        visit({"layer"}, self.layer);
        visit({"area"}, self.area);
        visit({"gids"}, self.gids);
        visit({"indices"}, self.indices);
    }
};

struct SavedLink {
    std::string file;

    static void fields(auto& self, auto& visit) { visit({"file"}, self.file); }
};

struct SavedMap {
    std::string folder;
    Tile origin;
    bool showsLand = false;
    Value roles = Value::Record();
    Value map;
    Value cells = Value::List(); ///< Holds SavedCells, too large to copy all at once.
    std::optional<SavedLink> link;
    std::optional<ObjectChoices> objects;
    std::optional<std::vector<SavedCells>> paint;

    static void fields(auto& self, auto& visit)
    {
        visit({"file"}, self.folder);
        visit({"link"}, self.link);
        visit(defaulted("origin"), self.origin);
        visit(defaulted("shows_land"), self.showsLand);
        visit(defaulted("roles"), self.roles);
        visit({"objects"}, self.objects);
        visit({"paint"}, self.paint);
        visit({"map"}, self.map);
        visit(defaulted("cells"), self.cells);
    }
};

SavedCells savedBlock(std::uint32_t layer, Tile corner, const CellBlock& block)
{
    const TileRect& part = block.filled();
    SavedCells saved{layer, moved(part, corner), block.palette()};
    const std::size_t digits = saved.digits();
    saved.indices.resize(part.area() * digits);
    auto digit = saved.indices.begin();
    for (const Tile cell : part) {
        const std::size_t index = block.indexAt(cellIndex(cell));
        for (std::size_t place = digits; place-- > 0;) {
            *digit++ = "0123456789abcdef"[index >> 4 * place & 0xF];
        }
    }
    return saved;
}

Status putCells(const SavedCells& saved, CellsBuilder& builder)
{
    const std::size_t digits = saved.digits();
    if (saved.indices.size() != saved.area.area() * digits) {
        return fail(
            msg("expected %1 digits, not %2", saved.area.area() * digits, saved.indices.size()));
    }
    std::vector<Gid> row(saved.area.width);
    const char* next = saved.indices.data();
    for (int y = saved.area.y; y < saved.area.endY() && !row.empty(); ++y) {
        for (Gid& gid : row) {
            std::size_t index = 0;
            if (std::from_chars(next, next + digits, index, 16).ptr != next + digits ||
                index >= saved.gids.size()) {
                return fail(msg("\"%1\" is not an index into its %2 gids",
                                std::string_view(next, digits), saved.gids.size()));
            }
            gid = saved.gids[index];
            next += digits;
        }
        if (Status status = builder.putRow({saved.area.x, y}, row); !status) {
            return status;
        }
    }
    return {};
}

Result<std::vector<SharedCells>> cellsFrom(std::span<const Value> saved, std::size_t layerCount)
{
    CellBudget budget;
    CellsBuilder builder(budget);
    std::vector<SharedCells> layers;
    const auto finishUpTo = [&](std::size_t layer) {
        while (layers.size() < layer) {
            layers.push_back(builder.finish());
        }
    };
    const auto put = [&](const SavedCells& cells) -> Status {
        if (cells.layer < layers.size() || cells.layer >= layerCount) {
            return fail(msg("expected the map's %1 tile layers in order, not layer %2", layerCount,
                            cells.layer));
        }
        finishUpTo(cells.layer);
        return budget.spendOn(cells.area).and_then([&] { return putCells(cells, builder); });
    };
    for (std::size_t i = 0; i < saved.size(); ++i) {
        if (const Status status = fromValue<SavedCells>(saved[i]).and_then(put); !status) {
            return fail(status.error().under(fmt::format("cells[{}]", i)));
        }
    }
    finishUpTo(layerCount);
    return layers;
}

/// Checks the shape of a section, and reads all of it but the cells.
Status readWithoutCells(const Value& section, SavedMap& into)
{
    const auto* members = section.as<Value::Record>();
    if (members == nullptr) {
        return readValue(section, into);
    }
    Value::Record rest;
    for (const auto& [name, value] : *members) {
        rest.push_back({name, name == "cells" ? Value() : value});
    }
    return readValue(std::move(rest), into).and_then([&] {
        const Value& cells = section["cells"];
        return cells.isNull() || cells.as<Value::List>() != nullptr
                   ? Status()
                   : fail(detail::wrongType(cells, msg("a list")).under("cells"));
    });
}

Result<std::shared_ptr<const Map>> mapFrom(SavedMap& saved, std::span<const Value> savedCells)
{
    std::set<std::string> unknown;
    Result<Value> description = checkedDescription(std::move(saved.map), Part::Map, unknown);
    if (description && !unknown.empty()) {
        description = fail(msg("unknown field \"%1\"", *unknown.begin()));
    }
    if (!description) {
        return fail(description.error().under("map"));
    }
    std::size_t tileLayers = 0;
    forEachPart(*description, Part::Map,
                [&](Value&, Part part) { tileLayers += part == Part::TileLayer ? 1 : 0; });
    return cellsFrom(savedCells, tileLayers).and_then([&](std::vector<SharedCells>&& cells) {
        return Map::create({std::move(*description), std::move(cells), saved.folder})
            .map_error([](const Error& error) { return error.under("map"); });
    });
}

Status readPaint(const std::vector<SavedCells>& saved, Design& design)
{
    const std::vector<MapLayer>& layers = design.map->layers();
    return cellsFrom(itemsOf(toValue(saved)), layers.size())
        .and_then([&](const std::vector<SharedCells>& paint) -> Status {
            for (std::size_t layer = 0; layer < layers.size(); ++layer) {
                if (paint[layer]->filledCount() == 0) {
                    continue;
                }
                if (layers[layer].kind != Part::TileLayer) {
                    return fail(msg("layer %1 is not a tile layer", layer));
                }
                design.paint[layer] = paint[layer];
            }
            return {};
        })
        .map_error([](const Error& error) { return error.under("paint"); });
}

/// Removes and gives the first entry of that name, so that duplicates are matched in order.
template <class Entry>
std::optional<Entry> takeNamed(std::vector<Entry>& entries, const std::string& name)
{
    const auto found = std::ranges::find(entries, name, &Entry::name);
    if (found == entries.end()) {
        return std::nullopt;
    }
    Entry entry = std::move(*found);
    entries.erase(found);
    return entry;
}

void replaceRoles(const Map& map, const Tileset& tileset, const SavedChoices::OfTileset& saved,
                  Choices& choices)
{
    const auto isOurs = [&](Gid gid) {
        return gid <= idBits && map.tileOf(gid).tileset == &tileset;
    };
    for (auto tile = choices.tiles.lower_bound(tileset.first);
         tile != choices.tiles.end() && isOurs(tile->first);) {
        tile = choices.tiles.erase(tile);
    }
    for (const Role role : allRoles) {
        for (const Gid id : saved.ids[static_cast<std::size_t>(role)]) {
            if (isOurs(tileset.first + id)) {
                choices.tiles[tileset.first + id] = role;
            }
        }
    }
}

} // namespace

Value choicesToValue(const Choices& choices, const Map& map)
{
    SavedChoices saved;
    for (const Tileset& tileset : map.tilesets()) {
        saved.tilesets.push_back({tileset.name});
    }
    for (const auto& [gid, role] : choices.tiles) {
        const TileRef tile = map.tileOf(gid);
        saved.tilesets[tile.tileset - map.tilesets().data()]
            .ids[static_cast<std::size_t>(role)]
            .push_back(tile.id);
    }
    for (std::size_t i = 0; i < choices.layers.size(); ++i) {
        saved.layers.push_back({map.layers()[i].name, choices.layers[i]});
    }
    return toValue(saved);
}

Result<Choices> choicesFromValue(const Value& saved, const Map& map)
{
    return fromValue<SavedChoices>(saved).map([&](SavedChoices&& left) {
        Choices choices = presetChoices(map);
        for (const Tileset& tileset : map.tilesets()) {
            if (const auto entry = takeNamed(left.tilesets, tileset.name)) {
                replaceRoles(map, tileset, *entry, choices);
            }
        }
        for (std::size_t i = 0; i < choices.layers.size(); ++i) {
            if (const auto entry = takeNamed(left.layers, map.layers()[i].name)) {
                choices.layers[i] = entry->chosen;
            }
        }
        return choices;
    });
}

Result<Design> readDesign(const Value& section)
{
    SavedMap saved;
    Design design;
    return readWithoutCells(section, saved)
        .and_then([&] {
            return CellBudget()
                .spendOn(TileRect::of(saved.origin))
                .map_error([](const Error& error) { return error.under("origin"); });
        })
        .and_then([&] { return mapFrom(saved, itemsOf(section["cells"])); })
        .and_then([&](std::shared_ptr<const Map>&& map) {
            design = {.map = std::move(map), .origin = saved.origin, .showsLand = saved.showsLand};
            return choicesFromValue(saved.roles, *design.map).map_error([](const Error& error) {
                return error.under("roles");
            });
        })
        .and_then([&](Choices&& choices) {
            design.choices = std::move(choices);
            return saved.paint ? readPaint(*saved.paint, design) : Status();
        })
        .map([&] {
            design.link = saved.link.value_or(SavedLink()).file;
            design.objects = planObjects(design.map, saved.objects.value_or(ObjectChoices()));
            return std::move(design);
        });
}

Value sectionOf(const Design& design)
{
    const MapData& data = design.map->data();
    SavedMap saved{data.folder, design.origin, design.showsLand,
                   choicesToValue(design.choices, *design.map), data.description};
    if (!design.link.empty()) {
        saved.link = {design.link};
    }
    if (design.objects->choices() != ObjectChoices()) {
        saved.objects = design.objects->choices();
    }
    std::vector<SavedCells> paint;
    for (const auto& [layer, painted] : design.paint) {
        for (const auto& [corner, block] : painted->blocks()) {
            paint.push_back(savedBlock(layer, corner, block));
        }
    }
    if (!paint.empty()) {
        saved.paint = std::move(paint);
    }
    Value section = toValue(saved);
    Value::List& cells = listIn(section, "cells");
    for (std::uint32_t layer = 0; layer < data.cells.size(); ++layer) {
        for (const auto& [corner, block] : data.cells[layer]->blocks()) {
            cells.push_back(toValue(savedBlock(layer, corner, block)));
        }
    }
    return section;
}

} // namespace roam::tiled
