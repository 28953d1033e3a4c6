/// \file
/// What the plan adds to the inspector.

#include "core/modules/city/caesar3/caesar_plan.h"
#include "core/modules/city/caesar3/desirability.h"
#include "core/modules/city/caesar3/house_words.h"
#include "core/modules/city/views/tile_values.h"

namespace roam::caesar3 {
namespace {

void describeOutlook(const Town& town, const Site& house, const Outlook& outlook,
                     Description& about)
{
    const Message verdict = verdictText(town, house, outlook.verdict, outlook.during);
    if (about.answer.empty()) {
        about.answer.push_back(verdict);
    } else if (about.answer.front() != verdict) {
        about.answer.push_back(msg("In the years ahead. %1", verdict));
    }
    if (outlook.share < 0.99 && outlook.verdict.reason) {
        about.answer.push_back(
            outlook.verdict.trend == Trend::Falling
                ? msg("That is so %1. Otherwise it keeps its level.", shareText(outlook.share))
                : msg("That is so %1. Otherwise it can rise.", shareText(outlook.share)));
    }
    if (house.record != nullptr && outlook.verdict.reason &&
        servicesFor(*outlook.verdict.reason) == maskOf(service::Market)) {
        about.answer.push_back(
            (outlook.ever & maskOf(service::Market)) == 0
                ? msg("No market's trader passes it.")
                : msg("A trader passes it, so that will come if her market has any. This verdict "
                      "goes by the goods that the house had when the city was saved."));
    }
    const HouseJudge judge(town, house);
    if (const int level = judge.levelSupportedBy(outlook.always);
        std::abs(level - judge.level()) > 1) {
        about.answer.push_back(msg("Its place and lasting services are enough for this level: %1.",
                                   town.data().levels[level].noun()));
    }
    about.workings.push_back(
        house.record != nullptr
            ? msg("The forecast keeps its level, residents and goods as they were saved.")
            : msg("The forecast takes it to be full, with all goods for as long as a trader "
                  "comes."));
}

Message sourceName(const CaesarPlan& plan, const Source& source)
{
    const Ground& ground = plan.town().ground();
    const Tile tile = source.tiles.corner();
    if (source.site != nullptr) {
        return plan.buildingOf(*source.site).type->noun();
    }
    if (ground.has(tile, terrain::Marked)) {
        return ground.has(tile, terrain::Road) ? lookUp("plaza") : msg("crack");
    }
    return nounOfType(ground.has(tile, terrain::Garden) ? "garden" : "rubble");
}

Message waterText(const WaterSupply& water, Tile tile)
{
    return join(
        std::array{water.has(tile, WaterSupply::Piped) ? msg("piped") : Message(),
                   water.has(tile, WaterSupply::Fountain) ? msg("fountain water") : Message(),
                   water.has(tile, WaterSupply::Well) ? msg("well water") : Message()});
}

} // namespace

void CaesarPlan::describeBuilding(int building, Description& about) const
{
    const Site* site = siteOf(building);
    if (const Outlook* outlook = site != nullptr ? outlookOf(*site) : nullptr) {
        describeOutlook(town(), *site, *outlook, about);
    }
}

Description CaesarPlan::describeTile(Tile tile) const
{
    Description about{.title = msg("Tile %1", tile.text()),
                      .where = TileRect::of(tile).box(),
                      .answer = {msg("%1.", describePlace(tile).capitalized())}};
    struct Sum {
        Message name;
        int count = 0;
        int effect = 0;
    };
    std::map<std::string, Sum> byName;
    for (const Source& source : sourcesOf(town().catalogue(), town().ground(), town().sites())) {
        if (const int effect = source.tiles.grown(source.figures.rings()).contains(tile)
                                   ? source.effectOn(tile)
                                   : 0;
            effect != 0) {
            const Message name = sourceName(*this, source);
            Sum& sum = byName[name.english()];
            sum = {name, sum.count + 1, sum.effect + effect};
        }
    }
    for (const auto& [name, sum] : byName) {
        about.facts.push_back({.name = name,
                               .value = sum.effect,
                               .text = signedText(sum.effect),
                               .label = msg("%1 × %2", sum.count, sum.name)});
    }
    about.workings.push_back(msg("The game keeps the sum between −100 and 100 after each source."));
    return about;
}

Message CaesarPlan::describePlace(Tile tile) const
{
    if (!town().ground().bounds().contains(tile)) {
        return {};
    }
    return join(std::array{msg("desirability %1", int{town().desirability()[tile]}),
                           waterText(town().water(), tile)});
}

} // namespace roam::caesar3
