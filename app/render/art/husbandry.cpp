#include "app/render/art/buildings.h"
#include "app/render/art/figures.h"
#include "app/render/art/kit.h"
#include "app/render/art/plants.h"
#include "app/render/art/props.h"

namespace roam::render::art {

using namespace pigment;

namespace {

/// Adds a farmhouse in the far corner, and calls `addPlant` for each place in the field round it.
void farm(Model& m, const Site& site, Colour soil, Colour roof, double spacing,
          const auto& addPlant)
{
    yard(m, site.plot, soil);
    yard(m, {0, 0, 1.4, 1.25}, earth);
    gabledRoof(m, hall(m, {0.2, 0.2, 1, 0.75}, 0.55, plaster, darkWood), Ridge::AlongX, roof);
    for (int furrow = 0; furrow < 6; ++furrow) {
        const double y = 0.35 + 0.46 * furrow;
        const double start = furrow < 2 ? 1.6 : 0.3;
        const int gaps = qRound((2.7 - start) / spacing);
        m.floor(Plot{start - 0.14, y - 0.12, 2.98 - start, 0.24}.corners(), darker(soil, 0.16));
        for (int index = 0; index <= gaps; ++index) {
            addPlant(Vec{std::lerp(start, 2.7, 1.0 * index / gaps), y});
        }
    }
}

void wheatFarm(Model& m, const Site& site)
{
    farm(m, site, darker(wheat, 0.12), terracotta, 0.13, [&](Vec foot) { wheatStalks(m, foot); });
}

void onionFarm(Model& m, const Site& site)
{
    farm(m, site, darkWood, tyrian, 0.34, [&](Vec foot) {
        m.ball(foot.up(0.08), 0.115, lighter(rose, 0.6));
        for (const double lean : {-0.05, 0.05}) {
            m.rod(foot.up(0.2), foot + Vec{lean, -lean, 0.42}, 0.02, verdigris);
        }
    });
}

void carrotFarm(Model& m, const Site& site)
{
    farm(m, site, darker(mudBrick, 0.2), flame, 0.3, [&](Vec foot) {
        m.drum(foot, 0.05, 0.135, 0.2, flame);
        for (const double angleDeg : {225, 315, 135}) {
            m.rod(foot.up(0.22), foot.around(0.06, angleDeg).up(0.4), 0.025, leaf);
        }
    });
}

void grapevine(Model& m, const Site& site)
{
    vine(m, site.plot.middle());
}

void oliveTree(Model& m, const Site& site)
{
    const double size = 1.15 - 0.1 * site.variant;
    olive(m, site.plot.middle(), size);
    for (int index = 0; index < 6; ++index) {
        const Vec fruit = site.plot.middle()
                              .around(0.24 * size, 47.0 * index - 70)
                              .up((0.66 + 0.1 * (index % 3)) * size);
        m.rod(fruit, fruit, 0.028, blackMarble);
    }
}

void orangeTree(Model& m, const Site& site)
{
    const Vec middle = site.plot.middle().up(0.72 - 0.08 * site.variant);
    m.limb(site.plot.middle(), middle, 0.045, darkWood);
    m.ball(middle, 0.35, darkLeaf);
    for (int index = 0; index < 8; ++index) {
        m.ball(middle.around(index % 2 == 0 ? 0.29 : 0.2, 40.0 * index - 90 + 20 * site.variant)
                   .up(index % 2 == 0 ? 0 : 0.24),
               0.06, flame);
    }
}

void growersLodge(Model& m, const Site& site)
{
    yard(m, site.plot, sand);
    gabledRoof(m, hall(m, {0.2, 0.2, 1.15, 0.9}, 0.65, plaster, tyrian), Ridge::AlongX,
               lighter(tyrian, 0.3));
    olive(m, {1.6, 0.6}, 0.8);
    vine(m, {0.6, 1.55});
    basket(m, {1.62, 1.25}, 0.19, oliveLeaf);
    basket(m, {1.35, 1.65}, 0.21, tyrian);
}

void orangeTendersLodge(Model& m, const Site& site)
{
    yard(m, site.plot, lawn);
    hippedRoof(m, hall(m, {0.2, 0.2, 1, 1.1}, 0.7, marble, darkLeaf), flame);
    fruitTree(m, {1.58, 0.6}, flame, 0.95);
    for (const Vec foot : {Vec{0.5, 1.63}, {1.05, 1.63}, {1.6, 1.45}}) {
        basket(m, foot, 0.22, flame);
    }
}

void cardingShed(Model& m, const Site& site)
{
    yard(m, site.plot, earth);
    const Plot eaves = cabin(m, {0.2, 0.2, 1.55, 0.85}, 0.6, wood);
    emblem(m, thatchedRoof(m, eaves).up(0.25), 0.7, Emblem::Sheep, marble);
    const Plot rack{0.25, 1.55, 0.9, 0};
    fence(m, rack.at(0, 0), rack.at(1, 0));
    for (const double across : {0.25, 0.75}) {
        m.limb(rack.at(across, 0).up(0.3), rack.at(across, 0) + Vec{0, 0.08, 0.16}, 0.14, marble);
    }
    basket(m, {1.58, 1.52}, 0.27, marble);
}

void dairy(Model& m, const Site& site)
{
    yard(m, site.plot, lawn);
    gabledRoof(m, hall(m, {0.2, 0.2, 1, 1.1}, 0.7, marble, aegean), Ridge::AlongY,
               lighter(aegean, 0.4), marble);
    tub(m, {1.58, 0.5}, 0.25, 0.3, marble);
    for (const Vec foot : {Vec{1.58, 1.1}, {1.58, 1.1, 0.15}, {1.58, 1.1, 0.3}, {1.55, 1.62}}) {
        m.drum(m.drum(foot, 0.23, 0.23, 0.03, bronze), 0.24, 0.24, 0.12, lighter(gold, 0.25));
    }
    livestock(m, Pose::at({0.65, 1.62}, 0.9), "goat", false, wood);
}

void corral(Model& m, const Site& site)
{
    yard(m, site.plot, darker(earth, 0.08));
    gabledRoof(m, cabin(m, {0.2, 0.2, 2.3, 1.05}, 0.8, brick), Ridge::AlongX, darkWood, brick);
    dome(m, m.drum({3.2, 0.75}, 0.45, 0.5, 0.3, thatch), 0.5, thatch);
    pen(m, {0.2, 1.5, 3.6, 2.3}, wood, [&] {
        m.face(m.box({0.4, 2, 0.3, 1.2}, 0.18, wood).inset(0.05).corners(), water);
        livestock(m, Pose::at({1.55, 2.2}, 1, 170), "cattle", true);
        livestock(m, Pose::at({2.9, 2.3}, 1, 60), "cattle", false, marble);
        livestock(m, Pose::at({1.8, 3.2}, 1, -10), "cattle", false, doorway);
    });
}

void huntingLodge(Model& m, const Site& site)
{
    yard(m, site.plot, sand);
    const Plot eaves = cabin(m, {0.2, 0.2, 1.05, 1.15}, 0.62, darkWood);
    gabledRoof(m, eaves, Ridge::AlongY, darkLeaf, wood);
    emblem(m, eaves.middle().up(0.7), 0.7, Emblem::Bow, sand);
    cypress(m, {1.5, 0.35}, 0.75);
    logPile(m, {0.25, 1.5, 0.5, 0.3}, 3);
    livestock(m, Pose::at({1.55, 1.35}, 0.8, -70), "deer", false);
}

/// Stands an animal in the middle of its tile, turned a different way for each variant.
void grazing(Model& m, const Site& site, std::string_view species, double size, Colour coat = {})
{
    constexpr std::array turnsDeg{-35.0, 125.0, 5.0, 85.0};
    const double turnDeg = turnsDeg.at(site.variant);
    livestock(m, Pose::at(site.plot.middle().around(-0.11, turnDeg), size, turnDeg), species, true,
              coat);
}

void grazingSheep(Model& m, const Site& site)
{
    grazing(m, site, "sheep", 1);
}

void grazingGoat(Model& m, const Site& site)
{
    grazing(m, site, "goat", 1.05, darker(granite, 0.3));
}

void grazingCattle(Model& m, const Site& site)
{
    grazing(m, site, "cattle", 0.85);
}

constexpr std::array husbandryBlueprints{
    Blueprint{"wheat_farm", 3, 3, wheatFarm},
    Blueprint{"onion_farm", 3, 3, onionFarm},
    Blueprint{"carrot_farm", 3, 3, carrotFarm},
    Blueprint{"growers_lodge", 2, 2, growersLodge},
    Blueprint{"grapevine", 1, 1, grapevine},
    Blueprint{"olive_tree", 1, 1, oliveTree, 2},
    Blueprint{"orange_tenders_lodge", 2, 2, orangeTendersLodge},
    Blueprint{"orange_tree", 1, 1, orangeTree, 2},
    Blueprint{"carding_shed", 2, 2, cardingShed},
    Blueprint{"dairy", 2, 2, dairy},
    Blueprint{"corral", 4, 4, corral},
    Blueprint{"hunting_lodge", 2, 2, huntingLodge},
    Blueprint{"sheep", 1, 1, grazingSheep, 4},
    Blueprint{"goat", 1, 1, grazingGoat, 4},
    Blueprint{"cattle", 1, 1, grazingCattle, 4},
};

} // namespace

std::span<const Blueprint> husbandry()
{
    return husbandryBlueprints;
}

} // namespace roam::render::art
