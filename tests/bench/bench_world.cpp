// The 714 km world: its first picture, every zoom, a long crossing, and the large container.

#include "app/render/map_painter.h"
#include "core/base/random.h"
#include "core/document/open.h"
#include "core/engine/history/timeline.h"
#include "core/registry/built_in_registry.h"
#include "core/world/block_source.h"
#include "tests/bench/measure.h"

#include <QFileInfo>
#include <QGuiApplication>
#include <QPainter>
#include <QTemporaryDir>

#include <sys/resource.h>

using namespace roam;
using namespace roam::bench;
using namespace std::chrono_literals;

namespace {

constexpr QSize window(1600, 900);

class View {
public:
    /// Makes ground for at most `budget`. True once all of it is sharp.
    bool paint(const Scene& scene, Point centre, double zoom,
               std::chrono::milliseconds budget = std::chrono::milliseconds::max())
    {
        QPainter painter(&m_image);
        return m_painter.paintGround(
            painter,
            {.frame = scene.frame, .centre = centre, .pixelsPerUnit = zoom, .size = window}, scene,
            std::nullopt, budget);
    }

private:
    render::MapPainter m_painter;
    QImage m_image{window, QImage::Format_RGB32};
};

void overviewAndZoom()
{
    View view;
    Scenario world;
    double zoom = 0;
    report("Opening to the whole world's overview, sharp", secondsOf([&] {
               world = openScenario(builtInRegistry(), "example:open-world").value();
               zoom = 0.5 * window.width() / world.scene.world.width;
               view.paint(world.scene, world.scene.world.bounds().box().centre(), zoom);
           }),
           "s", Goal::AtMost, 2);

    const Point player = world.scene.player->positionAt(0).point();
    std::vector<double> frames;
    while ((zoom *= 1.25) < 64) {
        for (bool sharp = false; !sharp;) {
            frames.push_back(
                1000 * secondsOf([&] { sharp = view.paint(world.scene, player, zoom, 6ms); }));
        }
    }
    report("Zooming from there to single tiles: median frame", percentile(frames, 0.5), "ms",
           Goal::AtMost, 16);
    report("Zooming from there to single tiles: longest frame", percentile(frames, 1), "ms",
           Goal::AtMost, 25);

    // With no pause, and with nothing painted yet of what comes into view.
    View another;
    another.paint(world.scene, player, zoom);
    frames.clear();
    while ((zoom /= 1.05) * world.scene.world.width > 0.5 * window.width()) {
        frames.push_back(1000 * secondsOf([&] { another.paint(world.scene, player, zoom, 6ms); }));
    }
    report("Zooming out again in one movement: median frame", percentile(frames, 0.5), "ms",
           Goal::AtMost, 16);
    report("Zooming out again in one movement: longest frame", percentile(frames, 1), "ms",
           Goal::AtMost, 25);
}

/// The route of 100 km along x that has the most land, since land costs the most.
Player landRoute(const World& world)
{
    constexpr int lengthTiles = 100'000;
    constexpr int stepTiles = 5000;
    const auto landAlong = [&](Tile from) {
        int land = 0;
        for (int x = from.x; x <= from.x + lengthTiles; x += stepTiles) {
            land += world.generator()->sample(Tile{x, from.y}.centre(), 0).altitude > 0 ? 1 : 0;
        }
        return land;
    };
    std::vector<Tile> starts;
    for (const Tile step :
         TileRect{0, 0, (world.width - lengthTiles) / stepTiles, world.height / stepTiles}) {
        starts.push_back({step.x * stepTiles, step.y * stepTiles});
    }
    const Tile from = std::ranges::max(starts, {}, landAlong);
    return {.route = {SubtilePosition::centreOf(from),
                      SubtilePosition::centreOf(from + Tile{lengthTiles, 0})},
            .speed = SubtilePosition::perTile};
}

/// As the window does it: with history, and with the ground drawn round the player. Each lane is
/// 100 km, and 2 km from the one before.
void crossing(int runningModules)
{
    heading(fmt::format("A crossing of {} km", 100 * runningModules));
    Scenario world = openScenario(builtInRegistry(), "example:open-world").value();
    world.scene.player = landRoute(world.scene.world);
    for (std::vector<SubtilePosition>& route = world.scene.player->route;
         std::ssize(route) < 2L * runningModules;) {
        const int y = route.back().y + 2000 * SubtilePosition::perTile;
        route.insert(route.end(), {{route.back().x, y}, {route.end()[-2].x, y}});
    }
    Timeline timeline{Revision(world)};
    View view;
    const double seconds = secondsOf([&] {
        while (world.scene.player->isMovingAt(timeline.tick())) {
            timeline.seek(timeline.tick() + 250L * runningModules);
            view.paint(world.scene, world.scene.player->positionAt(timeline.tick()).point(), 2);
        }
    });
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    report("Time", seconds, "s");
    report("Animals made", *timeline.now().system("fauna")->summary()["animals"].number(), "");
    report("Blocks evicted", world.scene.world.blockSource()->cache().usage().evictions, "");
    report("Peak memory of the process", usage.ru_maxrss / 1024.0, "MiB", Goal::AtMost, 512);
}

void container()
{
    heading("The large container");
    constexpr TileRect area{350'208, 350'208, 4096, 4096};
    Scenario world = openScenario(builtInRegistry(), "example:open-world").value();
    RandomStream random{1};
    for (const Tile tile : area) {
        world.scene.world.land.set(tile, static_cast<Land>(random.below(5)));
    }
    const QTemporaryDir folder;
    const QString path = folder.filePath("world.roamdb");
    report("Saving 4096 x 4096 tiles of random land as .roamdb",
           secondsOf([&] { saveScenario(world, path.toStdString()); }), "s");
    report("Its size", QFileInfo(path).size() / 1e6, "MB");
    report("Opening it",
           secondsOf([&] { world = openScenario(builtInRegistry(), path.toStdString()).value(); }),
           "s");
    report("Saving it again", secondsOf([&] { saveScenario(world, path.toStdString()); }), "s");
}

} // namespace

int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    overviewAndZoom();
    crossing(1);
    crossing(10);
    container();
}
