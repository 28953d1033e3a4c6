#include "core/modules/city/zeus/advisor/house_raiser.h"

#include "core/modules/city/zeus/advisor/garden_planter.h"
#include "core/modules/city/zeus/advisor/roadside.h"
#include "core/modules/city/zeus/advisor/trial_city.h"
#include "core/modules/city/zeus/designer/design_brief.h"
#include "core/modules/city/zeus/plan/plan_words.h"
#include "core/modules/city/zeus/plan/venues.h"

#include <set>

namespace roam::zeus {
namespace {

class HouseRaiser {
public:
    HouseRaiser(const Scene& scene, const DistrictQuestion& question, Search search)
        : m_city(scene, search), m_question(question), m_search(std::move(search))
    {
    }

    Suggestion raise() &&
    {
        connectRoads();
        speedUpFountains();
        addServices();
        addSchools();
        dropIdleVenues();
        protectBuildings();
        moveEyesores();
        addGardens();
        return conclusion();
    }

private:
    const Design& design() const { return m_city.scene().design<Design>(); }
    const CityGraph& graph() const { return *m_city.analysis().graph; }
    const Catalogue& catalogue() const { return *design().catalogue; }
    const ZeusPlan& plan() const { return asZeusPlan(*m_city.analysis().plan); }
    bool isAsked(const PlacedBuilding& building) const
    {
        return !m_question.area ||
               !m_question.area->intersected(building.footprint.tiles).isEmpty();
    }
    bool isNew(const PlacedBuilding& building) const
    {
        return std::ranges::count(m_city.changes().plan.buildings, building.at(), &Building::at) >
               0;
    }

    std::vector<const PlannedHouse*> askedHouses() const
    {
        std::vector<const PlannedHouse*> houses;
        for (const PlannedHouse& house : plan().houses()) {
            if (house.state.hasRoad && isAsked(graph().buildings()[house.building])) {
                houses.push_back(&house);
            }
        }
        return houses;
    }

    /// Takes a building to the best place on the roads of `door`, if `isGood` holds for that.
    std::optional<Building> move(const PlacedBuilding& building, Node door, const auto& isGood)
    {
        if (isNew(building) || building.type->road) {
            return std::nullopt;
        }
        const BuildPlan removal{.removed = {building.at()}};
        const std::optional<RoadsidePlace> place =
            placeByRoad(removal.builtOn(m_city.scene()), m_city.analysis(), *building.type, door);
        if (!place || !isGood(*place)) {
            return std::nullopt;
        }
        return design()
            .at(building.at())
            ->movedTo(*building.type, place->building.at, place->building.turn.value_or(0));
    }

    Node roadNearest(Tile tile) const
    {
        const auto nodes = std::views::iota(0, graph().roads().size());
        const auto nearest = std::ranges::min_element(nodes, {}, [&](Node node) {
            const Tile gap = graph().roads().tileOf(node) - tile;
            return std::abs(gap.x) + std::abs(gap.y);
        });
        return nearest != nodes.end() ? *nearest : noNode;
    }

    void connectRoads()
    {
        m_city.step([&] {
            for (int index = 0; index < std::ssize(graph().buildings()); ++index) {
                const PlacedBuilding& building = graph().buildings()[index];
                const PlannedHouse* house = plan().houseOf(index);
                const bool lacksRoad =
                    house != nullptr ? !house->state.hasRoad
                                     : sortOf(*building.type) == Standing::Services &&
                                           building.spawnerCount > 0 && building.exit == noNode;
                if (lacksRoad && isAsked(building)) {
                    connect(building);
                }
            }
        });
    }

    void connect(const PlacedBuilding& building)
    {
        if (const std::vector<Tile> road =
                shortRoadTo(m_city.scene().world, building.footprint.tiles);
            !road.empty()) {
            m_city.make({.roads = road}, plural("%n tile(s) of road: %1 has none.", road.size(),
                                                building.definiteName()));
        } else if (const Node door = building.type->dwelling ? noNode : roadNearest(building.at());
                   door != noNode) {
            if (const std::optional<Building> moved =
                    move(building, door, [](const RoadsidePlace&) { return true; })) {
                m_city.make({.buildings = {*moved}, .removed = {building.at()}},
                            msg("Move %1 to %2: it has no road.", building.definiteName(),
                                moved->at.text()));
            }
        }
    }

    /// Every house and fountain, with those wanted for which `isWanted` holds.
    std::vector<AppealTarget> appealTargets(const auto& isWanted) const
    {
        std::vector<AppealTarget> targets;
        for (int index = 0; index < std::ssize(graph().buildings()); ++index) {
            const PlacedBuilding& building = graph().buildings()[index];
            const WalkerTraits* walker = patrolOf(catalogue(), *building.type);
            AppealTarget target{
                building.footprint.tiles, {}, isAsked(building) && isWanted(building)};
            if (const PlannedHouse* house = plan().houseOf(index)) {
                HouseState ideal = house->state;
                ideal.appeal = Model::largestFigure;
                const int bonus =
                    touchesWater(m_city.scene().world, target.tiles) ? AppealMap::waterBonus : 0;
                for (const Level level : allLevels) {
                    if (isElite(level) == ideal.isElite &&
                        level <= plan().levelRules().reached(ideal) && level != Level::Hut &&
                        (!ideal.isElite || level >= Level::Residence)) {
                        target.steps.push_back(plan().levelRules().appealToGrowInto(level) - bonus);
                    }
                }
            } else if (walker != nullptr && walker->slowBelowAppeal) {
                target.tiles = TileRect::of(building.at());
                target.steps = {*walker->slowBelowAppeal};
            }
            if (!target.steps.empty()) {
                targets.push_back(std::move(target));
            }
        }
        return targets;
    }

    std::vector<Planting> plantFor(const auto& isWanted) const
    {
        return plantGardens(m_city.scene(), plan().appeal(), appealTargets(isWanted),
                            m_city.changes().plan.buildings, m_search.stop);
    }

    void plant(const Planting& planting, const Message& purpose)
    {
        const BuildPlan& change = planting.change;
        const Message garden = change.text(catalogue());
        m_city.make(change, change.removed.empty()
                                ? msg("%1: %2.", garden, purpose)
                                : plural("%1, in place of %n garden(s): %2.", change.removed.size(),
                                         garden, purpose));
    }

    /// A garden that doubles a fountain's pace is less of a change than another fountain.
    void speedUpFountains()
    {
        const auto dryHouses = [&] {
            return std::ranges::count_if(askedHouses(), [](const PlannedHouse* house) {
                return !house->state.isElite && !house->state.hasWater;
            });
        };
        const auto before = dryHouses();
        const auto plantByFountains = [&] {
            const auto isFountain = [&](const PlacedBuilding& building) {
                return before > 0 && !building.type->dwelling;
            };
            for (const Planting& planting : plantFor(isFountain)) {
                plant(planting, msg("a fountain on more appeal sends water carriers more often"));
            }
        };
        m_city.tryStep(plantByFountains, [&] { return dryHouses() < before; });
    }

    /// Adds to `types` the buildings that the houses of one kind need for their highest level.
    void addNeededTypes(bool isElite, std::set<std::string>& types) const
    {
        std::vector<const BuildingType*> allowed;
        std::vector<const BuildingType*> present;
        for (const std::string& name : usualAllowedTypes(design())) {
            const BuildingType* type = catalogue().find(name);
            allowed.push_back(type);
            if (type->sends && std::ranges::count(design().buildings, name, &Building::type) > 0) {
                present.push_back(type);
            }
        }
        const Model& model = plan().settings().model();
        for (Level level = LevelRules::topOf(isElite);
             level != (isElite ? Level::Abandoned : Level::Hut);
             level = static_cast<Level>(indexOf(level) - 1)) {
            const LevelFigures& figures = model.of(level);
            std::optional<std::vector<const BuildingType*>> venues =
                venuesFor(design(), figures, present, {});
            if (!venues) {
                venues = venuesFor(design(), figures, allowed, present);
                if (venues) {
                    std::ranges::copy(present, std::back_inserter(*venues));
                }
            }
            if (venues) {
                std::ranges::transform(*venues, std::inserter(types, types.end()),
                                       &BuildingType::name);
                break;
            }
        }
    }

    Message reasonForService(const Building& building) const
    {
        const ServiceType& service =
            catalogue().services()[catalogue().serviceOf(*design().typeOf(building).sends)];
        return msg("%1: houses lack %2.", BuildPlan{{building}}.text(catalogue()),
                   service.nounText());
    }

    /// The service buildings that were asked for, and those that the houses lack.
    std::set<std::string> wantedTypes() const
    {
        std::set<std::string> types;
        for (const std::string& name : m_question.types) {
            if (const BuildingType& type = *catalogue().find(name);
                patrolOf(catalogue(), type)->culture == 0) {
                types.insert(name);
            }
        }
        std::set<bool> uncultured;
        for (const PlannedHouse* house : askedHouses()) {
            const bool isElite = house->state.isElite;
            for (const Lack& lack :
                 plan().levelRules().lacksFor(LevelRules::topOf(isElite), house->state)) {
                if (lack.need == Need::Water) {
                    types.insert("fountain");
                } else if (lack.need == Need::Culture) {
                    uncultured.insert(isElite);
                } else if (lack.need == Need::Food) {
                    types.insert(isElite ? "grand_agora" : "common_agora");
                }
            }
            if (plan().riskOf(house->building)) {
                types.insert("maintenance_office");
            }
        }
        for (const bool isElite : uncultured) {
            addNeededTypes(isElite, types);
        }
        return types;
    }

    void addServices()
    {
        const std::set<std::string> types = wantedTypes();
        const DistrictQuestion question{m_question.area, {types.begin(), types.end()}};
        m_city.step([&] {
            // Venues are placed as if they had trainees. Their schools come next.
            const std::optional<Advice> advice =
                question.check(catalogue())
                    ? serveDistrict(supplied(m_city.scene()), question, m_search.part(0.1, 0.8))
                    : std::nullopt;
            const BuildPlan chosen = advice ? advice->suggestions.front().plan : BuildPlan();
            for (const Building& building : chosen.buildings) {
                m_city.make({{building}}, reasonForService(building));
            }
            for (const Tile tile : chosen.roadblocks) {
                m_city.make(
                    {.roadblocks = {tile}},
                    msg("Roadblock at %1: it keeps walkers among the houses.", tile.text()));
            }
        });
    }

    /// Adds buildings one at a time, since each may also mend what the next was for. One that does
    /// not mend what it is for is left out.
    void addForEach(const auto& typeFor, const auto& reasonFor)
    {
        constexpr int maxFailures = 8;
        std::set<Tile> tried;
        for (int index = 0, failures = 0;
             index < std::ssize(graph().buildings()) && failures < maxFailures; ++index) {
            const PlacedBuilding building = graph().buildings()[index];
            const BuildingType* type =
                isAsked(building) || isNew(building) ? typeFor(index) : nullptr;
            const Node door = type != nullptr && building.spawnerCount == 0
                                  ? roadNearest(building.at())
                                  : building.exit;
            if (type == nullptr || door == noNode || !tried.insert(building.at()).second) {
                continue;
            }
            const bool wasIdle = building.type->venue && sendsNobody(index);
            const auto add = [&] {
                if (const std::optional<RoadsidePlace> place =
                        placeByRoad(m_city.scene(), m_city.analysis(), *type, door)) {
                    const BuildPlan one{{place->building}};
                    m_city.make(one, reasonFor(one.text(catalogue()), building.definiteName()));
                }
            };
            const auto hasHelped = [&] {
                const int now = *graph().buildingAt(building.at());
                return typeFor(now) == nullptr || (wasIdle && !sendsNobody(now));
            };
            failures += m_city.tryStep(add, hasHelped) ? 0 : 1;
            index = *graph().buildingAt(building.at());
        }
    }

    void addSchools()
    {
        const auto schoolFor = [&](int venue) -> const BuildingType* {
            const PlacedBuilding& building = graph().buildings()[venue];
            const Services culture = plan().cultureServices();
            if (!building.type->venue || design().isSupplied() ||
                !culture[catalogue().serviceOf(*building.type->sends)] || !lacksTrainees(venue)) {
                return nullptr;
            }
            const auto school =
                std::ranges::find_if(catalogue().types(), [&](const BuildingType& type) {
                    return std::ranges::count(type.trains, *building.type->sends) > 0;
                });
            return school != catalogue().types().end() ? &*school : nullptr;
        };
        addForEach(schoolFor, [](const Message& what, const Message& venue) {
            return msg("%1: %2 lacks trainees.", what, venue);
        });
    }

    bool sendsNobody(int venue) const
    {
        return m_city.analysis().coverage.observed[graph().buildings()[venue].firstSpawner].empty();
    }

    bool lacksTrainees(int venue) const
    {
        return graph().spawners()[graph().buildings()[venue].firstSpawner].isStaffed() &&
               (sendsNobody(venue) || plan().isShortOfTrainees(venue));
    }

    /// Takes back the new venues for whose schools there was no room.
    void dropIdleVenues()
    {
        BuildPlan idle;
        std::ranges::copy_if(m_city.changes().plan.buildings, std::back_inserter(idle.buildings),
                             [&](const Building& building) {
                                 return design().typeOf(building).venue &&
                                        sendsNobody(*graph().buildingAt(building.at));
                             });
        std::vector<Message> reasons;
        for (const Building& venue : idle.buildings) {
            reasons.push_back(reasonForService(venue));
            m_obstacles.push_back(
                msg("There is no room by the road for the school that a new %1 would need",
                    design().typeOf(venue).noun()));
        }
        if (!idle.isEmpty()) {
            m_city.takeBack(idle, reasons);
        }
    }

    void protectBuildings()
    {
        const auto officeFor = [&](int index) {
            return plan().riskOf(index) ? catalogue().find("maintenance_office") : nullptr;
        };
        addForEach(officeFor, [](const Message& what, const Message& building) {
            return msg("%1: %2 may burn or collapse.", what, building);
        });
    }

    std::int64_t people() const { return plan().totalsOf(std::nullopt).balance.people(); }

    /// Moves what lowers the appeal of stuck houses and sends no patrol, where that raises some.
    void moveEyesores()
    {
        std::set<Tile> eyesores;
        for (const PlannedHouse* house : askedHouses()) {
            const std::vector<Lack> lacks = plan().lacksOf(*house);
            const Tile best =
                plan().appeal().bestIn(graph().buildings()[house->building].footprint.tiles);
            if (std::ranges::count(lacks, Need::Appeal, &Lack::need) == 0) {
                continue;
            }
            for (const AppealSource& source : plan().appealSources()) {
                if (source.givenTo(best) < 0 && source.type != nullptr && !source.type->sends &&
                    !source.type->sells) {
                    eyesores.insert(source.tiles.corner());
                }
            }
        }
        for (const Tile corner : eyesores) {
            const PlacedBuilding building = graph().buildings()[*graph().buildingAt(corner)];
            const std::int64_t before = people();
            const auto moveAway = [&] {
                const auto isGood = [](const RoadsidePlace& place) {
                    return place.isProtected && !place.harmsHouses;
                };
                const Node door = roadNearest(corner);
                if (const std::optional<Building> moved =
                        door != noNode ? move(building, door, isGood) : std::nullopt) {
                    m_city.make({.buildings = {*moved}, .removed = {corner}},
                                msg("Move %1 to %2: it lowers the appeal of houses.",
                                    building.definiteName(), moved->at.text()));
                }
            };
            m_city.tryStep(moveAway, [&] { return people() > before; });
        }
    }

    void addGardens()
    {
        m_city.step([&] {
            for (const Planting& planting :
                 plantFor([](const PlacedBuilding& building) { return building.type->dwelling; })) {
                plant(planting, plural("%n (house needs|houses need) its appeal",
                                       std::max(planting.targetsHelped, 1)));
            }
        });
    }

    /// Judges the city as the user will see it, and adds up what the plan brings.
    Suggestion conclusion() const
    {
        Suggestion result = m_city.changes();
        result.obstacles = m_obstacles;
        for (const Problem& problem : cityProblems(m_city.scene())) {
            const auto isAskedHouse = [&](EntityId entity) {
                return entity.is(houseKind) &&
                       isAsked(graph().buildings()[*graph().buildingOf(entity)]);
            };
            if (isAskedHouse(problem.entity) ||
                std::ranges::any_of(problem.otherEntities, isAskedHouse)) {
                result.obstacles.push_back(
                    problem.kind == "lacks_appeal"
                        ? msg("%1, and no garden that would help fits", problem.text)
                        : problem.text);
            }
        }
        const auto peopleIn = [](const Scene& scene) {
            return asZeusPlan(*planCity(scene)).totalsOf(std::nullopt).balance.people();
        };
        if (const std::int64_t gain =
                result.plan.isEmpty() ? 0 : peopleIn(m_city.scene()) - peopleIn(m_city.original());
            gain != 0) {
            result.reasons.insert(result.reasons.begin(),
                                  msg("%1 people in all", signedText(gain)));
        }
        return result;
    }

    TrialCity m_city;
    const DistrictQuestion& m_question;
    Search m_search;
    std::vector<Message> m_obstacles; ///< Those that the steps have met.
};

} // namespace

std::optional<Suggestion> raiseHouses(const Scene& scene, const DistrictQuestion& question,
                                      const Search& search)
{
    Suggestion suggestion = HouseRaiser(scene, question, search).raise();
    return search.isStopped() ? std::nullopt : std::optional(std::move(suggestion));
}

} // namespace roam::zeus
