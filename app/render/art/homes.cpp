#include "app/render/art/buildings.h"
#include "app/render/art/kit.h"
#include "app/render/art/plants.h"

namespace roam::render::art {

using namespace pigment;

namespace {

void cottage(Model& m, Colour wall, Colour trim, Colour tiles)
{
    gabledRoof(m, hall(m, {0.2, 0.22, 1.55, 1.15}, 0.7, wall, trim), Ridge::AlongX, tiles, wall);
    bush(m, {0.35, 1.68}, 0.18);
    jar(m, {1.45, 1.62});
    jar(m, {1.7, 1.66}, 0.3);
}

void townHouse(Model& m, Colour wall, Colour trim, Colour tiles)
{
    hippedRoof(m, hall(m, {0.2, 0.2, 1.05, 1.45}, 1.2, wall, trim), tiles);
    const Plot terrace = flatRoof(m, hall(m, {1.25, 0.35, 0.58, 1.2}, 0.58, wall, trim), wall);
    bush(m, terrace.at(0.5, 0.3), 0.15);
    jar(m, {1.65, 1.76}, 0.3);
}

void wingedHouse(Model& m, Colour wall, Colour trim, Colour tiles)
{
    gabledRoof(m, hall(m, {0.2, 0.2, 1.6, 0.8}, 0.8, wall, trim), Ridge::AlongX, tiles, wall);
    gabledRoof(m, hall(m, {0.2, 1, 0.8, 0.8}, 0.6, wall, trim), Ridge::AlongY, tiles, wall);
    olive(m, {1.55, 1.55}, 0.72);
}

void terracedHouse(Model& m, Colour wall, Colour trim, Colour tiles)
{
    const Plot terrace = flatRoof(m, hall(m, {0.2, 0.2, 1.6, 1.25}, 0.6, wall, trim), wall);
    hippedRoof(m, hall(m, {0.24, 0.24, 0.85, 0.95, terrace.z}, 0.45, wall, trim), tiles);
    jar(m, terrace.at(0.8, 0.3), 0.3);
    awning(m, {0.95, 1.47, 0.8, 0.38}, 0.45, trim);
}

constexpr std::array housePlans{cottage, townHouse, wingedHouse, terracedHouse};
constexpr std::array houseWalls{marble, ochre, plaster};

void house(Model& m, const Site& site)
{
    constexpr std::array trims{aegean, darkWood, verdigris};
    const std::size_t finish = site.variant % houseWalls.size();
    yard(m, site.plot, lighter(earth, 0.25));
    housePlans[site.variant % housePlans.size()](m, houseWalls[finish], trims[finish],
                                                 finish == 1 ? colours::mix(terracotta, brick, 0.6)
                                                             : terracotta);
}

void eliteHouse(Model& m, const Site& site)
{
    const Scheme scheme{.trim = site.variant == 0 ? crimson : aegean,
                        .wall = site.variant == 0 ? marble : rose};
    yard(m, site.plot, lawn);
    paving(m, {1.4, 1.6, 2.4, 2.3});
    hippedRoof(m, hall(m, {0.25, 0.25, 3.4, 1.4}, 1.6, scheme.wall, scheme.trim));
    stoa(m, {0.25, 1.65, 0.95, 2}, 0.8, scheme);
    portico(m, {1.7, 1.65, 1.4, 0.55}, 0.95, scheme);
    pool(m, {1.8, 2.65, 1.2, 0.9});
    cypress(m, {3.6, 2.2}, 0.8);
    flowerBed(m, {3.3, 2.8, 0.4, 0.9}, pink);
}

void palace(Model& m, const Site& site)
{
    const Scheme scheme{.roof = brick, .trim = tyrian, .wall = marble};
    paving(m, site.plot);
    m.floor(Plot{4, 4, 1, 1.9}.corners(), crimson);
    const Plot base = steps(m, {0.35, 0.4, 8.3, 4}, 2);
    const auto wing = [&](double x) {
        const Vec ridge =
            hippedRoof(m, hall(m, {x, 0.7, 1.8, 3.4, base.z}, 1.7, marble, tyrian), brick);
        flag(m, ridge, 0.9, gold);
    };
    wing(0.65);
    const Plot roof =
        flatRoof(m, hall(m, {2.45, 0.7, 4.1, 2.4, base.z}, 2.3, marble, tyrian), marble);
    dome(m, m.drum(roof.middle(), 1, 1, 0.4, marble), 0.95, gold);
    portico(m, {3.05, 3.1, 2.9, 1.05, base.z}, 1.5, scheme);
    wing(6.55);
    for (const double x : {0.9, 5.9}) {
        flowerBed(m, {x, 4.9, 2.2, 0.6}, crimson);
    }
    for (const double x : {3.55, 5.45}) {
        statue(m, {x, 5.2}, 0.85, gold);
    }
}

void tower(Model& m, const Site& site)
{
    yard(m, site.plot, earth);
    flag(m, battlement(m, site.plot.inset(0.22), 2.7, limestone).middle(), 1, aegean);
}

/// The road runs from back to front through the middle tile, under a high walkway.
void gatehouse(Model& m, const Site& /*site*/)
{
    flag(m, battlement(m, {0.1, 0.1, 1.8, 1.8}, 2, limestone).middle(), 0.9, aegean);
    const Plot walkway{1.82, 0.9, 1.4, 0.8, 1.35};
    m.box(walkway, 0.4, limestone);
    frontPanel(m, walkway.up(0.1), 0.5, 1.4, 0.14, aegean);
    for (const double x : {2.2, 2.7}) {
        m.box({x, 1.5, 0.22, 0.2, 1.75}, 0.2, limestone);
    }
    flag(m, battlement(m, {3.1, 0.1, 1.8, 1.8}, 2, limestone).middle(), 0.9, aegean);
}

void herosHall(Model& m, const Site& site)
{
    paving(m, site.plot);
    temple(m, {0.25, 0.25, 2.3, 3.2}, 1.35, {.roof = bronze, .trim = crimson});
    flag(m, {3.3, 0.6}, 2, crimson);
    statue(m, {3.25, 2.2}, 1.5, bronze);
    brazier(m, {0.5, 3.7}, 0.9);
    brazier(m, {2.3, 3.7}, 0.9);
}

// The numbers of house plans and wall colours are coprime, so each variant is a different pairing.
constexpr std::array homeBlueprints{
    Blueprint{"house", 2, 2, house, housePlans.size() * houseWalls.size()},
    Blueprint{"elite_house", 4, 4, eliteHouse, 2},
    Blueprint{"palace", 9, 6, palace},
    Blueprint{"tower", 2, 2, tower},
    Blueprint{"gatehouse", 5, 2, gatehouse},
    Blueprint{"heros_hall", 4, 4, herosHall},
};

} // namespace

std::span<const Blueprint> homes()
{
    return homeBlueprints;
}

void genericBuilding(Model& model, const Site& site)
{
    const Colour tint = site.tint.isVisible() ? site.tint : slate;
    const double shorter = std::min(site.plot.width, site.plot.depth);
    yard(model, site.plot, flagstone);
    hippedRoof(model,
               hall(model, site.plot.inset(0.2), std::min(0.4 + 0.3 * shorter, 2.0), plaster, tint),
               tint);
}

} // namespace roam::render::art
