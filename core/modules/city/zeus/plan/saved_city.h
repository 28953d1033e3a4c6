#pragma once

/// \file
/// What a city keeps of the map or saved game of Zeus that it was opened from.

#include "core/modules/city/model/design.h"
#include "core/modules/city/zeus/city_names.h"
#include "core/modules/city/zeus/figures.h"

#include <map>

namespace roam::zeus {

/// The side of the game's grids, in tiles. No map of the game is larger.
inline constexpr int gameGridSide = 228;

/// A place that the game's map marks, and that the land does not show.
struct Landmark {
    /// The points of the scenario, and then the deposits.
    enum class Kind {
        LandEntry,
        LandExit,
        SeaEntry,
        SeaExit,
        Fish,
        Urchins,
        Copper,
        Silver,
        Orichalc,
        Marble,
        BlackMarble
    };

    Tile at;
    Kind kind = Kind::LandEntry;

    static void fields(auto& self, auto& visit)
    {
        visit({"at"}, self.at);
        visit({"kind"}, self.kind);
    }
};

constexpr std::array<std::string_view, 11> namesOf(Landmark::Kind /*kind*/)
{
    return {translatable("land_entry"), translatable("land_exit"),   translatable("sea_entry"),
            translatable("sea_exit"),   translatable("fish"),        translatable("urchins"),
            translatable("copper"),     translatable("silver"),      translatable("orichalc"),
            translatable("marble"),     translatable("black_marble")};
}

/// A tile to which the rules do not give the appeal that the save holds.
struct AppealDifference {
    Tile at;
    std::int8_t saved = 0;
    std::int8_t expected = 0;

    static void fields(auto& self, auto& visit)
    {
        visit({"at"}, self.at);
        visit({"saved"}, self.saved);
        visit({"expected"}, self.expected);
    }
};

struct CheckedHouse {
    Tile at;
    Level saved = Level::Hut;
    /// Of the levels that its appeal gives it with every other need met, the nearest to `saved`.
    Level expected = Level::Hut;

    bool isLower() const { return saved < expected; }
    bool isHigher() const { return saved > expected; }

    static void fields(auto& self, auto& visit)
    {
        visit({"at"}, self.at);
        visit({"saved"}, self.saved);
        visit({"expected"}, self.expected);
    }
};

/// How the rules compared with a save when it was opened. It is not worked out again, since the
/// save says nothing about a city that has been edited.
struct ImportCheck {
    int comparedTiles = 0; ///< Those to which the save or the rules give any appeal.
    std::vector<AppealDifference> differences;
    std::vector<CheckedHouse> houses;

    int matchingTiles() const { return comparedTiles - static_cast<int>(differences.size()); }
    int lowerHouses() const;
    int higherHouses() const;
    int matchingHouses() const
    {
        return static_cast<int>(houses.size()) - lowerHouses() - higherHouses();
    }

    static void fields(auto& self, auto& visit)
    {
        visit({"compared_tiles"}, self.comparedTiles);
        visit(defaulted("differences"), self.differences);
        visit(defaulted("houses"), self.houses);
    }
};

class SavedCity final : public SavedGame {
public:
    struct Contents {
        std::vector<Landmark> landmarks;
        /// The north corners of the save's buildings, in the order in which the game adds appeal.
        std::vector<Tile> buildingOrder;
        std::optional<ImportCheck> check; ///< A bare map has none.

        static void fields(auto& self, auto& visit)
        {
            visit(defaulted("landmarks"), self.landmarks);
            visit(defaulted("building_order"), self.buildingOrder);
            visit({"check"}, self.check);
        }
    };

    static Result<std::shared_ptr<const SavedGame>> read(const Value& saved);
    explicit SavedCity(Contents contents);

    Value save() const override { return toValue(m_contents); }
    void hash(Hasher& hasher) const override { hashInto(hasher, m_contents.buildingOrder); }

    const Contents& contents() const { return m_contents; }
    /// The AppealSource::rank of a building: negative for the save's own, and otherwise 0.
    int rankOf(Tile corner) const;

private:
    Contents m_contents;
    std::map<Tile, int> m_ranks;
};

/// Null unless the city came from a game's file. `design` must be under Zeus's rules.
inline const SavedCity* savedCityOf(const Design& design)
{
    return static_cast<const SavedCity*>(design.savedGame.get());
}

/// Null unless the city came from a save.
const ImportCheck* importCheckOf(const Design& design);

} // namespace roam::zeus
