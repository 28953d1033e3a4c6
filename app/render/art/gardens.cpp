#include "app/render/art/buildings.h"
#include "app/render/art/figures.h"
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

void birdBath(Model& m, const Site& site)
{
    yard(m, site.plot, lawn);
    const Vec foot = m.drum(site.plot.middle(), 0.18, 0.16, 0.07, marble);
    const Vec surface = basin(m, m.drum(foot, 0.09, 0.06, 0.4, marble), 0.31, 0.09);
    for (const auto& [angleDeg, plumage] : {std::pair{305.0, crimson}, {140.0, gold}}) {
        const Vec breast = surface.around(0.27, angleDeg).up(0.08);
        m.rod(breast, breast.around(0.13, angleDeg).up(0.03), 0.02, darker(plumage, 0.3));
        m.ball(breast, 0.06, plumage);
        m.ball(breast.around(-0.06, angleDeg).up(0.08), 0.04, plumage);
    }
}

void shellGarden(Model& m, const Site& site)
{
    yard(m, site.plot, sand);
    m.floor(circle({1.05, 1.05}, 0.8), marble);
    m.floor(circle({1.05, 1.05}, 0.72), lighter(water, 0.35));
    for (const Vec root : {Vec{0.35, 0.35}, {1.65, 0.35}, {0.35, 1.65}}) {
        for (const double angleDeg : {225, 315, 135}) {
            const Vec fork = root.around(0.1, angleDeg).up(0.25);
            m.limb(root, fork, 0.035, orichalc);
            m.limb(fork, fork.around(0.07, angleDeg).up(0.22), 0.03, orichalc);
        }
    }
    const Vec stand = m.drum({1, 1}, 0.36, 0.3, 0.14, marble);
    emblem(m, stand.up(0.6), 1.25, Emblem::Shell, lighter(pink, 0.35));
    m.ball(stand + Vec{0.12, 0.12, 0.2}, 0.12, marble);
    emblem(m, {1.68, 1.68, 0.12}, 0.4, Emblem::Star, flame);
}

/// Pools that step down to the front, with a jet in the highest.
void waterPark(Model& m, const Site& site)
{
    yard(m, site.plot, lawn);
    Plot surface = pool(m, site.plot.inset(0.14));
    for (const double side : {1.1, 0.62}) {
        const Plot wall{0.26, 0.26, side, side, surface.z};
        surface = pool(m, m.box(wall, 0.2, aegean));
        frontPanel(m, wall, 0.55, 0.3 * side, 0.3, spray);
        m.posed(Pose::transposed(), [&] { frontPanel(m, wall, 0.55, 0.3 * side, 0.3, spray); });
    }
    splash(m, m.drum(surface.middle(), 0.06, 0.04, 0.2, gold), 0.3, surface.z);
}

void spring(Model& m, const Site& site)
{
    const Vec pond{1.75, 1.75};
    yard(m, site.plot, lawn);
    m.floor(circle(pond, 1.05, 11), sand);
    m.floor(circle(pond, 0.92, 11), water);
    rock(m, {0.8, 0.8}, 0.62, 3, granite);
    rock(m, {0.75, 0.75, 0.5}, 0.42, 8, lighter(granite, 0.2));
    pine(m, {2.4, 0.55}, 0.9);
    rock(m, {1.55, 0.6}, 0.4, 5, granite);
    rock(m, {0.6, 1.55}, 0.42, 7, granite);
    const Vec lip{1, 1, 0.85};
    const Vec landing{1.42, 1.42};
    m.cloth({lip.around(0.1, 135), lip.around(0.1, 315), landing.around(0.2, 315),
             landing.around(0.2, 135)},
            lighter(water, 0.6));
    splash(m, landing, 0.3, 0);
    bush(m, {0.45, 2.5}, 0.24);
    rock(m, {2.6, 2.3}, 0.18, 2, granite);
    rock(m, {2.2, 2.65}, 0.2, 4, granite);
}

void topiary(Model& m, const Site& site)
{
    const auto cone = [&](Vec foot) {
        m.drum(m.drum(foot, 0.14, 0.18, 0.18, terracotta), 0.28, 0, 0.95, darkLeaf);
    };
    const auto globes = [&](Vec foot) {
        m.rod(m.drum(foot, 0.14, 0.18, 0.18, terracotta), foot.up(0.9), 0.025, darkWood);
        m.ball(foot.up(0.52), 0.22, leaf);
        m.ball(foot.up(0.98), 0.15, leaf);
    };
    yard(m, site.plot, sand);
    m.ball({0.42, 0.42, 0.16}, 0.2, leaf);
    cone({2.55, 0.45});
    globes({0.45, 2.55});
    const Vec bed = m.drum(site.plot.middle(), 1, 1, 0.12, lawn);
    livestock(m, Pose::at(bed, 1.55, -20), "horse", false, darker(leaf, 0.12));
    m.ball({2.58, 2.58, 0.2}, 0.24, leaf);
}

void baths(Model& m, const Site& site)
{
    paving(m, site.plot, lighter(water, 0.8));
    const Plot roof = flatRoof(m, hall(m, {0.2, 0.2, 3.6, 1.1}, 0.95, marble, aegean), marble);
    for (const double across : {0.17, 0.5, 0.83}) {
        dome(m, roof.at(across, 0.5), 0.44, water);
    }
    colonnade(m, {0.35, 1.6}, {0.35, 3.65}, 0.85);
    m.box({0.24, 1.3, 0.22, 2.48, 0.85}, 0.12, marble);
    const Plot surface = pool(m, {0.75, 1.6, 2.95, 2.1});
    for (const Vec bather : {surface.at(0.3, 0.4), surface.at(0.75, 0.3), surface.at(0.55, 0.7)}) {
        m.face(circle(bather, 0.2, 12), spray.withAlpha(0.6));
        m.ball(bather.up(0.04), 0.1, skin);
        m.ball(bather.up(0.2), 0.07, hair);
    }
}

constexpr std::array gardenBlueprints{
    Blueprint{"park", 1, 1, park, 2},
    Blueprint{"bench", 1, 1, seat},
    Blueprint{"flower_garden", 2, 2, flowerGarden},
    Blueprint{"gazebo", 2, 2, gazebo},
    Blueprint{"hedge_maze", 3, 3, hedgeMaze},
    Blueprint{"fish_pond", 4, 4, fishPond},
    Blueprint{"bird_bath", 1, 1, birdBath},
    Blueprint{"shell_garden", 2, 2, shellGarden},
    Blueprint{"water_park", 2, 2, waterPark},
    Blueprint{"spring", 3, 3, spring},
    Blueprint{"topiary", 3, 3, topiary},
    Blueprint{"baths", 4, 4, baths},
};

} // namespace

std::span<const Blueprint> gardens()
{
    return gardenBlueprints;
}

} // namespace roam::render::art
