#include "core/modules/city/zeus/formats/game_import.h"

#include "core/engine/new_map.h"
#include "core/io/packed_blocks.h"
#include "core/modules/city/zeus/formats/saved_buildings.h"
#include "core/modules/city/zeus/formats/saved_herds.h"
#include "core/modules/city/zeus/plan/city_settings.h"

namespace roam::zeus {
namespace {

class GameImporter {
public:
    GameImporter(const BlockTable& blocks, const GameTerrain& terrain, Scene& scene)
        : m_blocks(blocks),
          m_terrain(terrain),
          m_scene(scene),
          m_kept{.landmarks = terrain.landmarks()}
    {
    }

    /// Gives the warnings.
    Result<std::vector<Message>> run() &&
    {
        layLand();
        if (!m_blocks.isSave()) {
            settle();
            return std::move(m_warnings);
        }
        return readDifficulty()
            .and_then([&] { return build(); })
            .and_then([&] { return addSavedHerds(m_blocks, m_scene, noteWarning()); })
            .and_then([&] { return compareWithSave(); })
            .map([&] { return std::move(m_warnings); });
    }

private:
    Warn noteWarning()
    {
        return [this](const Message& warning) { m_warnings.push_back(warning); };
    }

    void layLand()
    {
        bool hasHeights = false;
        for (const Tile tile : m_terrain.bounds()) {
            const Land land = m_terrain.landAt(tile);
            m_scene.world.land.set(tile, land);
            hasHeights = hasHeights || land == Land::Cliff || land == Land::Ramp;
        }
        if (hasHeights) {
            m_warnings.push_back(msg("heights are left out: the map is flat, with its cliffs and "
                                     "ramps in their places"));
        }
    }

    Status readDifficulty()
    {
        return m_blocks.unpack(12, sizeof(std::uint32_t)).map([&](const std::string& block) {
            if (const auto number = littleEndian<std::uint32_t>(block, 0);
                number < difficultyCount) {
                m_choices.difficulty = static_cast<Difficulty>(number);
            } else {
                m_warnings.push_back(msg("the difficulty %1 is unknown, so Hero is taken", number));
            }
        });
    }

    Status build()
    {
        const Result<BuildingRecords> records = BuildingRecords::read(m_blocks, m_terrain);
        if (!records) {
            return fail(records.error());
        }
        SavedBuildings found = findSavedBuildings(
            *records, m_terrain, *m_scene.design<Design>().catalogue, m_scene.world, noteWarning());
        m_kept.buildingOrder = std::move(found.recordOrder);
        m_state = std::move(found.state);
        const Value section = Value::Record{{"types", toValue(found.ownTypes)},
                                            {"buildings", toValue(found.buildings)}};
        return addModule(m_scene, Design::module, section).map([&] { settle(); });
    }

    /// Gives the design its settings, and what it keeps of the file.
    void settle()
    {
        auto& design = m_scene.editDesign<Design>();
        const People marked = m_terrain.isMarkedAtlantean() ? People::Atlantean : People::Greek;
        m_choices.people = peopleOf(design).value_or(marked);
        if (m_choices.people != marked) {
            m_warnings.push_back(marked == People::Atlantean
                                     ? msg("the file calls the city Atlantean, but its buildings "
                                           "are Greek, so it is planned as Greek")
                                     : msg("the file calls the city Greek, but its buildings are "
                                           "Atlantean, so it is planned as Atlantean"));
        }
        design.settings = std::make_shared<CitySettings>(m_choices, gameDataOf(*design.catalogue));
        design.savedGame = std::make_shared<SavedCity>(m_kept);
    }

    Status compareWithSave()
    {
        return m_blocks.unpack(23, gameGridCells).map([&](const std::string& grid) {
            for (const Tile tile : m_terrain.bounds()) {
                m_state.appeal.push_back(littleEndian<std::int8_t>(grid, m_terrain.cellOf(tile)));
            }
            m_kept.check = checkImport(m_scene.world, m_scene.design<Design>(), m_state);
            m_scene.editDesign<Design>().savedGame = std::make_shared<SavedCity>(m_kept);
            m_warnings.insert(
                m_warnings.begin(),
                {importCheckText(*m_kept.check), msg("Walkers, stocks, staffing, money and the "
                                                     "date are not read, so the houses show the "
                                                     "levels that the plan forecasts. This import "
                                                     "is untried on real files of the game.")});
        });
    }

    const BlockTable& m_blocks;
    const GameTerrain& m_terrain;
    Scene& m_scene;
    CityChoices m_choices{.keepsBorder = true};
    SavedCity::Contents m_kept;
    SavedState m_state;
    std::vector<Message> m_warnings;
};

} // namespace

Result<Scenario> importGame(const Registry& registry, const BlockTable& blocks, const Warn& warn)
{
    return GameTerrain::read(blocks).and_then([&](const GameTerrain& terrain) {
        const int side = terrain.bounds().width;
        return newTileWorld(registry, side, side, {std::string(Design::module)})
            .and_then([&](Scenario&& scenario) {
                return GameImporter(blocks, terrain, scenario.scene)
                    .run()
                    .map([&](const std::vector<Message>& warnings) {
                        std::ranges::for_each(warnings, warn);
                        return std::move(scenario);
                    });
            });
    });
}

} // namespace roam::zeus
