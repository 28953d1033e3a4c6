/// \file
/// The common houses, from tents to insulae. Each pair of levels has a material of its own, and the
/// second of a pair is larger. All are low, so that walkers show between them.

#include "app/render/art/plants.h"
#include "app/render/art/props.h"
#include "app/render/art/roman/blueprints.h"
#include "app/render/art/roman/fittings.h"
#include "app/render/art/roman/masonry.h"

namespace roam::render::art::roman {

using namespace pigment;

namespace {

/// Adds a house on the first tile. `second` picks the other of its two layouts.
using SmallHouse = void (*)(Model&, bool second);

void smallTent(Model& m, bool second)
{
    const Colour cloth = second ? darker(canvas, 0.1) : canvas;
    tent(m, {0.18, 0.2, 0.46, 0.5}, 0.32, cloth, darker(cloth, 0.08));
    if (second) {
        jar(m, {0.78, 0.68}, 0.2);
    } else {
        m.posed(Pose::at({0.76, 0.76}, 0.6), [&] { hearth(m, {}); });
    }
}

void largeTent(Model& m, bool second)
{
    tent(m, {0.1, 0.12, 0.58, 0.72}, 0.46, marble, second ? lighter(slate, 0.15) : paleTile);
    tent(m, {0.66, second ? 0.2 : 0.48, 0.26, 0.36}, 0.22, canvas, darker(canvas, 0.1));
}

void smallShack(Model& m, bool second)
{
    shedRoof(
        m,
        cabin(m, {0.18, 0.2, second ? 0.46 : 0.58, 0.44}, 0.28, second ? darker(wood, 0.15) : wood),
        darker(granite, 0.3));
    if (second) {
        tub(m, {0.78, 0.76}, 0.09, 0.12, water);
    } else {
        logPile(m, {0.6, 0.74, 0.24, 0.16}, 2);
    }
}

void largeShack(Model& m, bool second)
{
    const Colour boards = lighter(wood, second ? 0.25 : 0.1);
    gabledRoof(m, cabin(m, {0.15, 0.15, 0.48, 0.66}, 0.38, boards), Ridge::AlongY, darkWood,
               boards);
    const Plot store{0.68, second ? 0.2 : 0.46, 0.18, 0.32};
    shedRoof(m, m.box(store, 0.2, wood), darker(granite, 0.3));
}

void smallHovel(Model& m, bool second)
{
    const Facade mud{.wall = mudBrick, .base = darker(mudBrick, 0.2), .storey = 0.3};
    thatchedRoof(m, block(m, {0.2, 0.2, 0.58, second ? 0.42 : 0.5}, mud), darker(thatch, 0.14));
    if (second) {
        bush(m, {0.25, 0.82}, 0.1);
    }
    jar(m, {0.84, 0.84}, 0.18);
}

void largeHovel(Model& m, bool second)
{
    const Facade daub{.wall = lighter(mudBrick, 0.55), .base = granite, .storey = 0.4};
    thatchedRoof(m, block(m, {0.16, 0.16, 0.68, 0.46}, daub), lighter(thatch, 0.12));
    const Plot porch{second ? 0.17 : 0.54, 0.62, 0.3, 0.24};
    thatchedRoof(m, block(m, porch, {.wall = daub.wall, .base = granite, .storey = 0.22}), thatch);
}

void smallCasa(Model& m, bool second)
{
    const Colour wall = second ? lighter(rose, 0.3) : plaster;
    gabledRoof(m, block(m, {0.14, 0.15, 0.72, 0.52}, {.wall = wall, .storey = 0.36}), Ridge::AlongX,
               paleTile, wall);
    bush(m, {second ? 0.2 : 0.8, 0.84}, 0.09);
    jar(m, {second ? 0.8 : 0.2, 0.84}, 0.2);
}

void largeCasa(Model& m, bool second)
{
    const Colour wall = second ? plaster : lighter(yellowPlaster, 0.25);
    hippedRoof(m,
               block(m, {0.13, 0.13, 0.74, 0.48},
                     {.wall = wall, .base = wall, .storeys = 2, .storey = 0.26}),
               paleTile);
    veranda(m, {0.13, 0.61, second ? 0.5 : 0.74, 0.28}, 0.26, paleTile);
    if (second) {
        cypress(m, {0.82, 0.8}, 0.36);
    }
}

Facade brickInsula(bool second)
{
    return {.wall = second ? lighter(firedBrick, 0.22) : firedBrick,
            .base = darker(firedBrick, 0.1),
            .storeys = 2,
            .storey = 0.33,
            .arcaded = true};
}

Facade plasteredInsula(bool second)
{
    return {.wall = second ? rose : yellowPlaster,
            .base = firedBrick,
            .storeys = 3,
            .storey = 0.29,
            .arcaded = true};
}

void smallInsula(Model& m, bool second)
{
    const Facade facade = brickInsula(second);
    gabledRoof(m, block(m, {0.12, 0.12, 0.76, 0.68}, facade), Ridge::AlongX, redTile, facade.wall);
    shopAwning(m, {second ? 0.12 : 0.38, 0.8, 0.5, 0.15, 0.27}, second ? leaf : yellowPlaster);
}

void mediumInsula(Model& m, bool second)
{
    const Plot eaves = block(m, {0.11, 0.11, 0.78, 0.72}, plasteredInsula(second));
    shopAwning(m, {second ? 0.37 : 0.11, 0.83, 0.52, 0.14, 0.24}, second ? aegean : crimson);
    balcony(m, {0.15, 0.83, 0.7, 0.08, 0.56});
    hippedRoof(m, eaves, redTile);
}

/// Two layouts, each facing two ways, keep a row of equal houses from looking stamped.
constexpr int smallHouseVariants = 4;

void placeHouse(Model& m, SmallHouse house, Vec corner, int variant)
{
    m.posed(variant % 2 == 0 ? Pose{corner} : Pose::transposed(corner),
            [&] { house(m, variant / 2 % 2 == 1); });
}

/// Adds a house on each tile of the site, so that it serves for merged houses too.
template <SmallHouse House, const Colour& Ground>
void houseOnEachTile(Model& m, const Site& site)
{
    const int side = qRound(site.plot.width);
    yard(m, site.plot, Ground);
    for (const Tile tile : TileRect{0, 0, side, side}) {
        placeHouse(m, House, {1.0 * tile.x, 1.0 * tile.y}, site.variant + 3 * tile.x + 2 * tile.y);
    }
}

void insulaRoundAYard(Model& m, const Site& site, const Facade& facade)
{
    paving(m, site.plot);
    courtyard(m, {0.12, 0.12, 1.76, 1.7}, 0.5, facade, redTile, [](const Plot&) {});
    shopAwning(m, {site.variant == 0 ? 0.14 : 1.12, 1.82, 0.74, 0.14, 0.8 * facade.storey},
               site.variant == 0 ? crimson : leaf);
}

void mergedSmallInsula(Model& m, const Site& site)
{
    insulaRoundAYard(m, site, brickInsula(site.variant == 1));
}

void mergedMediumInsula(Model& m, const Site& site)
{
    insulaRoundAYard(m, site, plasteredInsula(site.variant == 1));
    balcony(m, {0.36, 1.82, 1.28, 0.08, 0.56});
}

void largeInsula(Model& m, const Site& site)
{
    const Colour wall = site.variant == 0 ? yellowPlaster : plaster;
    Facade facade{.wall = wall, .base = redPlaster, .storeys = 4, .storey = 0.3, .arcaded = true};
    paving(m, site.plot);
    const Plot eaves = block(m, {0.13, 0.13, 1.74, 0.87}, facade);
    balcony(m, {1.06, 1, 0.78, 0.1, 0.6});
    balcony(m, {1.06, 1, 0.78, 0.1, 0.9});
    hippedRoof(m, eaves, darkTile);
    facade.storeys = 3;
    gabledRoof(m, block(m, {0.13, 1, 0.87, 0.8}, facade), Ridge::AlongY, darkTile, wall);
    shopAwning(m, {0.13, 1.8, 0.87, 0.15, 0.25}, site.variant == 0 ? aegean : leaf);
    basin(m, {1.42, 1.5}, 0.2, 0.1);
    bush(m, {1.76, 1.76}, 0.12);
}

void grandInsula(Model& m, const Site& site)
{
    const Colour wall = site.variant == 0 ? lighter(redPlaster, 0.15) : yellowPlaster;
    const Facade facade{
        .wall = wall, .base = travertine, .storeys = 4, .storey = 0.31, .arcaded = true};
    paving(m, site.plot, travertine);
    const Plot walls{0.13, 0.13, 1.7, 1.7};
    const Plot eaves = block(m, walls, facade);
    onBothWalls(m, walls, [&](const Plot&, bool isFront) {
        shopAwning(m, {0.37, 1.83, 1.22, 0.14, 0.26}, isFront ? porphyry : leaf);
        balcony(m, {0.37, 1.83, 1.22, 0.09, 0.62});
    });
    const Plot terrace = flatRoof(m, eaves, travertine);
    const Plot attic{0.26, 0.26, 1.44, 0.7, terrace.z};
    hippedRoof(m,
               block(m, attic, {.wall = marble, .base = marble, .storey = 0.24, .arcaded = true}),
               darkTile);
    for (const double across : {0.2, 0.5, 0.8}) {
        bush(m, terrace.at(across, 0.82), 0.11);
    }
}
constexpr std::array commonHouseBlueprints{
    square("roman_small_tent", 1, houseOnEachTile<smallTent, earth>, smallHouseVariants),
    square("roman_large_tent", 1, houseOnEachTile<largeTent, earth>, smallHouseVariants),
    square("roman_small_shack", 1, houseOnEachTile<smallShack, earth>, smallHouseVariants),
    square("roman_large_shack", 1, houseOnEachTile<largeShack, earth>, smallHouseVariants),
    square("roman_small_hovel", 1, houseOnEachTile<smallHovel, sand>, smallHouseVariants),
    square("roman_large_hovel", 1, houseOnEachTile<largeHovel, sand>, smallHouseVariants),
    square("roman_small_casa", 1, houseOnEachTile<smallCasa, sand>, smallHouseVariants),
    square("roman_large_casa", 1, houseOnEachTile<largeCasa, flagstone>, smallHouseVariants),
    square("roman_small_insula", 1, houseOnEachTile<smallInsula, flagstone>, smallHouseVariants),
    square("roman_medium_insula", 1, houseOnEachTile<mediumInsula, flagstone>, smallHouseVariants),
    square("roman_large_insula", 2, largeInsula, 2),
    square("roman_grand_insula", 2, grandInsula, 2),
    square("roman_merged_small_tent", 2, houseOnEachTile<smallTent, earth>, 2),
    square("roman_merged_large_tent", 2, houseOnEachTile<largeTent, earth>, 2),
    square("roman_merged_small_shack", 2, houseOnEachTile<smallShack, earth>, 2),
    square("roman_merged_large_shack", 2, houseOnEachTile<largeShack, earth>, 2),
    square("roman_merged_small_hovel", 2, houseOnEachTile<smallHovel, sand>, 2),
    square("roman_merged_large_hovel", 2, houseOnEachTile<largeHovel, sand>, 2),
    square("roman_merged_small_casa", 2, houseOnEachTile<smallCasa, sand>, 2),
    square("roman_merged_large_casa", 2, houseOnEachTile<largeCasa, flagstone>, 2),
    square("roman_merged_small_insula", 2, mergedSmallInsula, 2),
    square("roman_merged_medium_insula", 2, mergedMediumInsula, 2),
};

} // namespace

std::span<const Blueprint> homes()
{
    return commonHouseBlueprints;
}

} // namespace roam::render::art::roman
