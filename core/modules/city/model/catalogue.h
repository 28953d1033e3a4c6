#pragma once

#include "core/base/fields.h"
#include "core/base/geometry.h"
#include "core/base/result.h"
#include "core/base/value.h"
#include "core/modules/city/model/tuning.h"
#include "core/sim/drawing/colours.h"
#include "core/sim/record.h"

#include <any>
#include <bitset>
#include <map>
#include <memory>
#include <unordered_map>

namespace roam::city {

class RuleSet;

inline constexpr int maxServices = 64;
/// A set of services, by their indices in the catalogue.
using Services = std::bitset<maxServices>;

/// Something that a house has for a while after a walker has passed it.
struct ServiceType {
    std::string name; ///< Scripts know its metric and a house's field by this name.
    std::string noun; ///< What a house has, for use in a sentence: "water".
    std::string colour;
    int durationCycles = 1;                 ///< How long one visit lasts.
    std::optional<int> eliteDurationCycles; ///< At an elite house, if that differs.
    bool luxury = false;                    ///< A house counts as fully served without it.
    bool upkeep = false; ///< Every building needs it, so coverage measures it at them all.
    /// For a service that has no walker of its own: the service whose walkers may also give it.
    std::optional<std::string> alongWith;

    /// The catalogue sets these two, and they last for the life of the process.
    const Metric* housesServed = nullptr;
    const EventKind* lapsed = nullptr;

    int cyclesAt(bool isElite) const
    {
        return isElite ? eliteDurationCycles.value_or(durationCycles) : durationCycles;
    }
    Colour tint() const;
    /// The noun, as a message.
    Message nounText() const { return lookUp(noun); }

    static void fields(auto& self, auto& visit)
    {
        visit({"name"}, self.name);
        visit({"noun"}, self.noun);
        visit({"colour"}, self.colour);
        visit({"duration", "cycles"}, self.durationCycles);
        visit({"elite_duration", "cycles"}, self.eliteDurationCycles);
        visit(defaulted("luxury"), self.luxury);
        visit(defaulted("upkeep"), self.upkeep);
        visit({"along_with"}, self.alongWith);
    }
};

struct WalkerType {
    std::string name;
    int service = 0; ///< An index into the catalogue's services. Several walkers may share one.
    bool passesRoadblocks = false;
    Tuning tuning;   ///< The settings that apply unless the document replaces them.
    std::any traits; ///< Whatever else the rule set needs to know. Only the rule set reads it.
    /// What users read in place of its name, for walkers that differ only in their service.
    std::optional<std::string> sharedName;

    Message noun() const;         ///< "water carrier"
    Message definiteNoun() const; ///< "the water carrier"
};

struct BuildingType {
    static constexpr int maxTilesAcross = 32;

    std::string name;
    std::optional<std::string> label;
    std::string group = std::string(translatable("Own types")); ///< The palette's heading.
    std::uint16_t id = 1000; ///< In the building and roof layers.
    int width = 2;
    int height = 2;
    std::optional<std::string> letter;     ///< In layout text.
    std::optional<std::string> spriteName; ///< The type whose sprite it borrows.
    std::optional<std::string> colour;     ///< Replaces the colour of its service.
    std::optional<std::string> sends;      ///< The walker that it sends on patrol.
    int animationFrames = 12;              ///< The length of that walker's walk cycle.
    std::vector<std::string> trains;       ///< The walkers that it sends to venues.
    std::optional<TileRect> road;          ///< The part of the footprint that is road.
    bool dwelling = false;
    bool venue = false;  ///< It patrols only while it has show days, which trainees bring.
    bool steady = false; ///< It sends the next walker without waiting for the last.
    bool halves = false; ///< It seeks an exit round each half in turn.
    bool gate = false;   ///< Its road stops walkers as a roadblock does.

    // Only built-in types have the members from here on, which builtInFields() lists.
    std::optional<TileRect> water; ///< The part of the footprint that stands in the water.
    /// For a market: the vendor on each of its plots, unless the document says otherwise.
    std::vector<std::string> usualVendors;
    std::optional<std::string> sells;    ///< It is a vendor of this, on a market's plot.
    std::optional<std::string> replaces; ///< A type that it may be built in place of.
    bool elite = false;                  ///< It is the richer kind of dwelling.
    bool spansRoad = false;              ///< All of its footprint is road.
    /// A piece of one tile is drawn joined to its neighbours that have the same word here: "wall".
    std::optional<std::string> joins;
    /// Whatever else the rule set needs to know. Only the rule set reads it.
    std::shared_ptr<const void> traits;

    /// The catalogue sets this, and it is not saved. Only built-in types have translated names.
    bool isBuiltIn = false;

    Message title() const;        ///< "Tax office"
    Message noun() const;         ///< "tax office"
    Message definiteNoun() const; ///< "the tax office"
    Message pluralNoun() const;   ///< "tax offices"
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

    static void builtInFields(auto& self, auto& visit)
    {
        fields(self, visit);
        visit({"water"}, self.water);
        visit(defaulted("vendors"), self.usualVendors);
        visit({"sells"}, self.sells);
        visit({"replaces"}, self.replaces);
        visit(defaulted("elite"), self.elite);
        visit(defaulted("spans_road"), self.spansRoad);
        visit({"joins"}, self.joins);
    }
};

/// The services, walkers and buildings that a map can use. They come from its rule set, and the map
/// can add building types of its own. An own type hides a built-in one of the same name, since a
/// later release may bring a type that a map has already defined.
class Catalogue {
public:
    static constexpr std::size_t maxOwnTypes = 256;

    static Result<Catalogue> create(const RuleSet& rules, std::vector<ServiceType> services,
                                    std::vector<WalkerType> walkers,
                                    const std::vector<BuildingType>& types,
                                    std::shared_ptr<const void> traits = {});

    const RuleSet& rules() const { return *m_rules; }
    /// Whatever else the rule set has read with the catalogue.
    const void* traits() const { return m_traits.get(); }
    const std::vector<ServiceType>& services() const { return m_services; }
    int serviceCount() const { return static_cast<int>(m_services.size()); }
    const std::vector<WalkerType>& walkers() const { return m_walkers; }
    const std::vector<BuildingType>& types() const { return m_types; }
    std::span<const BuildingType> ownTypes() const { return std::span(m_types).subspan(m_builtIn); }

    Result<int> walkerIndex(std::string_view name) const;
    /// The service that a walker gives. The walker must be in the catalogue.
    int serviceOf(std::string_view walker) const;
    /// Null when there is none of that name.
    const BuildingType* find(std::string_view name) const;
    /// The same among the built-in types, hidden ones included.
    const BuildingType* findBuiltIn(std::string_view name) const;
    /// The error message for a name that find() does not know.
    Message unknownType(std::string_view name) const;
    Colour tintOf(const BuildingType& type) const;
    /// The type's heading in the palette. It is translated unless it is the user's own.
    Message groupOf(const BuildingType& type) const;

    /// The built-in types, and `types` as the map's own.
    Result<Catalogue> withOwnTypes(const std::vector<BuildingType>& types) const;

private:
    struct NameHash : std::hash<std::string_view> {
        using is_transparent = void; // NOLINT(readability-identifier-naming)
    };

    explicit Catalogue(const RuleSet& rules) : m_rules(&rules) {}

    Status add(const BuildingType& type);
    Status checkWalkersOf(const BuildingType& type) const;

    const RuleSet* m_rules;
    std::vector<ServiceType> m_services;
    std::vector<WalkerType> m_walkers;
    std::vector<BuildingType> m_types;
    std::unordered_map<std::string, std::size_t, NameHash, std::equal_to<>> m_typeIndex;
    std::size_t m_builtIn = 0;
    std::shared_ptr<const void> m_traits;
};

/// Refuses a number outside `min` to `max`, as an error in `field`.
Status checkRange(std::string_view field, std::optional<int> number, int min, int max);

/// The noun for a type of which only the name is known. It is translated if the type is built in.
Message nounOfType(std::string_view name);

} // namespace roam::city
