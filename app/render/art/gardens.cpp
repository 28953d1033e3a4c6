#include "app/render/art/buildings.h"
#include "app/render/art/kit.h"
#include "app/render/art/plants.h"

namespace roam::render::art {

using namespace pigment;

namespace {

void park(Model& m, const Site& site)
{
    yard(m, site.plot, lawn);
    fruitTree(m, {0.42, 0.42}, site.variant == 0 ? flame : pink, 0.9);
    bush(m, {0.76, 0.74}, 0.11);
}

void seat(Model& m, const Site& site)
{
    paving(m, site.plot);
    m.box({0.12, 0.28, 0.76, 0.08}, 0.48, marble);
    bench(m, {0.12, 0.36, 0.76, 0.28});
}

void loneColumn(Model& m, const Site& site)
{
    paving(m, site.plot);
    m.ball(column(m, steps(m, site.plot.inset(0.2), 2).middle(), 1.5).up(0.11), 0.11, gold);
}

void flowerGarden(Model& m, const Site& site)
{
    constexpr std::array petals{crimson, gold, tyrian, pink};
    yard(m, site.plot, sand);
    for (const Tile bed : TileRect{0, 0, 2, 2}) {
        flowerBed(m, {0.17 + 0.95 * bed.x, 0.17 + 0.95 * bed.y, 0.71, 0.71},
                  petals[bed.x + 2 * bed.y]);
    }
    jar(m, site.plot.middle(), 0.45, marble);
}

void gazebo(Model& m, const Site& site)
{
    yard(m, site.plot, lawn);
    tholos(m, site.plot.middle(), 0.82, 0.95, {.roof = verdigris});
    bush(m, {0.28, 1.72}, 0.15);
    bush(m, {1.72, 0.28}, 0.15);
}

void hedgeMaze(Model& m, const Site& site)
{
    constexpr std::array<std::string_view, 9> plan{"#########", "#   #   #", "# # # # #",
                                                   "# #   # #", "# ## ## #", "#  #  # #",
                                                   "## #### #", "#       #", "#### ####"};
    constexpr double cell = 0.31;
    yard(m, site.plot, sand);
    for (const Tile place : TileRect{0, 0, 9, 9}) {
        if (plan[place.y][place.x] == '#') {
            m.box({0.1 + cell * place.x, 0.1 + cell * place.y, cell, cell}, 0.24, leaf);
        }
    }
}

void fishPond(Model& m, const Site& site)
{
    const Vec middle{2.1, 2.1};
    yard(m, site.plot, lawn);
    olive(m, {0.55, 0.55}, 1.3);
    const Vec surface = basin(m, middle, 1.6, 0.12);
    for (const double angleDeg : {20, 150, 185, 280}) {
        const Vec pad = surface.around(1.1, angleDeg);
        m.face(circle(pad, 0.16, 12), leaf);
        m.ball(pad.up(0.04), 0.05, pink);
    }
    bush(m, {3.55, 0.5}, 0.25);
    bush(m, {0.5, 3.55}, 0.25);
    flowerBed(m, {3.35, 3.35, 0.45, 0.45}, gold);
    m.moving([&] {
        // Each fish ends where the next one started, so the animation loops without a jump.
        for (int fish = 0; fish < 5; ++fish) {
            const double angleDeg = 72 * (fish + m.cycle());
            m.rod(surface.around(0.62, angleDeg), surface.around(0.62, angleDeg - 14), 0.05, flame);
            m.rod(surface.around(0.62, angleDeg - 14), surface.around(0.62, angleDeg - 28), 0.025,
                  gold);
        }
    });
}

void monument(Model& m, const Site& site)
{
    paving(m, site.plot);
    const Plot plinth = m.box(steps(m, site.plot.inset(0.55), 3).inset(0.3), 0.6, marble);
    frontPanel(m, plinth.up(-0.45), 0.5, 0.55, 0.3, bronze);
    const Plot tip = plinth.inset(0.28).up(2);
    m.loft(plinth.inset(0.15).corners(), tip.corners(), marble);
    emblem(m, tip.middle().up(0.42), 0.9, Emblem::Wreath, gold);
    for (const Vec foot : {Vec{0.32, 2.68}, {2.68, 0.32}, {2.68, 2.68}}) {
        brazier(m, foot, 0.8);
    }
}

constexpr std::array gardenBlueprints{
    Blueprint{"park", 1, 1, park, 2},       Blueprint{"bench", 1, 1, seat},
    Blueprint{"column", 1, 1, loneColumn},  Blueprint{"flower_garden", 2, 2, flowerGarden},
    Blueprint{"gazebo", 2, 2, gazebo},      Blueprint{"hedge_maze", 3, 3, hedgeMaze},
    Blueprint{"fish_pond", 4, 4, fishPond}, Blueprint{"monument", 3, 3, monument},
};

} // namespace

std::span<const Blueprint> gardens()
{
    return gardenBlueprints;
}

} // namespace roam::render::art
