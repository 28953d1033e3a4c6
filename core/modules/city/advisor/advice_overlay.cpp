#include "core/modules/city/advisor/advice_overlay.h"

#include "core/base/text.h"
#include "core/modules/city/views/drawing.h"
#include "core/modules/city/views/patrol_overlay.h"

#include <fmt/core.h>

namespace roam::city {
namespace {

constexpr Style noGainStyle{.fill = colours::ink.withAlpha(0.3)};
constexpr Style harmStyle{.fill = lackColour.withAlpha(0.85), .hatched = true};
constexpr Style chosenStyle{.stroke = colours::white, .width = 2};
constexpr Marker gainsMarker{.glyph = Glyph::Check, .colour = colours::green, .sizePx = 16};
constexpr Marker losesMarker{.glyph = Glyph::Cross, .colour = lackColour, .sizePx = 16};
constexpr Marker planMarker{.glyph = Glyph::Flag, .colour = colours::white, .sizePx = 20};

/// From 0 to 1. It grows lighter all the way, and has none of the usual scale's greens, which
/// would be lost on grass.
Colour gainColour(double fraction)
{
    constexpr std::array stops{Colour::rgb(0x1c1a8c), Colour::rgb(0x9a2bd6), Colour::rgb(0xffa030),
                               Colour::rgb(0xfff640)};
    const double position = fraction * (stops.size() - 1);
    const std::size_t below = std::min(static_cast<std::size_t>(position), stops.size() - 2);
    return colours::mix(stops[below], stops[below + 1], position - static_cast<double>(below));
}

/// Bands of gain with round limits, from a loss and no gain up to the best.
class GainScale {
public:
    explicit GainScale(double best)
    {
        constexpr int maxSteps = 6;
        constexpr std::array roundSteps{1.0, 2.0, 5.0, 10.0};
        const double magnitude =
            std::pow(10, std::floor(std::log10(std::max(best / maxSteps, 0.1))));
        m_step = magnitude * *std::ranges::find_if(roundSteps, [&](double step) {
                     return step * magnitude * maxSteps * 1.001 >= best;
                 });
        m_steps = best < minGain ? 0 : static_cast<int>(std::ceil(best / m_step - 1e-6));
    }

    int bands() const { return firstGainBand + m_steps; }
    static bool isGain(int band) { return band >= firstGainBand; }

    int bandOf(double gain) const
    {
        if (gain < minGain) {
            return gain <= -notableShare ? 0 : 1;
        }
        return firstGainBand + std::min(m_steps - 1, static_cast<int>(gain / m_step));
    }

    Style styleOf(int band) const
    {
        if (!isGain(band)) {
            return band == 0 ? harmStyle : noGainStyle;
        }
        const int step = band - firstGainBand;
        return {.fill = gainColour(m_steps > 1 ? step / (m_steps - 1.0) : 1).withAlpha(0.92)};
    }

    Message labelOf(int band) const
    {
        if (!isGain(band)) {
            return band == 0 ? msg("A loss") : msg("No gain");
        }
        const int step = band - firstGainBand;
        return msg("Gain of %1 to %2 houses", decimal(step * m_step, 1),
                   decimal((step + 1) * m_step, 1));
    }

private:
    static constexpr int firstGainBand = 2;

    double m_step;
    int m_steps;
};

/// Each tile takes the best of the places that cover it.
struct HeatMap {
    explicit HeatMap(std::span<const Place> places)
        : scale(places.empty() ? 0 : std::ranges::max(places, {}, &Place::gain).gain)
    {
        std::map<Tile, int> bands;
        for (const Place& place : places) {
            for (const Tile tile : place.tiles) {
                int& band = bands[tile];
                band = std::max(band, scale.bandOf(place.gain));
            }
        }
        tilesByBand.resize(scale.bands());
        for (const auto& [tile, band] : bands) {
            tilesByBand[band].push_back(tile);
        }
    }

    void draw(const Scene& scene, const Viewport& viewport, DrawList& list) const
    {
        for (int band = 0; band < scale.bands(); ++band) {
            ShapeBatch& batch = list.shapes(scale.styleOf(band));
            for (const Tile tile : tilesByBand[band]) {
                if (!viewport.visible.contains(tile.centre())) {
                    continue;
                }
                if (GainScale::isGain(band) &&
                    structure::isRoad(scene.world.building.at(tile).id)) {
                    colourRoad(tile, batch, viewport, list);
                } else {
                    batch.tile(tile);
                }
            }
        }
    }

    GainScale scale;
    std::vector<std::vector<Tile>> tilesByBand;
};

/// For the heat map's suggestions, which are of one thing each.
std::vector<Label> ranksOf(const Advice& advice)
{
    std::vector<Label> ranks;
    for (const Suggestion& suggestion : advice.suggestions) {
        const auto place = std::ranges::find(advice.heat, suggestion.plan.firstCorner(),
                                             [](const Place& each) { return each.tiles.corner(); });
        ranks.push_back({place->tiles.box().centre(),
                         verbatim(fmt::format("#{}", ranks.size() + 1)), colours::white, 1});
    }
    return ranks;
}

void markHouses(const CityGraph& graph, std::span<const Tile> corners, const Marker& sign,
                DrawList& list)
{
    for (const Tile corner : corners) {
        list.markers.push_back(
            houseMarker(graph.buildings()[*graph.buildingAt(corner)], sign.glyph, sign.colour));
        list.markers.back().sizePx = sign.sizePx;
    }
}

void flag(const TileRect& tiles, DrawList& list)
{
    list.shapes(chosenStyle).box(tiles.box());
    Marker& marker = list.markers.emplace_back(planMarker);
    marker.at = tiles.box().centre();
    marker.liftTiles = 1;
}

bool isDrawnIn(const DrawList& list, const LegendEntry& entry)
{
    if (const auto* sign = std::get_if<Marker>(&entry.swatch)) {
        return std::ranges::any_of(list.markers, [&](const Marker& marker) {
            return marker.glyph == sign->glyph && marker.colour == sign->colour;
        });
    }
    const auto& style = std::get<Style>(entry.swatch);
    return std::ranges::any_of(list.batches, [&](const ShapeBatch& batch) {
        return !batch.shapes.empty() && batch.style.fill == style.fill &&
               batch.style.stroke == style.stroke && batch.style.dashed == style.dashed;
    });
}

} // namespace

DrawList previewOf(const Scene& scene, const Suggestion& suggestion)
{
    const BuildPlan& plan = suggestion.plan;
    const std::shared_ptr<const CityGraph> graph = CityGraph::of(plan.builtOn(scene));
    DrawList list;
    if (plan.buildings.size() == 1 &&
        graph->catalogue().find(plan.buildings.front().type)->sendsWalkers()) {
        const PlacedBuilding& building =
            graph->buildings()[*graph->buildingAt(plan.buildings.front().at)];
        const WalkerSpawner& spawner = graph->spawners()[building.firstSpawner];
        drawReach(graph->frame(), graph->roads(), spawner, reachOf(*graph, spawner), {}, list);
    }
    if (suggestion.effect) {
        markHouses(*graph, suggestion.effect->gained, gainsMarker, list);
        markHouses(*graph, suggestion.effect->lost, losesMarker, list);
    }
    ShapeBatch& ghostRoads = list.shapes(ghostRoadStyle);
    for (const Tile tile : plan.roads) {
        ghostRoads.tile(tile);
        flag(TileRect::of(tile), list);
    }
    ShapeBatch& doomed = list.shapes({.fill = colours::vermilion, .hatched = true});
    for (const Tile corner : plan.removed) {
        doomed.box(
            scene.design<Design>().footprintOf(*scene.design<Design>().at(corner)).tiles.box());
    }
    for (const Building& building : plan.buildings) {
        drawGhost(graph->catalogue(), building, ghostRoads, list);
        flag(graph->buildings()[*graph->buildingAt(building.at)].footprint.tiles, list);
    }
    ShapeBatch& roadblocks = list.shapes(ghostRoadblockStyle);
    for (const Tile tile : plan.roadblocks) {
        roadblocks.tile(tile);
        flag(TileRect::of(tile), list);
    }
    return list;
}

Overlay adviceOverlay(const Advice& advice, DrawList preview)
{
    HeatMap heat(advice.heat);
    std::vector<LegendEntry> legend;
    for (int band = heat.scale.bands() - 1; band >= 0; --band) {
        if (!heat.tilesByBand[band].empty()) {
            legend.push_back({heat.scale.labelOf(band), heat.scale.styleOf(band)});
        }
    }
    std::vector<LegendEntry> signs = patrolOverlay().legend;
    signs.insert(signs.begin(), {{msg("To be built"), planMarker},
                                 {msg("House gains a service"), gainsMarker},
                                 {msg("House loses one"), losesMarker}});
    std::ranges::copy_if(signs, std::back_inserter(legend),
                         [&](const LegendEntry& entry) { return isDrawnIn(preview, entry); });
    if (!advice.heat.empty()) {
        std::ranges::move(ranksOf(advice), std::inserter(preview.labels, preview.labels.begin()));
    }
    return {.id = "advice",
            .label = msg("Advice"),
            .shown = Overlay::Shown::ByDefault,
            .legend = std::move(legend),
            .draw = [heat = std::move(heat), preview = std::move(preview)](
                        const ViewContext& context, const Viewport& viewport, DrawList& list) {
                heat.draw(context.scene, viewport, list);
                list.append(preview);
            }};
}

} // namespace roam::city
