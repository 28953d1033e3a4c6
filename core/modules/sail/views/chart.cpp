/// \file
/// The chart under the race: land, and the wind and the currents.

#include "core/modules/sail/earth/land.h"
#include "core/modules/sail/race/fleet.h"
#include "core/modules/sail/race/weather_files.h"
#include "core/modules/sail/views/drawing.h"
#include "core/modules/sail/views/views.h"
#include "core/sim/assets.h"

#include <fmt/core.h>

namespace roam::sail {
namespace {

constexpr int knotsPerBand = 5;
constexpr int windBands = 9;
constexpr double barbSpacingPx = 96;

std::vector<Point> toChart(LandShapes::Path path)
{
    for (Point& point : path) {
        point.y = -mercatorNorthing(point.y);
    }
    return path;
}

void drawLand(const Coast& coast, const Viewport& viewport, DrawList& list)
{
    const Box& view = viewport.visible;
    const Box area{{view.min.x, latitudeAtNorthing(-view.max.y)},
                   {view.max.x, latitudeAtNorthing(-view.min.y)}};
    LandShapes shapes = landShapes(coast.shores(), area, 1 / viewport.pixelsPerUnit);
    for (std::size_t level = 0; level < shapes.fills.size(); ++level) {
        ShapeBatch& batch = list.shapes({.fill = level % 2 == 0 ? landColour : seaColour});
        for (LandShapes::Path& polygon : shapes.fills[level]) {
            batch.polygon(toChart(std::move(polygon)));
        }
    }
    ShapeBatch& shorelines = list.shapes({.stroke = shorelineColour});
    for (LandShapes::Path& line : shapes.shorelines) {
        shorelines.line(toChart(std::move(line)));
    }
}

/// A grid over the view whose cells are about `sizePx` across, and which does not slide as the
/// view pans.
class Lattice {
public:
    Lattice(const Scene& scene, const Viewport& viewport, double sizePx)
        : m_size(std::exp2(std::round(std::log2(sizePx / viewport.pixelsPerUnit))))
    {
        const Box limits =
            scene.isChart() ? Box{{-1e6, -180}, {1e6, 180}} : scene.world.bounds().box();
        const auto cellAt = [&](Point point) {
            return Tile::containing(Point{std::clamp(point.x, limits.min.x, limits.max.x),
                                          std::clamp(point.y, limits.min.y, limits.max.y)} *
                                    (1 / m_size));
        };
        m_cells = TileRect::spanning(cellAt(viewport.visible.min), cellAt(viewport.visible.max));
    }

    const TileRect& cells() const { return m_cells; }
    Point centreOf(Tile cell) const { return cell.centre() * m_size; }
    Box boxOf(const TileRect& cells) const
    {
        return {cells.box().min * m_size, cells.box().max * m_size};
    }

private:
    double m_size;
    TileRect m_cells;
};

Marker barb(const MapFrame& frame, double speedKn, double fromDeg)
{
    return {.glyph = Glyph::Barb,
            .colour = frame.kind == MapKind::Chart ? Colour::rgb(0x46637c) : colours::white,
            .sizePx = 26,
            .bearingDeg = fromDeg,
            .value = speedKn};
}

void drawBarbs(const ViewContext& context, const Viewport& viewport, DrawList& list)
{
    const Race& race = context.systemAs<Fleet>().race();
    const Lattice lattice(context.scene, viewport, barbSpacingPx);
    for (const Tile cell : lattice.cells()) {
        const LatLon place = race.frame.toLatLon(lattice.centreOf(cell));
        const Wind wind = race.wind.at(place, context.tick);
        if (wind.isKnown() && race.shore->isWater(place)) {
            list.markers.push_back(
                barb(race.frame, std::copysign(wind.speedKn, place.lat), wind.fromDeg));
            list.markers.back().at = lattice.centreOf(cell);
        }
    }
}

/// The bands darken steadily over the sea, so that they can be told apart without seeing hue. They
/// avoid yellow and green, which would pass for land.
Colour bandColour(int band)
{
    constexpr std::array<std::uint32_t, windBands> ramp{
        0xffffff, 0xc4e9f0, 0x6cc6d8, 0x2f97d0, 0x3563c4, 0x5c3aa8, 0x7d1a80, 0x6e0a3c, 0x300510};
    return Colour::rgb(ramp[band]);
}

constexpr double bandOpacity = 0.5;

void drawWindSpeed(const ViewContext& context, const Viewport& viewport, DrawList& list)
{
    const Race& race = context.systemAs<Fleet>().race();
    std::array<ShapeBatch*, windBands> batches{};
    for (int band = 0; band < windBands; ++band) {
        batches[band] =
            &list.shapes({.fill = bandColour(band).withAlpha(bandOpacity), .underLand = true});
    }
    const Lattice lattice(context.scene, viewport, 18);
    const auto bandAt = [&](Tile cell) {
        const Wind wind = race.wind.at(race.frame.toLatLon(lattice.centreOf(cell)), context.tick);
        return wind.isKnown()
                   ? std::min(static_cast<int>(wind.speedKn) / knotsPerBand, windBands - 1)
                   : -1;
    };
    // Neighbouring cells of a row that are in the same band are drawn as one box.
    TileRect run;
    int runBand = -1;
    const auto endRun = [&] {
        if (runBand >= 0) {
            batches[runBand]->box(lattice.boxOf(run));
        }
    };
    for (const Tile cell : lattice.cells()) {
        const int band = bandAt(cell);
        if (band == runBand && cell.y == run.y) {
            ++run.width;
        } else {
            endRun();
            run = TileRect::of(cell);
            runBand = band;
        }
    }
    endRun();
}

std::vector<LegendEntry> windSpeedLegend()
{
    std::vector<LegendEntry> legend;
    legend.reserve(windBands);
    for (int band = 0; band < windBands; ++band) {
        const int min = band * knotsPerBand;
        // The swatch shows the colour as it looks over the sea, whatever is behind the legend.
        const Colour tint = colours::mix(seaColour, bandColour(band), bandOpacity);
        legend.push_back({band + 1 < windBands
                              ? verbatim(fmt::format("{}–{}", min, min + knotsPerBand))
                              : msg("Over %1 kn", min),
                          Style{.fill = tint}});
    }
    return legend;
}

/// The least speed of each size of arrow, in knots. Slacker water is a dot.
constexpr std::array currentBandsKn{0.1, 0.5, 1.0, 2.0, 3.0};

/// Arrows grow and darken with the speed. They are warm, to stand apart from the wind's blues.
Marker currentArrow(double speedKn, double towardsDeg)
{
    constexpr std::array<std::uint32_t, currentBandsKn.size() + 1> ramp{
        0xc98a2b, 0xd9901a, 0xdb6f0b, 0xc9480c, 0xa3220f, 0x6b0f12};
    const auto band = std::ranges::upper_bound(currentBandsKn, speedKn) - currentBandsKn.begin();
    return {.glyph = band == 0 ? Glyph::Dot : Glyph::Arrow,
            .colour = Colour::rgb(ramp[band]),
            .sizePx = band == 0 ? 4 : 9 + 3 * static_cast<double>(band),
            .bearingDeg = towardsDeg};
}

void drawCurrents(const ViewContext& context, const Viewport& viewport, DrawList& list)
{
    // There are four cells to each barb's, so no arrow lies under a barb's middle.
    const Race& race = context.systemAs<Fleet>().race();
    const Lattice lattice(context.scene, viewport, barbSpacingPx / 2);
    for (const Tile cell : lattice.cells()) {
        const LatLon place = race.frame.toLatLon(lattice.centreOf(cell));
        const Current current = race.wind.current(place, context.tick);
        if (current.isKnown() && race.shore->isWater(place)) {
            list.markers.push_back(currentArrow(current.speedKn(), current.towardsDeg()));
            list.markers.back().at = lattice.centreOf(cell);
        }
    }
}

Overlay currentOverlay()
{
    std::vector<LegendEntry> legend{{msg("Slack"), currentArrow(0, 0)}};
    for (std::size_t band = 0; band < currentBandsKn.size(); ++band) {
        const double min = currentBandsKn[band];
        legend.push_back({band + 1 < currentBandsKn.size()
                              ? msg("%1–%2", min, currentBandsKn[band + 1])
                              : msg("Over %1 kn", min),
                          currentArrow(min, 90)});
    }
    return {"currents",
            msg("Currents"),
            msg("The arrows point where the water flows to"),
            Overlay::Shown::ByDefault,
            std::move(legend),
            drawCurrents};
}

} // namespace

Backdrop chartBackdrop(const Scene& scene)
{
    // When zoomed in, the chart shows the same resolution that boats run aground on.
    const Resolution hit = *scene.design<RaceDesign>().rules.coast;
    const Resolution finest = hit == Resolution::None ? Resolution::Full : hit;
    return {std::string(nameOf(finest)), seaColour,
            [assets = scene.assets, finest](const Viewport& viewport, DrawList& list) {
                const Resolution wanted = resolutionFor(1 / viewport.pixelsPerUnit, finest);
                auto coast = loadBestCoast(*assets, wanted);
                coast = coast ? coast : loadBestCoast(*assets, finest);
                if (coast) {
                    drawLand(**coast, viewport, list);
                }
            }};
}

std::vector<Overlay> windOverlays(const Scene& scene)
{
    using enum Overlay::Shown;
    const Weather& weather = scene.design<RaceDesign>().weather;
    const bool variesByPlace = weather.kind >= Weather::Kind::Lows;
    std::vector<Overlay> overlays{{"wind_speed", msg("Wind speed"),
                                   msg("The wind's strength at the cursor's time"),
                                   scene.isChart() && variesByPlace ? ByDefault : OnRequest,
                                   windSpeedLegend(), drawWindSpeed},
                                  {"wind",
                                   msg("Wind barbs"),
                                   msg("The feathers are at the end that the wind comes from"),
                                   scene.isChart() ? ByDefault : OnRequest,
                                   {{msg("5 kn"), barb(scene.frame, 5, 270)},
                                    {msg("10 kn"), barb(scene.frame, 10, 270)},
                                    {msg("50 kn"), barb(scene.frame, 50, 270)}},
                                   drawBarbs}};
    if (loadWeather(scene, weather).value().hasCurrents()) {
        overlays.push_back(currentOverlay());
    }
    return overlays;
}

} // namespace roam::sail
