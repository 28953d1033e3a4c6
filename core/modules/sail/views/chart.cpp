/// \file
/// The chart under the race: land, and the wind and the currents.

#include "core/modules/sail/earth/land.h"
#include "core/modules/sail/fleet/fleet.h"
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

/// The least speed of each size of arrow, in knots.
constexpr std::array currentBandsKn{0.0, 0.1, 0.5, 1.0, 2.0, 3.0};

/// They darken with the speed, and are warm to stand apart from the wind's blues.
Style currentStyle(std::size_t band)
{
    constexpr std::array<std::uint32_t, currentBandsKn.size()> ramp{0xb98a3a, 0xc7860e, 0xc9620a,
                                                                    0xb8380b, 0x8c1410, 0x4d0a12};
    return {.fill = Colour::rgb(ramp[band]), .stroke = Colour::rgb(ramp[band])};
}

/// A slim arrow, which cannot be taken for a boat. Slack water has no direction, and is a dot.
/// `pixel` is one pixel long, along the flow.
void addCurrentArrow(ShapeBatch& batch, std::size_t band, Point middle, Point pixel)
{
    const auto at = [&](double ahead, double aside) {
        return middle + pixel * ahead + Point{-pixel.y, pixel.x} * aside;
    };
    if (band == 0) {
        batch.polygon(std::array{at(2.5, 0), at(0, 2.5), at(-2.5, 0), at(0, -2.5)});
        return;
    }
    const auto size = static_cast<double>(band);
    const double tip = 4 + 2.5 * size;
    const double neck = tip - 5 - 0.6 * size;
    const double shaft = 0.15 * size;
    const double head = shaft + 2.3;
    batch.polygon(std::array{at(tip, 0), at(neck, head), at(neck, shaft), at(-tip, shaft),
                             at(-tip, -shaft), at(neck, -shaft), at(neck, -head)});
}

void drawCurrents(const ViewContext& context, const Viewport& viewport, DrawList& list)
{
    const Race& race = context.systemAs<Fleet>().race();
    std::array<ShapeBatch*, currentBandsKn.size()> batches{};
    for (std::size_t band = 0; band < batches.size(); ++band) {
        batches[band] = &list.shapes(currentStyle(band));
    }
    // There are four cells to each barb's, so no arrow lies under a barb's middle.
    const Lattice lattice(context.scene, viewport, barbSpacingPx / 2);
    for (const Tile cell : lattice.cells()) {
        const Point middle = lattice.centreOf(cell);
        const LatLon place = race.frame.toLatLon(middle);
        const Current current = race.wind.current(place, context.tick);
        if (current.isKnown() && race.shore->isWater(place)) {
            const auto band = static_cast<std::size_t>(
                std::ranges::upper_bound(currentBandsKn, current.speedKn()) -
                currentBandsKn.begin() - 1);
            constexpr double shortStepNm = 0.001;
            const Point ahead =
                race.frame.toMap(stepFrom(place, current.towardsDeg(), shortStepNm));
            const Point along = race.frame.copyNear(ahead, middle) - middle;
            addCurrentArrow(*batches[band], band, middle,
                            along * (1 / (along.length() * viewport.pixelsPerUnit)));
        }
    }
}

Overlay currentOverlay()
{
    std::vector<LegendEntry> legend{{msg("Slack"), currentStyle(0)}};
    for (std::size_t band = 1; band < currentBandsKn.size(); ++band) {
        const double min = currentBandsKn[band];
        legend.push_back({band + 1 < currentBandsKn.size()
                              ? msg("%1–%2", min, currentBandsKn[band + 1])
                              : msg("Over %1 kn", min),
                          currentStyle(band)});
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
