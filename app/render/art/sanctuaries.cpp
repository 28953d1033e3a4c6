#include "app/render/art/buildings.h"
#include "app/render/art/kit.h"
#include "app/render/art/plants.h"

namespace roam::render::art {

using namespace pigment;

namespace {

/// Adds the ground of a sanctuary, with a path down its middle that begins at y = `wayStart`.
void precinct(Model& m, const Plot& plot, Colour ground, Colour way, double wayStart)
{
    ground == lawn ? yard(m, plot, ground) : paving(m, plot, ground);
    const double width = std::min(3.0, plot.width / 3);
    const Plot road{(plot.width - width) / 2, wayStart, width, plot.depth - wayStart};
    yard(m, road, marble);
    m.floor(road.inset(0.3).corners(), lighter(way, 0.35));
}

/// A temple with its god's emblem over the pediment.
void shrine(Model& m, const Plot& plot, const Scheme& scheme, Emblem sign, Colour colour = gold)
{
    const double size = 0.9 + 0.2 * plot.width;
    const Vec peak = temple(m, plot, 1.1 + 0.22 * plot.width, scheme);
    emblem(m, peak.up(0.5 * size), size, sign, colour);
}

void altar(Model& m, Vec foot, Colour colour = flame)
{
    const Plot top = m.box(steps(m, Plot::around(foot, 0.7), 2).inset(0.15), 0.45, marble);
    m.face(top.inset(0.12).corners(), doorway);
    fire(m, top.middle(), 0.9, colour);
}

/// Calls `add` at `count` evenly spaced places. `from` must be the end farther from the viewer.
void row(Vec from, Vec to, int count, const auto& add)
{
    for (int index = 0; index < count; ++index) {
        add(from + (to - from) * (index / (count - 1.0)));
    }
}

void cypresses(Model& m, Vec from, Vec to, int count)
{
    row(from, to, count, [&](Vec foot) { cypress(m, foot, 1.35); });
}

void jet(Model& m, Vec surface, double reach)
{
    splash(m, m.drum(surface, 0.18, 0.08, reach, marble), reach, surface.z);
}

void zeus(Model& m, const Site& site)
{
    const Scheme scheme{.roof = gold, .trim = aegean};
    precinct(m, site.plot, flagstone, aegean, 13);
    cypresses(m, {1.2, 1.2}, {1.2, 12.5}, 7);
    shrine(m, {3, 1, 10, 13}, scheme, Emblem::Bolt, lighter(gold, 0.5));
    cypresses(m, {14.8, 1.2}, {14.8, 12.5}, 7);
    stoa(m, {0.5, 15, 2, 8.4}, 1.6, scheme);
    row({5, 16.5}, {5, 22.5}, 3, [&](Vec foot) { statue(m, foot, 1.5); });
    statue(m, {8, 18}, 3.2, gold);
    altar(m, {8, 22});
    row({11, 16.5}, {11, 22.5}, 3, [&](Vec foot) { statue(m, foot, 1.5); });
    row({14.2, 16}, {14.2, 22.5}, 4, [&](Vec foot) { pine(m, foot, 1.5); });
}

void poseidon(Model& m, const Site& site)
{
    precinct(m, site.plot, lighter(water, 0.75), aegean, 11);
    pool(m, {0.5, 0.8, 1.7, 10.5});
    shrine(m, {2.8, 0.8, 8.4, 11}, {.roof = aegean, .trim = verdigris}, Emblem::Trident);
    pool(m, {11.8, 0.8, 1.7, 10.5});
    jet(m, pool(m, {0.8, 13.5, 4, 6.7}).at(0.5, 0.6), 1.2);
    statue(m, basin(m, {7, 16}, 1.7, 0.3), 2.6, verdigris);
    jet(m, pool(m, {9.2, 13.5, 4, 6.7}).at(0.5, 0.6), 1.2);
}

void demeter(Model& m, const Site& site)
{
    precinct(m, site.plot, lawn, wheat, 8);
    row({1.2, 1.3}, {1.2, 7.5}, 4, [&](Vec foot) { fruitTree(m, foot, crimson, 1.6); });
    shrine(m, {2.6, 0.7, 6.8, 8}, {.roof = wheat, .trim = leaf, .wall = ochre}, Emblem::Wheat);
    row({10.8, 1.3}, {10.8, 7.5}, 4, [&](Vec foot) { fruitTree(m, foot, crimson, 1.6); });
    crops(m, {0.5, 9.6, 3.7, 7.8}, wheat);
    statue(m, {6, 12.5}, 2.3);
    altar(m, {6, 16});
    crops(m, {7.8, 9.6, 3.7, 7.8}, wheat);
}

void apollo(Model& m, const Site& site)
{
    const Scheme scheme{.roof = flame, .trim = gold};
    const Vec oracle{5, 12};
    precinct(m, site.plot, flagstone, gold, 7);
    for (int angleDeg = 0; angleDeg < 360; angleDeg += 20) {
        m.floor({oracle.around(2, angleDeg - 10), oracle.around(3.7, angleDeg),
                 oracle.around(2, angleDeg + 10)},
                gold);
    }
    cypresses(m, {0.9, 1}, {0.9, 7}, 4);
    shrine(m, {2, 0.6, 6, 7.2}, scheme, Emblem::Lyre);
    cypresses(m, {9.1, 1}, {9.1, 7}, 4);
    tholos(m, oracle, 1.9, 1.7, {.roof = gold, .trim = flame});
    brazier(m, {1, 15}, 1.8);
    brazier(m, {9, 15}, 1.8);
}

void artemis(Model& m, const Site& site)
{
    precinct(m, site.plot, lawn, iron, 7);
    row({1, 1}, {1, 14.8}, 8, [&](Vec foot) { pine(m, foot, 1.5); });
    shrine(m, {2.3, 0.7, 5.4, 7}, {.roof = darkLeaf, .trim = iron}, Emblem::Bow, marble);
    statue(m, basin(m, {5, 11.5}, 2, 0.18), 2, lighter(iron, 0.5));
    row({9, 1}, {9, 7}, 4, [&](Vec foot) { pine(m, foot, 1.5); });
    row({8.9, 9.5}, {8.9, 14.8}, 4, [&](Vec foot) { bush(m, foot, 0.5); });
}

void ares(Model& m, const Site& site)
{
    precinct(m, site.plot, earth, crimson, 6);
    const auto keep = [&](double x) {
        flag(m, battlement(m, {x, 11.2, 1.5, 1.5}, 2, granite).middle(), 1.1, crimson);
    };
    m.box({0.4, 0.4, 0.45, 10.9}, 0.9, granite);
    shrine(m, {1.4, 0.6, 5.2, 6.4}, {.roof = crimson, .trim = basalt, .stone = limestone},
           Emblem::Swords, lighter(iron, 0.5));
    statue(m, {4, 9.2}, 2.1, bronze);
    m.box({7.15, 0.4, 0.45, 10.9}, 0.9, granite);
    keep(0.3);
    keep(6.2);
}

void aphrodite(Model& m, const Site& site)
{
    precinct(m, site.plot, lighter(rose, 0.5), pink, 5);
    const Vec top = tholos(m, {3, 3}, 2.6, 2.1, {.roof = pink, .trim = gold});
    emblem(m, top.up(0.8), 1.5, Emblem::Heart, crimson);
    flowerBed(m, {0.4, 6.4, 1, 7.1}, pink);
    const Plot surface = pool(m, {1.8, 6.8, 2.4, 6.2});
    statue(m, surface.at(0.5, 0.25), 1.7);
    jet(m, surface.at(0.5, 0.78), 0.7);
    flowerBed(m, {4.6, 6.4, 1, 7.1}, crimson);
}

void hermes(Model& m, const Site& site)
{
    precinct(m, site.plot, flagstone, water, 5);
    shrine(m, {0.8, 0.5, 4.4, 5.4}, {.roof = water, .trim = flame}, Emblem::Wings);
    const auto herm = [&](Vec foot) {
        m.ball(m.box(Plot::around(foot, 0.16), 1, marble).middle().up(0.18), 0.17, bronze);
    };
    row({1, 7}, {1, 11.2}, 4, herm);
    statue(m, {3, 9}, 1.8, gold);
    row({5, 7}, {5, 11.2}, 4, herm);
}

void athena(Model& m, const Site& site)
{
    precinct(m, site.plot, flagstone, slate, 9);
    shrine(m, {1.9, 0.6, 8.2, 9}, {.roof = limestone, .trim = aegean}, Emblem::Owl);
    const auto grove = [&](double x) {
        yard(m, {x, 10.4, 3.6, 5.2}, lawn);
        for (const Tile tree : TileRect{0, 0, 2, 3}) {
            olive(m, {x + 0.9 + 1.8 * tree.x, 11.3 + 1.7 * tree.y}, 1.6);
        }
    };
    grove(0.4);
    statue(m, {6, 13}, 2.7, bronze);
    grove(8);
}

void hephaestus(Model& m, const Site& site)
{
    precinct(m, site.plot, granite, flame, 6);
    shrine(m, {1.3, 0.5, 5.4, 6.2}, {.roof = darkWood, .trim = flame, .stone = limestone},
           Emblem::Anvil, iron);
    for (const Vec foot : {Vec{1.3, 8.6}, {6.7, 8.6}, {1.3, 11.5}, {6.7, 11.5}}) {
        const Vec mouth = m.drum(foot, 0.9, 0.38, 1.4, brick);
        m.rod(foot.around(0.8, 70).up(0.2), foot.around(0.75, 70).up(0.4), 0.17, gold);
        m.face(circle(mouth, 0.28), doorway);
        fire(m, mouth, 0.8);
    }
}

void dionysus(Model& m, const Site& site)
{
    precinct(m, site.plot, lawn, tyrian, 4);
    shrine(m, {0.9, 0.4, 4.2, 4.5}, {.roof = tyrian, .trim = leaf}, Emblem::Grapes,
           lighter(tyrian, 0.3));
    crops(m, {0.3, 5.4, 1.6, 4.2}, leaf, tyrian);
    m.face(circle(m.drum({3, 7.4}, 0.65, 0.72, 0.55, wood), 0.62), darker(tyrian, 0.2));
    jar(m, {2.6, 8.9}, 0.8);
    jar(m, {3.4, 9}, 0.8);
    crops(m, {4.1, 5.4, 1.6, 4.2}, leaf, tyrian);
}

void hades(Model& m, const Site& site)
{
    constexpr Colour ghostFire = Colour::rgb(0x4fd8c8);
    const Vec pit{7, 16.5};
    precinct(m, site.plot, lighter(basalt, 0.3), basalt, 11);
    m.floor(circle(pit, 2.7, 9), basalt);
    m.floor(circle(pit, 2.3, 9), crimson);
    m.floor(circle(pit + Vec{0.12, 0.12}, 2, 9), darker(basalt, 0.9));
    cypresses(m, {1.2, 1.2}, {1.2, 19.8}, 10);
    shrine(m, {2.8, 0.8, 8.4, 11}, {.roof = basalt, .trim = tyrian, .wall = basalt, .stone = iron},
           Emblem::Bident, ghostFire);
    for (const Vec foot : {Vec{3.6, 14}, {10.4, 14}, {3.6, 19.5}, {10.4, 19.5}}) {
        brazier(m, foot, 2, ghostFire);
    }
    cypresses(m, {12.8, 1.2}, {12.8, 11.5}, 6);
}

void hera(Model& m, const Site& site)
{
    const Scheme scheme{.roof = verdigris, .trim = tyrian};
    precinct(m, site.plot, flagstone, verdigris, 7);
    stoa(m, {0.5, 0.8, 6, 2.2}, 1.6, scheme);
    shrine(m, {6.6, 0.5, 6.8, 7.5}, scheme, Emblem::Feather, water);
    stoa(m, {13.5, 0.8, 6, 2.2}, 1.6, scheme);
    for (const double x : {0.8, 14.2}) {
        yard(m, {x, 4.4, 5, 6.8}, lawn);
        row({x + 1, 5.5}, {x + 4, 5.5}, 3, [&](Vec foot) { fruitTree(m, foot, gold, 1.5); });
        statue(m, basin(m, {x + 2.5, 8.8}, 1.5, 0.2), 1.6);
    }
    altar(m, {10, 10.2});
}

void atlas(Model& m, const Site& site)
{
    const auto pillar = [&](Vec foot) { m.ball(column(m, foot, 3.2).up(0.25), 0.25, gold); };
    precinct(m, site.plot, limestone, bronze, 10);
    pillar({1, 1});
    Plot terrace = site.plot.inset(2);
    for (const Colour stone : {granite, limestone, marble}) {
        terrace = m.box(terrace, 0.6, stone);
        frontPanel(m, terrace.up(-0.25), 0.5, terrace.width, 0.12, aegean);
        terrace = terrace.inset(1.3);
    }
    statue(m, terrace.middle(), 3, bronze);
    m.ball(terrace.middle().up(5.3), 1.15, aegean);
    emblem(m, terrace.middle().up(5.3), 3.3, Emblem::Globe, gold);
    for (const Vec foot : {Vec{13, 1}, {1, 13}, {13, 13}}) {
        pillar(foot);
    }
}

/// Rings of water and of land round a citadel, as Plato tells of Atlantis.
void citadel(Model& m, const Site& site)
{
    const Vec middle = site.plot.middle();
    const auto keep = [&](double x, double y) {
        flag(m, battlement(m, {x, y, 2.4, 2.4}, 3, limestone).middle(), 1.2, aegean);
    };
    paving(m, site.plot);
    for (const auto& [radius, colour] : {std::pair{9.5, marble},
                                         {9.3, water},
                                         {8.0, marble},
                                         {7.8, lawn},
                                         {6.7, marble},
                                         {6.5, water}}) {
        m.floor(circle(middle, radius, 64), colour);
    }
    yard(m, {9, 14, 2, 6}, marble);
    yard(m, {14, 9, 6, 2}, marble);
    keep(0.4, 0.4);
    const Vec hill = m.drum(m.drum(middle, 5.3, 5.2, 0.9, limestone), 4.7, 4.6, 0.6, bronze);
    shrine(m, {7.3, 6.8, 5.4, 6.4, m.drum(hill, 4.6, 4.6, 0.1, marble).z},
           {.roof = lighter(iron, 0.4), .trim = aegean}, Emblem::Trident);
    keep(17.2, 0.4);
    keep(0.4, 17.2);
    keep(17.2, 17.2);
}

constexpr std::array sanctuaryBlueprints{
    Blueprint{"sanctuary_zeus", 16, 24, zeus},
    Blueprint{"sanctuary_poseidon", 14, 21, poseidon},
    Blueprint{"sanctuary_demeter", 12, 18, demeter},
    Blueprint{"sanctuary_apollo", 10, 16, apollo},
    Blueprint{"sanctuary_artemis", 10, 16, artemis},
    Blueprint{"sanctuary_ares", 8, 13, ares},
    Blueprint{"sanctuary_aphrodite", 6, 14, aphrodite},
    Blueprint{"sanctuary_hermes", 6, 12, hermes},
    Blueprint{"sanctuary_athena", 12, 16, athena},
    Blueprint{"sanctuary_hephaestus", 8, 13, hephaestus},
    Blueprint{"sanctuary_dionysus", 6, 10, dionysus},
    Blueprint{"sanctuary_hades", 14, 21, hades},
    Blueprint{"sanctuary_hera", 20, 12, hera},
    Blueprint{"sanctuary_atlas", 14, 14, atlas},
    Blueprint{"citadel_of_poseidon", 20, 20, citadel},
};

} // namespace

std::span<const Blueprint> sanctuaries()
{
    return sanctuaryBlueprints;
}

} // namespace roam::render::art
