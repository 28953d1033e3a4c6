#include "core/modules/city/caesar3/explanations.h"

#include "core/modules/city/caesar3/house_words.h"
#include "core/modules/city/caesar3/sending.h"
#include "core/modules/city/caesar3/walk_overlay.h"

#include <fmt/core.h>

namespace roam::caesar3 {
namespace {

Message wayName(const CaesarRun& city, Direction way)
{
    return lookUp(city.graph().frame().directionName(steps[way]));
}

Message nounOf(const CaesarRun& city, const WalkerTraits& type)
{
    return city.graph().catalogue().walkers()[type.index].noun();
}

Message junctionText(const CaesarRun& city, const WayChoice& choice)
{
    const Message sum =
        msg("At the junction %1, its count of %2 and the tile's random value of %3 pointed %4",
            choice.at.text(), choice.count, city.town().ground().randomAt(choice.at),
            wayName(city, choice.tried));
    const Message taken = wayName(city, choice.taken);
    if (choice.tookBearings) {
        return msg("%1. It could not go that way and was out of patience, so it took the road "
                   "nearest to the bearing of its goal: %2.",
                   sum, taken);
    }
    if (choice.taken == choice.tried) {
        return msg("%1, and it went that way.", sum);
    }
    return choice.wasTriedBack ? msg("%1. That was backwards, so it turned on to %2.", sum, taken)
                               : msg("%1. That was closed, so it turned on to %2.", sum, taken);
}

Message streetText(const CaesarRun& city, const WayChoice& choice)
{
    const std::string tile = choice.at.text();
    const Message taken = wayName(city, choice.taken);
    if (choice.tookBearings) {
        return msg("At %1 it took the road nearest to the bearing of its goal: %2.", tile, taken);
    }
    return choice.isWideRoad
               ? msg("At %1 the road is wide, which makes no junction, so it went %2.", tile, taken)
               : msg("At %1 the road left it one way on, so it went %2.", tile, taken);
}

Message choiceText(const CaesarRun& city, const WayChoice& choice)
{
    const std::string tile = choice.at.text();
    switch (choice.rule) {
    case WayChoice::Rule::None: break;
    case WayChoice::Rule::OnRoute:
        return msg("At %1 its route led %2. A route is the shortest way, and cuts corners.", tile,
                   wayName(city, choice.taken));
    case WayChoice::Rule::NoWay: return msg("At %1 no side was open, which ends a walk.", tile);
    case WayChoice::Rule::DeadEnd:
        return msg("At %1 only one side was open, so it went %2.", tile,
                   wayName(city, choice.taken));
    case WayChoice::Rule::Street: return streetText(city, choice);
    case WayChoice::Rule::Junction: return junctionText(city, choice);
    }
    return {};
}

Message phaseText(const CaesarRun& city, const Walker& walker)
{
    switch (walker.phase) {
    case Phase::New:
    case Phase::Gliding:
        return msg("Crossing between its building and the road. The game hides it meanwhile.");
    case Phase::Returning:
        return msg("Going home to %1, and serving on the way.", walker.goal.text());
    case Phase::Travelling:
        return walker.venue != nullptr
                   ? msg("On the way to %1.",
                         city.graph().buildings()[walker.venue->building].definiteName())
                   : msg("On the way to a venue that is gone.");
    case Phase::Roaming: break;
    }
    if (!walker.isFree) {
        return msg("Walking to %1, where it starts to roam freely.", walker.goal.text());
    }
    const int tiles =
        std::max(0, walker.roamingLimit() - walker.age) * walker.type->speed / beatsPerTile;
    return plural("Roaming freely, for %n more tile(s).", tiles);
}

void explainHouse(const CaesarRun& city, const Site& house, Description& about)
{
    about.facts.push_back({std::string(translatable("residents")), "", house.residents});
    if (house.residents == 0) {
        about.title = msg("Vacant lot");
        about.answer.push_back(msg("Nobody lives here, so walkers pass it by."));
    } else if (house.record != nullptr) {
        const ServiceMask services = city.servicesOf(house.building);
        about.answer.push_back(verdictText(
            city.town(), house, HouseJudge(city.town(), house).verdictWith(services, Judge::Panel),
            services));
        about.workings.push_back(
            msg("The first verdict is the one that the game's panel gives at this moment."));
    }
}

void explainWalks(const CaesarRun& city, const Site& site, const WalkerTraits& roamer,
                  Description& about)
{
    const FourWalks walks = walksOf(city.town(), site, roamer);
    about.answer.push_back(plural("Its %1 takes four walks in turn, which pass %n house(s).",
                                  housesPassedBy(city.town(), walks).size(), nounOf(city, roamer)));
    for (const Walk& walk : walks) {
        const Message text = join(std::array{
            plural("%n tile(s)", walk.trail.stops.size()),
            plural("%n day(s)", (walk.endTick + ticksPerDay / 2) / ticksPerDay),
            plural("%n house(s)", housesPassedBy(city.town(), std::span(&walk, 1)).size())});
        about.facts.push_back({.name = fmt::format("walk_{}", walk.aim / 2 + 1),
                               .value = text.english(),
                               .text = text,
                               .label = walkName(walk.aim)});
    }
    const Direction aim = city.stateOf(site).aim;
    about.workings.push_back(
        msg("Each walk first makes for the road nearest to a point 8 tiles away, and then roams. "
            "%1 is next, which aims %2.",
            walkName(aim), wayName(city, aim)));
}

void explainSending(const CaesarRun& city, const Site& site, Description& about)
{
    const Town& town = city.town();
    const SendingState& state = city.stateOf(site);
    if (site.trains()) {
        about.answer.insert(about.answer.begin(),
                            msg("It trains %1s, who walk to a venue.", nounOf(city, *site.walker)));
    }
    if (site.walker != nullptr) {
        if (const std::optional<int> delay = delayOf(town, site)) {
            about.workings.push_back(
                msg("With %1 % of its staff, it sends its %2 when its wait, now %3, exceeds %4.",
                    site.staffingPercent, nounOf(city, nextWalkerOf(town, site, state)),
                    state.waitDays, plural("%n day(s)", *delay)));
        } else {
            about.answer.insert(about.answer.begin(),
                                msg("It has no workers, so it sends only a labour seeker."));
        }
    }
    if (site.traits->seekerAt) {
        about.workings.push_back(
            msg("It sends a labour seeker while its contacts with houses, now %1, are %2 or fewer. "
                "The seeker takes a turn at the four walks too.",
                state.contacts, *site.traits->seekerAt));
    }
    if (site.isVenue() && state.showDays == std::array<std::uint8_t, 2>{}) {
        about.workings.push_back(msg("It has no show now. Its walker serves houses all the same."));
    }
}

void explainWater(const Town& town, const Site& site, Description& about)
{
    const bool isDry = town.water().isDry(site);
    if (site.number == number::reservoir) {
        about.answer.push_back(
            isDry ? msg("It is empty: it touches no water, and no aqueduct fills it.")
                  : msg("It is full, and pipes water to 10 tiles round it."));
    } else if (isDry) {
        about.answer.push_back(msg("It has no water: no full reservoir is within 10 tiles."));
    } else if (site.number == number::fountain || site.number == number::well) {
        const int range = WaterSupply::rangeOf(site, town.choices().climate);
        about.answer.push_back(range > 0 ? plural("It gives water to %n tile(s) round it.", range)
                                         : msg("It has no workers, so it gives no water."));
    }
}

} // namespace

void explainWalker(const CaesarRun& city, const Walker& walker, Description& about)
{
    about.nextTurn = fmt::format("{0}.choices changes or event of {0}", walker.id.text());
    about.answer.push_back(phaseText(city, walker));
    if (const Message choice = choiceText(city, walker.lastChoice); !choice.empty()) {
        about.answer.push_back(choice);
    }
    if (walker.aim) {
        about.answer.push_back(msg("%1 of its building's four, which aims %2.",
                                   walkName(*walker.aim), wayName(city, *walker.aim)));
    } else if (walker.phase == Phase::Roaming || walker.phase == Phase::Returning) {
        about.workings.push_back(msg("It was out when the city was saved, and the save does not "
                                     "say on which walk. The map shows the rest of its way."));
    }
    if (walker.phase == Phase::Roaming) {
        about.workings.push_back(msg("It roams until its age, now %1, is %2 ticks. Reaching its "
                                     "goal sets the age back to 0.",
                                     walker.age, walker.roamingLimit()));
    }
    if (walker.phase == Phase::Travelling && walker.venue != nullptr) {
        const PlacedBuilding& venue = city.graph().buildings()[walker.venue->building];
        about.workings.push_back(
            msg("Of the venues on its road network, that had the least distance plus show days."));
        about.links.push_back({msg("Venue: %1", venue.name()), venue.id()});
    }
}

void explainSite(const CaesarRun& city, const Site& site, Description& about)
{
    const Town& town = city.town();
    if (!site.isInUse) {
        about.answer.push_back(
            msg("The game had not put it to use when the city was saved, so it does nothing."));
        return;
    }
    if (site.level()) {
        explainHouse(city, site, about);
        return;
    }
    explainWater(town, site, about);
    if (const WalkerTraits* roamer = roamerOf(town, site)) {
        explainWalks(city, site, *roamer, about);
        explainSending(city, site, about);
    } else if (!site.door && site.sends()) {
        about.answer.push_back(
            msg("It sends nobody: no road shares an edge with it. Gatehouses do not count."));
    }
    for (const Walker& walker : city.walkers()) {
        if (walker.home == &site) {
            about.links.push_back(
                {msg("%1 %2", nounOf(city, *walker.type).capitalized(), walker.id.key[2]),
                 walker.id});
        }
    }
}

} // namespace roam::caesar3
