#pragma once

#include "core/base/fields.h"
#include "core/base/geometry.h"
#include "core/base/result.h"
#include "core/base/value.h"
#include "core/modules/city/zeus/walker_speed.h"
#include "core/sim/colours.h"

#include <map>

namespace roam::city {

inline constexpr int fullStaffing = 100;
inline constexpr int memoryChannels = 16;

struct WalkerType {
    std::string name;
    std::string service; ///< What it brings, to follow a verb: "water".
    std::string colour;
    int figureId = 0; ///< Its record in Figure_Model files.
    PatrolClass patrol = PatrolClass::Medium;
    int speedValue = 6;
    int memoryChannel = 0;
    std::array<int, 5> delays{}; ///< In cycles, from a staffing of 100, 75, 50, 25 and 1 %.
    int serviceCycles = 96;
    bool returnsEarly = false; ///< On passing its start tile with half the budget spent.
    bool passesRoadblocks = false;
    bool ownEntry = false; ///< It goes home to the entry tile, not to the exit tile.
    bool luxury = false;   ///< A house counts as fully served without it.

    std::string noun() const; ///< "water carrier"
    Colour tint() const;
    int delayAt(int staffingPercent) const;

    static void fields(auto& self, auto& visit)
    {
        visit({"name"}, self.name);
        visit({"service"}, self.service);
        visit({"colour"}, self.colour);
        visit({"figure_id"}, self.figureId);
        visit({"patrol"}, self.patrol);
        visit({"speed"}, self.speedValue);
        visit({"memory_channel"}, self.memoryChannel);
        visit({"delays", "cycles"}, self.delays);
        visit({"service_cycles", "cycles"}, self.serviceCycles);
        visit(defaulted("returns_early"), self.returnsEarly);
        visit(defaulted("passes_roadblocks"), self.passesRoadblocks);
        visit(defaulted("own_entry"), self.ownEntry);
        visit(defaulted("luxury"), self.luxury);
    }
};

struct BuildingType {
    static constexpr int maxTilesAcross = 32;

    std::string name;
    std::optional<std::string> label;
    std::string group = "Own types"; ///< The palette's heading.
    std::uint16_t id = 1000;         ///< In the building and roof layers.
    int width = 2;
    int height = 2;
    std::optional<std::string> letter;     ///< In layout text.
    std::optional<std::string> spriteName; ///< Another type's, in place of its own name.
    std::optional<std::string> colour;     ///< In place of its walker's.
    std::optional<std::string> sends;      ///< The walker that it sends on patrol.
    int animationFrames = 12;              ///< In that walker's walk cycle.
    std::vector<std::string> trains;       ///< The walkers that it sends to venues.
    std::optional<TileRect> road;          ///< The part of the footprint that is road.
    bool dwelling = false;
    bool venue = false;  ///< It patrols only while it has show days, which trainees bring.
    bool steady = false; ///< It sends the next walker without waiting for the last.
    bool halves = false; ///< It seeks an exit round each half in turn.
    bool gate = false;   ///< Its road stops walkers as a roadblock does.

    std::string title() const; ///< "Tax office"
    std::string noun() const;  ///< "tax office"
    /// How many quarter turns give different footprints: 1, 2 or 4.
    int distinctTurns() const;
    bool sendsWalkers() const { return sends || !trains.empty(); }

    bool operator==(const BuildingType&) const = default;

    static void fields(auto& self, auto& visit)
    {
        visit({"name"}, self.name);
        visit({"label"}, self.label);
        visit(defaulted("group"), self.group);
        visit(defaulted("id"), self.id);
        visit({"width"}, self.width);
        visit({"height"}, self.height);
        visit({"letter"}, self.letter);
        visit({"picture"}, self.spriteName);
        visit({"colour"}, self.colour);
        visit({"sends"}, self.sends);
        visit(defaulted("pictures"), self.animationFrames);
        visit(defaulted("trains"), self.trains);
        visit({"road"}, self.road);
        visit(defaulted("dwelling"), self.dwelling);
        visit(defaulted("venue"), self.venue);
        visit(defaulted("steady"), self.steady);
        visit(defaulted("halves"), self.halves);
        visit(defaulted("gate"), self.gate);
    }
};

/// The sorts of walker and building that a map can use: the built-in ones, then its own.
class Catalogue {
public:
    static constexpr std::string_view walkersFile = ":/catalogues/zeus/walkers.json";
    static constexpr std::string_view buildingsFile = ":/catalogues/zeus/buildings.json";
    static constexpr std::size_t maxOwnTypes = 256;

    /// From the contents of those two files.
    static Result<Catalogue> read(const Value& walkers, const Value& buildings);

    const std::vector<WalkerType>& walkers() const { return m_walkers; }
    const std::vector<BuildingType>& types() const { return m_types; }
    std::span<const BuildingType> ownTypes() const { return std::span(m_types).subspan(m_builtIn); }

    Result<int> walkerIndex(std::string_view name) const;
    /// Null when there is none of that name.
    const BuildingType* find(std::string_view name) const;
    /// The cause for a name that find() does not know.
    std::string unknownType(std::string_view name) const;
    Colour tintOf(const BuildingType& type) const;

    /// The built-in types, and `types` as the map's own.
    Result<Catalogue> withOwnTypes(const std::vector<BuildingType>& types) const;

private:
    Status add(const BuildingType& type);
    Status checkWalkersOf(const BuildingType& type) const;

    std::vector<WalkerType> m_walkers;
    std::vector<BuildingType> m_types;
    std::map<std::string, std::size_t, std::less<>> m_typeIndex;
    std::size_t m_builtIn = 0;
};

/// Refuses a number outside `min` to `max`, as an error in `field`.
Status checkRange(std::string_view field, std::optional<int> number, int min, int max);

} // namespace roam::city
