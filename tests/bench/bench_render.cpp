/// \file
/// Times the map painter at 1600 x 900 on a town of 3,000 buildings and 5,000 walkers, all in view.

#include "app/render/art/sprite_key.h"
#include "app/render/map_painter.h"
#include "core/base/random.h"
#include "core/sim/scene.h"
#include "tests/bench/measure.h"

#include <QGuiApplication>
#include <QPainter>

namespace {

using namespace roam;
using namespace roam::bench;
using namespace std::chrono_literals;

constexpr QSize viewSize(1600, 900);
constexpr Point middle{128, 128};
constexpr double townPixelsPerUnit = 7;
constexpr std::size_t buildingCount = 3000;
constexpr int walkerCount = 5000;

struct Town {
    Scene scene;
    DrawList list;
};

render::Projection view(double pixelsPerUnit, Point centre = middle)
{
    return {.centre = centre, .pixelsPerUnit = pixelsPerUnit, .size = viewSize};
}

/// Double rows of houses and services between roads.
Town makeTown()
{
    constexpr std::array services{"fountain", "watchpost", "tax_office", "maintenance_office"};
    Town town;
    World& world = town.scene.world = *World::create(256, 256);
    RandomStream random;
    std::vector<Tile> roads;
    for (const Tile tile : world.bounds()) {
        if (!QRectF({}, viewSize).contains(view(townPixelsPerUnit).toScreen(tile.centre()))) {
            world.land.set(tile, tile.x < tile.y ? Land::Forest : Land::Water);
        } else if (tile.y % 5 == 4 || tile.x % 21 == 20) {
            world.building.set(tile, {structure::road});
            roads.push_back(tile);
        } else if (tile.y % 5 % 2 == 0 && tile.x % 21 % 2 == 0 &&
                   town.list.sprites.size() < buildingCount) {
            town.list.sprites.push_back(
                {.spriteName = random.below(10) == 0 ? services[random.below(4)] : "house",
                 .at = tile.centre() + Point{0.5, 0.5},
                 .width = 2,
                 .height = 2,
                 .variant = random.below(100)});
        }
    }
    const auto& trades = render::art::spriteNames(Figure::Walker);
    for (int index = 0; index < walkerCount; ++index) {
        const int trade = random.below(14);
        town.list.sprites.push_back(
            {.figure = Figure::Walker,
             .spriteName = std::string(trades[trade]),
             .at = roads[random.below(static_cast<int>(roads.size()))].centre(),
             .headingDeg = 45 + 90.0 * random.below(4),
             .frame = random.below(12),
             .tint = colours::category(trade)});
    }
    return town;
}

class Screen {
public:
    /// Paints one video frame, and returns the time taken in milliseconds.
    double show(const Town& town, const render::Projection& projection,
                std::chrono::milliseconds budget = 4ms)
    {
        return 1000 * secondsOf([&] {
                   QPainter painter(&m_image);
                   m_map.paintGround(painter, projection, town.scene, {}, budget);
                   m_map.paint(painter, projection, town.list, m_seconds += 1.0 / 60);
               });
    }

    /// Reports the frame times over one second, after a first frame at full quality.
    void timeFrames(std::string_view what, const Town& town, const auto& projectionAt)
    {
        show(town, projectionAt(0), std::chrono::milliseconds::max());
        std::vector<double> times(60);
        for (std::size_t frame = 0; frame < times.size(); ++frame) {
            times[frame] = show(town, projectionAt(static_cast<double>(frame) / 60));
        }
        report(fmt::format("{}: median", what), percentile(times, 0.5), "ms");
        report(fmt::format("{}: longest", what), percentile(times, 1), "ms", Goal::AtMost, 25);
    }

private:
    QImage m_image{viewSize, QImage::Format_RGB32};
    render::MapPainter m_map;
    double m_seconds = 0;
};

} // namespace

int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    const Town town = makeTown();
    const render::Projection whole = view(townPixelsPerUnit);

    report("first frame, at draft quality", Screen().show(town, whole), "ms");
    Screen screen;
    report("first frame, at full quality",
           screen.show(town, whole, std::chrono::milliseconds::max()), "ms");
    report(fmt::format("ground and {} sprites", town.list.sprites.size()),
           1000 * medianSecondsOf(120, [&] { screen.show(town, whole); }), "ms", Goal::AtMost, 6);

    screen.timeFrames("panning", town,
                      [](double time) { return view(16, middle + Point{40 * time, 0}); });
    screen.timeFrames("zooming in four times", town,
                      [](double time) { return view(7 * std::exp2(2 * time)); });
    Town precinct{.scene = town.scene};
    precinct.list.sprites = {
        {.spriteName = "sanctuary_zeus", .at = middle, .width = 16, .height = 24}};
    screen.timeFrames("zooming in on a sanctuary", precinct,
                      [](double time) { return view(50 * std::exp2(3 * time)); });
    screen.timeFrames("at 400 pixels a tile", town,
                      [](double time) { return view(400, middle + Point{time, 0}); });

    Town vast;
    vast.scene.world = *World::create(World::maxTilesAcross, World::maxTilesAcross);
    report("a million tiles across, whole and at full quality",
           Screen().show(vast, view(0.0007, vast.scene.world.bounds().box().centre()),
                         std::chrono::milliseconds::max()),
           "ms");
}
