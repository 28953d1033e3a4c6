#include "core/modules/city/caesar3/routes.h"

namespace roam::caesar3 {
namespace {

/// Numbers `from` 1, and each other tile by its distance across sides, as far as `to`.
Grid<std::uint16_t> numberTiles(const Ground& ground, Tile from, Tile to)
{
    constexpr int maxNumber = 997;
    Grid<std::uint16_t> numbers(ground.bounds());
    const std::array offsets{numbers.offsetOf(0), numbers.offsetOf(2), numbers.offsetOf(4),
                             numbers.offsetOf(6)};
    const int goal = numbers.indexOf(to);
    std::vector<int> queue{numbers.indexOf(from)};
    numbers[from] = 1;
    for (std::size_t done = 0;
         done < queue.size() && numbers[goal] == 0 && numbers[queue[done]] < maxNumber; ++done) {
        const int here = queue[done];
        for (const int offset : offsets) {
            if (numbers[here + offset] == 0 && ground.has(here + offset, terrain::Routable)) {
                numbers[here + offset] = numbers[here] + 1;
                queue.push_back(here + offset);
            }
        }
    }
    return numbers;
}

/// Towards the lowest of the eight neighbours: on a tie `preferred`, or else the first.
Direction stepBack(const Grid<std::uint16_t>& numbers, Tile tile, Direction preferred)
{
    // Taking 1 makes a tile with no number the highest.
    const auto rank = [&](Direction way) -> std::uint16_t {
        return numbers[tile + steps[way]] - 1;
    };
    const Direction lowest = std::ranges::min(std::views::iota(0, directionCount), {}, rank);
    return rank(preferred) == rank(lowest) ? preferred : lowest;
}

} // namespace

Route findRoute(const Ground& ground, Tile from, Tile to)
{
    const Grid<std::uint16_t> numbers = numberTiles(ground, from, to);
    if (from == to || numbers[to] == 0) {
        return nullptr;
    }
    std::string digits;
    for (Tile tile = to; tile != from;) {
        const Direction back = stepBack(numbers, tile, bearing(tile, from));
        digits += static_cast<char>('0' + opposite(back));
        tile = tile + steps[back];
    }
    std::ranges::reverse(digits);
    return digits.size() <= maxRouteSteps ? std::make_shared<const std::string>(std::move(digits))
                                          : nullptr;
}

Route RouteCache::find(const Ground& ground, Tile from, Tile to) const
{
    const int key = ((from.y * maxMapTiles + from.x) * maxMapTiles + to.y) * maxMapTiles + to.x;
    std::unique_lock lock(m_mutex);
    if (const auto found = m_routes.find(key); found != m_routes.end()) {
        return found->second;
    }
    lock.unlock();
    Route route = findRoute(ground, from, to);
    lock.lock();
    return m_routes.try_emplace(key, std::move(route)).first->second;
}

} // namespace roam::caesar3
