/// \file
/// The buildings of health and education. Their roofs have their service's colour, which sets them
/// apart from the red roofs of houses.

#include "app/render/art/plants.h"
#include "app/render/art/props.h"
#include "app/render/art/roman/blueprints.h"
#include "app/render/art/roman/fittings.h"
#include "app/render/art/roman/masonry.h"

namespace roam::render::art::roman {

using namespace pigment;

namespace {

void barber(Model& m, const Site& site)
{
    yard(m, site.plot, flagstone);
    const Plot eaves = block(m, {0.14, 0.14, 0.72, 0.56},
                             {.wall = marble, .base = aegean, .storey = 0.5, .arcaded = true});
    shopAwning(m, {0.14, 0.7, 0.72, 0.22, 0.36}, aegean);
    emblem(m, hippedRoof(m, eaves, accentOf(site)).up(0.24), 0.58, Emblem::Shears, silver);
}

void clinic(Model& m, const Site& site)
{
    yard(m, site.plot, flagstone);
    const Plot eaves =
        block(m, {0.16, 0.14, 0.68, 0.64}, {.wall = marble, .base = darkLeaf, .storey = 0.5});
    gabledRoof(m, eaves, Ridge::AlongY, accentOf(site), marble);
    jar(m, {0.22, 0.88}, 0.2, verdigris);
    emblem(m, eaves.middle().up(0.46), 0.52, Emblem::Cross, marble);
}

void baths(Model& m, const Site& site)
{
    const Colour roof = accentOf(site);
    paving(m, site.plot, travertine);
    rotunda(m, {0.6, 0.6}, 0.46, 0.85, firedBrick, roof);
    barrelVault(m,
                block(m, {1.1, 0.15, 0.74, 0.95},
                      {.wall = firedBrick, .base = travertine, .storey = 0.55, .arcaded = true}),
                roof, travertine);
    barrelVault(m,
                block(m, {0.15, 1.05, 0.58, 0.78},
                      {.wall = firedBrick, .base = travertine, .storey = 0.4, .arcaded = true}),
                roof, travertine);
    pool(m, {0.82, 1.18, 1.04, 0.68});
}

void hospital(Model& m, const Site& site)
{
    const Facade wards{.wall = plaster, .base = verdigris, .storey = 0.6};
    paving(m, site.plot);
    courtyard(m, {0.2, 0.2, 2.6, 2.3}, 0.58, wards, accentOf(site), [&](const Plot& court) {
        m.floor(court.corners(), lawn);
        olive(m, court.at(0.4, 0.4), 0.9);
    });
    const Plot eaves =
        block(m, {1.05, 2.1, 0.9, 0.72},
              {.wall = plaster, .base = verdigris, .storeys = 2, .storey = 0.5, .arcaded = true});
    emblem(m, hippedRoof(m, eaves, verdigris).up(0.36), 0.85, Emblem::Cross, marble);
}

void school(Model& m, const Site& site)
{
    yard(m, site.plot, sand);
    const Plot eaves = block(m, {0.17, 0.17, 1.66, 0.72}, {.storey = 0.66});
    gabledRoof(m, eaves, Ridge::AlongX, accentOf(site), yellowPlaster);
    veranda(m, {0.17, 0.89, 1.66, 0.28}, 0.45, accentOf(site));
    for (const Tile seat : TileRect{0, 0, 2, 2}) {
        m.box({0.25 + 0.6 * seat.x, 1.36 + 0.28 * seat.y, 0.48, 0.12}, 0.11, wood);
    }
    fruitTree(m, {1.64, 1.6}, gold, 0.6);
    emblem(m, eaves.middle().up(0.55), 0.62, Emblem::Tablet, canvas);
}

void library(Model& m, const Site& site)
{
    paving(m, site.plot, travertine);
    const Plot eaves = block(
        m, {0.2, 0.17, 1.6, 1.1},
        {.wall = travertine, .base = firedBrick, .storeys = 2, .storey = 0.46, .arcaded = true});
    const Vec ridge = hippedRoof(m, eaves, accentOf(site));
    portico(m, {0.45, 1.27, 1.1, 0.36}, 0.62, {.roof = accentOf(site), .trim = gold});
    stairs(m, {0.55, 1.63, 0.9, 0.2}, 0.1);
    emblem(m, ridge.up(0.3), 0.72, Emblem::Scroll, plaster);
}

void academy(Model& m, const Site& site)
{
    const Colour roof = accentOf(site);
    const Facade range{.wall = travertine, .base = firedBrick, .storey = 0.62, .arcaded = true};
    yard(m, site.plot, lawn);
    m.floor(circle({1.95, 1.95}, 0.72), flagstone);
    const Plot top =
        flatRoof(m,
                 block(m, {0.17, 0.17, 1.15, 1.15},
                       {.wall = travertine, .base = firedBrick, .storeys = 2, .storey = 0.52}),
                 travertine);
    const Vec lantern = rotunda(m, top.middle(), 0.5, 0.25, marble, roof);
    onBothWalls(m, site.plot, [&](const Plot&, bool) {
        gabledRoof(m, block(m, {0.25, 1.32, 0.8, 1.48}, range), Ridge::AlongY, roof, travertine);
    });
    statue(m, {1.95, 1.95}, 0.7);
    olive(m, {2.6, 2.6}, 0.6);
    emblem(m, lantern.up(0.32), 0.75, Emblem::Owl, gold);
}

void missionPost(Model& m, const Site& site)
{
    yard(m, site.plot, earth);
    const Plot eaves =
        block(m, {0.2, 0.2, 0.9, 1.1}, {.wall = plaster, .base = tufa, .storey = 0.55});
    gabledRoof(m, eaves, Ridge::AlongY, accentOf(site), plaster);
    emblem(m, eaves.middle().up(0.6), 0.66, Emblem::Wreath, lawn);
    tent(m, {1.25, 0.3, 0.6, 0.75}, 0.48, marble, accentOf(site));
    standard(m, {1.55, 1.5}, 1, crimson);
    fence(m, {0.15, 1.85}, {1.1, 1.85});
}
constexpr std::array serviceBlueprints{
    square("roman_barber", 1, barber),   square("roman_clinic", 1, clinic),
    square("roman_baths", 2, baths),     square("roman_hospital", 3, hospital),
    square("roman_school", 2, school),   square("roman_library", 2, library),
    square("roman_academy", 3, academy), square("roman_mission_post", 2, missionPost),
};

} // namespace

std::span<const Blueprint> services()
{
    return serviceBlueprints;
}

} // namespace roam::render::art::roman
