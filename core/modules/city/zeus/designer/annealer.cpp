#include "core/modules/city/zeus/designer/annealer.h"

#include <cmath>
#include <utility>

namespace roam::zeus {
namespace {

constexpr int lastHeat = 25;
constexpr int heatSteps = 64;

/// Minus the logarithms of evenly spread chances, in 256ths. Whole numbers keep the search the same
/// on every machine.
const std::array<int, 1024>& tolerances()
{
    static const std::array<int, 1024> table = [] {
        std::array<int, 1024> made{};
        for (std::size_t i = 0; i < made.size(); ++i) {
            made[i] = static_cast<int>(
                std::lround(-256 * std::log((static_cast<double>(i) + 0.5) / made.size())));
        }
        return made;
    }();
    return table;
}

bool isBetterSound(const Board::Score& score, const Board::Score& best)
{
    return score.faults == 0 && score.houses > 0 &&
           (best.houses == 0 ||
            score.houses * houseWorth - score.prices > best.houses * houseWorth - best.prices);
}

} // namespace

Annealer::Annealer(const Site& site, const PieceSet& pieces, const Streets& streets,
                   RandomStream& random)
    : m_site(site),
      m_pieces(pieces),
      m_random(random),
      m_frontage(site, pieces, streets),
      m_board(site, pieces, m_frontage)
{
}

std::optional<Annealer::Outcome> Annealer::run(std::span<const Item> items,
                                               const Schedule& schedule)
{
    load(items);
    if (m_frontage.placesOf(PieceSet::bare).empty() || !addMissingServices()) {
        return std::nullopt;
    }
    Outcome outcome;
    int now = m_board.score().total;
    const auto& table = tolerances();
    for (int step = 0; step < heatSteps; ++step) {
        const int heat =
            schedule.firstHeat + (lastHeat - schedule.firstHeat) * step / (heatSteps - 1);
        for (int move = 0; move < schedule.moves / heatSteps; ++move) {
            if (!propose()) {
                m_board.undo();
                continue;
            }
            const Board::Score score = m_board.score();
            if (score.total < now - heat * oneOf(table) / 256) {
                m_board.undo();
                continue;
            }
            m_board.keep();
            now = score.total;
            if (isBetterSound(score, outcome.soundScore)) {
                outcome.soundScore = score;
                outcome.sound = m_board.items();
            }
        }
    }
    outcome.items = m_board.items();
    outcome.score = now;
    outcome.sound = outcome.sound.empty() ? outcome.sound : trimmed(outcome.sound);
    return outcome;
}

void Annealer::load(std::span<const Item> items)
{
    for (const Item item : m_board.items()) {
        m_board.remove(item);
    }
    for (const Item item : items) {
        if (m_board.hasRoomFor(item)) {
            m_board.place(item);
        }
    }
    for (const Cell cell : m_frontage.placesOf(PieceSet::bare)) {
        if (!m_board.isCovered(cell)) {
            m_board.place({PieceSet::bare, cell});
        }
    }
    m_board.keep();
}

/// Adds buildings for each service, the largest first, for as long as one serves many more places.
bool Annealer::addMissingServices()
{
    std::vector<int> services(m_pieces.services.size());
    std::ranges::copy(std::views::iota(0, static_cast<int>(services.size())), services.begin());
    std::ranges::stable_sort(services, std::greater(), [&](int service) {
        return m_pieces[m_pieces.services[service].front()].cells.size();
    });
    for (const int service : services) {
        if (m_board.placesServedBy(service) == 0 && !addBestService(service, true)) {
            return false;
        }
        while (addBestService(service, false)) {
        }
    }
    return true;
}

bool Annealer::addBestService(int service, bool isNeeded)
{
    constexpr int tries = 40;
    constexpr int placesWorthABuilding = 40;
    const int before = m_board.placesServedBy(service);
    const int leastGain = isNeeded ? 1 : placesWorthABuilding;
    if (before + leastGain > std::ssize(m_frontage.placesOf(PieceSet::house))) {
        return false;
    }
    std::optional<Item> best;
    int most = before + leastGain - 1;
    for (int i = 0; i < tries; ++i) {
        if (placeAnywhere(oneOf(m_pieces.services[service])) &&
            m_board.placesServedBy(service) > most) {
            most = m_board.placesServedBy(service);
            best = m_board.services().back();
        }
        m_board.undo();
    }
    if (best) {
        m_board.place(*best);
        cover(false);
        m_board.keep();
    }
    return best.has_value();
}

/// Makes a random change, or gives false.
bool Annealer::propose()
{
    const int draw = m_random.below(100);
    const Item item = m_board.itemAt(oneOf(m_frontage.placesOf(PieceSet::bare)));
    const bool isFiller = m_pieces[item.piece].cells.size() == 1;
    bool isMade = false;
    bool triesHouses = true;
    if (draw < 25) {
        const Item filler{oneOf(m_pieces.fillers), item.corner};
        isMade = isFiller && filler.piece != item.piece;
        if (isMade) {
            m_board.place(filler);
        }
    } else if (draw < 45) {
        isMade = !m_pieces.gardens.empty() && placeAnywhere(oneOf(m_pieces.gardens));
    } else if (draw < 65) {
        isMade = placeAnywhere(PieceSet::house);
    } else if (draw < 93) {
        isMade = !isFiller && shift(item);
    } else if (draw < 96) {
        isMade = !isFiller && m_pieces[item.piece].service < 0;
        triesHouses = item.piece != PieceSet::house;
        if (isMade) {
            m_board.remove(item);
        }
    } else {
        isMade = changeService();
    }
    if (isMade) {
        cover(triesHouses);
    }
    return isMade;
}

bool Annealer::placeAnywhere(int piece)
{
    const std::vector<Cell>& places = m_frontage.placesOf(piece);
    if (places.empty()) {
        return false;
    }
    const Item item{piece, oneOf(places)};
    const auto isAlike = [&](Item other) {
        return m_pieces[other.piece].type == m_pieces[piece].type;
    };
    if (!m_board.hasRoomFor(item) ||
        (m_pieces[piece].service >= 0 && traitsOf(*m_pieces[piece].type).limit &&
         std::ranges::any_of(m_board.services(), isAlike))) {
        return false;
    }
    m_board.place(item);
    return true;
}

/// Moves an item by one tile. A house that it pushes against moves along too, and so on down a row.
bool Annealer::shift(Item item)
{
    constexpr std::size_t longestRow = 8;
    const Cell step = oneOf(m_site.steps());
    std::array<Item, longestRow> row{item};
    std::size_t count = 1;
    m_board.remove(item);
    for (std::size_t i = 0; i < count; ++i) {
        for (const Cell cell : m_pieces[row[i].piece].cells) {
            const Item next = m_board.itemAt(row[i].corner + cell + step);
            if (next.piece >= 0 && m_pieces[next.piece].cells.size() > 1 && count < longestRow &&
                m_frontage.fits({next.piece, next.corner + step})) {
                m_board.remove(next);
                row[count++] = next;
            }
        }
    }
    for (const Item moved : std::span(row).first(count)) {
        if (!m_board.hasRoomFor({moved.piece, moved.corner + step})) {
            return false;
        }
        m_board.place({moved.piece, moved.corner + step});
    }
    return true;
}

/// Moves a service, adds another like it, or takes it away.
bool Annealer::changeService()
{
    const int draw = m_random.below(10);
    if (draw == 0 || m_board.services().empty()) {
        return placeAnywhere(oneOf(oneOf(m_pieces.services)));
    }
    const Item item = oneOf(m_board.services());
    const int service = m_pieces[item.piece].service;
    m_board.remove(item);
    return draw == 1 ? m_board.placesServedBy(service) > 0
                     : placeAnywhere(oneOf(m_pieces.services[service]));
}

/// Covers what a change has left uncovered.
void Annealer::cover(bool triesHouses)
{
    for (std::size_t i = 0; triesHouses && i < m_board.uncovered().size(); ++i) {
        const Cell cell = m_board.uncovered()[i];
        if (const Item house{PieceSet::house, cell - oneOf(m_pieces[PieceSet::house].cells)};
            !m_board.isCovered(cell) && m_board.isAllFillers(house)) {
            m_board.place(house);
        }
    }
    for (std::size_t i = 0; i < m_board.uncovered().size(); ++i) {
        if (const Cell cell = m_board.uncovered()[i]; !m_board.isCovered(cell)) {
            m_board.place({oneOf(m_pieces.fillers), cell});
        }
    }
}

/// Takes away the houses that fall short, and then, the dearest first, all that no house needs.
std::vector<Item> Annealer::trimmed(std::span<const Item> items)
{
    const auto clear = [&](Item item) {
        m_board.remove(item);
        for (const Cell cell : m_pieces[item.piece].cells) {
            m_board.place({PieceSet::bare, item.corner + cell});
        }
    };
    load(items);
    for (bool shrinks = true; std::exchange(shrinks, false);) {
        m_board.score();
        for (const Cell house : std::vector(m_board.houses())) {
            if (!m_board.isContent(house)) {
                clear({PieceSet::house, house});
                for (const Cell cell : m_pieces[PieceSet::house].cells) {
                    m_board.place({m_pieces.fillers.front(), house + cell});
                }
                shrinks = true;
            }
        }
    }
    m_board.keep();
    const Board::Score whole = m_board.score();
    std::vector<Item> spare = m_board.items();
    std::ranges::stable_sort(spare, std::greater(),
                             [&](Item item) { return m_pieces[item.piece].cost; });
    for (const Item item : spare) {
        clear(item);
        if (const Board::Score score = m_board.score();
            score.houses < whole.houses || score.faults > whole.faults) {
            m_board.undo();
        }
        m_board.keep();
    }
    return m_board.items();
}

} // namespace roam::zeus
