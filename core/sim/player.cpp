#include "core/sim/player.h"

namespace roam {
namespace {

std::int64_t distance(SubtilePosition a, SubtilePosition b)
{
    return std::llround(Point{1.0 * b.x - a.x, 1.0 * b.y - a.y}.length());
}

/// Where on its route a player is: `along` of the `length` from position `leg` to the next.
struct Progress {
    std::size_t leg = 0;
    std::int64_t along = 0;
    std::int64_t length = 0; ///< 0 at the route's end.
};

Progress progressAt(const Player& player, Tick tick)
{
    const std::vector<SubtilePosition>& route = player.route;
    std::int64_t walked = std::max<Tick>(0, tick - player.since) * player.speed;
    if (player.loops) {
        std::int64_t lap = 0;
        for (std::size_t i = 1; i < route.size(); ++i) {
            lap += distance(route[i - 1], route[i]);
        }
        walked %= std::max<std::int64_t>(lap, 1);
    }
    for (std::size_t leg = 0; leg + 1 < route.size(); ++leg) {
        const std::int64_t length = distance(route[leg], route[leg + 1]);
        if (walked < length) {
            return {leg, walked, length};
        }
        walked -= length;
    }
    return {route.size() - 1};
}

} // namespace

SubtilePosition Player::positionAt(Tick tick) const
{
    const auto [leg, along, length] = progressAt(*this, tick);
    if (length == 0) {
        return route[leg];
    }
    const auto between = [&](int from, int to) {
        return from + static_cast<int>((to - from) * along / length);
    };
    return {between(route[leg].x, route[leg + 1].x), between(route[leg].y, route[leg + 1].y)};
}

Point Player::facingAt(Tick tick) const
{
    if (route.size() < 2) {
        return {1, 1};
    }
    const std::size_t leg = std::min(progressAt(*this, tick).leg, route.size() - 2);
    return route[leg + 1].point() - route[leg].point();
}

bool Player::isMovingAt(Tick tick) const
{
    return progressAt(*this, tick).length > 0;
}

std::vector<SubtilePosition> Player::routeFrom(Tick tick) const
{
    const auto leg = static_cast<std::ptrdiff_t>(progressAt(*this, tick).leg);
    std::vector<SubtilePosition> ahead(route.begin() + leg, route.end());
    ahead.front() = positionAt(tick);
    return ahead;
}

} // namespace roam
