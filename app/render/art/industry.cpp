#include "app/render/art/buildings.h"
#include "app/render/art/kit.h"
#include "app/render/art/props.h"

namespace roam::render::art {

using namespace pigment;

namespace {

void timberMill(Model& m, const Site& site)
{
    yard(m, site.plot, sand);
    const Plot eaves = cabin(m, {0.2, 0.2, 1.55, 0.7}, 0.6, lighter(wood, 0.2));
    gabledRoof(m, eaves, Ridge::AlongX, darker(wood, 0.1), wood);
    emblem(m, eaves.middle().up(0.55), 0.7, Emblem::Axe, silver);
    blockPile(m, {0.22, 1.15, 0.5, 0.7}, 2, 0.07, lighter(wood, 0.5));
    logPile(m, {0.88, 1.05, 0.96, 0.78}, 4);
}

/// A yard where a crane lifts blocks of one kind of stone.
void stoneYard(Model& m, const Site& site, Colour stone, Colour ground)
{
    const Vec jib{1.6, 0.8, 1.55};
    yard(m, site.plot, ground);
    shedRoof(m, cabin(m, {0.2, 0.2, 0.75, 0.75}, 0.55, wood), terracotta);
    for (const Vec foot : {Vec{1.1, 0.6}, {1.8, 0.2}}) {
        m.limb(foot, jib, 0.035, wood);
    }
    m.box(Plot::around(jib.up(-0.9), 0.19), 0.3, stone);
    m.rod(jib, jib.up(-0.6), 0.012, doorway);
    blockPile(m, {0.22, 1.3, 1, 0.5}, 2, 0.3, stone);
    m.drum({1.58, 1.55}, 0.22, 0.22, 0.3, stone);
}

void masonryShop(Model& m, const Site& site)
{
    stoneYard(m, site, marble, darker(granite, 0.15));
}

void blackMarbleWorkshop(Model& m, const Site& site)
{
    stoneYard(m, site, blackMarble, flagstone);
}

void foundry(Model& m, const Site& site)
{
    const Vec kiln{1.35, 0.68};
    yard(m, site.plot, darker(earth, 0.25));
    shedRoof(m, hall(m, {0.2, 0.2, 0.65, 1}, 0.6, granite, darkWood), darkWood);
    const Vec mouth = m.drum(m.drum(kiln, 0.52, 0.44, 0.55, brick), 0.44, 0.22, 0.7, brick);
    m.face(circle(mouth, 0.16, 12), doorway);
    m.rod(kiln.around(0.47, 60).up(0.15), kiln.around(0.45, 60).up(0.3), 0.11, gold);
    fire(m, mouth, 0.45);
    blockPile(m, {0.25, 1.38, 0.85, 0.42}, 3, 0.12, bronze);
    m.face(circle(m.drum({1.55, 1.55}, 0.18, 0.26, 0.22, basalt), 0.2, 14), flame);
}

void mint(Model& m, const Site& site)
{
    paving(m, site.plot, lighter(granite, 0.4));
    const Vec ridge = hippedRoof(m, hall(m, {0.2, 0.2, 1.55, 1}, 0.85, marble, slate), slate);
    emblem(m, ridge.up(0.3), 0.72, Emblem::Coin, silver);
    m.face(m.box({0.25, 1.42, 0.55, 0.38}, 0.25, darkWood).inset(0.05).corners(), silver);
    for (const auto& [x, coins] : {std::pair{1.15, 5}, {1.6, 3}}) {
        for (int coin = 0; coin < coins; ++coin) {
            m.drum({x + 0.015 * (coin % 2), 1.58, 0.08 * coin}, 0.18, 0.18, 0.06,
                   darker(silver, 0.12 * (coin % 2)));
        }
    }
}

void refinery(Model& m, const Site& site)
{
    yard(m, site.plot, granite);
    const Plot roof = flatRoof(m, hall(m, {0.2, 0.2, 1.55, 0.95}, 0.65, basalt, orichalc), basalt);
    const Vec flue = m.drum(roof.at(0.2, 0.45), 0.17, 0.12, 0.75, basalt);
    smoke(m, m.drum(flue, 0.14, 0.14, 0.1, orichalc));
    dome(m, roof.at(0.68, 0.5), 0.38, orichalc);
    for (const auto [x, height] : {Point{0.35, 0.4}, {0.55, 0.62}, {0.75, 0.35}}) {
        const Vec foot{x, 1.6};
        m.loft(circle(foot, 0.16, 5), circle(foot.up(height), 0.02, 5), orichalc);
    }
    blockPile(m, {1.1, 1.4, 0.75, 0.4}, 3, 0.11, orichalc);
}

void olivePress(Model& m, const Site& site)
{
    yard(m, site.plot, sand);
    const Plot eaves = hall(m, {0.2, 0.2, 1.55, 0.65}, 0.65, plaster, leaf);
    gabledRoof(m, eaves, Ridge::AlongX, leaf);
    emblem(m, eaves.middle().up(0.52), 0.68, Emblem::Amphora, gold);
    jar(m, {0.32, 1.25}, 0.48, wheat);
    jar(m, {0.35, 1.65}, 0.48, wheat);
    oliveMill(m, {1.25, 1.4});
}

void winery(Model& m, const Site& site)
{
    paving(m, site.plot);
    const Plot eaves = hall(m, {0.2, 0.2, 0.95, 1.1}, 0.75, plaster, tyrian);
    gabledRoof(m, eaves, Ridge::AlongY, tyrian);
    emblem(m, eaves.middle().up(0.65), 0.7, Emblem::Grapes, lighter(tyrian, 0.35));
    for (const Vec end : {Vec{1.3, 0.4, 0.18}, {1.3, 0.77, 0.18}, {1.3, 0.585, 0.49}}) {
        roller(m, end, end + Vec{0.5}, 0.18, darkWood, wood);
    }
    basket(m, {0.5, 1.62}, 0.2, tyrian);
    tub(m, {1.45, 1.48}, 0.4, 0.32, darker(tyrian, 0.2));
}

void sculptureStudio(Model& m, const Site& site)
{
    paving(m, site.plot);
    stoa(m, {0.17, 0.17, 1.66, 0.7}, 0.7, {.roof = verdigris, .trim = ochre});
    const Plot block = m.box({0.28, 1.3, 0.4, 0.4}, 0.35, marble);
    m.ball(m.drum(block.middle(), 0.15, 0.06, 0.14, bronze).up(0.1), 0.11, bronze);
    statue(m, {1.4, 1.42}, 1.15, bronze);
}

void artisansGuild(Model& m, const Site& site)
{
    yard(m, site.plot, earth);
    const Vec ridge = hippedRoof(m, hall(m, {0.2, 0.2, 1.1, 1.05}, 0.9, ochre, night), night);
    emblem(m, ridge.up(0.3), 0.75, Emblem::Hammer, gold);
    const Plot scaffold{1.38, 0.85, 0.45, 0.55};
    roller(m, {0.3, 1.6, 0.12}, {1, 1.6, 0.12}, 0.12, marble, limestone);
    const Plot platform = posts(m, scaffold, 0.7, wood);
    m.drum(scaffold.middle(), 0.14, 0.13, 0.7, marble);
    m.rod(scaffold.at(0, 1), platform.at(1, 1), 0.018, darkWood);
    m.rod(scaffold.at(1, 1), platform.at(1, 0), 0.018, darkWood);
    column(m, m.box(platform.inset(-0.05), 0.05, wood).middle(), 0.6);
}

constexpr std::array industryBlueprints{
    Blueprint{"timber_mill", 2, 2, timberMill},
    Blueprint{"masonry_shop", 2, 2, masonryShop},
    Blueprint{"black_marble_workshop", 2, 2, blackMarbleWorkshop},
    Blueprint{"foundry", 2, 2, foundry},
    Blueprint{"mint", 2, 2, mint},
    Blueprint{"refinery", 2, 2, refinery},
    Blueprint{"olive_press", 2, 2, olivePress},
    Blueprint{"winery", 2, 2, winery},
    Blueprint{"sculpture_studio", 2, 2, sculptureStudio},
    Blueprint{"artisans_guild", 2, 2, artisansGuild},
};

} // namespace

std::span<const Blueprint> industry()
{
    return industryBlueprints;
}

} // namespace roam::render::art
