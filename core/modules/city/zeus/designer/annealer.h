#pragma once

#include "core/modules/city/zeus/designer/board.h"

namespace roam::zeus {

/// Arranges houses, gardens and services along fixed streets, by simulated annealing.
class Annealer {
public:
    struct Schedule {
        int moves = 0;
        int firstHeat = 0; ///< The loss that is readily accepted at first, in a score's units.
    };

    struct Outcome {
        std::vector<Item> items; ///< At the end, with any houses that fall short.
        int score = 0;
        /// The best arrangement in which every house has all that it needs, without the gardens
        /// that none needs. It is empty if there was none.
        std::vector<Item> sound;
        Board::Score soundScore;
    };

    Annealer(const Site& site, const PieceSet& pieces, const Streets& streets,
             RandomStream& random);

    /// Starts from those of `items` that fit. Nothing if the streets have no room for a service.
    std::optional<Outcome> run(std::span<const Item> items, const Schedule& schedule);

private:
    void load(std::span<const Item> items);
    bool addMissingServices();
    bool addBestService(int service, bool isNeeded);

    bool propose();
    bool placeAnywhere(int piece);
    bool shift(Item item);
    bool changeService();
    void cover(bool triesHouses);

    std::vector<Item> trimmed(std::span<const Item> items);

    template <class Items>
    typename Items::const_reference oneOf(const Items& items)
    {
        return items[m_random.below(static_cast<int>(items.size()))];
    }

    const Site& m_site;
    const PieceSet& m_pieces;
    RandomStream& m_random;
    Frontage m_frontage;
    Board m_board;
};

} // namespace roam::zeus
