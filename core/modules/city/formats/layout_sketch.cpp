#include "core/modules/city/formats/layout_sketch.h"

#include "core/base/text.h"
#include "core/modules/city/model/vendors.h"

namespace roam {
namespace {

constexpr std::array<Colour, landNames.size()> sketchLandColours{
    Colour::rgb(0xb5cc8e), Colour::rgb(0xd5dc7a), Colour::rgb(0xe8d9a8), Colour::rgb(0x4f7d4a),
    Colour::rgb(0x8b8680), Colour::rgb(0x7db8dc), Colour::rgb(0x4a86b8), Colour::rgb(0x6b9a86),
    Colour::rgb(0x8a7358), Colour::rgb(0xcbb994), Colour::rgb(0xb07c4f), Colour::rgb(0x93a565),
    Colour::rgb(0x39414c)};

/// In the order of Paving.
constexpr std::array sketchPavingColours{Colour::rgb(0xece4d0), Colour::rgb(0x8a2b24),
                                         Colour::rgb(0x86b07a), Colour::rgb(0x6fa58c),
                                         Colour::rgb(0xdcc0a8)};
static_assert(sketchPavingColours.size() == namesOf(city::Paving()).size());

void sketchBuilding(const city::Catalogue& catalogue, const city::Building& building,
                    Sketch& sketch)
{
    const city::BuildingType& type = *catalogue.find(building.type);
    const city::Footprint footprint = city::Footprint::of(type, building);
    const Colour colour = catalogue.tintOf(type);
    sketch.parts.push_back({footprint.tiles, Sketch::Kind::Building, colour,
                            building.vendors ? Message() : type.title()});
    const std::vector<TileRect> plots = plotsOf(type, footprint);
    for (std::size_t i = 0; building.vendors && i < plots.size(); ++i) {
        if (const city::BuildingType* vendor = catalogue.findBuiltIn((*building.vendors)[i])) {
            sketch.parts.push_back({plots[i], Sketch::Kind::Building, colour, vendor->title()});
        }
    }
    if (type.road) {
        sketch.parts.push_back({footprint.road, Sketch::Kind::Ground,
                                sketchPavingColours.front().withAlpha(0.6), labelFor("road")});
    }
}

} // namespace

Sketch sketchOf(const LayoutReading& reading)
{
    const city::Layout& layout = reading.layout;
    Sketch sketch{layout.width, layout.height};
    const auto addGround = [&](const TileRect& tiles, Colour colour, std::string_view name) {
        sketch.parts.push_back({tiles, Sketch::Kind::Ground, colour, labelFor(name)});
    };
    addGround({0, 0, layout.width, layout.height}, sketchLandColours.front(),
              landName(Land::Grass));
    for (const auto& [tiles, land] : layout.land) {
        addGround(tiles, sketchLandColours[landIndex(land)], landName(land));
    }
    for (const auto& [tiles, paving] : layout.roads) {
        addGround(tiles, sketchPavingColours[static_cast<std::size_t>(paving)], nameOf(paving));
    }
    for (const auto& [tiles, paving] : layout.roads) {
        for (const Tile tile : paving == city::Paving::Roadblock ? tiles : TileRect()) {
            sketch.parts.push_back({TileRect::of(tile), Sketch::Kind::Building,
                                    sketchPavingColours[static_cast<std::size_t>(paving)],
                                    labelFor(nameOf(paving)), "X"});
        }
    }
    for (const city::Building& building : layout.buildings) {
        sketchBuilding(*layout.catalogue, building, sketch);
    }
    for (const TileRect& guess : reading.guesses) {
        sketch.parts.push_back({guess, Sketch::Kind::Guess});
    }
    for (const auto& [tile, sign] : reading.gaps) {
        sketch.parts.push_back(
            {TileRect::of(tile), Sketch::Kind::LeftOut, colours::white, verbatim(sign)});
    }
    return sketch;
}

} // namespace roam
