/// \file
/// The houses of patricians. Villas are white, with red tiles and a garden. Palaces are of marble,
/// with domes of green copper, and at last of gold.

#include "app/render/art/plants.h"
#include "app/render/art/roman/blueprints.h"
#include "app/render/art/roman/fittings.h"
#include "app/render/art/roman/masonry.h"

namespace roam::render::art::roman {

using namespace pigment;

namespace {

constexpr Facade villaWing{.wall = marble, .storey = 0.46};
constexpr Facade villaHall{.wall = marble, .base = redPlaster, .storeys = 2, .storey = 0.42};
constexpr Facade palaceWing{
    .wall = marble, .base = travertine, .storeys = 2, .storey = 0.42, .arcaded = true};
constexpr Facade palaceHall{
    .wall = marble, .base = travertine, .storeys = 3, .storey = 0.42, .arcaded = true};
constexpr Scheme villaPorch{.roof = redTile, .trim = redPlaster};

void smallVilla(Model& m, const Site& site)
{
    yard(m, site.plot, lawn);
    hippedRoof(m, block(m, {0.17, 0.17, 1.66, 0.72}, {.wall = marble, .storey = 0.58}), redTile);
    gabledRoof(m, block(m, {0.17, 0.89, 0.62, 0.8}, villaWing), Ridge::AlongY, redTile, marble);
    veranda(m, {0.87, 0.89, 0.96, 0.28}, 0.4, redTile);
    pool(m, {0.98, 1.32, 0.56, 0.5});
    cypress(m, {1.76, 1.72}, 0.5);
}

void mediumVilla(Model& m, const Site& site)
{
    yard(m, site.plot, lawn);
    hippedRoof(m, block(m, {0.17, 0.15, 1.66, 0.6}, villaHall), redTile);
    courtyard(m, {0.17, 0.75, 1.36, 1.08}, 0.3, {.wall = marble, .storey = 0.34, .arcaded = true},
              redTile, [&](const Plot& court) { m.face(court.corners(), water); });
    cypress(m, {1.78, 1.15}, 0.55);
    cypress(m, {1.78, 1.72}, 0.55);
}

void largeVilla(Model& m, const Site& site)
{
    yard(m, site.plot, lawn);
    m.floor(Plot{1.1, 1, 0.8, 1.9}.corners(), flagstone);
    hippedRoof(m, block(m, {0.2, 0.2, 2.6, 0.85}, villaHall), redTile);
    gabledRoof(m, block(m, {0.2, 1.05, 0.65, 1.2}, villaWing), Ridge::AlongY, redTile, marble);
    portico(m, {1.02, 1.05, 0.96, 0.36}, 0.6, villaPorch);
    pool(m, {1.14, 1.7, 0.72, 1});
    gabledRoof(m, block(m, {2.15, 1.05, 0.65, 1.2}, villaWing), Ridge::AlongY, redTile, marble);
    parterre(m, {0.2, 2.42, 0.7, 0.4}, pink);
    parterre(m, {2.1, 2.42, 0.7, 0.4}, pink);
}

void grandVilla(Model& m, const Site& site)
{
    yard(m, site.plot, lawn);
    Facade belvedere = villaHall;
    belvedere.storeys = 3;
    hippedRoof(m, block(m, {0.2, 0.17, 1.85, 0.7}, villaHall), redTile);
    hippedRoof(m, block(m, {2.05, 0.15, 0.75, 0.75}, belvedere), redTile);
    courtyard(m, {0.2, 0.9, 2.6, 1.62}, 0.36, {.wall = marble, .storey = 0.42, .arcaded = true},
              redTile, [&](const Plot& court) {
                  pool(m, court.inset(0.1));
                  statue(m, court.middle(), 0.55, bronze);
              });
    cypress(m, {0.35, 2.76}, 0.55);
    portico(m, {1.08, 2.52, 0.84, 0.34}, 0.5, villaPorch);
    cypress(m, {2.68, 2.76}, 0.55);
}

void smallPalace(Model& m, const Site& site)
{
    paving(m, site.plot, travertine);
    hippedRoof(m, block(m, {0.2, 0.3, 0.75, 1.2}, palaceWing), darkTile);
    const Plot roof = flatRoof(m, block(m, {0.95, 0.2, 1.1, 1.4}, palaceHall), marble);
    rotunda(m, roof.middle(), 0.46, 0.16, marble, verdigris);
    hippedRoof(m, block(m, {2.05, 0.3, 0.75, 1.2}, palaceWing), darkTile);
    parterre(m, {0.2, 1.8, 0.68, 1}, crimson);
    portico(m, {0.98, 1.6, 1.04, 0.42}, 0.72, {.roof = darkTile, .trim = porphyry});
    basin(m, {1.5, 2.5}, 0.3, 0.1);
    parterre(m, {2.12, 1.8, 0.68, 1}, crimson);
}

/// A square pavilion under a small dome.
void pavilion(Model& m, const Plot& plot, Colour roof)
{
    rotunda(m, flatRoof(m, block(m, plot, palaceWing), marble).middle(), 0.4 * plot.width, 0.12,
            marble, roof);
}

void mediumPalace(Model& m, const Site& site)
{
    paving(m, site.plot, travertine);
    const Plot roof = flatRoof(m, block(m, {0.2, 0.2, 2.6, 1.25}, palaceHall), marble);
    rotunda(m, roof.middle(), 0.56, 0.24, marble, verdigris);
    const auto wing = [&](double x) {
        gabledRoof(m, block(m, {x + 0.05, 1.45, 0.58, 0.65}, villaWing), Ridge::AlongY, verdigris,
                   marble);
        pavilion(m, {x, 2.1, 0.68, 0.68}, verdigris);
    };
    wing(0.2);
    portico(m, {0.98, 1.45, 1.04, 0.4}, 0.8, {.roof = verdigris, .trim = porphyry});
    pool(m, {1.1, 2.05, 0.8, 0.75});
    wing(2.12);
}

/// A hall with two wings that reach forward round a garden, on a site of four tiles a side.
void wingedPalace(Model& m, Colour roof, Colour domes, const auto& addGarden)
{
    const auto wing = [&](double x) {
        gabledRoof(m, block(m, {x + 0.05, 1.6, 0.7, 1.35}, palaceWing), Ridge::AlongY, roof,
                   marble);
        pavilion(m, {x, 2.95, 0.8, 0.8}, domes);
    };
    hippedRoof(m, block(m, {0.2, 0.3, 1.05, 1.3}, palaceHall), roof);
    const Plot top = flatRoof(m, block(m, {1.25, 0.2, 1.5, 1.5}, palaceHall), marble);
    rotunda(m, top.middle(), 0.68, 0.42, marble, domes);
    hippedRoof(m, block(m, {2.75, 0.3, 1.05, 1.3}, palaceHall), roof);
    wing(0.2);
    portico(m, {1.3, 1.7, 1.4, 0.48}, 0.9, {.roof = roof, .trim = porphyry});
    addGarden();
    wing(3);
}

void largePalace(Model& m, const Site& site)
{
    paving(m, site.plot, travertine);
    wingedPalace(m, verdigris, verdigris, [&] {
        parterre(m, {1.15, 2.45, 0.4, 1.3}, gold);
        pool(m, {1.65, 2.45, 0.7, 1.3});
        parterre(m, {2.45, 2.45, 0.4, 1.3}, gold);
    });
}

void luxuryPalace(Model& m, const Site& site)
{
    paving(m, site.plot, marble);
    m.floor(Plot{1.1, 2.3, 1.8, 1.55}.corners(), lawn);
    wingedPalace(m, porphyry, gold,
                 [&] { statue(m, pool(m, {1.35, 2.5, 1.3, 1.25}).middle(), 0.8, gold); });
}
constexpr std::array villaBlueprints{
    square("roman_small_villa", 2, smallVilla),   square("roman_medium_villa", 2, mediumVilla),
    square("roman_large_villa", 3, largeVilla),   square("roman_grand_villa", 3, grandVilla),
    square("roman_small_palace", 3, smallPalace), square("roman_medium_palace", 3, mediumPalace),
    square("roman_large_palace", 4, largePalace), square("roman_luxury_palace", 4, luxuryPalace),
};

} // namespace

std::span<const Blueprint> villas()
{
    return villaBlueprints;
}

} // namespace roam::render::art::roman
