#include "core/modules/city/views/layout_brush.h"

#include "core/modules/city/views/drawing.h"

namespace roam::city {
namespace {

DrawList ghostOf(const Layout& layout, Tile at)
{
    DrawList ghost;
    ShapeBatch& water = ghost.shapes({.fill = colours::skyBlue.withAlpha(0.6)});
    ShapeBatch& land = ghost.shapes({.fill = colours::white.withAlpha(0.2)});
    for (const auto& [tiles, cell] : layout.land) {
        (isWater(cell) ? water : land).box(shifted(tiles, at).box());
    }
    ShapeBatch& roads = ghost.shapes(ghostRoadStyle);
    ShapeBatch& strips = ghost.shapes(ghostStripStyle);
    ShapeBatch& roadblocks = ghost.shapes(ghostRoadblockStyle);
    for (const auto& [tiles, paving] : layout.roads) {
        ShapeBatch& paved = structure::isStrip(structureOf(paving)) ? strips : roads;
        (paving == Paving::Roadblock ? roadblocks : paved).box(shifted(tiles, at).box());
    }
    for (Building building : layout.buildings) {
        building.at = building.at + at;
        drawGhost(*layout.catalogue, building, roads, ghost);
    }
    ghost.shapes(ghostBorderStyle).box(TileRect{at.x, at.y, layout.width, layout.height}.box());
    return ghost;
}

} // namespace

Brush layoutBrush(Layout layout, std::optional<TileRect> movedFrom)
{
    const auto held = std::make_shared<const Layout>(std::move(layout));
    return {.id = "city.paste",
            .label = movedFrom ? msg("Move") : msg("Paste"),
            .thumbnail = Icon{"grid-3x3-gap"},
            .turns = true,
            .propose = [held, movedFrom](const Scene& /*scene*/, const Stroke& stroke) {
                Layout turned = transformed(*held, stroke.quarterTurns, stroke.flipX, stroke.flipY);
                const Tile at = cornerFor(stroke.lastTile(), turned.width, turned.height);
                Proposal proposal{.ghost = ghostOf(turned, at),
                                  .hint = msg("%1 × %2", turned.width, turned.height)};
                proposal.command = PasteLayout{at, std::move(turned), movedFrom};
                return proposal;
            }};
}

Brush blockBrush(const Layout& layout)
{
    const auto hasHouses = [&](bool isElite) {
        return std::ranges::any_of(layout.buildings, [&](const Building& building) {
            const BuildingType& type = *layout.catalogue->find(building.type);
            return type.dwelling && type.elite == isElite;
        });
    };
    Brush brush = layoutBrush(layout);
    brush.synonyms =
        join(std::array{msg("block stamp"), hasHouses(false) ? msg("common housing") : Message(),
                        hasHouses(true) ? msg("elite housing") : Message()});
    return brush;
}

} // namespace roam::city
