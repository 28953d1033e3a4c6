/// \file
/// Times the race engine on one core, beside its baselines, and the chart at 1600 x 900.

#include "app/render/map_painter.h"
#include "core/base/random.h"
#include "core/modules/sail/fleet/fleet.h"
#include "core/modules/sail/sail_module.h"
#include "core/registry/built_in_registry.h"
#include "core/sim/assets.h"
#include "tests/bench/measure.h"
#include "tests/core/modules/sail/plain_search.h"

#include <QGuiApplication>
#include <QPainter>

#include <geos_c.h>
#include <sys/resource.h>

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

std::shared_ptr<const Coast> timeLoading(const Assets& assets)
{
    std::shared_ptr<const Coast> coast;
    report("Full coast, read and indexed",
           secondsOf([&] { coast = loadCoast(assets, Resolution::Full).value(); }), "s",
           Goal::AtMost, 1);
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    report("Peak memory of the process by then", static_cast<double>(usage.ru_maxrss) / 1024, "MiB",
           Goal::AtMost, 250);
    return coast;
}

void timeVbvmg(const Polar& polar, int plans)
{
    RandomStream random;
    std::vector<Wind> winds(plans);
    std::ranges::generate(winds, [&] { return Wind{random.real(2, 40), random.real(0, 360)}; });
    std::vector<int> quick(winds.size());
    std::vector<int> plain(winds.size());
    const double quickS = medianSecondsOf(51, [&] {
        std::ranges::transform(winds, quick.begin(), [&](const Wind& wind) {
            return bestTwoLegPlan(polar, wind, 0).steered.offsetDeg;
        });
    });
    const double plainS = medianSecondsOf(3, [&] {
        std::ranges::transform(winds, plain.begin(), [&](const Wind& wind) {
            return test::plainVbvmgOffset(polar, wind, 0);
        });
    });
    const auto count = static_cast<double>(winds.size());
    report("VBVMG by trying every pair (VLM does 4,800)", count / plainS, "a second");
    report("VBVMG by the convex hull", count / quickS, "a second", Goal::AtLeast, 480'000);
    report(quick == plain ? "  times as fast, with the same headings" : "  WITH OTHER HEADINGS",
           plainS / quickS, "", Goal::AtLeast, 100);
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
        for (const BinnedShores::Piece& piece : shores.piecesOf(shores.bin(bin))) {
            std::vector<Point> points;
            for (const BinnedShores::Vertex vertex : shores.verticesOf(piece)) {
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
    const std::shared_ptr<const Assets> assets = builtInRegistry().makeAssets();
    const std::shared_ptr<const Coast> coast = timeLoading(*assets);
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    for (const int boats : {1000, 10'000}) {
        heading(fmt::format("{} boats", boats));
        timeVbvmg(*assets->load<Polar>(RaceDesign().polar.file).value(), boats);
        timeCrossings(*coast, 5 * boats);
        timeUpdates(fleetScene(assets, *coast, PilotMode::Heading, boats), boats);
        timePanning(fleetScene(assets, *coast, PilotMode::Vbvmg, boats));
    }
}
