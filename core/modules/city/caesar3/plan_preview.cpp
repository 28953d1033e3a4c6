/// \file
/// What an edit would do to the walks and the houses, told before the click.

#include "core/base/sorted.h"
#include "core/base/text.h"
#include "core/modules/city/caesar3/house_words.h"
#include "core/modules/city/caesar3/plan_summary.h"
#include "core/modules/city/caesar3/walk_overlay.h"
#include "core/modules/city/views/patrol_overlay.h"
#include "core/modules/city/views/service_changes.h"
#include "core/modules/city/views/tile_values.h"

#include <set>

namespace roam::caesar3 {
namespace {

bool goesTheSameWay(const Walk& one, const Walk& other)
{
    return std::ranges::equal(one.trail.stops, other.trail.stops, {}, &Trail::Stop::tile,
                              &Trail::Stop::tile);
}

void addTilesOnlyOf(const Walk& walk, const Walk* other, std::vector<Tile>& tiles)
{
    for (const Trail::Stop& stop : walk.trail.stops) {
        if (other == nullptr ||
            std::ranges::count(other->trail.stops, stop.tile, &Trail::Stop::tile) == 0) {
            tiles.push_back(stop.tile);
        }
    }
}

class PlanDiff {
public:
    PlanDiff(const CaesarPlan& before, const CaesarPlan& after) : m_before(before), m_after(after)
    {
    }

    EditPreview tell() &&
    {
        tellVerdicts();
        tellWalks();
        tellServices();
        tellWater();
        tellDesirability();
        if (const int cost = totalsOf(m_after, {}).cost - totalsOf(m_before, {}).cost; cost > 0) {
            m_result.lines.push_back(msg("Costs %1 denarii", grouped(cost)));
        }
        return std::move(m_result);
    }

private:
    /// A house is marked for the first change that is told of it.
    void mark(const Marker& marker)
    {
        if (m_marked.insert(marker.entity.tile()).second) {
            m_result.drawing.markers.push_back(marker);
        }
    }

    void markHouse(const Site& house, bool gains)
    {
        mark(gains ? houseMarker(m_after.buildingOf(house), Glyph::Check, colours::green)
                   : houseMarker(m_after.buildingOf(house), Glyph::Cross, lackColour));
    }

    void tellVerdicts()
    {
        std::map<std::pair<bool, Verdict>, int> counts; // Old houses come first.
        for (const Site& site : m_after.town().sites()) {
            const Outlook* now = m_after.outlookOf(site);
            const Site* old = m_before.town().sameSiteAs(&site);
            const Outlook* was = old != nullptr ? m_before.outlookOf(*old) : nullptr;
            if (now == nullptr || (was != nullptr && was->verdict.trend == now->verdict.trend)) {
                continue;
            }
            ++counts[{was == nullptr, now->verdict}];
            if (was != nullptr) {
                markHouse(site, now->verdict.trend > was->verdict.trend);
            }
        }
        constexpr std::size_t maxLines = 3;
        for (const auto& [kind, houses] : counts | std::views::take(maxLines)) {
            const auto& [isNew, verdict] = kind;
            m_result.lines.push_back(
                trendText(isNew ? plural("%n new house(s)", houses) : plural("%n house(s)", houses),
                          verdict));
        }
    }

    static Message trendText(const Message& houses, const Verdict& verdict)
    {
        const Message lack = reasonNoun(verdict.reason.value_or(Need::Room));
        switch (verdict.trend) {
        case Trend::Falling: return msg("%1: falling, for lack of %2", houses, lack);
        case Trend::Held: return msg("%1: steady, and held back by %2", houses, lack);
        case Trend::Rising: return msg("%1: rising", houses);
        case Trend::Top: break;
        }
        return msg("%1: steady at the top level", houses);
    }

    void tellWalks()
    {
        std::vector<const Site*> newcomers;
        for (const Site& site : m_after.town().sites()) {
            if (const Site* old = m_before.town().sameSiteAs(&site)) {
                compareWalks(site, m_before.walksOf(*old), m_after.walksOf(site));
            } else if (!site.isLaterPart && !site.isHouse && site.sends()) {
                newcomers.push_back(&site);
            }
        }
        if (newcomers.size() == 1) {
            tellNewWalks(*newcomers.front());
        }
        if (m_changedWalks > 0) {
            m_result.lines.push_back(plural("%n (walk changes|walks change), at %1", m_changedWalks,
                                            plural("%n building(s)", m_changedBuildings)));
            drawTiles(m_tilesLeft, {.fill = lackColour.withAlpha(0.8), .hatched = true});
            drawTiles(m_tilesTaken, {.fill = colours::green.withAlpha(0.55)});
        } else if (m_after.graph().roads().size() != m_before.graph().roads().size()) {
            m_result.lines.push_back(msg("No walk changes"));
        }
    }

    void compareWalks(const Site& site, std::span<const Walk> old, std::span<const Walk> now)
    {
        const int changedBefore = m_changedWalks;
        for (std::size_t aim = 0; aim < std::max(old.size(), now.size()); ++aim) {
            const Walk* was = old.empty() ? nullptr : &old[aim];
            const Walk* is = now.empty() ? nullptr : &now[aim];
            if (was != nullptr && is != nullptr && goesTheSameWay(*was, *is)) {
                continue;
            }
            ++m_changedWalks;
            if (was != nullptr) {
                addTilesOnlyOf(*was, is, m_tilesLeft);
            }
            if (is != nullptr) {
                addTilesOnlyOf(*is, was, m_tilesTaken);
            }
        }
        if (m_changedWalks > changedBefore) {
            ++m_changedBuildings;
            mark(houseMarker(m_after.buildingOf(site), Glyph::Ring, colours::white));
        }
    }

    void tellNewWalks(const Site& site)
    {
        const std::span<const Walk> walks = m_after.walksOf(site);
        if (walks.empty()) {
            m_result.lines.push_back(site.door ? msg("It would send nobody yet")
                                               : msg("No door: no road shares an edge with it"));
            return;
        }
        drawWalks(walks, m_after.graph().frame(), m_result.drawing);
        m_result.lines.push_back(plural("Its four walks pass %n house(s)",
                                        housesPassedBy(m_after.town(), walks).size()));
    }

    void drawTiles(std::vector<Tile>& tiles, const Style& style)
    {
        sortUnique(tiles);
        ShapeBatch& batch = m_result.drawing.shapes(style);
        for (const Tile tile : tiles) {
            batch.tile(tile);
        }
    }

    static std::vector<Access> accessIn(const CaesarPlan& plan)
    {
        std::vector<Access> access(plan.graph().buildings().size());
        for (const Site& site : plan.town().sites()) {
            if (const Outlook* outlook = plan.outlookOf(site)) {
                access[site.building] = {outlook->ever, outlook->always};
            }
        }
        return access;
    }

    void tellServices()
    {
        EditPreview changes;
        tellServiceChanges({m_before.graph(), accessIn(m_before)},
                           {m_after.graph(), accessIn(m_after)}, changes);
        if (changes.lines.empty() && m_changedWalks > 0) {
            m_result.lines.push_back(msg("No house gains or loses a service"));
        }
        std::ranges::move(changes.lines, std::back_inserter(m_result.lines));
        for (const Marker& marker : changes.drawing.markers) {
            mark(marker);
        }
    }

    void tellWater()
    {
        const WaterSupply& old = m_before.town().water();
        const WaterSupply& now = m_after.town().water();
        int gaining = 0;
        int losing = 0;
        for (const Site& site : m_after.town().sites()) {
            if (const int gain =
                    site.isHouse ? now.scoreOf(site.tiles) - old.scoreOf(site.tiles) : 0;
                gain != 0) {
                ++(gain > 0 ? gaining : losing);
                markHouse(site, gain > 0);
            }
        }
        if (gaining > 0) {
            m_result.lines.push_back(
                plural("%n (house gains|houses gain) %1", gaining, reasonNoun(Need::Water)));
        }
        if (losing > 0) {
            m_result.lines.push_back(
                plural("%n (house loses|houses lose) %1", losing, reasonNoun(Need::Water)));
        }
        std::vector<Tile> reached;
        for (const Tile tile : m_after.town().ground().bounds()) {
            for (const auto flag : {WaterSupply::Piped, WaterSupply::Fountain, WaterSupply::Well}) {
                if (now.has(tile, flag) && !old.has(tile, flag)) {
                    reached.push_back(tile);
                }
            }
        }
        drawTiles(reached, {.fill = colours::blue.withAlpha(0.35)});
    }

    void tellDesirability()
    {
        TileValues changes;
        for (const Tile tile : m_after.town().ground().bounds()) {
            if (const int gain =
                    m_after.town().desirability()[tile] - m_before.town().desirability()[tile];
                gain != 0) {
                changes.emplace_back(tile, gain);
            }
        }
        if (!changes.empty()) {
            m_result.lines.push_back(msg("Desirability %1", valueChangesText(changes)));
            // It goes under the walks.
            DrawList below;
            drawValueChanges(changes, below);
            below.append(m_result.drawing);
            m_result.drawing = std::move(below);
        }
    }

    const CaesarPlan& m_before;
    const CaesarPlan& m_after;
    EditPreview m_result;
    std::set<Tile> m_marked;
    int m_changedWalks = 0;
    int m_changedBuildings = 0;
    std::vector<Tile> m_tilesLeft; ///< That a walk no longer takes.
    std::vector<Tile> m_tilesTaken;
};

} // namespace

EditPreview CaesarPlan::changesFrom(const CityPlan& before) const
{
    return PlanDiff(static_cast<const CaesarPlan&>(before), *this).tell();
}

} // namespace roam::caesar3
