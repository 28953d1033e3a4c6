#pragma once

/// \file
/// The state of the game that a document keeps, under "saved_game".

#include "core/modules/city/caesar3/catalogue.h"
#include "core/modules/city/caesar3/compass.h"

namespace roam::caesar3 {

inline constexpr int buildingSlots = 2000;
inline constexpr int walkerSlots = 1000;
inline constexpr int maxRouteSteps = 499;
/// A walker's progress at a tile's centre, and the fine units across a tile.
inline constexpr int beatsPerTile = 15;

/// Each part counts from 0. A negative year is BC.
struct GameDate {
    std::int16_t year = 0;
    int month = 0;
    int day = 0;
    int clock = 0;

    auto operator<=>(const GameDate&) const = default;

    static void fields(auto& self, auto& visit)
    {
        visit({"year"}, self.year);
        visit({"month"}, self.month);
        visit({"day"}, self.day);
        visit({"clock"}, self.clock);
    }
};

struct HouseRecord {
    enum Stock : std::uint8_t { FirstFood, Wine = 4, Oil, Furniture, Pottery, StockCount };

    std::int16_t residents = 0;
    std::array<std::int16_t, StockCount> stock{};
    std::array<std::uint8_t, service::Tax + 1> days{}; ///< By service.
    bool isWaterside = false;

    static void fields(auto& self, auto& visit)
    {
        visit({"residents"}, self.residents);
        visit({"stock"}, self.stock);
        visit({"days"}, self.days);
        visit(addedFlag("waterside"), self.isWaterside);
    }
};

/// All of a building that changes in a frozen city, apart from its services.
struct SendingState {
    std::int16_t contacts = 0;
    std::uint8_t waitDays = 0;
    std::uint8_t aim = 0;                   ///< The side towards which its next walker sets out.
    std::array<std::int16_t, 2> links{};    ///< By Link: a walker's slot, or 0.
    std::array<std::uint8_t, 2> showDays{}; ///< Of a venue's shows A and B.

    std::int16_t& link(Link which) { return links[static_cast<std::size_t>(which)]; }

    static void fields(auto& self, auto& visit)
    {
        visit({"contacts"}, self.contacts);
        visit({"wait"}, self.waitDays);
        visit({"aim"}, self.aim);
        visit({"links"}, self.links);
        visit({"shows"}, self.showDays);
    }
};

/// One of the game's records. A warehouse and a hippodrome have several.
struct BuildingRecord {
    Tile at;
    std::string type; ///< Of the building that it belongs to.
    int slot = 0;
    std::int16_t number = 0;
    bool isIdle = false; ///< It only stands on its tiles, as it does just after it is placed.
    bool isLaterPart = false;
    std::int16_t workers = 0;
    std::uint8_t network = 0; ///< 0 if it is cut off from the map's entry.
    bool isEmptyMarket = false;
    bool hasRowPassage = false; ///< An arch that routes cross along x.
    bool hasNoRoad = false;     ///< An arch whose passage is no road.
    SendingState state;
    std::optional<HouseRecord> house;

    static void fields(auto& self, auto& visit)
    {
        visit({"at"}, self.at);
        visit({"type"}, self.type);
        visit({"slot"}, self.slot);
        visit({"number"}, self.number);
        visit(addedFlag("idle"), self.isIdle);
        visit(addedFlag("later_part"), self.isLaterPart);
        visit({"workers"}, self.workers);
        visit({"network"}, self.network);
        visit(addedFlag("empty_market"), self.isEmptyMarket);
        visit(addedFlag("row_passage"), self.hasRowPassage);
        visit(addedFlag("no_road"), self.hasNoRoad);
        SendingState::fields(self.state, visit);
        visit({"house"}, self.house);
    }
};

/// A straight move between a building and its road, in fine units.
struct Glide {
    Tile target;
    std::int16_t leftX = 0;
    std::int16_t leftY = 0;
    std::int16_t error = 0;
    bool isAlongY = false;

    static void fields(auto& self, auto& visit)
    {
        visit({"target"}, self.target);
        visit({"left_x"}, self.leftX);
        visit({"left_y"}, self.leftY);
        visit({"error"}, self.error);
        visit({"along_y"}, self.isAlongY);
    }
};

/// How a walker moves. A step makes the next tile its own at once, and it reaches that tile's
/// centre 15 beats later.
struct Motion {
    Phase phase = Phase::New;
    std::uint8_t progress = beatsPerTile;
    std::int16_t age = 0;
    Tile at;
    Tile goal;
    Direction heading = 0;
    Direction lastHeading = 0;
    std::uint16_t cursor = 0; ///< In its route.
    bool isFree = false;      ///< It roams by the rules of junctions, and follows no route.
    std::uint8_t count = 0;
    std::int8_t hand = 0;
    std::int8_t patience = 0;
    Tile fine; ///< Where it will be at its tile's centre, in fine units.
    Glide glide;

    static void fields(auto& self, auto& visit)
    {
        visit({"at"}, self.at);
        visit({"phase"}, self.phase);
        visit({"progress"}, self.progress);
        visit({"age"}, self.age);
        visit({"goal"}, self.goal);
        visit({"heading"}, self.heading);
        visit({"last_heading"}, self.lastHeading);
        visit({"cursor"}, self.cursor);
        visit({"free"}, self.isFree);
        visit({"count"}, self.count);
        visit({"hand"}, self.hand);
        visit({"patience"}, self.patience);
        visit({"fine"}, self.fine);
        visit({"glide"}, self.glide);
    }
};

struct WalkerRecord {
    int slot = 0;
    int number = 0;
    std::int16_t home = 0; ///< The slot of a building record, as is the venue.
    std::int16_t venue = 0;
    Motion motion;
    std::optional<std::string> route; ///< A digit for each heading.

    static void fields(auto& self, auto& visit)
    {
        visit({"slot"}, self.slot);
        visit({"number"}, self.number);
        visit({"home"}, self.home);
        visit({"venue"}, self.venue);
        Motion::fields(self.motion, visit);
        visit({"route"}, self.route);
    }
};

/// A byte for each tile, as a row of hexadecimal digits for each row of the map. It is empty if
/// every byte is 0.
using HexRows = std::vector<std::string>;

struct SavedRecords {
    std::optional<GameDate> date; ///< A bare map has none.
    std::int32_t population = 0;
    /// Tells whether the roads are still those for which the records give a network.
    std::string networksHash;
    /// The tiles that the game has marked, besides the plazas: mostly an earthquake's cracks.
    std::vector<Tile> marked;
    HexRows random;
    HexRows heights;
    HexRows desirability; ///< As the game last worked it out.
    std::vector<BuildingRecord> buildings;
    std::vector<WalkerRecord> walkers;

    static void fields(auto& self, auto& visit)
    {
        visit({"date"}, self.date);
        visit(defaulted("population"), self.population);
        visit(defaulted("networks_hash"), self.networksHash);
        visit(defaulted("marked"), self.marked);
        visit({"random"}, self.random);
        visit(defaulted("heights"), self.heights);
        visit(defaulted("desirability"), self.desirability);
        visit(defaulted("buildings"), self.buildings);
        visit(defaulted("walkers"), self.walkers);
    }
};

/// What a forecast needs of the game's file. A record applies for as long as a building of its type
/// stands in its place.
class SavedCity final : public SavedGame {
public:
    /// Checks the records.
    static Result<std::shared_ptr<const SavedGame>> create(SavedRecords records,
                                                           const TileRect& map);
    /// Null for a city that was not opened from the game's file.
    static const SavedCity* of(const Design& design);

    /// The records must have been checked.
    SavedCity(SavedRecords records, const TileRect& map);
    SavedCity(const SavedCity&) = delete;
    SavedCity& operator=(const SavedCity&) = delete;
    ~SavedCity() override = default;

    const SavedRecords& records() const { return m_records; }
    /// The record whose top tile this is, if it belongs to a building of this type; or null.
    const BuildingRecord* recordAt(Tile corner, std::string_view type) const;
    /// Null if the slot is empty.
    const BuildingRecord* recordIn(int slot) const;
    const Grid<std::uint8_t>& random() const { return m_random; }
    const Grid<std::uint8_t>& heights() const { return m_heights; }

    Value save() const override { return toValue(m_records); }
    void hash(Hasher& hasher) const override { hasher.addWord(m_hash); }
    const Calendar* calendar() const override;

private:
    SavedRecords m_records;
    Grid<std::uint8_t> m_random;
    Grid<std::uint8_t> m_heights;
    Grid<const BuildingRecord*> m_byTile;
    std::vector<const BuildingRecord*> m_bySlot;
    std::uint64_t m_hash = 0;
};

Grid<std::uint8_t> gridOf(const HexRows& rows, const TileRect& map);
HexRows hexRowsOf(const Grid<std::uint8_t>& grid, const TileRect& map);

} // namespace roam::caesar3
