#include "core/modules/city/zeus/plan/import_check.h"

#include "core/base/text.h"
#include "core/modules/city/zeus/plan/appeal.h"
#include "core/modules/city/zeus/plan/house_levels.h"

namespace roam::zeus {
namespace {

/// The appeal of the city as the game had it: each house gives what its saved level gives.
AppealMap appealAsSaved(const World& world, const Design& design, const SavedState& state)
{
    constexpr AppealFigures ofRubble{.first = -2, .step = 1, .change = 1, .range = 2};
    std::vector<AppealSource> sources = appealSourcesOf(world, design);
    for (AppealSource& source : sources) {
        if (const auto house = state.levels.find(source.tiles.corner());
            house != state.levels.end() && source.type != nullptr && source.type->dwelling) {
            source.rings =
                AppealRings::of(settingsOf(design).model().houseAt(house->second).appeal);
        }
    }
    for (const Tile tile : state.rubble) {
        sources.push_back({TileRect::of(tile), AppealRings::of(ofRubble)});
    }
    // Rubble takes its turn among the other sources of one tile, which go row by row.
    std::ranges::stable_sort(sources, {},
                             [](const AppealSource& source) { return source.tiles.corner(); });
    return {world.bounds(), sources};
}

/// A house that has all else that it needs is between the level that it reaches from below and the
/// level that it holds from above.
Level nearestLevelAllowed(const LevelRules& rules, Level saved, int appeal)
{
    const HouseState served{isElite(saved), true, appeal,  Model::largestFigure,
                            true,           true, ~Goods()};
    return std::min(std::max(saved, rules.reached(served)), rules.held(served));
}

/// It is rounded down, so that 100 % means all.
Message matchedShareText(std::int64_t matching, std::int64_t all)
{
    const std::int64_t tenths = 1000 * matching / all;
    return msg("%1 %", decimal(static_cast<double>(tenths) / 10, 1));
}

Message joinSentences(std::initializer_list<Message> sentences)
{
    return join(std::span(sentences.begin(), sentences.size()), verbatim(" "));
}

Message appealMatchText(const ImportCheck& check)
{
    if (check.comparedTiles == 0) {
        return msg("No tile has any appeal to compare.");
    }
    return msg("Appeal matches the save on %1 of the tiles that have any: %2 of %3.",
               matchedShareText(check.matchingTiles(), check.comparedTiles),
               grouped(check.matchingTiles()), grouped(check.comparedTiles));
}

Message levelMatchText(const ImportCheck& check)
{
    if (check.houses.empty()) {
        return {};
    }
    const int lower = check.lowerHouses();
    const int higher = check.higherHouses();
    return joinSentences(
        {msg("The saved level fits the appeal of %1 of the houses: %2 of %3.",
             matchedShareText(check.matchingHouses(), std::ssize(check.houses)),
             grouped(check.matchingHouses()), grouped(std::ssize(check.houses))),
         lower > 0
             ? plural("%n (is|are) lower, which a lack of goods or services would explain.", lower)
             : Message(),
         higher > 0 ? plural("%n (is|are) higher than the rules allow.", higher) : Message()});
}

Message overlayPointerText(const ImportCheck& check)
{
    return check.differences.empty() && check.matchingHouses() == std::ssize(check.houses)
               ? Message()
               : msg("The overlay \"Differences from the save\" shows where.");
}

} // namespace

ImportCheck checkImport(const World& world, Design design, const SavedState& state)
{
    std::erase_if(design.buildings,
                  [&](const Building& building) { return state.unfinished.contains(building.at); });
    const AppealMap appeal = appealAsSaved(world, design, state);
    ImportCheck check;
    auto next = state.appeal.begin();
    for (const Tile tile : world.bounds()) {
        const AppealDifference both{tile, *next++, static_cast<std::int8_t>(appeal.at(tile))};
        if ((both.saved != 0 || both.expected != 0) && world.isOnMap(tile)) {
            ++check.comparedTiles;
            if (both.saved != both.expected) {
                check.differences.push_back(both);
            }
        }
    }
    const LevelRules rules = LevelRules::of(design);
    for (const auto& [corner, level] : state.levels) {
        if (const Building* house = design.at(corner)) {
            const int reads = appeal.readBy(world, design.footprintOf(*house).tiles);
            check.houses.push_back({corner, level, nearestLevelAllowed(rules, level, reads)});
        }
    }
    return check;
}

Message importCheckText(const ImportCheck& check)
{
    return joinSentences(
        {appealMatchText(check), levelMatchText(check), overlayPointerText(check)});
}

std::vector<Summary::Detail> importCheckDetails(const ImportCheck& check)
{
    const auto tipWith = [&](const Message& text) {
        return joinSentences(
            {text, overlayPointerText(check),
             msg("This was found when the save was opened. Edits do not change it.")});
    };
    std::vector<Summary::Detail> details;
    if (check.comparedTiles > 0) {
        details.push_back({msg("Save's appeal: %1 match",
                               matchedShareText(check.matchingTiles(), check.comparedTiles)),
                           tipWith(appealMatchText(check)), !check.differences.empty()});
    }
    if (!check.houses.empty()) {
        details.push_back({msg("Save's levels: %1 match",
                               matchedShareText(check.matchingHouses(), std::ssize(check.houses))),
                           tipWith(levelMatchText(check)), check.higherHouses() > 0});
    }
    return details;
}

Value importCheckFigures(const ImportCheck& check)
{
    return Value::Record{
        {"tiles", check.comparedTiles},        {"tiles_matching", check.matchingTiles()},
        {"houses", check.houses.size()},       {"houses_matching", check.matchingHouses()},
        {"houses_lower", check.lowerHouses()}, {"houses_higher", check.higherHouses()}};
}

} // namespace roam::zeus
