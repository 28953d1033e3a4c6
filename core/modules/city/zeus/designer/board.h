#pragma once

#include "core/modules/city/zeus/designer/frontage.h"

namespace roam::zeus {

/// A block's buildings along fixed streets, with its appeal and its score kept up to date, and with
/// changes that can be taken back. Every free tile is covered, if only by a bare piece.
class Board {
public:
    struct Score {
        int total = 0;  ///< It gives some credit for a house that nearly has what it needs.
        int houses = 0; ///< Those that have all that they need.
        int faults = 0; ///< What services lack: upkeep, or a fountain's appeal.
        int prices = 0;
    };

    Board(const Site& site, const PieceSet& pieces, Frontage& frontage);

    /// The item that covers a cell. Its piece is -1 where nothing can be built.
    Item itemAt(Cell cell) const { return {m_pieceAt[m_cornerOf[cell]], m_cornerOf[cell]}; }
    const std::vector<Cell>& houses() const { return m_houses; }
    const std::vector<Item>& services() const { return m_services; }
    std::vector<Item> items() const;

    /// Whether an item fits the streets, and no service stands in its way.
    bool hasRoomFor(Item item) const;
    bool isAllFillers(Item item) const;
    /// Puts an item where it has room, and takes away what was there.
    void place(Item item);
    /// Leaves the item's cells uncovered, and lists them in uncovered().
    void remove(Item item);
    /// The cells that have been uncovered since the last keep(). Some may be covered again.
    const std::vector<Cell>& uncovered() const { return m_uncovered; }
    bool isCovered(Cell cell) const { return m_cornerOf[cell] != 0; }

    void keep();
    /// Takes back all that was done since the last keep().
    void undo();

    Score score();
    /// As of the last score().
    bool isContent(Cell house) const;
    /// How many of the places for houses have one service.
    int placesServedBy(int service);

private:
    struct Step {
        Item item;
        bool isAdded = false;
    };

    void put(Item item, bool isAdded);
    void spreadAppeal(Item item, bool isAdded);
    void updateServices();
    int lackOf(Cell house) const;

    const Site& m_site;
    const PieceSet& m_pieces;
    Frontage& m_frontage;
    int m_stride;
    int m_houseSide;
    std::vector<Cell> m_cornerOf; ///< By cell; 0, which is in the margin, if nothing covers it.
    std::vector<int> m_pieceAt;   ///< By corner.
    std::vector<std::int16_t> m_appeal;
    std::vector<Cell> m_houses;
    std::vector<Cell> m_keptHouses;
    std::vector<Item> m_services;
    int m_prices = 0;
    std::vector<Step> m_steps;
    std::vector<Cell> m_uncovered;

    // These follow from the services.
    bool m_areServicesKnown = false;
    std::vector<CellSet> m_served; ///< By service.
    CellSet m_servedByAll;
    std::vector<std::pair<Cell, int>> m_fountains; ///< Those that need appeal, and how much.
    int m_unprotected = 0;
};

} // namespace roam::zeus
