#include "core/modules/city/zeus/plan/plan_words.h"

#include "core/base/text.h"
#include "core/modules/city/model/commands.h"

namespace roam::zeus {
namespace {

bool sends(const ZeusPlan& plan, std::string_view walker)
{
    return std::ranges::binary_search(plan.graph().services(),
                                      plan.graph().catalogue().serviceOf(walker));
}

std::optional<Shortage> shortageOfGoods(const ZeusPlan& plan, const PlannedHouse& house, Need need)
{
    const Goods good = goodsFor(need);
    const MarketStock& markets = house.markets;
    if (!sends(plan, "peddler")) {
        return Shortage{"no_agora", msg("there is no agora")};
    }
    if (!house.services[plan.graph().catalogue().serviceOf("peddler")] &&
        (markets.sold == 0 || (markets.stocked & good) != 0)) {
        return std::nullopt;
    }
    if ((markets.sold & good) == 0) {
        return Shortage{"no_vendor", msg("the agora has no vendor of it")};
    }
    if ((markets.stored & good) == 0) {
        const Message store = need == Need::Food     ? msg("granary")
                              : need == Need::Horses ? msg("horse ranch")
                                                     : msg("storehouse");
        return Shortage{
            "no_supply",
            msg("no road joins the agora to a %1 within %2 tiles", store, supplyRangeTiles),
            supplyRemedy()};
    }
    if ((markets.stocked & good) == 0) {
        return Shortage{"no_supply", msg("nothing on the agora's roads produces it"),
                        supplyRemedy()};
    }
    if ((house.state.goods & good) != 0) {
        return Shortage{"no_supply", msg("the agora has too few kinds of it"), supplyRemedy()};
    }
    return Shortage{"no_vendor", msg("the peddler who sells it comes too seldom")};
}

} // namespace

const LevelNouns& nounsOf(const ZeusPlan& plan, Level level)
{
    return gameDataOf(plan.graph().catalogue()).nouns[indexOf(level)];
}

Message housesText(const ZeusPlan& plan, Level level, int count)
{
    const LevelNouns& nouns = nounsOf(plan, level);
    return join(std::array{grouped(count), lookUp(count == 1 ? nouns.one : nouns.many)},
                verbatim(" "));
}

Colour colourOf(Level level)
{
    // These are the colours of the levels' roofs.
    constexpr std::array<std::uint32_t, levelCount> roofs{
        0x9c9a62, 0x7a5233, 0xe3bd5c, 0xfffaee, 0xdd7442, 0xa8353f, 0x2f7fc4,
        0x8fbd58, 0x8c939c, 0xf0a070, 0x7cb8ec, 0x8e4a9e, 0xf7c53f};
    return Colour::rgb(roofs[indexOf(level)]);
}

Message needText(const ZeusPlan& plan, Need need)
{
    const bool isGreek = plan.people() == People::Greek;
    switch (need) {
    case Need::Road: return msg("a road");
    case Need::Culture: return isGreek ? msg("culture") : msg("science");
    case Need::Horses: return msg("a horse");
    case Need::StadiumOrMuseum:
        return isGreek ? msg("a competitor's visit") : msg("a curator's visit");
    default: return nounFor(nameOf(need));
    }
}

Message lacksText(const ZeusPlan& plan, std::span<const Lack> lacks)
{
    std::vector<Message> parts;
    for (const auto& [need, amount] : lacks) {
        parts.push_back(amount > 0 ? msg("%1 more %2", amount, needText(plan, need))
                                   : needText(plan, need));
    }
    if (parts.size() < 2) {
        return join(parts);
    }
    return msg("%1 and %2", join(std::span(parts).first(parts.size() - 1)), parts.back());
}

std::optional<Shortage> shortageOf(const ZeusPlan& plan, const PlannedHouse& house, Need need)
{
    if (need == Need::Water && !sends(plan, "water_carrier")) {
        return Shortage{"no_fountain", msg("there is no fountain")};
    }
    return std::ranges::count(soldNeeds, need) > 0 ? shortageOfGoods(plan, house, need)
                                                   : std::nullopt;
}

Message riskText(const Risk& risk)
{
    const bool burns = risk.hazard == Hazard::Fire;
    if (risk.cause == Risk::Cause::Unreached) {
        return burns ? msg("will burn: no superintendent reaches it")
                     : msg("will collapse: no superintendent reaches it");
    }
    const Message cause = risk.cause == Risk::Cause::LongWait
                              ? msg("superintendents come too seldom")
                              : msg("superintendents pass too little of it");
    return burns ? msg("may burn: %1", cause) : msg("may collapse: %1", cause);
}

Remedy supplyRemedy()
{
    return {msg("Let the city supply goods and trainees"), ChangeSettings::of("supplied", true)};
}

} // namespace roam::zeus
