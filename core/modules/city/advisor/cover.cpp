#include "core/modules/city/advisor/cover.h"

#include <queue>

#include <numeric>
#include <set>

namespace roam::city {
namespace {

/// Lacks multiply when buildings share a house, so their logarithms add up like goods: a want has a
/// demand, and each building supplies some of it.
int amountFor(double lack)
{
    return static_cast<int>(std::lround(-100 * std::log(std::max(lack, 1e-4))));
}

/// What a building that serves one house for a third of the time supplies.
constexpr int leastUsefulAmount = 40;
constexpr int greedyPasses = 12;
/// It is shared among the wants that a building meets, each of which starts at a price of 1.
constexpr double priceOfABuilding = 5;
constexpr std::size_t mostOrders = 3;

struct Supply {
    Want want;
    int amount;
};

struct Lot {
    const Building* building;
    TileRect tiles;
    int crowding = 0; ///< How much it is in the way of other types' places.
};

/// An offer, cut down to what is in demand. Its least crowding lot is first.
struct Bid {
    std::vector<Supply> supplies;
    std::vector<Lot> lots;
    int sureHouses = 0; ///< That it would serve all the time by itself.
};

struct Pick {
    const Bid* bid;
    const Lot* lot;
};

/// Some buildings, and what they leave to be done.
struct Draft {
    std::vector<int> demands; ///< By want; below 0 where there is more than enough.
    std::set<Tile> taken;
    std::vector<Pick> picks;

    /// The less, the better.
    std::pair<std::int64_t, std::size_t> rank() const
    {
        const auto addUnmet = [](std::int64_t sum, int demand) {
            return sum + (demand >= leastUsefulAmount ? demand : 0);
        };
        return {std::accumulate(demands.begin(), demands.end(), std::int64_t{0}, addUnmet),
                picks.size()};
    }

    int useOf(const Supply& supply) const
    {
        return std::clamp(demands[supply.want], 0, supply.amount);
    }

    int useOf(const Bid& bid) const
    {
        return std::accumulate(bid.supplies.begin(), bid.supplies.end(), 0,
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

    void addSupplies(const Bid& bid, int times)
    {
        for (const Supply& supply : bid.supplies) {
            demands[supply.want] -= times * supply.amount;
        }
    }

    /// Drops those of the picks from `first` on that later ones have made needless.
    void dropNeedless(std::size_t first)
    {
        for (std::size_t i = first; i < picks.size();) {
            const Pick pick = picks[i];
            addSupplies(*pick.bid, -1);
            if (useOf(*pick.bid) >= leastUsefulAmount) {
                addSupplies(*pick.bid, 1);
                ++i;
                continue;
            }
            for (const Tile tile : pick.lot->tiles) {
                taken.erase(tile);
            }
            picks.erase(picks.begin() + static_cast<std::ptrdiff_t>(i));
        }
    }
};

std::vector<Bid> bidsOf(const Market& market, std::span<const int> demands)
{
    std::vector<Bid> bids;
    for (const Offer& offer : market.offers) {
        Bid bid;
        for (const Share& share : offer.shares) {
            if (demands[share.want] > 0) {
                bid.supplies.push_back({share.want, amountFor(1.0 - share.time)});
                bid.sureHouses += share.time < 1 ? 0 : 1;
            }
        }
        if (!bid.supplies.empty()) {
            for (const Building& place : offer.places) {
                bid.lots.push_back({&place, Footprint::of(*market.type, place).tiles});
            }
            bids.push_back(std::move(bid));
        }
    }
    return bids;
}

/// Of two places that serve alike, the better is the one that leaves the others more room.
void measureCrowding(std::span<std::vector<Bid>> bidsByType)
{
    std::map<Tile, std::vector<int>> claims; // On each tile, by type.
    const auto forEachTile = [&](const auto& visit) {
        for (std::size_t type = 0; type < bidsByType.size(); ++type) {
            for (Bid& bid : bidsByType[type]) {
                for (Lot& lot : bid.lots) {
                    for (const Tile tile : lot.tiles) {
                        visit(claims.try_emplace(tile, bidsByType.size()).first->second, type, lot);
                    }
                }
            }
        }
    };
    forEachTile([](std::vector<int>& claimed, std::size_t type, Lot&) { ++claimed[type]; });
    forEachTile([](std::vector<int>& claimed, std::size_t type, Lot& lot) {
        lot.crowding += std::reduce(claimed.begin(), claimed.end()) - claimed[type];
    });
    for (std::vector<Bid>& bids : bidsByType) {
        for (Bid& bid : bids) {
            std::ranges::sort(bid.lots, {}, [](const Lot& lot) {
                return std::tuple(lot.crowding, lot.tiles.corner(), lot.building->turn);
            });
        }
    }
}

/// Keeps taking the bid that is worth most at these `prices`. Then each want's price rises by
/// what it cost to meet, so that the next pass sees first to those that were left over.
Draft pickGreedily(Draft draft, std::span<const Bid> bids, std::vector<double>& prices)
{
    const auto rankOf = [&](int index) {
        double worth = 0;
        for (const Supply& supply : bids[index].supplies) {
            worth += prices[supply.want] * draft.useOf(supply);
        }
        // Rounded, so that the order of adding settles no tie.
        return std::tuple(std::llround(worth * 1e3), bids[index].sureHouses,
                          -bids[index].lots.front().crowding, -index);
    };
    std::priority_queue<decltype(rankOf(0))> queue;
    for (int index = 0; index < std::ssize(bids); ++index) {
        queue.push(rankOf(index));
    }

    const std::size_t earlierPicks = draft.picks.size();
    std::vector<double> nextPrices = prices;
    while (!queue.empty()) {
        const int index = -std::get<3>(queue.top());
        queue.pop();
        const Bid& bid = bids[index];
        const int use = draft.useOf(bid);
        if (use < leastUsefulAmount) {
            continue;
        }
        // A bid's worth only falls, so one that still leads needs no other to be looked at again.
        if (const auto rank = rankOf(index); !queue.empty() && rank < queue.top()) {
            queue.push(rank);
            continue;
        }
        const auto lot = std::ranges::find_if(
            bid.lots, [&](const Lot& each) { return draft.isFree(each.tiles); });
        if (lot == bid.lots.end()) {
            continue;
        }
        for (const Supply& supply : bid.supplies) {
            nextPrices[supply.want] += priceOfABuilding * draft.useOf(supply) / use;
        }
        draft.picks.push_back({&bid, &*lot});
        draft.take(lot->tiles);
        draft.addSupplies(bid, 1);
        queue.push(rankOf(index));
    }
    prices = std::move(nextPrices);
    draft.dropNeedless(earlierPicks);
    return draft;
}

Draft addType(const Draft& draft, std::span<const Bid> bids, const Search& search)
{
    std::vector<double> prices(draft.demands.size(), 1.0);
    Draft best = pickGreedily(draft, bids, prices);
    for (int pass = 1; pass < greedyPasses && !search.isStopped(); ++pass) {
        if (Draft next = pickGreedily(draft, bids, prices); next.rank() < best.rank()) {
            best = std::move(next);
        }
    }
    return best;
}

} // namespace

std::vector<Building> chooseCover(std::span<const Market> markets, const Needs& needs,
                                  std::span<const TileRect> taken, const Search& search)
{
    Draft start;
    for (const double lack : needs.lacks) {
        start.demands.push_back(std::max(0, amountFor(needs.tolerated) - amountFor(lack)));
    }
    for (const TileRect& tiles : taken) {
        start.take(tiles);
    }
    std::vector<std::vector<Bid>> bidsByType;
    for (const Market& market : markets) {
        bidsByType.push_back(bidsOf(market, start.demands));
    }
    std::erase_if(bidsByType, [](const std::vector<Bid>& bids) { return bids.empty(); });
    measureCrowding(bidsByType);

    // Types compete for ground, so several get a turn at choosing first.
    std::vector<Draft> drafts(std::clamp<std::size_t>(bidsByType.size(), 1, mostOrders), start);
    search.forEach(static_cast<int>(drafts.size()), [&](int first, int /*thread*/) {
        for (std::size_t i = 0; i < bidsByType.size(); ++i) {
            drafts[first] =
                addType(drafts[first], bidsByType[(first + i) % bidsByType.size()], search);
        }
    });
    std::vector<Building> buildings;
    for (const Pick& pick : std::ranges::min_element(drafts, {}, &Draft::rank)->picks) {
        buildings.push_back(*pick.lot->building);
    }
    return buildings;
}

} // namespace roam::city
