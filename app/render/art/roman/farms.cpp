#include "app/render/art/figures.h"
#include "app/render/art/plants.h"
#include "app/render/art/props.h"
#include "app/render/art/roman/blueprints.h"
#include "app/render/art/roman/masonry.h"

namespace roam::render::art::roman {

using namespace pigment;

namespace {

/// Adds the ground, and a farmhouse with a tower at the back of it.
void farmstead(Model& m, const Site& site, Colour soil)
{
    yard(m, site.plot, soil);
    yard(m, {0, 0, 1.9, 1.05}, earth);
    const Facade tower{.wall = plaster, .base = firedBrick, .storeys = 2, .storey = 0.4};
    hippedRoof(m, block(m, {0.17, 0.17, 0.58, 0.66}, tower), redTile);
    const Plot eaves =
        block(m, {0.75, 0.2, 0.95, 0.6},
              {.wall = accentOf(site), .base = firedBrick, .storey = 0.42, .arcaded = true});
    gabledRoof(m, eaves, Ridge::AlongX, redTile, plaster);
}

/// Adds a farm, and calls `addPlant` for each place in its rows, which are `spacing` apart along x
/// and y.
void plantation(Model& m, const Site& site, Colour soil, Point spacing, const auto& addPlant)
{
    farmstead(m, site, soil);
    const int across = qRound(2.7 / spacing.x);
    const int along = qRound(2.7 / spacing.y);
    for (const Tile place : TileRect{0, 0, across, along}) {
        const Vec foot =
            site.plot.inset(0.15).at((place.x + 0.5) / across, (place.y + 0.5) / along);
        if (foot.x > 1.95 || foot.y > 1.1) {
            m.floor(Plot{foot.x - 1.35 / across, foot.y - 0.11, 2.7 / across, 0.22}.corners(),
                    darker(soil, 0.16));
            addPlant(foot);
        }
    }
}

void wheatFarm(Model& m, const Site& site)
{
    plantation(m, site, darker(wheat, 0.12), {0.13, 0.45}, [&](Vec foot) { wheatStalks(m, foot); });
}

void vegetableFarm(Model& m, const Site& site)
{
    plantation(m, site, lighter(darkWood, 0.1), {0.3, 0.45}, [&](Vec foot) {
        const bool isRedRow = static_cast<int>(foot.y / 0.45) % 3 == 1;
        m.ball(foot.up(0.07), 0.12, isRedRow ? porphyry : leaf);
        m.ball(foot.up(0.12), 0.07, lighter(isRedRow ? tyrian : lawn, 0.35));
    });
}

void fruitFarm(Model& m, const Site& site)
{
    plantation(m, site, lawn, {0.68, 0.9}, [&](Vec foot) { fruitTree(m, foot, crimson, 0.75); });
}

void oliveFarm(Model& m, const Site& site)
{
    plantation(m, site, sand, {0.68, 0.9}, [&](Vec foot) { olive(m, foot, 0.75); });
}

void vineFarm(Model& m, const Site& site)
{
    plantation(m, site, mudBrick, {0.54, 0.54},
               [&](Vec foot) { m.posed(Pose::at(foot, 0.68), [&] { vine(m, {}); }); });
}

void pigFarm(Model& m, const Site& site)
{
    farmstead(m, site, darker(earth, 0.12));
    m.floor(circle({1.7, 2.1}, 0.6), darker(mudBrick, 0.3));
    thatchedRoof(m, cabin(m, {2.1, 0.25, 0.62, 0.55}, 0.32, wood));
    pen(m, {0.17, 1.15, 2.66, 1.68}, wood, [&] {
        livestock(m, Pose::at({0.8, 1.6}, 0.9, 20), "pig", true);
        livestock(m, Pose::at({2.15, 1.6}, 0.9, 130), "pig", false);
        livestock(m, Pose::at({0.85, 2.35}, 0.6, -30), "pig", false);
        livestock(m, Pose::at({1.8, 2.3}, 1, -10), "pig", true);
    });
}
constexpr std::array farmBlueprints{
    square("roman_wheat_farm", 3, wheatFarm), square("roman_vegetable_farm", 3, vegetableFarm),
    square("roman_fruit_farm", 3, fruitFarm), square("roman_olive_farm", 3, oliveFarm),
    square("roman_vine_farm", 3, vineFarm),   square("roman_pig_farm", 3, pigFarm),
};

} // namespace

std::span<const Blueprint> farms()
{
    return farmBlueprints;
}

} // namespace roam::render::art::roman
