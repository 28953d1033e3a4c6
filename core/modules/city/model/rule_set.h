#pragma once

/// \file
/// The RuleSet seam: all that differs between city-building games. The rest of the city module is
/// shared by them.

#include "core/modules/city/model/city_run.h"
#include "core/sim/module.h"

namespace roam::city {

class AdvisorRules;
class PlacementRules;
class PlanRules;
class ReachRules;
class TrafficRules;

/// How a game divides time. A frame is one step of the walkers. A cycle is the time in which every
/// service decays by one, and is the unit in which coverage is measured.
struct Timing {
    Tick ticksPerFrame = 1;
    int framesPerCycle = 1;
    int daysPerCycle = 1;
    int cyclesPerYear = 1;

    constexpr Tick ticksPerCycle() const { return ticksPerFrame * framesPerCycle; }
};

/// The names that a rule set's run can report. The names of services are added to them.
struct RunVocabulary {
    std::vector<std::string> walkerFields;
    std::vector<std::string> buildingFields;
    std::vector<const EventKind*> events;
    std::vector<const Metric*> metrics;
};

/// Sentences in the shared views that name a game's own buildings or walkers.
struct Hints {
    Message emptyPlot;    ///< In a coverage plot, while there is no house or no service.
    Message noService;    ///< In a house's description, while no building serves houses.
    Message roadblockTip; ///< On the roadblock's brush.
};

/// Which of the city module's parts apply to a game.
struct Features {
    bool roadblocks = true;
    bool avenues = true;
    bool plazas = false;
    /// Whether a run depends on its seed. If it does not, one run measures a city exactly.
    bool chance = true;
    /// Whether a building's walks depend on where it stands, and not only on its exit and entry.
    bool walksDependOnSite = false;
    int maxTilesAcross = World::maxTilesAcross;
};

/// The rules of one game. A rule set adds itself to the Registry, and a document chooses it by
/// name. It is stateless, and is used from any thread.
class RuleSet {
public:
    virtual ~RuleSet() = default;

    /// The value of "rules" in a document.
    virtual std::string_view name() const = 0;

    /// For the summary card: "Zeus city".
    virtual Message title() const { return msg("City"); }
    virtual Features features() const { return {}; }
    virtual Timing timing() const = 0;
    virtual const Calendar& calendar() const = 0;
    /// Shortest first.
    virtual std::vector<TimeStep> timeSteps() const = 0;

    /// The game's services, walkers and buildings.
    virtual Result<Catalogue> readCatalogue(const Assets& assets) const = 0;
    /// Refuses settings that the game does not have, or that are out of range. By default it has
    /// none.
    virtual Status checkTuning(const Tuning& tuning) const;

    /// Reads GameSettings::save(), or null for the defaults. By default the game has no settings.
    virtual Result<std::shared_ptr<const GameSettings>> readSettings(const Catalogue& catalogue,
                                                                     const Value& saved) const;

    /// Reads SavedGame::save(). By default the game's files cannot be opened, so it is refused.
    virtual Result<std::shared_ptr<const SavedGame>> readSavedGame(const Value& saved,
                                                                   const World& world) const;

    /// What the rule set needs to know of a city beyond its CityGraph, which keeps it. May be null.
    virtual std::shared_ptr<const GameMap> mapOf(const World& /*world*/,
                                                 const Design& /*design*/) const
    {
        return nullptr;
    }

    /// A walker serves the buildings that have a tile this near to it along both axes.
    virtual int serviceRangeTiles() const = 0;
    /// The road tile on which a building's walkers come out, or noNode if there is none.
    virtual Node exitOf(const StreetMap& streets, const BuildingType& type,
                        const Building& building) const = 0;
    /// The road tile on which a walker ends its way home, or noNode if it goes back to the exit.
    virtual Node entryOf(const World& world, const RoadGraph& roads, const WalkerType& walker,
                         const TileRect& home) const = 0;
    /// How many tiles a patrol covers on an endless road, including the first.
    virtual int patrolTiles(const WalkerType& walker, const Tuning& tuning) const = 0;

    /// Lowers the staffing in force at buildings whose place or vendors make them work slower.
    virtual void adjustStaffing(const World& /*world*/, const Design& /*design*/,
                                std::span<WalkerSpawner> /*spawners*/) const
    {
    }

    /// The state before the first frame.
    virtual std::unique_ptr<CityRun> start(std::shared_ptr<const CityGraph> graph,
                                           std::int64_t seed) const = 0;
    virtual RunVocabulary vocabulary() const = 0;

    /// Null if reach cannot be worked out without a run. The reach overlays and the preview of an
    /// edit are then hidden, and a house's description gives no cause for a lack.
    virtual const ReachRules* reach() const { return nullptr; }
    /// Null if walkers cannot be run in teams. Each analysis then runs the whole city again.
    virtual const TrafficRules* traffic() const { return nullptr; }
    /// Null if patrols cannot be estimated quickly. There is then no advisor.
    virtual const AdvisorRules* advisor() const { return nullptr; }
    /// Null if anything may stand on any free land.
    virtual const PlacementRules* placement() const { return nullptr; }
    /// Null if houses have no levels. They are then judged on every service that the city sends.
    virtual const PlanRules* plan() const { return nullptr; }

    virtual Hints hints() const = 0;
    /// This game's entries in the New map dialog.
    virtual std::vector<MapTemplate> mapTemplates() const { return {}; }
    /// What the welcome card offers to this game's players.
    virtual std::vector<Job> jobs() const { return {}; }
    /// A brush that has the id of a shared one replaces it.
    virtual std::vector<Brush> brushes(const Design& /*design*/) const { return {}; }
    /// What the palette's tip says of a built-in type, besides its size and its walkers.
    virtual Message tipFor(const Design& /*design*/, const BuildingType& /*type*/) const
    {
        return {};
    }
    /// Other words that players use for a type of building, for the palette's search.
    virtual Message synonymsOf(const BuildingType& /*type*/) const { return {}; }
    /// An overlay that has the id of a shared one extends it: it is drawn after that one, and its
    /// tip and legend are appended. The others are listed after the shared ones.
    virtual std::vector<Overlay> overlays(const Design& /*design*/) const { return {}; }
    /// These are listed before the shared solvers.
    virtual std::vector<Solver> solvers(const Design& /*design*/) const { return {}; }
    /// These are listed before the shared plots.
    virtual std::vector<PlotSource> plots() const { return {}; }
    /// Adds the game's settings to the form of the whole city.
    virtual void addCitySettings(const Scene& /*scene*/, Form& /*form*/) const {}
    /// The settings that are shown while a building or one of its walkers is selected.
    virtual std::vector<Form> buildingForms(const Design& /*design*/,
                                            const Building& /*building*/) const
    {
        return {};
    }
    /// Adds the reasons for what a walker is doing. `run` came from start(), and has that walker.
    virtual void explainWalker(const CityRun& /*run*/, EntityId /*walker*/,
                               Description& /*about*/) const
    {
    }
    /// Adds the reasons for what a building is doing. `run` came from start().
    virtual void explainBuilding(const CityRun& /*run*/, int /*building*/,
                                 Description& /*about*/) const
    {
    }
};

/// The rules of a document that names none. Such a document is also saved without a name.
inline constexpr std::string_view defaultRules = "zeus";

/// Refuses a map that is larger than the rules allow.
Status checkMapSize(const RuleSet& rules, int width, int height);

Result<const RuleSet*> findRules(const Registry& registry, std::string_view name);

} // namespace roam::city
