/// \file
/// What an edit would do to a plan, told before the click.

#include "core/base/text.h"
#include "core/modules/city/views/patrol_overlay.h"
#include "core/modules/city/zeus/plan/plan_words.h"

#include <map>

namespace roam::zeus {
namespace {

/// The houses that go one way to one level.
struct Move {
    int houses = 0;
    int people = 0; ///< Gained.
};

enum class Direction { Down, Up, New };

Message moveText(const ZeusPlan& plan, Direction direction, Level level, const Move& move)
{
    const LevelNouns& nouns = nounsOf(plan, level);
    const Message what = lookUp(move.houses == 1 ? nouns.a : nouns.many);
    const std::array sentences{
        plural("%n (house falls|houses fall) to %1", move.houses, what),
        plural("%n (house becomes|houses become) %1", move.houses, what),
        plural("%n (new house becomes|new houses become) %1", move.houses, what)};
    return msg("%1, %2 people", sentences[static_cast<std::size_t>(direction)],
               signedText(move.people));
}

/// Drops the `houses` that lie before `corner`, and gives the one that is there, or null.
const PlannedHouse* skipTo(Tile corner, const CityGraph& graph,
                           std::span<const PlannedHouse>& houses)
{
    const auto firstCorner = [&] { return graph.buildings()[houses.front().building].at(); };
    while (!houses.empty() && firstCorner() < corner) {
        houses = houses.subspan(1);
    }
    return !houses.empty() && firstCorner() == corner ? &houses.front() : nullptr;
}

} // namespace

EditPreview ZeusPlan::changesFrom(const CityPlan& before) const
{
    const ZeusPlan& old = asZeusPlan(before);
    EditPreview preview;
    std::map<std::pair<Direction, Level>, Move> moves;
    std::span<const PlannedHouse> oldHouses = old.m_houses;
    for (const PlannedHouse& house : m_houses) {
        const PlacedBuilding& building = m_graph->buildings()[house.building];
        const PlannedHouse* was = skipTo(building.at(), old.graph(), oldHouses);
        if (was != nullptr && was->reached == house.reached && was->people == house.people) {
            continue;
        }
        const int gain = house.people - (was != nullptr ? was->people : 0);
        const Direction way = gain < 0 ? Direction::Down : Direction::Up;
        Move& move = moves[{was != nullptr ? way : Direction::New, house.reached}];
        move = {move.houses + 1, move.people + gain};
        if (was != nullptr) {
            preview.drawing.markers.push_back(
                gain < 0 ? houseMarker(building, Glyph::Cross, lackColour)
                         : houseMarker(building, Glyph::Check, colours::green));
        }
    }
    constexpr std::size_t maxLines = 4;
    for (const auto& [kind, move] : moves | std::views::take(maxLines)) {
        preview.lines.push_back(moveText(*this, kind.first, kind.second, move));
    }
    const std::int64_t people = m_totals.balance.people() - old.m_totals.balance.people();
    const bool isTold = moves.size() == 1 && moves.begin()->second.people == people;
    if (people != 0 && !isTold) {
        preview.lines.push_back(msg("%1 people in all", signedText(people)));
    }
    if (m_isEstimate && !moves.empty()) {
        preview.lines.push_back(msg("(if walkers come often enough)"));
    }
    if (const TileValues changes = appeal().changesFrom(old.appeal()); !changes.empty()) {
        preview.lines.push_back(msg("Appeal %1", valueChangesText(changes)));
        drawValueChanges(changes, preview.drawing);
    }
    if (const std::int64_t cost = m_totals.cost - old.m_totals.cost; cost > 0) {
        preview.lines.push_back(msg("Costs %1 drachmas", grouped(cost)));
    }
    return preview;
}

} // namespace roam::zeus
