#include "core/modules/city/zeus/designer/board.h"

#include <cstring>
#include <utility>

namespace roam::zeus {
namespace {

/// A house that lacks appeal loses this much, and then more for each point that it lacks.
constexpr int shortHouseLoss = 150;
constexpr int lossAPoint = 50;
constexpr int lossAService = 700;
constexpr int leastWorth = -100;
/// For a fountain that is too slow, or a service that is at risk.
constexpr int faultLoss = 300;

} // namespace

Board::Board(const Site& site, const PieceSet& pieces, Frontage& frontage)
    : m_site(site),
      m_pieces(pieces),
      m_frontage(frontage),
      m_stride(site.stride()),
      m_houseSide(site.programme().house->width),
      m_cornerOf(site.cellCount()),
      m_pieceAt(site.cellCount(), -1),
      m_appeal(frontage.appeal())
{
    for (const Cell cell : frontage.placesOf(PieceSet::bare)) {
        put({PieceSet::bare, cell}, true);
    }
    for (const Building& building : site.keptBuildings()) {
        if (building.type == site.programme().house->name) {
            m_keptHouses.push_back(site.cellOf(building.at));
        }
    }
}

std::vector<Item> Board::items() const
{
    std::vector<Item> all;
    for (const Cell cell : m_frontage.placesOf(PieceSet::bare)) {
        const Item item = itemAt(cell);
        if (item.piece > PieceSet::bare &&
            item.corner + m_pieces[item.piece].cells.front() == cell) {
            all.push_back(item);
        }
    }
    return all;
}

bool Board::hasRoomFor(Item item) const
{
    if (!m_frontage.fits(item)) {
        return false;
    }
    const Piece& piece = m_pieces[item.piece];
    if (!piece.footprint.road.isEmpty()) {
        // Two agoras cannot share their road.
        const TileRect walls = shifted(piece.footprint.tiles, m_site.tileOf(item.corner));
        return std::ranges::all_of(m_services, [&](Item other) {
            return shifted(m_pieces[other.piece].footprint.tiles, m_site.tileOf(other.corner))
                .intersected(walls)
                .isEmpty();
        });
    }
    return std::ranges::none_of(piece.cells, [&](Cell cell) {
        const int other = itemAt(item.corner + cell).piece;
        return other >= 0 && m_pieces[other].service >= 0;
    });
}

bool Board::isAllFillers(Item item) const
{
    return m_frontage.fits(item) && std::ranges::all_of(m_pieces[item.piece].cells, [&](Cell cell) {
               const int other = itemAt(item.corner + cell).piece;
               return other < 0 || m_pieces[other].cells.size() == 1;
           });
}

void Board::place(Item item)
{
    for (const Cell cell : m_pieces[item.piece].cells) {
        if (isCovered(item.corner + cell)) {
            remove(itemAt(item.corner + cell));
        }
    }
    put(item, true);
    m_steps.push_back({item, true});
}

void Board::remove(Item item)
{
    put(item, false);
    m_steps.push_back({item, false});
    for (const Cell cell : m_pieces[item.piece].cells) {
        m_uncovered.push_back(item.corner + cell);
    }
}

void Board::keep()
{
    m_steps.clear();
    m_uncovered.clear();
}

void Board::undo()
{
    for (const Step& step : m_steps | std::views::reverse) {
        put(step.item, !step.isAdded);
    }
    keep();
}

void Board::put(Item item, bool isAdded)
{
    const Piece& piece = m_pieces[item.piece];
    for (const Cell cell : piece.cells) {
        m_cornerOf[item.corner + cell] = isAdded ? item.corner : 0;
    }
    m_pieceAt[item.corner] = isAdded ? item.piece : -1;
    m_prices += isAdded ? piece.price : -piece.price;
    spreadAppeal(item, isAdded);
    if (item.piece == PieceSet::house && isAdded) {
        m_houses.push_back(item.corner);
    } else if (item.piece == PieceSet::house) {
        *std::ranges::find(m_houses, item.corner) = m_houses.back();
        m_houses.pop_back();
    } else if (piece.service >= 0) {
        m_areServicesKnown = false;
        if (isAdded) {
            m_services.push_back(item);
        } else {
            m_services.erase(std::ranges::find(m_services, item.corner, &Item::corner));
        }
    }
}

void Board::spreadAppeal(Item item, bool isAdded)
{
    const Piece& piece = m_pieces[item.piece];
    const std::int16_t sign = isAdded ? 1 : -1;
    std::int16_t* row = m_appeal.data() + item.corner + piece.appealCorner;
    const std::int16_t* given = piece.appeal.data();
    for (const std::int16_t* end = given + piece.appeal.size(); given != end; row += m_stride) {
        for (int x = 0; x < piece.appealWidth; x += Piece::lanes, given += Piece::lanes) {
            // The compiler turns a local block of a fixed length into vector instructions.
            std::array<std::int16_t, Piece::lanes> sums;
            std::memcpy(sums.data(), row + x, sizeof sums);
            for (int lane = 0; lane < Piece::lanes; ++lane) {
                sums[lane] = static_cast<std::int16_t>(sums[lane] + sign * given[lane]);
            }
            std::memcpy(row + x, sums.data(), sizeof sums);
        }
    }
}

void Board::updateServices()
{
    if (std::exchange(m_areServicesKnown, true)) {
        return;
    }
    m_served = m_frontage.servedAlready();
    m_fountains.clear();
    std::vector<const Rounds*> offices = m_frontage.keptOffices();
    for (const Item item : m_services) {
        const Rounds& rounds = m_frontage.roundsOf(item);
        const int service = m_pieces[item.piece].service;
        std::ranges::transform(m_served[service], rounds.houses, m_served[service].begin(),
                               std::bit_or());
        if (rounds.appealNeeded) {
            // Once the block is turned, any of its tiles may be the north one.
            const std::span cells = m_pieces[item.piece].cells;
            for (const Cell cell : cells.first(m_site.brief().worksInAnyTurn ? cells.size() : 1)) {
                m_fountains.emplace_back(item.corner + cell, *rounds.appealNeeded);
            }
        }
        if (service == 0) {
            offices.push_back(&rounds);
        }
    }
    m_servedByAll = m_served.front();
    for (const CellSet& served : m_served) {
        std::ranges::transform(m_servedByAll, served, m_servedByAll.begin(), std::bit_and());
    }
    m_unprotected = static_cast<int>(std::ranges::count_if(m_services, [&](Item item) {
        return std::ranges::none_of(
            offices, [&](const Rounds* office) { return m_frontage.protects(*office, item); });
    }));
}

inline int Board::lackOf(Cell house) const
{
    const std::int16_t* row = m_appeal.data() + house;
    int best = std::max({row[0], row[1], row[m_stride], row[m_stride + 1]});
    for (int y = 0; y < m_houseSide && m_houseSide > 2; ++y, row += m_stride) {
        best = std::max<int>(best, *std::max_element(row, row + m_houseSide));
    }
    return std::max(0, m_frontage.appealWanted()[house] - best);
}

bool Board::isContent(Cell house) const
{
    return lackOf(house) == 0 && contains(m_servedByAll, house);
}

Board::Score Board::score()
{
    updateServices();
    Score score{.total = -m_prices - m_unprotected * houseWorth,
                .faults = m_unprotected,
                .prices = m_prices};
    for (const std::vector<Cell>* houses : {&m_houses, &m_keptHouses}) {
        for (const Cell house : *houses) {
            const int lack = lackOf(house);
            int loss = lack * lossAPoint + (lack > 0 ? shortHouseLoss : 0);
            if (!contains(m_servedByAll, house)) [[unlikely]] {
                for (const CellSet& served : m_served) {
                    loss += contains(served, house) ? 0 : lossAService;
                }
            }
            score.houses += loss == 0 ? 1 : 0;
            score.total += std::max(houseWorth - loss, leastWorth - loss / 16);
        }
    }
    for (const auto& [corner, wanted] : m_fountains) {
        if (const int lack = wanted - m_appeal[corner]; lack > 0) {
            ++score.faults;
            score.total -= faultLoss + 2 * lack * lossAPoint;
        }
    }
    return score;
}

int Board::placesServedBy(int service)
{
    updateServices();
    return static_cast<int>(
        std::ranges::count_if(m_frontage.placesOf(PieceSet::house),
                              [&](Cell corner) { return contains(m_served[service], corner); }));
}

} // namespace roam::zeus
