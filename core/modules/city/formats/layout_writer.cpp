#include "core/base/text.h"
#include "core/modules/city/formats/layout_ground.h"
#include "core/modules/city/formats/layout_reading.h"
#include "core/modules/city/formats/layout_signs.h"
#include "core/modules/city/formats/layout_text.h"
#include "core/modules/city/model/rule_set.h"

#include <QString>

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

/// Signs that mean nothing by themselves, enough for every type that a map can have.
std::u16string spareSigns()
{
    std::u16string signs = u"1234567890QZ$@()[]{}<>\\?";
    for (const auto& [first, last] : {std::pair(u'α', u'ω'), {u'а', u'я'}, {u'Ā', u'ɏ'}}) {
        for (char16_t sign = first; sign <= last; ++sign) {
            signs += sign;
        }
    }
    return signs;
}

/// The land that is written in place of one that has no sign, which is the most like it in play.
/// Such lands get no signs, since a text may already use any other character for a building.
Land signedLandFor(Land land)
{
    switch (land) {
    case Land::Marsh:
    case Land::Cliff:
    case Land::Ore:
    case Land::OffMap: return Land::Rock;
    case Land::Ramp: return Land::Grass;
    case Land::Scrub: return Land::Forest;
    default: return land;
    }
}

class LayoutWriter {
public:
    explicit LayoutWriter(const Layout& layout)
        : m_layout(layout), m_rows(layout.height, QString(layout.width, '.'))
    {
        for (const auto& [tiles, land] : layout.land) {
            if (signedLandFor(land) != land) {
                m_unsignedTiles[land] += tiles.area();
            }
            const auto* ground =
                std::ranges::find(groundSigns, signedLandFor(land), &GroundSign::land);
            for (const Tile tile : tiles) {
                cellAt(tile) = QLatin1Char(ground != groundSigns.end() ? ground->sign : '.');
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
        const std::string grid = m_legend + gridText(separator);
        LayoutDirectives directives{.types =
                                        ownTypesIn(m_layout).value_or(std::vector<BuildingType>())};
        if (m_layout.catalogue && m_layout.catalogue->rules().name() != city::defaultRules) {
            directives.rules = m_layout.catalogue->rules().name();
        }
        const auto misread = [&] { return misreadBuildings(directives.text(separator) + grid); };
        // Describing one building can change how its neighbour is read. Then all are described.
        directives.buildings = misread();
        if (!directives.buildings.empty() && !misread().empty()) {
            directives.buildings =
                buildingsWhere([&](const Building& building) { return mayNeedComment(building); });
        }
        LayoutText result{directives.text(separator) + grid};
        for (const auto& [land, tiles] : m_unsignedTiles) {
            result.losses.push_back(plural("the land \"%1\", so %n tile(s) (is|are) written as %2",
                                           tiles, nounFor(landName(land)),
                                           nounFor(landName(signedLandFor(land)))));
        }
        if (m_landLost > 0) {
            result.losses.push_back(plural("the land under %n built tile(s)", m_landLost));
        }
        if (m_plazasLost > 0) {
            result.losses.push_back(plural("the paving of %n plaza tile(s)", m_plazasLost));
        }
        return result;
    }

private:
    QChar& cellAt(Tile tile) { return m_rows[tile.y][tile.x]; }

    Land landAt(Tile tile)
    {
        const char sign = cellAt(tile).toLatin1();
        const GroundSign* ground = groundFor({&sign, 1});
        return ground != nullptr ? ground->land : Land::Grass;
    }

    /// `implied` is the land that a reader will lay there.
    void cover(Tile tile, QChar sign, Land implied = Land::Grass)
    {
        m_landLost += landAt(tile) != implied ? 1 : 0;
        cellAt(tile) = sign;
    }

    void pave(Tile tile, Paving paving)
    {
        m_plazasLost += paving == Paving::Plaza ? 1 : 0;
        paving = paving == Paving::Plaza ? Paving::Road : paving;
        if (paving == Paving::Road && isWater(landAt(tile))) {
            cover(tile, '/', Land::Water);
        } else {
            cover(tile,
                  QLatin1Char(std::ranges::find(groundSigns, paving, &GroundSign::paving)->sign));
        }
    }

    /// All but the built-in types that have a letter get a line in the legend.
    void chooseLetters()
    {
        std::u16string spare = spareSigns();
        std::vector<const BuildingType*> inLegend;
        for (const Building& building : m_layout.buildings) {
            const BuildingType& type = *m_layout.catalogue->find(building.type);
            const auto [letter, isNew] = m_letters.try_emplace(type.name);
            if (isNew && type.letter) {
                const QChar own = QChar(QLatin1Char(type.letter->front())).toUpper();
                letter->second =
                    type.isBuiltIn || std::erase(spare, own.unicode()) > 0 ? own : QChar();
            }
            if (isNew && (!type.isBuiltIn || !type.letter)) {
                inLegend.push_back(&type);
            }
        }
        std::size_t used = 0;
        for (const BuildingType* type : inLegend) {
            QChar& letter = m_letters[type->name];
            letter = letter.isNull() ? QChar(spare.at(used++)) : letter;
            m_legend += fmt::format("# {} = {} ({} x {})\n", QString(letter).toStdString(),
                                    type->name, type->width, type->height);
        }
    }

    void write(const Building& building)
    {
        const BuildingType& type = *m_layout.catalogue->find(building.type);
        const Footprint footprint = Footprint::of(type, building);
        const QChar letter = m_letters.at(building.type);
        for (const Tile tile : footprint.tiles) {
            cover(tile, shownRoadOf(footprint).contains(tile) ? QChar('=') : letter,
                  impliedLand(*m_layout.catalogue, type, footprint, tile));
        }
    }

    std::string gridText(std::string_view separator) const
    {
        const QString between = QString::fromUtf8(QByteArrayView(separator));
        QString text;
        for (const QString& row : m_rows) {
            for (qsizetype x = 0; x < row.size(); ++x) {
                text.append(x > 0 ? between : QString()).append(row[x]);
            }
            text += '\n';
        }
        return text.toStdString();
    }

    std::vector<Building> buildingsWhere(const std::function<bool(const Building&)>& holds) const
    {
        std::vector<Building> found;
        std::ranges::copy_if(m_layout.buildings, std::back_inserter(found), holds);
        return found;
    }

    bool mayNeedComment(const Building& building) const
    {
        return building != Building{building.at, building.type} ||
               m_layout.catalogue->find(building.type)->distinctTurns() > 1;
    }

    /// Letters do not show vendors or settings, nor always the turn, as of an agora between roads.
    std::vector<Building> misreadBuildings(const std::string& text) const
    {
        if (std::ranges::none_of(m_layout.buildings,
                                 [&](const Building& each) { return mayNeedComment(each); })) {
            return {};
        }
        const LayoutReading read =
            readExactLayout(text, *m_layout.catalogue).value_or(LayoutReading());
        std::set<Tile> guessed;
        for (const TileRect& guess : read.guesses) {
            guessed.insert(guess.corner());
        }
        return buildingsWhere([&](const Building& building) {
            const std::vector<Building>& all = read.layout.buildings;
            const auto found = std::ranges::lower_bound(all, building.at, {}, &Building::at);
            return mayNeedComment(building) &&
                   (found == all.end() || *found != building || guessed.contains(building.at));
        });
    }

    const Layout& m_layout;
    std::vector<QString> m_rows;
    std::map<std::string, QChar> m_letters;
    std::string m_legend;
    std::map<Land, std::int64_t> m_unsignedTiles;
    std::int64_t m_landLost = 0;
    std::int64_t m_plazasLost = 0;
};

} // namespace

LayoutText layoutText(const Layout& layout, std::string_view separator)
{
    return LayoutWriter(layout).finish(separator);
}

} // namespace roam
