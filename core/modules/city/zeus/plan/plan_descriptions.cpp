/// \file
/// What the inspector says of a plan's houses, other buildings and tiles.

#include "core/base/text.h"
#include "core/modules/city/zeus/calendar.h"
#include "core/modules/city/zeus/plan/plan_words.h"
#include "core/modules/city/zeus/plan/saved_city.h"

namespace roam::zeus {
namespace {

/// A line for each type of source that reaches a tile, the greatest gift first.
std::vector<Message> sourcesText(const ZeusPlan& plan, Tile tile)
{
    struct Gift {
        Message from;
        int sources = 0;
        int appeal = 0;
    };
    std::vector<Gift> gifts;
    int sum = 0;
    for (const AppealSource& source : plan.appealSources()) {
        const int appeal = source.givenTo(tile);
        if (appeal == 0) {
            continue;
        }
        const Message paving =
            source.avenue.strip == structure::avenueStrip ? msg("avenue") : msg("boulevard");
        const Message from = source.type != nullptr ? source.type->noun() : paving;
        auto gift = std::ranges::find(gifts, from, &Gift::from);
        gift = gift != gifts.end() ? gift : gifts.insert(gift, {from});
        gift->sources += source.type != nullptr ? 1 : 0;
        gift->appeal += appeal;
        sum += appeal;
    }
    std::ranges::stable_sort(gifts, std::greater(), &Gift::appeal);
    std::vector<Message> lines;
    lines.reserve(gifts.size());
    for (const auto& [from, sources, appeal] : gifts) {
        lines.push_back(
            join(std::array{signedText(appeal), sources > 1 ? msg("%1 × %2", from, sources) : from},
                 verbatim(" ")));
    }
    if (sum != plan.appeal().at(tile)) {
        lines.push_back(msg("A tile's appeal stays within −%1 to %1.", AppealMap::limit));
    }
    return lines;
}

void explainAppeal(const ZeusPlan& plan, const TileRect& walls, Description& about)
{
    const Tile best = plan.appeal().bestIn(walls);
    std::vector<Message> sources = sourcesText(plan, best);
    if (touchesWater(plan.world(), walls)) {
        sources.push_back(msg("+%1 for the water beside it", AppealMap::waterBonus));
    }
    about.workings.push_back(sources.empty() ? msg("Nothing gives it any appeal.")
                                             : msg("It reads the appeal of its best tile, %1: %2.",
                                                   best.text(), join(sources)));
}

void explainCulture(const ZeusPlan& plan, const PlannedHouse& house, Description& about)
{
    const Catalogue& catalogue = plan.graph().catalogue();
    std::vector<Message> missing;
    for (const WalkerType& walker : catalogue.walkers()) {
        if (plan.cultureServices()[walker.service] && !house.services[walker.service]) {
            missing.push_back(join(std::array{walker.noun(), signedText(traitsOf(walker).culture)},
                                   verbatim(" ")));
        }
    }
    if (!missing.empty()) {
        about.answer.push_back(msg("It has %1 %2. Steady visits would add: %3.",
                                   house.state.culture, needText(plan, Need::Culture),
                                   join(missing)));
    }
}

Message verdictOn(const ZeusPlan& plan, const PlannedHouse& house)
{
    if (!house.state.hasRoad) {
        return msg("It vanishes: no road shares an edge with it.");
    }
    const Message now = plural("%1, %n (person|people).", house.people,
                               lookUp(nounsOf(plan, house.reached).one).capitalized());
    const std::optional<Level> next = LevelRules::nextAfter(house.reached);
    return join(
        std::array{now, next ? msg("Needs %1 to become %2.", lacksText(plan, plan.lacksOf(house)),
                                   lookUp(nounsOf(plan, *next).a))
                             : msg("Fully grown.")},
        verbatim(" "));
}

void describeHouse(const ZeusPlan& plan, const PlannedHouse& house, Description& about)
{
    about.answer.insert(about.answer.begin(), verdictOn(plan, house));
    if (!house.state.hasRoad) {
        return;
    }
    const Level top = LevelRules::topOf(house.state.isElite);
    const std::vector<Lack> next = plan.lacksOf(house);
    for (const Lack& lack : next) {
        if (const std::optional<Shortage> shortage = shortageOf(plan, house, lack.need)) {
            about.answer.push_back(
                msg("It lacks %1: %2.", needText(plan, lack.need), shortage->cause));
            about.remedy = about.remedy ? about.remedy : shortage->remedy;
        } else if (lack.need == Need::Culture) {
            explainCulture(plan, house, about);
        }
    }
    if (const std::vector<Lack> all = plan.levelRules().lacksFor(top, house.state);
        !next.empty() && all != next) {
        about.answer.push_back(msg("In all, it needs %1 to become %2.", lacksText(plan, all),
                                   lookUp(nounsOf(plan, top).a)));
    }
    if (house.held > house.reached) {
        about.answer.push_back(
            msg("Were it %1 already, it would stay one.", lookUp(nounsOf(plan, house.held).a)));
    }
    about.facts.insert(about.facts.begin(),
                       {Field::ofText(std::string(translatable("level")),
                                      lookUp(nounsOf(plan, house.reached).one)),
                        Field::ofText(std::string(translatable("level_held")),
                                      lookUp(nounsOf(plan, house.held).one)),
                        {std::string(nameOf(Need::Appeal)), "", house.state.appeal},
                        {std::string(nameOf(Need::Culture)), "", house.state.culture}});
    explainAppeal(plan, plan.graph().buildings()[house.building].footprint.tiles, about);
}

/// Says what the save that the city came from had at a house's place.
void describeSavedHouse(const ZeusPlan& plan, const ImportCheck& check, Tile corner,
                        Description& about)
{
    const auto house = std::ranges::find(check.houses, corner, &CheckedHouse::at);
    if (house == check.houses.end()) {
        return;
    }
    const Message saved = lookUp(nounsOf(plan, house->saved).a);
    about.answer.push_back(house->saved == house->expected
                               ? msg("The save had %1 here.", saved)
                               : msg("The save had %1 here, with the appeal for %2.", saved,
                                     lookUp(nounsOf(plan, house->expected).a)));
}

void describeMarket(const ZeusPlan& plan, const MarketStock& stock, Description& about)
{
    std::vector<Message> stocked;
    std::vector<Message> missing;
    for (const Need need : soldNeeds) {
        if ((stock.sold & goodsFor(need)) != 0) {
            ((stock.stocked & goodsFor(need)) != 0 ? stocked : missing)
                .push_back(nounFor(nameOf(need)));
        }
    }
    if (!stocked.empty()) {
        about.answer.push_back(msg("It sells %1.", join(stocked)));
    }
    if (!missing.empty() && !plan.design().isSupplied()) {
        about.answer.push_back(msg("It lacks %1. A vendor buys from a store within %2 tiles, and "
                                   "roads must join them both to a producer.",
                                   join(missing), supplyRangeTiles));
        about.remedy = supplyRemedy();
    }
}

} // namespace

void ZeusPlan::describeBuilding(int building, Description& about) const
{
    const PlacedBuilding& placed = m_graph->buildings()[building];
    const PlannedHouse* house = houseOf(building);
    if (house != nullptr) {
        describeHouse(*this, *house, about);
        if (const ImportCheck* check = importCheckOf(design())) {
            describeSavedHouse(*this, *check, placed.at(), about);
        }
    }
    describeMarket(*this, m_supplies.stockOf(building), about);
    if (const std::optional<Good> input = m_supplies.missingInputOf(building)) {
        about.answer.push_back(
            msg("It is idle: nothing on its roads produces %1.", nounFor(nameOf(*input))));
    }
    if (const std::optional<Risk>& risk = m_risks[building]) {
        about.answer.push_back(msg("It %1.", riskText(*risk)));
        about.workings.push_back(plural("With no superintendent it lasts about %n day(s).",
                                        risk->cyclesLeftAlone * daysPerCycle));
    }
    if (house == nullptr && placed.type->isBuiltIn) {
        (placed.spawnerCount > 0 ? about.workings : about.answer)
            .push_back(m_graph->rules().tipFor(design(), *placed.type));
    }
}

Description ZeusPlan::describeTile(Tile tile) const
{
    Description about{.title = msg("Tile %1", tile.text()),
                      .where = TileRect::of(tile).box(),
                      .answer = {msg("Its appeal is %1.", m_appeal.at(tile))}};
    std::ranges::move(sourcesText(*this, tile), std::back_inserter(about.answer));
    if (const ImportCheck* check = importCheckOf(design())) {
        if (const auto found = std::ranges::find(check->differences, tile, &AppealDifference::at);
            found != check->differences.end()) {
            about.answer.push_back(msg("The save had %1 here, where the rules then gave %2.",
                                       int{found->saved}, int{found->expected}));
        }
    }
    return about;
}

Message ZeusPlan::describePlace(Tile tile) const
{
    const int appeal = m_appeal.at(tile);
    return appeal != 0 ? msg("appeal %1", appeal) : Message();
}

} // namespace roam::zeus
