#include "core/modules/sail/race/edits.h"

#include "core/base/sorted.h"
#include "core/modules/sail/race/race.h"
#include "core/sim/assets.h"
#include "core/sim/check_result_of.h"

namespace roam::sail {
namespace {

template <class Change>
struct RaceEdit : Change {
    CheckResult check(const Scene& scene) const
    {
        if (!scene.hasModule(RaceDesign::module)) {
            return CheckResult::refuse(msg("Sailing is not on in this document"));
        }
        Scene trial = scene;
        return checkResultOf(
            run(trial).and_then([&] { return checkRace(trial, trial.design<RaceDesign>()); }));
    }

    void apply(Scene& scene) const { std::ignore = run(scene); }

    Status run(Scene& scene) const
    {
        auto& design = scene.editDesign<RaceDesign>();
        return this->change(design, scene).map([&] { design.sort(); });
    }
};

template <class Item>
Status checkNumber(const std::vector<Item>& items, int number, const Message& what)
{
    if (number < 1 || number > std::ssize(items)) {
        return fail(msg("There is no %1 %2", what, number));
    }
    return {};
}

template <class Item>
Status put(std::vector<Item>& items, const Item& item, std::optional<int> number,
           const Message& what)
{
    if (!number) {
        items.push_back(item);
        return {};
    }
    return checkNumber(items, *number, what).map([&] { items[*number - 1] = item; });
}

template <class Item>
Status removeAll(std::vector<Item>& items, std::vector<int> numbers, const Message& what)
{
    sortUnique(numbers, std::greater());
    for (const int number : numbers) {
        if (Status status = checkNumber(items, number, what); !status) {
            return status;
        }
        items.erase(items.begin() + number - 1);
    }
    return {};
}

Result<Entrant*> findBoat(RaceDesign& design, int number)
{
    const auto found = std::ranges::find(design.boats, number, &Entrant::number);
    if (found == design.boats.end()) {
        return fail(msg("There is no boat %1", number));
    }
    return &*found;
}

/// A place that is off the map is left for the design's own check to refuse.
Status checkWater(const Scene& scene, const Shore& shore, const std::optional<Place>& place)
{
    const bool isOnMap =
        place && (scene.isChart() ? std::abs(place->first) <= 90 && std::abs(place->second) <= 360
                                  : scene.world.bounds().box().contains(place->point(scene.frame)));
    return !isOnMap || shore.isWater(place->latLon(scene.frame)) ? Status()
                                                                 : fail(msg("A boat needs water"));
}

} // namespace

Status SetRules::change(RaceDesign& design, Scene& /*scene*/) const
{
    design.rules = rules;
    return {};
}

Status SetRouting::change(RaceDesign& design, Scene& /*scene*/) const
{
    design.routing = routing;
    return {};
}

Status SetWeather::change(RaceDesign& design, Scene& scene) const
{
    design.weather = weather;
    return start ? parseUtc(*start).map([&](UtcSeconds time) { scene.startUtc = time; }) : Status();
}

Status SetPolar::change(RaceDesign& design, Scene& /*scene*/) const
{
    design.polar = {file};
    return {};
}

Status SetCourse::change(RaceDesign& design, Scene& /*scene*/) const
{
    design.start = start ? start : design.start;
    design.gates = gates.value_or(design.gates);
    return {};
}

Status PutGate::change(RaceDesign& design, Scene& /*scene*/) const
{
    return put(design.gates, gate, number, msg("gate"));
}

Status PutZone::change(RaceDesign& design, Scene& /*scene*/) const
{
    return put(design.zones, zone, number, msg("zone"));
}

Status AddBoats::change(RaceDesign& design, Scene& scene) const
{
    const std::shared_ptr<const Shore> shore = shoreOf(scene);
    for (const Entrant& boat : boats) {
        if (Status status = checkWater(scene, *shore, boat.at); !status) {
            return status;
        }
        design.boats.push_back(boat);
    }
    return boats.empty() ? fail(msg("There are no boats to add")) : Status();
}

Status ChangeBoat::change(RaceDesign& design, Scene& scene) const
{
    return findBoat(design, boat).and_then([&](Entrant* entrant) {
        entrant->name = newName.value_or(entrant->name);
        entrant->at = at ? at : entrant->at;
        entrant->pilot = pilot.value_or(entrant->pilot);
        if (polar) {
            entrant->polar = polar->file.empty() ? std::nullopt : polar;
        }
        return checkWater(scene, *shoreOf(scene), at);
    });
}

Status GiveOrder::change(RaceDesign& design, Scene& scene) const
{
    const std::int64_t nowS = (scene.tick + ticksPerSecond - 1) / ticksPerSecond;
    if (timeS && *timeS < nowS) {
        return fail(msg("The order's time has passed"));
    }
    return findBoat(design, boat).and_then([&](Entrant* entrant) {
        return put(entrant->orders, {timeS.value_or(nowS), pilot}, replaces, msg("order"));
    });
}

Status SetOrders::change(RaceDesign& design, Scene& scene) const
{
    if (fromS < (scene.tick + ticksPerSecond - 1) / ticksPerSecond ||
        std::ranges::any_of(orders, [&](const Order& order) { return order.timeS < fromS; })) {
        return fail(msg("The order's time has passed"));
    }
    return findBoat(design, boat).map([&](Entrant* entrant) {
        std::erase_if(entrant->orders, [&](const Order& order) { return order.timeS >= fromS; });
        entrant->orders.insert(entrant->orders.end(), orders.begin(), orders.end());
    });
}

Status CancelOrder::change(RaceDesign& design, Scene& /*scene*/) const
{
    return findBoat(design, boat).and_then([&](Entrant* entrant) {
        return removeAll(entrant->orders, {order}, msg("order"));
    });
}

Status RemoveFromRace::change(RaceDesign& design, Scene& /*scene*/) const
{
    std::vector<int> positions;
    for (const int number : boats) {
        const Result<Entrant*> entrant = findBoat(design, number);
        if (!entrant) {
            return fail(entrant.error());
        }
        positions.push_back(static_cast<int>(*entrant - design.boats.data()) + 1);
    }
    if (start) {
        for (Entrant& entrant : design.boats) {
            entrant.at = design.startOf(entrant);
        }
        design.start.reset();
    }
    return removeAll(design.boats, positions, msg("boat"))
        .and_then([&] { return removeAll(design.gates, gates, msg("gate")); })
        .and_then([&] { return removeAll(design.zones, zones, msg("zone")); });
}

template <class Change>
Command edit(Change change)
{
    return RaceEdit<Change>{std::move(change)};
}

template Command edit(SetRules);
template Command edit(SetRouting);
template Command edit(SetWeather);
template Command edit(SetPolar);
template Command edit(SetCourse);
template Command edit(PutGate);
template Command edit(PutZone);
template Command edit(AddBoats);
template Command edit(ChangeBoat);
template Command edit(GiveOrder);
template Command edit(SetOrders);
template Command edit(CancelOrder);
template Command edit(RemoveFromRace);

std::vector<CommandType> raceCommandTypes()
{
    return commandTypes<RaceEdit<SetRules>, RaceEdit<SetRouting>, RaceEdit<SetWeather>,
                        RaceEdit<SetPolar>, RaceEdit<SetCourse>, RaceEdit<PutGate>,
                        RaceEdit<PutZone>, RaceEdit<AddBoats>, RaceEdit<ChangeBoat>,
                        RaceEdit<GiveOrder>, RaceEdit<SetOrders>, RaceEdit<CancelOrder>,
                        RaceEdit<RemoveFromRace>>();
}

Command startAt(const Scene& scene, UtcSeconds time)
{
    Weather weather = scene.design<RaceDesign>().weather;
    if (weather.kind == Weather::Kind::Shifting || weather.kind == Weather::Kind::Lows) {
        const std::int64_t offsetS = weather.offsetS.value_or(0) + time - scene.startUtc;
        weather.offsetS = offsetS != 0 ? std::optional(offsetS) : std::nullopt;
    }
    return edit(SetWeather{weather, utcText(time)});
}

} // namespace roam::sail
