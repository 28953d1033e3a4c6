#include "core/modules/city/caesar3/formats/city_import.h"

#include "core/modules/city/caesar3/caesar_rules.h"
#include "core/modules/city/caesar3/formats/game_file.h"
#include "core/modules/city/caesar3/ground.h"

#include <fmt/core.h>

namespace roam::caesar3 {
namespace {

Land openLandOf(const GameFile& file)
{
    return file.choices.climate == Climate::Desert ? Land::Sand : Land::Grass;
}

Land landOf(const GameFile& file, Tile tile)
{
    constexpr std::array<std::pair<unsigned, Land>, 7> byBit{{{GameFile::Water, Land::Water},
                                                              {GameFile::Ramp, Land::Ramp},
                                                              {GameFile::Rock, Land::Rock},
                                                              {GameFile::Cliff, Land::Cliff},
                                                              {GameFile::Tree, Land::Forest},
                                                              {GameFile::Scrub, Land::Scrub},
                                                              {GameFile::Meadow, Land::Meadow}}};
    for (const auto& [bit, land] : byBit) {
        if (file.has(tile, bit)) {
            return land;
        }
    }
    return openLandOf(file);
}

/// Turns the game's records and terrain into a world and the city's section of a document.
class CityImporter {
public:
    CityImporter(GameFile file, const Catalogue& catalogue, World& world)
        : m_file(std::move(file)), m_catalogue(catalogue), m_world(world), m_isTaken(m_file.map)
    {
        m_recordsOffMap = std::erase_if(m_file.buildings, [&](const GameFile::Record& record) {
            return record.size < 1 || record.size > BuildingType::maxTilesAcross ||
                   record.tiles().united(m_file.map) != m_file.map;
        });
        for (GameFile::Record& record : m_file.buildings) {
            m_records[record.building.at] = &record;
        }
        for (const Tile tile : m_file.map) {
            m_world.land.set(tile, landOf(m_file, tile));
        }
        // In row order, so that a building's top part comes before its others.
        for (GameFile::Record* record : std::views::values(m_records)) {
            if (record->building.type.empty()) {
                addBuilding(*record);
            }
        }
        for (const Tile tile : m_file.map) {
            addTerrain(tile);
        }
    }

    Value section() const
    {
        return Value::Record{{"rules", rulesName},
                             {"settings", toValue(m_file.choices)},
                             {"types", toValue(std::views::values(m_ownTypes))},
                             {"buildings", toValue(m_buildings)}};
    }

    SavedRecords records() const
    {
        SavedRecords records = m_file.saved;
        for (const GameFile::Record& record : m_file.buildings) {
            if (!record.building.type.empty()) {
                records.buildings.push_back(record.building);
            }
        }
        return records;
    }

    void report(const Warn& warn) const
    {
        if (const std::size_t lost = m_recordsOffMap + m_file.buildings.size() - m_records.size();
            lost > 0) {
            warn(plural(
                "%n (building is|buildings are) left out: off the map, or in the place of another",
                lost));
        }
        std::vector<Message> titles;
        std::ranges::transform(std::views::values(m_ownTypes), std::back_inserter(titles),
                               &BuildingType::title);
        if (!titles.empty()) {
            warn(msg(
                "these are not among the usual buildings, and are kept as the map's own types: %1",
                join(titles)));
        }
    }

private:
    /// The records of a building of this type whose top part is `first`. Empty if any is missing.
    std::vector<GameFile::Record*> partsOf(const GameFile::Record& first, const BuildingType& type)
    {
        const int number = first.building.number;
        const int side = first.size;
        const int usualSide =
            siteFor(m_catalogue, type, {0, 0, type.width, type.height}).tiles.width;
        std::vector<GameFile::Record*> parts;
        for (const Tile place : side == usualSide
                                    ? TileRect{0, 0, type.width / side, type.height / side}
                                    : TileRect()) {
            const auto part =
                m_records.find(first.building.at + Tile{place.x * side, place.y * side});
            const int wanted =
                number == number::warehouse && place != Tile() ? number::warehouseBay : number;
            if (part == m_records.end() || part->second->building.number != wanted ||
                part->second->size != side || !part->second->building.type.empty()) {
                return {};
            }
            parts.push_back(part->second);
        }
        return parts;
    }

    void addBuilding(GameFile::Record& record)
    {
        const int number = record.building.number;
        const BuildingType* usual = typeNumbered(m_catalogue, number, record.size);
        usual = usual != nullptr ? usual : typeNumbered(m_catalogue, number);
        std::vector<GameFile::Record*> parts;
        if (usual != nullptr) {
            parts = partsOf(record, *usual);
        }
        const BuildingType& type = parts.empty() ? ownTypeFor(number, record.size, usual) : *usual;
        parts.push_back(&record);
        for (GameFile::Record* part : parts) {
            part->building.type = type.name;
        }
        place(type, turnedToFit(type, record.building));
    }

    /// Faces a building of the shore to its water, and turns an arch to its road.
    Building turnedToFit(const BuildingType& type, BuildingRecord& record) const
    {
        for (int turn = 0; (type.water || type.road) && turn < type.distinctTurns(); ++turn) {
            Building building = Building::of(type, record.at, turn);
            const Footprint footprint = Footprint::of(type, building);
            bool fits = true;
            for (const Tile tile : type.water ? footprint.water : footprint.road) {
                fits = fits && m_file.has(tile, type.water ? GameFile::Water : GameFile::Road);
            }
            if (fits) {
                return building;
            }
        }
        record.hasNoRoad = type.road.has_value();
        return Building::of(type, record.at, record.hasRowPassage ? 1 : 0);
    }

    const BuildingType& ownTypeFor(int number, int size, const BuildingType* usual)
    {
        const std::string name =
            fmt::format("type_{0}_{1}x{1}", static_cast<std::uint16_t>(number), size);
        BuildingType type{.name = name,
                          .width = size,
                          .height = size,
                          .dwelling = levelOfNumber(number).has_value()};
        type.label = number == 0 ? "Unknown building" : fmt::format("Building {}", number);
        if (usual != nullptr) {
            type.label = fmt::format("{0}, {1} × {1}", usual->title().english(), size);
            type.spriteName = usual->spriteName;
        }
        return m_ownTypes.try_emplace(name, std::move(type)).first->second;
    }

    void place(const BuildingType& type, Building building)
    {
        for (const Tile tile : Footprint::of(type, building).tiles) {
            m_isTaken[tile] = 1;
        }
        m_buildings.push_back(std::move(building));
    }

    /// Null for open ground, a road or a plaza.
    const BuildingType* terrainTypeAt(Tile tile)
    {
        if (m_file.has(tile, GameFile::Road)) {
            return m_file.has(tile, GameFile::Aqueduct) ? m_catalogue.find("aqueduct_arch")
                                                        : nullptr;
        }
        for (const auto& [bit, type] : {std::pair(GameFile::Wall, number::wall),
                                        {GameFile::Aqueduct, number::aqueduct},
                                        {GameFile::Garden, number::garden},
                                        {GameFile::Rubble, number::rubble}}) {
            if (m_file.has(tile, bit)) {
                return typeNumbered(m_catalogue, type);
            }
        }
        return m_file.has(tile, GameFile::Built) ? &ownTypeFor(0, 1, nullptr) : nullptr;
    }

    void addTerrain(Tile tile)
    {
        const bool isMarked = m_file.marks[tile] != 0;
        if (const BuildingType* type = m_isTaken[tile] == 0 ? terrainTypeAt(tile) : nullptr) {
            place(*type, Building::of(*type, tile));
        }
        const bool isOpenRoad = m_isTaken[tile] == 0 && m_file.has(tile, GameFile::Road);
        if (isOpenRoad) {
            m_world.building.set(tile, {isMarked ? structure::plaza : structure::road});
        } else if (isMarked && m_file.has(tile, GameFile::Road | GameFile::Rock | GameFile::Garden |
                                                    GameFile::Rubble)) {
            m_file.saved.marked.push_back(tile);
        }
    }

    GameFile m_file;
    const Catalogue& m_catalogue;
    World& m_world;
    Grid<std::uint8_t> m_isTaken;
    std::map<Tile, GameFile::Record*> m_records;
    std::size_t m_recordsOffMap = 0;
    std::map<std::string, BuildingType> m_ownTypes;
    std::vector<Building> m_buildings;
};

Status keepSavedGame(SavedRecords records, Scene& scene)
{
    auto& design = scene.editDesign<Design>();
    const auto keep = [&](const SavedRecords& kept) {
        return SavedCity::create(kept, scene.world.bounds())
            .map([&](std::shared_ptr<const SavedGame>&& game) {
                design.savedGame = std::move(game);
            });
    };
    // The networks depend on the records of arches, so those are kept first.
    return keep(records).and_then([&] {
        records.networksHash = Ground(scene.world, design, sitesOf(design)).networksHash();
        return keep(records);
    });
}

Result<Scenario> scenarioOf(Scene scene, GameFile file, const Catalogue& catalogue,
                            const Warn& warn)
{
    scene.world = *World::create(file.map.width, file.map.height, openLandOf(file));
    const CityImporter importer(std::move(file), catalogue, scene.world);
    return addModule(scene, Design::module, importer.section())
        .and_then([&] { return keepSavedGame(importer.records(), scene); })
        .map_error(
            [](const Error& error) { return Error{msg("the file is damaged: %1", error.text())}; })
        .map([&] {
            importer.report(warn);
            return Scenario{std::move(scene)};
        });
}

} // namespace

Result<Scenario> importCity(const Registry& registry, std::string_view bytes, const Warn& warn)
{
    const Scene scene(registry);
    return caesarRules().readCatalogue(*scene.assets).and_then([&](const Catalogue& catalogue) {
        return readGameFile(bytes, gameDataOf(catalogue)).and_then([&](GameFile&& file) {
            return scenarioOf(scene, std::move(file), catalogue, warn);
        });
    });
}

} // namespace roam::caesar3
