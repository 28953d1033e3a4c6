#include "core/modules/city/advisor/set_cover.h"

#include <queue>

#include <numeric>
#include <set>

namespace roam::city {
namespace {

/// When several buildings serve a house their lacks multiply, so the logarithms of the lacks add
/// up. Each need therefore has a demand, and each building supplies an amount of it.
int amountFor(double lack)
{
    return static_cast<int>(std::lround(-100 * std::log(std::max(lack, 1e-4))));
}

/// What a building that serves one house for a third of the time supplies.
constexpr int minUsefulAmount = 40;
constexpr int greedyPasses = 12;
/// A building's price is shared among the needs that it meets. Each need starts at a price of 1.
constexpr double priceOfABuilding = 5;
constexpr std::size_t maxOrders = 3;

struct Supply {
    NeedId need;
    int amount;
};

struct Placement {
    const Building* building;
    TileRect tiles;
    int crowding = 0; ///< How much it is in the way of other types' places.
};

/// A candidate, reduced to the needs that are in demand. The placement that crowds others least is
/// first.
struct UsefulCandidate {
    std::vector<Supply> supplies;
    std::vector<Placement> placements;
    int sureHouses = 0; ///< The houses that it would always serve by itself.
};

struct Pick {
    const UsefulCandidate* useful;
    const Placement* placement;
};

/// Some buildings, and what they leave to be done.
struct Draft {
    std::vector<int> demands; ///< By need; below 0 where there is more than enough.
    std::set<Tile> taken;
    std::vector<Pick> picks;

    /// A lower rank is better.
    std::pair<std::int64_t, std::size_t> rank() const
    {
        const auto addUnmet = [](std::int64_t sum, int demand) {
            return sum + (demand >= minUsefulAmount ? demand : 0);
        };
        return {std::accumulate(demands.begin(), demands.end(), std::int64_t{0}, addUnmet),
                picks.size()};
    }

    int useOf(const Supply& supply) const
    {
        return std::clamp(demands[supply.need], 0, supply.amount);
    }

    int useOf(const UsefulCandidate& useful) const
    {
        return std::accumulate(useful.supplies.begin(), useful.supplies.end(), 0,
                               [&](int sum, const Supply& supply) { return sum + useOf(supply); });
    }

    bool isFree(const TileRect& tiles) const
    {
        for (const Tile tile : tiles) {
            if (taken.contains(tile)) {
                return false;
            }
        }
        return true;
    }

    void take(const TileRect& tiles)
    {
        for (const Tile tile : tiles) {
            taken.insert(tile);
        }
    }

    void addSupplies(const UsefulCandidate& useful, int times)
    {
        for (const Supply& supply : useful.supplies) {
            demands[supply.need] -= times * supply.amount;
        }
    }

    /// Drops those of the picks from `first` on that later ones have made needless.
    void dropNeedless(std::size_t first)
    {
        for (std::size_t i = first; i < picks.size();) {
            const Pick pick = picks[i];
            addSupplies(*pick.useful, -1);
            if (useOf(*pick.useful) >= minUsefulAmount) {
                addSupplies(*pick.useful, 1);
                ++i;
                continue;
            }
            for (const Tile tile : pick.placement->tiles) {
                taken.erase(tile);
            }
            picks.erase(picks.begin() + static_cast<std::ptrdiff_t>(i));
        }
    }
};

std::vector<UsefulCandidate> usefulOnesOf(const CandidatesOfType& ofType,
                                          std::span<const int> demands)
{
    std::vector<UsefulCandidate> usefulOnes;
    for (const Candidate& candidate : ofType.candidates) {
        UsefulCandidate useful;
        for (const NeedCoverage& share : candidate.shares) {
            if (demands[share.need] > 0) {
                useful.supplies.push_back({share.need, amountFor(1.0 - share.time)});
                useful.sureHouses += share.time < 1 ? 0 : 1;
            }
        }
        if (!useful.supplies.empty()) {
            for (const Building& place : candidate.places) {
                useful.placements.push_back({&place, Footprint::of(*ofType.type, place).tiles});
            }
            usefulOnes.push_back(std::move(useful));
        }
    }
    return usefulOnes;
}

/// Of two places that serve alike, the better is the one that leaves the others more room.
void measureCrowding(std::span<std::vector<UsefulCandidate>> usefulByType)
{
    std::map<Tile, std::vector<int>> claims; // On each tile, by type.
    const auto forEachTile = [&](const auto& visit) {
        for (std::size_t type = 0; type < usefulByType.size(); ++type) {
            for (UsefulCandidate& useful : usefulByType[type]) {
                for (Placement& placement : useful.placements) {
                    for (const Tile tile : placement.tiles) {
                        visit(claims.try_emplace(tile, usefulByType.size()).first->second, type,
                              placement);
                    }
                }
            }
        }
    };
    forEachTile([](std::vector<int>& claimed, std::size_t type, Placement&) { ++claimed[type]; });
    forEachTile([](std::vector<int>& claimed, std::size_t type, Placement& placement) {
        placement.crowding += std::reduce(claimed.begin(), claimed.end()) - claimed[type];
    });
    for (std::vector<UsefulCandidate>& usefulOnes : usefulByType) {
        for (UsefulCandidate& useful : usefulOnes) {
            std::ranges::sort(useful.placements, {}, [](const Placement& placement) {
                return std::tuple(placement.crowding, placement.tiles.corner(),
                                  placement.building->turn);
            });
        }
    }
}

/// Keeps taking the candidate that is worth most at these `prices`. Then each need's price rises by
/// what it cost to meet, so that the next pass deals first with the expensive needs.
Draft pickGreedily(Draft draft, std::span<const UsefulCandidate> usefulOnes,
                   std::vector<double>& prices)
{
    const auto rankOf = [&](int index) {
        double worth = 0;
        for (const Supply& supply : usefulOnes[index].supplies) {
            worth += prices[supply.need] * draft.useOf(supply);
        }
        // Rounded, so that the order of adding settles no tie.
        return std::tuple(std::llround(worth * 1e3), usefulOnes[index].sureHouses,
                          -usefulOnes[index].placements.front().crowding, -index);
    };
    std::priority_queue<decltype(rankOf(0))> queue;
    for (int index = 0; index < std::ssize(usefulOnes); ++index) {
        queue.push(rankOf(index));
    }

    const std::size_t earlierPicks = draft.picks.size();
    std::vector<double> nextPrices = prices;
    while (!queue.empty()) {
        const int index = -std::get<3>(queue.top());
        queue.pop();
        const UsefulCandidate& useful = usefulOnes[index];
        const int use = draft.useOf(useful);
        if (use < minUsefulAmount) {
            continue;
        }
        // A candidate's worth only falls, so if it still leads, the others need no new look.
        if (const auto rank = rankOf(index); !queue.empty() && rank < queue.top()) {
            queue.push(rank);
            continue;
        }
        const auto placement = std::ranges::find_if(
            useful.placements, [&](const Placement& each) { return draft.isFree(each.tiles); });
        if (placement == useful.placements.end()) {
            continue;
        }
        for (const Supply& supply : useful.supplies) {
            nextPrices[supply.need] += priceOfABuilding * draft.useOf(supply) / use;
        }
        draft.picks.push_back({&useful, &*placement});
        draft.take(placement->tiles);
        draft.addSupplies(useful, 1);
        queue.push(rankOf(index));
    }
    prices = std::move(nextPrices);
    draft.dropNeedless(earlierPicks);
    return draft;
}

Draft addType(const Draft& draft, std::span<const UsefulCandidate> usefulOnes, const Search& search)
{
    std::vector<double> prices(draft.demands.size(), 1.0);
    Draft best = pickGreedily(draft, usefulOnes, prices);
    for (int pass = 1; pass < greedyPasses && !search.isStopped(); ++pass) {
        if (Draft next = pickGreedily(draft, usefulOnes, prices); next.rank() < best.rank()) {
            best = std::move(next);
        }
    }
    return best;
}

} // namespace

std::vector<Building> chooseCover(std::span<const CandidatesOfType> byType, const Needs& needs,
                                  std::span<const TileRect> taken, const Search& search)
{
    Draft start;
    for (const double lack : needs.lacks) {
        start.demands.push_back(std::max(0, amountFor(needs.tolerated) - amountFor(lack)));
    }
    for (const TileRect& tiles : taken) {
        start.take(tiles);
    }
    std::vector<std::vector<UsefulCandidate>> usefulByType;
    for (const CandidatesOfType& ofType : byType) {
        usefulByType.push_back(usefulOnesOf(ofType, start.demands));
    }
    std::erase_if(usefulByType, [](const std::vector<UsefulCandidate>& usefulOnes) {
        return usefulOnes.empty();
    });
    measureCrowding(usefulByType);

    // Types compete for ground, so several get a turn at choosing first.
    std::vector<Draft> drafts(std::clamp<std::size_t>(usefulByType.size(), 1, maxOrders), start);
    search.forEach(static_cast<int>(drafts.size()), [&](int first, int /*thread*/) {
        for (std::size_t i = 0; i < usefulByType.size(); ++i) {
            drafts[first] =
                addType(drafts[first], usefulByType[(first + i) % usefulByType.size()], search);
        }
    });
    std::vector<Building> buildings;
    for (const Pick& pick : std::ranges::min_element(drafts, {}, &Draft::rank)->picks) {
        buildings.push_back(*pick.placement->building);
    }
    return buildings;
}

} // namespace roam::city
