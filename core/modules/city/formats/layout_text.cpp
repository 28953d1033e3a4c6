#include "core/modules/city/formats/layout_text.h"

#include "core/base/text.h"
#include "core/engine/new_map.h"
#include "core/io/files.h"
#include "core/modules/city/formats/layout_grid.h"
#include "core/modules/city/formats/layout_signs.h"

#include <filesystem>

namespace roam {
namespace {

using city::Building;
using city::BuildingType;
using city::Catalogue;
using city::Footprint;
using city::Layout;

class LayoutReader {
public:
    LayoutReader(const LayoutGrid& grid, std::shared_ptr<const Catalogue> catalogue)
        : m_grid(grid),
          m_layout{.width = grid.width, .height = grid.height(), .catalogue = std::move(catalogue)},
          m_taken(static_cast<std::size_t>(grid.width) * grid.height())
    {
        for (const BuildingType& type : m_layout.catalogue->types()) {
            m_types.emplace(type.name, &type);
            if (type.letter) {
                m_types.emplace(lowered(*type.letter), &type);
            }
        }
        for (const auto& [letter, name] : grid.legend) {
            if (const BuildingType* type = m_layout.catalogue->find(name)) {
                m_types[letter] = type;
            }
        }
    }

    Result<Layout> read() &&
    {
        for (const Tile tile : bounds()) {
            if (const GroundSign* ground = groundFor(m_grid.at(tile))) {
                addGround(tile, *ground);
            } else if (const Status status = isTaken(tile) ? Status() : addBuilding(tile);
                       !status) {
                const bool mayBeWords = tile.y == 0 || (tile.x == 0 && m_grid.at(tile).size() > 3);
                const Message& cause = status.error().cause;
                return fail(mayBeWords ? msg("%1; if this line is a title, start it with #", cause)
                                       : cause,
                            m_grid.placeOf(tile));
            }
        }
        std::ranges::sort(m_layout.buildings, {}, &Building::at);
        return std::move(m_layout);
    }

private:
    TileRect bounds() const { return {0, 0, m_layout.width, m_layout.height}; }
    std::size_t indexOf(Tile tile) const { return tile.y * m_layout.width + tile.x; }
    bool isTaken(Tile tile) const { return m_taken[indexOf(tile)]; }

    const BuildingType* typeAt(Tile tile) const
    {
        const auto found = m_types.find(lowered(m_grid.at(tile)));
        return found != m_types.end() ? found->second : nullptr;
    }

    void addGround(Tile tile, const GroundSign& ground)
    {
        if (ground.land != Land::Grass) {
            extend(m_layout.land, tile, ground.land);
        }
        if (ground.paving) {
            extend(m_layout.roads, tile, *ground.paving);
        }
    }

    /// The building in each turn, placed so that `first` is its first tile that is not road.
    static std::vector<Building> candidatesAt(const BuildingType& type, Tile first)
    {
        std::vector<Building> candidates;
        for (int turn = 0; turn < type.distinctTurns(); ++turn) {
            const Footprint shape = Footprint::of(type, Building::of(type, {}, turn));
            auto tile = shape.tiles.begin();
            while (shape.road.contains(*tile)) {
                ++tile;
            }
            candidates.push_back(Building::of(type, first - *tile, turn));
        }
        return candidates;
    }

    /// The first tile of a footprint that does not hold what it should.
    std::optional<Tile> flawIn(const BuildingType& type, const Footprint& footprint) const
    {
        for (const Tile tile : footprint.tiles) {
            const bool isRoad = footprint.road.contains(tile) && m_grid.at(tile) == "=";
            if (!bounds().contains(tile) || isTaken(tile) || (typeAt(tile) != &type && !isRoad)) {
                return tile;
            }
        }
        return std::nullopt;
    }

    Status addBuilding(Tile first)
    {
        const BuildingType* type = typeAt(first);
        if (type == nullptr) {
            return fail(unknownCell(m_grid.at(first)));
        }
        const std::vector<Building> candidates = candidatesAt(*type, first);
        for (const Building& building : candidates) {
            if (const Footprint footprint = Footprint::of(*type, building);
                !flawIn(*type, footprint)) {
                for (const Tile tile : footprint.tiles) {
                    m_taken[indexOf(tile)] = true;
                }
                m_layout.buildings.push_back(building);
                return {};
            }
        }
        const Tile flaw = *flawIn(*type, Footprint::of(*type, candidates.front()));
        if (bounds().contains(flaw) && m_grid.rows[flaw.y].cells.empty()) {
            return fail(msg("%1 that starts here is cut by line %2: an empty line "
                            "inside the grid is a row of grass",
                            type->definiteNoun(), m_grid.rows[flaw.y].line));
        }
        return fail(msg("%1 that starts here is %2 x %3 tiles, but row %4, column %5 is "
                        "not a free \"%6\"",
                        type->definiteNoun(), type->width, type->height, flaw.y, flaw.x,
                        m_grid.at(first)));
    }

    Message unknownCell(std::string_view cell) const
    {
        constexpr std::size_t longestQuote = 40;
        if (const auto entry = m_grid.legend.find(lowered(cell)); entry != m_grid.legend.end()) {
            return m_layout.catalogue->unknownType(entry->second);
        }
        return cell.size() <= longestQuote ? msg("unknown letter \"%1\"", cell)
                                           : msg("a long text where one letter belongs");
    }

    const LayoutGrid& m_grid;
    Layout m_layout;
    std::vector<bool> m_taken;
    std::map<std::string, const BuildingType*> m_types; ///< By lower-case letter, and by name.
};

/// What a grid that cannot be read really is, if it was plainly never meant as a city. In a city
/// most cells are ground, or repeat a neighbour.
std::optional<Message> foreignContent(const LayoutGrid& grid)
{
    constexpr int fewestCells = 8;
    constexpr double minShareInACity = 0.35;
    int cells = 0;
    int numbers = 0;
    int cityLike = 0;
    // The first of several rows may be a title.
    for (int y = grid.height() > 1 ? 1 : 0; y < grid.height(); ++y) {
        for (int x = 0; x < std::ssize(grid.rows[y].cells); ++x) {
            if (const std::string_view cell = grid.at({x, y}); !cell.empty()) {
                ++cells;
                numbers +=
                    int{groundFor(cell) == nullptr &&
                        cell.find_first_not_of("0123456789.,-+: ") == std::string_view::npos};
                cityLike += int{groundFor(cell) != nullptr || cell == grid.at({x - 1, y}) ||
                                cell == grid.at({x + 1, y}) || cell == grid.at({x, y - 1})};
            }
        }
    }
    if (cells >= fewestCells && grid.legend.empty() && 2 * numbers > cells) {
        return msg("a table of numbers");
    }
    if (cells >= fewestCells && cityLike < minShareInACity * cells) {
        return msg("ordinary text");
    }
    return std::nullopt;
}

Result<Scenario> cityFrom(const Registry& registry, std::string_view text, const std::string& name)
{
    Result<Scenario> scenario = newTileWorld(registry, 1, 1, {std::string(city::Design::module)});
    Result<Layout> layout = scenario.and_then(
        [&](const Scenario& blank) { return parseLayoutText(text, blank.scene); });
    if (!layout) {
        return fail(layout.error());
    }
    Scene& scene = scenario->scene;
    scene.name = name;
    scene.world = *World::create(layout->width, layout->height);
    city::PasteLayout{{}, std::move(*layout)}.apply(scene);
    return scenario;
}

} // namespace

Result<Layout> parseLayoutText(std::string_view text,
                               const std::shared_ptr<const Catalogue>& catalogue)
{
    return LayoutGrid::split(text).and_then([&](const LayoutGrid& grid) {
        return LayoutReader(grid, catalogue).read().map_error([&](const Error& error) {
            const std::optional<Message> content = foreignContent(grid);
            return content ? Error{msg("this is %1, not a city's grid of letters", *content)}
                           : error;
        });
    });
}

Result<Layout> parseLayoutText(std::string_view text, const Scene& scene)
{
    return parseLayoutText(text, scene.design<city::Design>().catalogue);
}

Result<Scenario> readLayoutFile(const Registry& registry, const std::string& path)
{
    return readTextFile(path, LayoutGrid::maxBytes)
        .and_then([&](const std::string& text) {
            return cityFrom(registry, text, std::filesystem::path(path).stem());
        })
        .map_error([&](const Error& error) { return error.inFile(path); });
}

} // namespace roam
