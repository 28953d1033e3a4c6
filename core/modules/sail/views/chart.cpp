/// \file
/// The chart under the race: land, and the wind over it.

#include "core/modules/sail/earth/land.h"
#include "core/modules/sail/race/fleet.h"
#include "core/modules/sail/views/drawing.h"
#include "core/modules/sail/views/views.h"
#include "core/sim/assets.h"

#include <fmt/core.h>

namespace roam::sail {
namespace {

constexpr int knotsPerBand = 5;
constexpr int windBands = 9;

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
    const Lattice lattice(context.scene, viewport, 96);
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
    const bool variesByPlace = scene.design<RaceDesign>().weather.kind >= Weather::Kind::Lows;
    return {{"wind_speed", msg("Wind speed"), msg("The wind's strength at the cursor's time"),
             scene.isChart() && variesByPlace ? ByDefault : OnRequest, windSpeedLegend(),
             drawWindSpeed},
            {"wind",
             msg("Wind barbs"),
             msg("The feathers are at the end that the wind comes from"),
             scene.isChart() ? ByDefault : OnRequest,
             {{msg("5 kn"), barb(scene.frame, 5, 270)},
              {msg("10 kn"), barb(scene.frame, 10, 270)},
              {msg("50 kn"), barb(scene.frame, 50, 270)}},
             drawBarbs}};
}

} // namespace roam::sail
