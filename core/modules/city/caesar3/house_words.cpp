#include "core/modules/city/caesar3/house_words.h"

namespace roam::caesar3 {
namespace {

/// Names those of the services that the house lacks, if it has any of the others.
Message withLacks(const Town& town, const Message& need, ServiceMask wanted, ServiceMask services)
{
    std::vector<Message> lacks;
    for (int index = 0; index < service::Count; ++index) {
        if (((wanted & ~services) >> index & 1) != 0) {
            lacks.push_back(town.catalogue().services()[index].nounText());
        }
    }
    return (wanted & services) != 0 ? msg("%1 (missing: %2)", need, join(lacks)) : need;
}

Message educationText(const Town& town, int wanted, ServiceMask services)
{
    if (wanted == 1) {
        return msg("a school or a library");
    }
    return wanted == 2 ? withLacks(town, msg("a school and a library"),
                                   maskOf(service::School, service::Library), services)
                       : withLacks(town, msg("a school, a library and an academy"),
                                   servicesFor(Need::Education), services);
}

/// What a level asks, for a need that has an amount.
Message amountText(const Town& town, Need need, int wanted, int has, ServiceMask services)
{
    const auto withAmount = [&](const Message& text) { return msg("%1 (it has %2)", text, has); };
    switch (need) {
    case Need::Water: return wanted == 1 ? msg("a well or a fountain") : msg("a fountain");
    case Need::Entertainment: return withAmount(msg("%1 points of entertainment", wanted));
    case Need::Food: return withAmount(plural("%n kind(s) of food", wanted));
    case Need::Education: return educationText(town, wanted, services);
    case Need::Gods: return withAmount(plural("the priests of %n god(s)", wanted));
    case Need::Health:
        return wanted == 1
                   ? msg("a clinic or a hospital")
                   : withLacks(town, msg("a clinic and a hospital"), servicesFor(need), services);
    default: return reasonNoun(need);
    }
}

Message requirementText(const Town& town, const HouseJudge& judge, const Verdict& verdict,
                        ServiceMask services)
{
    const bool isFalling = verdict.trend == Trend::Falling;
    const LevelFigures& own = town.data().levels[judge.level()];
    const LevelFigures& wanted = town.data().levels[judge.level() + (isFalling ? 0 : 1)];
    switch (const Need need = verdict.reason.value_or(Need::Room)) {
    case Need::Desirability:
        return msg("a desirability of %1 (it has %2)",
                   isFalling ? own.devolveAt + 1 : own.evolveAt.value_or(0), judge.desirability());
    case Need::Room: return msg("room for %1 × %1 tiles", wanted.size);
    case Need::SecondWine: return reasonNoun(need);
    default:
        return amountText(town, need, amountOf(wanted.needs, need),
                          amountOf(judge.amountsWith(services), need), services);
    }
}

} // namespace

Message verdictText(const Town& town, const Site& house, const Verdict& verdict,
                    ServiceMask services)
{
    const HouseJudge judge(town, house);
    if (verdict.trend == Trend::Top) {
        return msg("At the top level, with all that it needs.");
    }
    if (verdict.trend == Trend::Falling) {
        return msg("Falling: to keep its level it needs %1.",
                   requirementText(town, judge, verdict, services));
    }
    const Message next = town.data().levels[judge.level() + 1].noun();
    return verdict.trend == Trend::Rising
               ? msg("Rising: it has all that the next level, %1, needs.", next)
               : msg("Held back: the next level, %1, needs %2.", next,
                     requirementText(town, judge, verdict, services));
}

Message reasonNoun(Need reason)
{
    switch (reason) {
    case Need::Gods: return msg("religion");
    case Need::Barber: return msg("a barber");
    case Need::SecondWine: return msg("a second kind of wine");
    default: return lookUp(nameOf(reason));
    }
}

} // namespace roam::caesar3
