#include "core/formats/layout_text.h"

#include "core/base/text.h"
#include "core/formats/files.h"
#include "core/formats/layout_grid.h"
#include "core/formats/open.h"

#include <fmt/core.h>

#include <filesystem>

namespace roam {
namespace {

using city::Building;
using city::BuildingType;
using city::Catalogue;
using city::Footprint;
using city::Layout;
using city::Paving;

constexpr std::int64_t largestLayout = 16 * mebibyte;

struct Ground {
    char sign;
    Land land = Land::Grass;
    std::optional<Paving> paving;
};

constexpr std::array<Ground, 12> grounds{{{'.'},
                                          {'`', Land::Meadow},
                                          {':', Land::Sand},
                                          {'&', Land::Forest},
                                          {'^', Land::Rock},
                                          {'~', Land::Water},
                                          {'%', Land::DeepWater},
                                          {'=', Land::Grass, Paving::Road},
                                          {'X', Land::Grass, Paving::Roadblock},
                                          {'-', Land::Grass, Paving::AvenueStrip},
                                          {'+', Land::Grass, Paving::BoulevardStrip},
                                          {'/', Land::Water, Paving::Road}}};

const Ground* groundFor(std::string_view cell)
{
    const char sign = cell.empty() ? '.' : cell.front();
    const auto* found = std::ranges::find(grounds, sign == 'x' ? 'X' : sign, &Ground::sign);
    return cell.size() <= 1 && found != grounds.end() ? found : nullptr;
}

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
            if (const Ground* ground = groundFor(m_grid.at(tile))) {
                addGround(tile, *ground);
            } else if (const Status status = isTaken(tile) ? Status() : addBuilding(tile);
                       !status) {
                const bool mayBeWords = tile.y == 0 || (tile.x == 0 && m_grid.at(tile).size() > 3);
                const char* hint = mayBeWords ? "; if this line is a title, start it with #" : "";
                return fail(status.error().cause + hint, m_grid.placeOf(tile));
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

    void addGround(Tile tile, const Ground& ground)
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
            return fail(fmt::format("the {} that starts here is cut by line {}: an empty line "
                                    "inside the grid is a row of grass",
                                    type->noun(), m_grid.rows[flaw.y].line));
        }
        return fail(
            fmt::format("the {} that starts here is {} x {} tiles, but row {}, column {} is "
                        "not a free \"{}\"",
                        type->noun(), type->width, type->height, flaw.y, flaw.x, m_grid.at(first)));
    }

    std::string unknownCell(std::string_view cell) const
    {
        constexpr std::size_t longestQuote = 40;
        if (const auto entry = m_grid.legend.find(lowered(cell)); entry != m_grid.legend.end()) {
            return m_layout.catalogue->unknownType(entry->second);
        }
        return cell.size() <= longestQuote ? fmt::format("unknown letter \"{}\"", cell)
                                           : "a long text where one letter belongs";
    }

    const LayoutGrid& m_grid;
    Layout m_layout;
    std::vector<bool> m_taken;
    std::map<std::string, const BuildingType*> m_types; ///< By lower-case letter, and by name.
};

Result<Layout> parse(std::string_view text, const std::shared_ptr<const Catalogue>& catalogue)
{
    return LayoutGrid::split(text).and_then(
        [&](const LayoutGrid& grid) { return LayoutReader(grid, catalogue).read(); });
}

class LayoutWriter {
public:
    explicit LayoutWriter(const Layout& layout)
        : m_layout(layout), m_rows(layout.height, std::string(layout.width, '.'))
    {
        for (const auto& [tiles, land] : layout.land) {
            const auto* ground = std::ranges::find(grounds, land, &Ground::land);
            for (const Tile tile : tiles) {
                cellAt(tile) = ground != grounds.end() ? ground->sign : '.';
            }
        }
        for (const auto& [tiles, paving] : layout.roads) {
            for (const Tile tile : tiles) {
                pave(tile, paving);
            }
        }
        chooseLetters();
        for (const Building& building : layout.buildings) {
            write(building);
        }
    }

    LayoutText finish(std::string_view separator) const
    {
        LayoutText result{m_legend};
        for (const std::string& row : m_rows) {
            for (std::size_t x = 0; x < row.size(); ++x) {
                result.text.append(x > 0 ? separator : "").push_back(row[x]);
            }
            result.text += '\n';
        }
        const auto lose = [&](std::string_view what, std::int64_t count, std::string_view things) {
            if (count > 0) {
                result.losses.push_back(fmt::format("{} {}", what, counted(count, things)));
            }
        };
        lose("the land under", m_landLost, "built tile");
        lose("the settings of", std::ranges::count_if(m_layout.buildings, isTuned), "building");
        lose("the type or turn of", misreadBuildings(result.text), "building");
        return result;
    }

private:
    static bool isTuned(const Building& building) { return building.tuning != city::Tuning(); }

    char& cellAt(Tile tile) { return m_rows[tile.y][tile.x]; }

    void cover(Tile tile, char sign) { m_landLost += std::exchange(cellAt(tile), sign) != '.'; }

    void pave(Tile tile, Paving paving)
    {
        const Land land = groundFor({&cellAt(tile), 1})->land;
        if (paving == Paving::Road && isWater(land)) {
            m_landLost += land != Land::Water;
            cellAt(tile) = '/';
        } else {
            cover(tile, std::ranges::find(grounds, paving, &Ground::paving)->sign);
        }
    }

    /// Types with no letter of their own get a spare one, and a line in the legend.
    void chooseLetters()
    {
        std::string spare = "1234567890QZ$@()[]{}<>|\\?ABCDEFGHIJKLMNOPRSTUVWY";
        std::vector<std::string> unlettered;
        for (const Building& building : m_layout.buildings) {
            const BuildingType& type = *m_layout.catalogue->find(building.type);
            if (!m_letters.emplace(type.name, '.').second) {
                continue;
            }
            if (type.letter && isOwnLetter(type)) {
                m_letters[type.name] = type.letter->front();
                std::erase_if(spare, [&](char letter) {
                    return lowered({&letter, 1}) == lowered(*type.letter);
                });
            } else {
                unlettered.push_back(type.name);
            }
        }
        for (std::size_t i = 0; i < std::min(unlettered.size(), spare.size()); ++i) {
            m_letters[unlettered[i]] = spare[i];
            m_legend += fmt::format("# {} = {}\n", spare[i], unlettered[i]);
        }
    }

    /// A map's own type may have been given a letter that already means something else.
    bool isOwnLetter(const BuildingType& type) const
    {
        const std::vector<BuildingType>& types = m_layout.catalogue->types();
        const auto first = std::ranges::find_if(types, [&](const BuildingType& other) {
            return other.letter && lowered(*other.letter) == lowered(*type.letter);
        });
        return &*first == &type && groundFor(*type.letter) == nullptr &&
               type.letter->find_first_of(" \t\r\n;,\"#") == std::string::npos;
    }

    void write(const Building& building)
    {
        const Footprint footprint = m_layout.footprintOf(building);
        for (const Tile tile : footprint.tiles) {
            if (footprint.road.contains(tile)) {
                m_landLost += std::exchange(cellAt(tile), '=') == '/';
            } else {
                cover(tile, m_letters.at(building.type));
            }
        }
    }

    /// Letters do not always tell how a building is turned, as with an agora between two roads.
    std::int64_t misreadBuildings(const std::string& text) const
    {
        const Layout read = parse(text, m_layout.catalogue).value_or(Layout());
        return std::ranges::count_if(m_layout.buildings, [&](const Building& building) {
            const auto found =
                std::ranges::lower_bound(read.buildings, building.at, {}, &Building::at);
            return found == read.buildings.end() ||
                   *found != Building{building.at, building.type, building.turn};
        });
    }

    const Layout& m_layout;
    std::vector<std::string> m_rows;
    std::map<std::string, char> m_letters;
    std::string m_legend;
    std::int64_t m_landLost = 0;
};

Result<Scenario> cityFrom(std::string_view text, const std::string& name)
{
    Result<Scenario> scenario = newTileWorld(1, 1, {std::string(city::Design::module)});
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

Result<Layout> parseLayoutText(std::string_view text, const Scene& scene)
{
    return parse(text, scene.design<city::Design>().catalogue);
}

LayoutText layoutText(const Layout& layout, std::string_view separator)
{
    return LayoutWriter(layout).finish(separator);
}

Result<Scenario> readLayoutFile(const std::string& path)
{
    return readTextFile(path, largestLayout)
        .and_then([&](const std::string& text) {
            return cityFrom(text, std::filesystem::path(path).stem());
        })
        .map_error([&](const Error& error) { return error.inFile(path); });
}

Result<city::StampLibrary> readStamps(const std::string& folder)
{
    const Result<Scenario> blank = newTileWorld(1, 1, {std::string(city::Design::module)});
    if (!blank) {
        return fail(blank.error());
    }
    city::StampLibrary library;
    for (const std::string& path : filesIn(folder)) {
        const Result<std::string> text = readTextFile(path, largestLayout);
        Result<Layout> layout = text.and_then(
            [&](const std::string& all) { return parseLayoutText(all, blank->scene); });
        if (!layout) {
            return fail(layout.error().inFile(path));
        }
        library.stamps.push_back({std::filesystem::path(path).stem(),
                                  std::string(trimmed(text->substr(1, text->find('\n')))),
                                  std::move(*layout)});
    }
    return library;
}

} // namespace roam
