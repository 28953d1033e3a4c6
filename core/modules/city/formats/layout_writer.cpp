#include "core/base/text.h"
#include "core/modules/city/formats/layout_signs.h"
#include "core/modules/city/formats/layout_text.h"

#include <fmt/core.h>

#include <map>
#include <utility>

namespace roam {
namespace {

using city::Building;
using city::BuildingType;
using city::Footprint;
using city::Layout;
using city::Paving;

class LayoutWriter {
public:
    explicit LayoutWriter(const Layout& layout)
        : m_layout(layout), m_rows(layout.height, std::string(layout.width, '.'))
    {
        for (const auto& [tiles, land] : layout.land) {
            const auto* ground = std::ranges::find(groundSigns, land, &GroundSign::land);
            for (const Tile tile : tiles) {
                cellAt(tile) = ground != groundSigns.end() ? ground->sign : '.';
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
        if (m_landLost > 0) {
            result.losses.push_back(plural("the land under %n built tile(s)", m_landLost));
        }
        if (const auto tuned = std::ranges::count_if(m_layout.buildings, isTuned); tuned > 0) {
            result.losses.push_back(plural("the settings of %n building(s)", tuned));
        }
        if (const std::int64_t misread = misreadBuildings(result.text); misread > 0) {
            result.losses.push_back(plural("the type or turn of %n building(s)", misread));
        }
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
            cover(tile, std::ranges::find(groundSigns, paving, &GroundSign::paving)->sign);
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
        const Layout read = parseLayoutText(text, m_layout.catalogue).value_or(Layout());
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

} // namespace

LayoutText layoutText(const Layout& layout, std::string_view separator)
{
    return LayoutWriter(layout).finish(separator);
}

} // namespace roam
