#include "core/sim/player_commands.h"

#include "core/base/range.h"
#include "core/base/text.h"
#include "core/sim/check_result_of.h"
#include "core/world/path_finding.h"

namespace roam {
namespace {

constexpr int maxSteerTiles = 4096;
constexpr std::size_t maxWaypoints = 4096;

/// The last position on the straight line from `from` to `to` that can be reached from `standing`,
/// which is on that line. The tile under `standing` is always allowed, so that someone who was
/// built over can walk out.
///
/// The line is tested at fixed strides from its start. A part of a clear line is then clear too,
/// however closely it passes a corner.
SubtilePosition lastClearPosition(const auto& isPassable, SubtilePosition from, SubtilePosition to,
                                  SubtilePosition standing)
{
    constexpr std::int64_t stride = SubtilePosition::perTile / 8;
    const auto wayTo = [&](SubtilePosition position) -> std::int64_t {
        return std::max(std::abs(position.x - from.x), std::abs(position.y - from.y));
    };
    const auto isClear = [&](Tile tile) { return tile == standing.tile() || isPassable(tile); };
    const std::int64_t length = wayTo(to);
    SubtilePosition reached = standing;
    for (std::int64_t way = wayTo(standing); way < length;) {
        way = std::min((way / stride + 1) * stride, length);
        const SubtilePosition next{from.x + static_cast<int>((to.x - from.x) * way / length),
                                   from.y + static_cast<int>((to.y - from.y) * way / length)};
        // The tiles on both sides of a corner count, so that no corner is cut.
        for (const Tile tile : TileRect::spanning(reached.tile(), next.tile())) {
            if (!isClear(tile)) {
                return reached;
            }
        }
        reached = next;
    }
    return to;
}

SubtilePosition lastClearPosition(const World& world, SubtilePosition from, SubtilePosition to)
{
    return lastClearPosition([&](Tile tile) { return world.isWalkable(tile); }, from, to, from);
}

/// Adds the way to `goal`, with no more turns than the obstacles force. False if there is none.
bool extendRoute(const World& world, std::vector<SubtilePosition>& route, SubtilePosition goal)
{
    if (lastClearPosition(world, route.back(), goal) != goal) {
        const PathRules rules{
            [&](Tile tile) { return world.isWalkable(tile) ? std::optional(1) : std::nullopt; }};
        const std::vector<Tile> path = findPath(route.back().tile(), goal.tile(), rules);
        if (path.empty()) {
            return false;
        }
        for (std::size_t i = 1; i <= path.size(); ++i) {
            const SubtilePosition next =
                i < path.size() ? SubtilePosition::centreOf(path[i]) : goal;
            if (lastClearPosition(world, route.back(), next) != next) {
                route.push_back(SubtilePosition::centreOf(path[i - 1]));
            }
        }
    }
    route.push_back(goal);
    return true;
}

CheckResult checkStanding(const World& world, Tile tile)
{
    if (world.isWalkable(tile)) {
        return {};
    }
    if (!world.isOnMap(tile)) {
        return CheckResult::refuse(msg("The player cannot leave the map"), {tile});
    }
    if (world.building.at(tile).id != structure::none) {
        return CheckResult::refuse(msg("The player cannot stand in a building"), {tile});
    }
    const Land land = world.land.at(tile);
    return CheckResult::refuse(isWater(land)         ? msg("The player cannot stand on water")
                               : land == Land::Marsh ? msg("The player cannot stand in a marsh")
                                                     : msg("The player cannot stand on rock"),
                               {tile});
}

tl::expected<std::vector<SubtilePosition>, CheckResult> planRoute(const Scene& scene,
                                                                  const WalkPlayer& walk)
{
    if (!scene.player) {
        return tl::unexpected(
            CheckResult::refuse(msg("There is no player yet: place one with Teleport")));
    }
    if (walk.waypoints.size() > maxWaypoints) {
        return tl::unexpected(
            CheckResult::refuse(msg("A path has at most %1 waypoints", maxWaypoints)));
    }
    std::vector<SubtilePosition> route{scene.player->positionAt(scene.tick)};
    for (const Tile waypoint : walk.waypoints) {
        if (CheckResult checkResult = checkStanding(scene.world, waypoint); !checkResult) {
            return tl::unexpected(std::move(checkResult));
        }
        if (!extendRoute(scene.world, route, SubtilePosition::centreOf(waypoint))) {
            return tl::unexpected(
                CheckResult::refuse(msg("There is no way there on foot"), {waypoint}));
        }
    }
    if (walk.loops && !extendRoute(scene.world, route, route.front())) {
        return tl::unexpected(CheckResult::refuse(msg("There is no way back on foot")));
    }
    return route;
}

void setRoute(Scene& scene, std::vector<SubtilePosition> route, bool loops = false)
{
    const int speed = scene.player.value_or(Player{}).speed;
    scene.player = Player{std::move(route), scene.tick, speed, loops};
}

Proposal proposeWalk(const Scene& scene, WalkPlayer walk)
{
    Proposal proposal{walk};
    if (const auto route = planRoute(scene, walk)) {
        std::vector<Point> line;
        double tiles = 0;
        for (const SubtilePosition position : *route) {
            tiles += line.empty() ? 0 : (position.point() - line.back()).length();
            line.push_back(position.point());
        }
        proposal.ghost.shapes({.stroke = colours::white, .width = 2, .dashed = true}).line(line);
        proposal.ghost.markers.push_back({line.back(), Glyph::Ring, colours::white});
        proposal.hint = msg("%1 m", decimal(tiles * scene.frame.tileM, 0));
    }
    return proposal;
}

/// A drawn path as waypoints a few tiles apart, leaving out those that cannot be stood on.
std::vector<Tile> waypointsAlong(const World& world, const std::vector<Point>& points)
{
    constexpr double spacingTiles = 2;
    std::vector<Tile> waypoints;
    for (const Point point : points) {
        const Tile tile = Tile::containing(point);
        if (world.isWalkable(tile) &&
            (waypoints.empty() || (point - waypoints.back().centre()).length() >= spacingTiles)) {
            waypoints.push_back(tile);
        }
    }
    return waypoints.empty() ? std::vector{Tile::containing(points.back())} : waypoints;
}

} // namespace

CheckResult WalkPlayer::check(const Scene& scene) const
{
    const auto route = planRoute(scene, *this);
    return route ? CheckResult() : route.error();
}

void WalkPlayer::apply(Scene& scene) const
{
    setRoute(scene, *planRoute(scene, *this), loops);
}

CheckResult SteerPlayer::check(const Scene& scene) const
{
    if (!TileRect{-1, -1, 3, 3}.contains(step)) {
        return CheckResult::refuse(msg("Each part of a step is -1, 0 or 1"));
    }
    return WalkPlayer().check(scene);
}

void SteerPlayer::apply(Scene& scene) const
{
    constexpr int reach = maxSteerTiles * SubtilePosition::perTile;
    const SubtilePosition from = scene.player->positionAt(scene.tick);
    const SubtilePosition far{from.x + step.x * reach, from.y + step.y * reach};
    setRoute(scene, {from, lastClearPosition(scene.world, from, far)});
}

CheckResult TeleportPlayer::check(const Scene& scene) const
{
    return checkStanding(scene.world, to);
}

void TeleportPlayer::apply(Scene& scene) const
{
    setRoute(scene, {SubtilePosition::centreOf(to)});
}

CheckResult SetPlayerSpeed::check(const Scene& scene) const
{
    return scene.player ? checkResultOf(checkWithin(speed, 1, Player::fastest, "speed"))
                        : WalkPlayer().check(scene);
}

void SetPlayerSpeed::apply(Scene& scene) const
{
    Player& player = *scene.player;
    if (scene.tick > player.since) {
        std::vector<SubtilePosition> route = player.routeFrom(scene.tick);
        if (player.loops) {
            // What has been walked of this lap now comes last.
            route.insert(route.end(), player.route.begin() + 1,
                         player.route.end() - std::ssize(route) + 1);
            route.push_back(route.front());
        }
        setRoute(scene, std::move(route), player.loops);
    }
    player.speed = speed;
}

void keepPlayerClear(Scene& scene, const World& before)
{
    const World& world = scene.world;
    if (!scene.player ||
        (world.land.isSame(before.land) && world.building.isSame(before.building))) {
        return;
    }
    const auto isNotNewlyBlocked = [&](Tile tile) {
        return world.isWalkable(tile) || !before.isWalkable(tile);
    };
    std::vector<SubtilePosition> ahead = scene.player->routeFrom(scene.tick);
    const SubtilePosition legStart = scene.player->route[scene.player->route.size() - ahead.size()];
    if (scene.player->loops) {
        ahead.insert(ahead.end(), scene.player->route.begin() + 1, scene.player->route.end());
    }
    for (std::size_t i = 1; i < ahead.size(); ++i) {
        const SubtilePosition from = i == 1 ? legStart : ahead[i - 1];
        if (const SubtilePosition last =
                lastClearPosition(isNotNewlyBlocked, from, ahead[i], ahead[i - 1]);
            last != ahead[i]) {
            ahead[i] = last;
            ahead.resize(i + 1);
            setRoute(scene, std::move(ahead));
            return;
        }
    }
}

Status checkPlayer(const Player& player, const World& world)
{
    if (player.route.empty()) {
        return fail(msg("needs at least one position"), "route");
    }
    for (const SubtilePosition position : player.route) {
        if (!world.contains(position.tile())) {
            return fail(msg("tile %1 is off the map", position.tile().text()), "route");
        }
    }
    return checkWithin(player.speed, 1, Player::fastest, "speed").and_then([&] {
        return checkWithin(player.since, 0, longestRun, "since");
    });
}

std::vector<Form> playerForms(const Scene& scene)
{
    constexpr double stepTilesS = 1.0 * ticksPerSecond / SubtilePosition::perTile;
    if (!scene.player || scene.isDrivenByReplay()) {
        return {};
    }
    const auto change = [](double tilesS) {
        return SetPlayerSpeed{static_cast<int>(std::lround(tilesS / stepTilesS))};
    };
    return {{"player",
             msg("Player"),
             {Setting::real("speed_tiles_s", msg("Speed"), scene.player->speed * stepTilesS, 0.23,
                            Player::fastest * stepTilesS, 2, change)
                  .withUnit(msg("tiles/s"))
                  .withTip(msg("It is rounded to a whole number of 256ths of a tile a tick."))}}};
}

std::vector<Brush> playerBrushes()
{
    return {
        {.id = "player.walk",
         .label = msg("Walk"),
         .group = msg("Player"),
         .tip = msg("Click to walk there, or drag to draw a path. The arrow keys steer too."),
         .thumbnail = Icon{"geo-alt"},
         .gesture = Gesture::Paint,
         .alwaysLive = true,
         .propose =
             [](const Scene& scene, const Stroke& stroke) {
                 return proposeWalk(scene, {waypointsAlong(scene.world, stroke.points)});
             }},
        {.id = "player.loop",
         .label = msg("Loop"),
         .group = msg("Player"),
         .tip = msg("Drag a path that the player walks round again and again."),
         .thumbnail = Icon{"arrow-repeat"},
         .gesture = Gesture::Paint,
         .alwaysLive = true,
         .propose =
             [](const Scene& scene, const Stroke& stroke) {
                 return proposeWalk(scene, {waypointsAlong(scene.world, stroke.points), true});
             }},
        {.id = "player.teleport",
         .label = msg("Teleport"),
         .group = msg("Player"),
         .tip = msg("Put the player here at once."),
         .thumbnail = Sprite{.figure = Figure::Player, .headingDeg = 180},
         .alwaysLive = true,
         .propose =
             [](const Scene&, const Stroke& stroke) {
                 Proposal proposal{TeleportPlayer{stroke.lastTile()}};
                 proposal.ghost.sprites.push_back({.figure = Figure::Player,
                                                   .at = stroke.lastTile().centre(),
                                                   .headingDeg = 180});
                 return proposal;
             }},
    };
}

} // namespace roam
