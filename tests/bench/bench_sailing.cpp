/// \file
/// Times whole sailing commands, the race engine on one core beside its baselines, and the chart at
/// 1600 x 900.

#include "app/render/map_painter.h"
#include "core/base/random.h"
#include "core/base/split.h"
#include "core/modules/sail/fleet/fleet.h"
#include "core/modules/sail/sail_module.h"
#include "core/registry/built_in_registry.h"
#include "core/sim/assets.h"
#include "tests/bench/measure.h"
#include "tests/bench/program_cost.h"
#include "tests/core/modules/sail/plain_search.h"

#include <QGuiApplication>
#include <QPainter>

#include <geos_c.h>

namespace {

using namespace roam;
using namespace roam::bench;
using namespace roam::sail;
using namespace std::chrono_literals;

/// The Breton coast, in unprojected longitude and latitude.
constexpr Box brittany{{-5.5, 47.5}, {-3.5, 49}};

LatLon waterOffBrittany(const Coast& coast, RandomStream& random, double withinNm)
{
    for (;;) {
        const LatLon place{random.real(brittany.min.y, brittany.max.y),
                           random.real(brittany.min.x, brittany.max.x)};
        if (coast.isWater(place) && distanceToShoreNm(coast, place).value_or(99) < withinNm) {
            return place;
        }
    }
}

/// Reports the cost of a command that ends in an option, with two values for that, and their ratio.
void compareCommands(const std::string& command, const std::string& baseline,
                     const std::string& value, double targetRatio)
{
    const auto costWith = [&](const std::string& last) {
        std::vector words{QCoreApplication::applicationDirPath().toStdString() + "/roamscope-cli"};
        for (const std::string_view word : splitAt(command, " ")) {
            words.emplace_back(word);
        }
        words.push_back(last);
        const Cost cost = costOf(15, words);
        reportCost(last, cost);
        return cost.seconds;
    };
    heading(command);
    const double baselineS = costWith(baseline);
    report("  times as long", costWith(value) / baselineS, "", Goal::AtMost, targetRatio);
}

void timeCommands()
{
    compareCommands("coast --from 48.34,-4.57 --to 48.37,-4.57 --resolution", "crude", "full", 3);
    compareCommands("sail --polar racer --wind 15@270 --from 47,-8 --waypoint 46,-40 --for 24h "
                    "--step 1s --coast none --pilot",
                    "heading:250", "vbvmg", 2);
}

void timeWholeCoast()
{
    heading("The full coast");
    const double heapBeforeMib = heapMib();
    std::shared_ptr<const Coast> coast;
    report("Opening it", secondsOf([&] {
               coast = loadCoast(*builtInRegistry().makeAssets(), Resolution::Full).value();
           }),
           "s");
    report("Reading and indexing every bin", secondsOf([&] {
               for (const Tile bin : coast->shores().binsIn({{0, -90}, {359.5, 90}})) {
                   coast->isWater(fromLonLat(coast->shores().toLonLat(bin, {1, 1})));
               }
           }),
           "s", Goal::AtMost, 1);
    report("Heap with every bin", heapMib() - heapBeforeMib, "MiB", Goal::AtMost, 250);
}

void timeVbvmg(const Polar& polar, int plans)
{
    RandomStream random;
    std::vector<Wind> winds(plans);
    std::ranges::generate(winds, [&] { return Wind{random.real(2, 40), random.real(0, 360)}; });
    const auto plansPerSecond = [&](int runs, std::vector<int>& offsets, const auto& search) {
        offsets.resize(winds.size());
        return plans / medianSecondsOf(runs, [&] {
                   std::ranges::transform(winds, offsets.begin(),
                                          [&](const Wind& wind) { return search(polar, wind, 0); });
               });
    };
    std::vector<int> offsets;
    const double rate = plansPerSecond(51, offsets, [](const auto&... arguments) {
        return bestTwoLegPlan(arguments...).steered.offsetDeg;
    });
    report("VBVMG by the convex hull", rate, "a second");
    report("  times the 4,800 a second of VLM's library", rate / 4800, "", Goal::AtLeast, 400);
    const auto speedUpOver = [&](std::string_view name, const auto& search) {
        std::vector<int> theirs;
        const double theirRate = plansPerSecond(3, theirs, search);
        report(name, theirRate, "a second");
        if (theirs != offsets) {
            qFatal("The headings differ");
        }
        return rate / theirRate;
    };
    report("  times as fast, with the same headings",
           speedUpOver("By trying every pair", test::plainVbvmgOffset), "", Goal::AtLeast, 400);
    report("  times as fast, with the same headings",
           speedUpOver("The same, with tables of speeds and sines", test::tabledVbvmgOffset), "");
}

GEOSGeometry* geosLine(const std::vector<Point>& points)
{
    return GEOSGeom_createLineString(
        GEOSCoordSeq_copyFromBuffer(&points.front().x, static_cast<unsigned>(points.size()), 0, 0));
}

/// GEOS is given only this region's shores, which favours it.
GEOSGeometry* geosShores(const BinnedShores& shores)
{
    std::vector<GEOSGeometry*> lines;
    for (const Tile bin : shores.binsIn(brittany.grown(0.1))) {
        for (const BinnedShores::Piece& piece : shores.piecesIn(bin)) {
            std::vector<Point> points;
            for (const BinnedShores::Vertex vertex : shores.verticesOf(bin, piece)) {
                points.push_back(shores.toLonLat(bin, vertex.point()));
            }
            lines.push_back(geosLine(points));
        }
    }
    return GEOSGeom_createCollection(GEOS_MULTILINESTRING, lines.data(),
                                     static_cast<unsigned>(lines.size()));
}

void timeCrossings(const Coast& coast, int stepCount)
{
    initGEOS(nullptr, nullptr);
    GEOSGeometry* shores = geosShores(coast.shores());
    const GEOSPreparedGeometry* prepared = GEOSPrepare(shores);
    RandomStream random;
    std::vector<std::pair<LatLon, LatLon>> steps;
    std::vector<GEOSGeometry*> lines;
    for (int i = 0; i < stepCount; ++i) {
        const LatLon from = waterOffBrittany(coast, random, 2);
        const LatLon to = stepFrom(from, random.real(0, 360), 1);
        steps.emplace_back(from, to);
        lines.push_back(geosLine({{from.lon, from.lat}, {to.lon, to.lat}}));
    }
    std::ptrdiff_t hits = 0;
    std::ptrdiff_t geosHits = 0;
    const double oursS = medianSecondsOf(21, [&] {
        hits = std::ranges::count_if(steps, [&](const auto& step) {
            return coast.firstHit(step.first, step.second).has_value();
        });
    });
    const double geosS = medianSecondsOf(21, [&] {
        geosHits = std::ranges::count_if(lines, [&](const GEOSGeometry* line) {
            return GEOSPreparedIntersects(prepared, line) == 1;
        });
    });
    const auto count = static_cast<double>(steps.size());
    report("Steps of 1 nm near the shore, GEOS prepared intersects", count / geosS, "a second");
    report("The same, to their first crossing", count / oursS, "a second");
    report(hits == geosHits ? "  times as fast, with the same hits" : "  WITH OTHER HITS",
           geosS / oursS, "", Goal::AtLeast, 2);
    std::ranges::for_each(lines, GEOSGeom_destroy);
    GEOSPreparedGeom_destroy(prepared);
    GEOSGeom_destroy(shores);
    finishGEOS();
}

/// Boats off Brittany that sail away from it, towards two gates.
Scene fleetScene(const std::shared_ptr<const Assets>& assets, const Coast& coast, PilotMode mode,
                 int boats)
{
    RandomStream random;
    RaceDesign design{.rules = {.updateS = 60, .coast = Resolution::Full},
                      .weather = {.fromDeg = 340},
                      .gates = {{.from = {47, -5.6}, .to = Place{49, -5.6}},
                                {.from = {44, -20}, .to = Place{46, -20}}}};
    while (std::ssize(design.boats) < boats) {
        const LatLon at = waterOffBrittany(coast, random, 15);
        const double headingDeg = random.real(220, 280);
        if (!coast.firstHit(at, stepFrom(at, headingDeg, 100))) {
            design.boats.push_back({.number = design.unusedBoatNumber(),
                                    .at = Place{at.lat, at.lon},
                                    .pilot = {mode, headingDeg}});
        }
    }
    Scene scene(builtInRegistry());
    scene.frame.kind = MapKind::Chart;
    scene.assets = assets;
    scene.setDesign(std::move(design));
    return scene;
}

void runFleet(Fleet& fleet, const Scene& scene, int updates)
{
    Recorder recorder;
    for (Tick now = 0; updates > 0; --updates) {
        now = fleet.nextDue(scene, now);
        fleet.advance(scene, now, recorder);
    }
}

void timeUpdates(const Scene& scene, int boats)
{
    constexpr int updates = 400;
    std::vector<double> runs(5);
    std::ranges::generate(runs, [&] {
        Recorder recorder;
        Fleet fleet(scene, recorder);
        return secondsOf([&] { runFleet(fleet, scene, updates); });
    });
    const double seconds = percentile(runs, 0.5);
    report("Heading-mode updates, with coast, gates and tracks", updates * boats / seconds / 1e6,
           "million/s", Goal::AtLeast, 4);
}

void timePanning(const Scene& scene)
{
    constexpr int updates = 120;
    constexpr QSize size(1600, 900);
    Recorder recorder;
    Fleet fleet(scene, recorder);
    runFleet(fleet, scene, updates);
    const std::optional<Backdrop> backdrop = sailModule().backdrop(scene);
    const std::vector<Overlay> overlays = sailModule().overlays(scene);
    render::MapPainter map;
    QImage image(size, QImage::Format_RGB32);
    std::vector<double> frames;
    for (int frame = 0; frame < 240; ++frame) {
        const render::Projection view{.frame = scene.frame,
                                      .centre = scene.frame.toMap({48.2, -5.5 + frame * 0.008}),
                                      .pixelsPerUnit = 380,
                                      .size = size};
        frames.push_back(secondsOf([&] {
            DrawList list;
            for (const Overlay& overlay : overlays) {
                if (overlay.shown != Overlay::Shown::OnRequest) {
                    overlay.draw(
                        {scene, fleet, updates * fleet.race().rules().updateTicks() + frame},
                        view.viewport(), list);
                }
            }
            QPainter painter(&image);
            map.paintGround(painter, view, scene, backdrop,
                            frame == 0 ? std::chrono::milliseconds::max() : 4ms);
            map.paint(painter, view, list, 0);
        }));
    }
    report("Panning the chart with VBVMG boats, median frame", percentile(frames, 0.5) * 1000, "ms",
           Goal::AtMost, 16.7);
    report("  95th percentile", percentile(frames, 0.95) * 1000, "ms");
}

} // namespace

int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    timeCommands(); // First, while this process is smaller than they are.
    timeWholeCoast();
    const std::shared_ptr<const Assets> assets = builtInRegistry().makeAssets();
    const std::shared_ptr<const Coast> coast = loadCoast(*assets, Resolution::Full).value();
    for (const int boats : {1000, 10'000}) {
        heading(fmt::format("{} boats", boats));
        timeVbvmg(*assets->load<Polar>(RaceDesign().polar.file).value(), boats);
        timeCrossings(*coast, 5 * boats);
        timeUpdates(fleetScene(assets, *coast, PilotMode::Heading, boats), boats);
        timePanning(fleetScene(assets, *coast, PilotMode::Vbvmg, boats));
    }
}
