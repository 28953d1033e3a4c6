#include "app/render/art/buildings.h"
#include "app/render/art/kit.h"
#include "app/render/art/plants.h"
#include "app/render/art/props.h"

namespace roam::render::art {

using namespace pigment;

namespace {

void fountain(Model& m, const Site& site)
{
    paving(m, site.plot);
    const Vec lower = basin(m, site.plot.middle(), 0.84, 0.24);
    const Vec upper = basin(m, m.drum(lower, 0.13, 0.08, 0.42, marble), 0.3, 0.1);
    splash(m, m.drum(upper, 0.05, 0.035, 0.22, marble), 0.55, lower.z);
}

void infirmary(Model& m, const Site& site)
{
    const Scheme scheme{.roof = verdigris, .trim = leaf, .wall = marble};
    yard(m, site.plot, lawn);
    paving(m, {1.2, 1.7, 1.6, 2.3});
    const Vec ridge = hippedRoof(m, hall(m, {0.25, 0.25, 3.5, 1.6}, 1.2, marble, leaf), verdigris);
    emblem(m, ridge.up(0.4), 0.9, Emblem::Cross, marble);
    stoa(m, {0.25, 1.85, 0.85, 1.9}, 0.7, scheme);
    portico(m, {1.35, 1.85, 1.3, 0.55}, 0.85, scheme);
    flowerBed(m, {3, 2.15, 0.7, 0.65}, tyrian);
    flowerBed(m, {3, 3.05, 0.7, 0.65}, marble);
    basin(m, {2, 3.2}, 0.35, 0.16);
}

void maintenanceOffice(Model& m, const Site& site)
{
    yard(m, site.plot, earth);
    gabledRoof(m, hall(m, {0.2, 0.2, 0.95, 1.3}, 0.75, limestone, flame), Ridge::AlongY, slate,
               limestone);
    const Plot legs{1.3, 0.35, 0.5, 0.5};
    for (const Vec foot : legs.corners()) {
        m.limb(foot, foot.up(1.55), 0.03, wood);
    }
    for (const double z : {0.0, 0.75}) {
        m.rod(legs.at(0, 1).up(z), legs.at(1, 1).up(z + 0.75), 0.018, darkWood);
        m.rod(legs.at(1, 1).up(z), legs.at(1, 0).up(z + 0.75), 0.018, darkWood);
    }
    const Plot platform = m.box(legs.inset(-0.08).up(1.5), 0.08, wood);
    emblem(m, platform.middle().up(0.42), 0.8, Emblem::Hammer, flame);
    for (const Vec foot : {Vec{1.6, 1.25}, {1.62, 1.66}}) {
        m.face(circle(m.drum(foot, 0.15, 0.17, 0.3, wood), 0.13, 12), water);
    }
    m.box(m.box({0.3, 1.62, 0.9, 0.24}, 0.1, wood).inset(0.04), 0.08, lighter(wood, 0.25));
}

void watchpost(Model& m, const Site& site)
{
    yard(m, site.plot, earth);
    const Plot lookout = battlement(m, {0.2, 0.2, 0.95, 0.95}, 1.7, granite);
    flag(m, lookout.middle(), 0.85, crimson);
    const Plot guardroom{1.1, 0.3, 0.72, 1.3};
    gabledRoof(m, hall(m, guardroom, 0.65, limestone, crimson), Ridge::AlongY, crimson, limestone);
    for (const double x : {0.3, 0.5, 0.7}) {
        m.rod({x, 1.45}, {x, 1.25, 0.8}, 0.014, darkWood);
    }
    m.ball({0.5, 1.5, 0.24}, 0.17, gold);
    m.ball({0.5, 1.53, 0.24}, 0.06, crimson);
}

void taxOffice(Model& m, const Site& site)
{
    paving(m, site.plot);
    const Vec peak =
        temple(m, {0.15, 0.12, 1.55, 1.55}, 0.85, {.roof = gold, .trim = darkLeaf, .wall = ochre});
    emblem(m, peak + Vec{0, -0.5, 0.36}, 0.68, Emblem::Coin, lighter(gold, 0.25));
    m.face(m.box({1.45, 1.7, 0.38, 0.22}, 0.2, darkWood).inset(0.04).corners(), gold);
}

void granary(Model& m, const Site& site)
{
    yard(m, site.plot, earth);
    for (const Vec foot : {Vec{1.1, 1.1}, {2.9, 1.1}, {1.1, 2.9}}) {
        const Vec band = m.drum(m.drum(foot, 0.78, 0.76, 1.05, plaster), 0.77, 0.77, 0.12, brick);
        const Vec eaves = m.drum(band, 0.76, 0.75, 0.25, plaster);
        m.drum(m.drum(eaves, 0.86, 0.12, 0.75, wheat), 0.1, 0.13, 0.1, wood);
        frontPanel(m, Plot::around(foot, 0.76), 0.5, 0.3, 0.5, doorway);
    }
    m.drum(m.box({2.3, 2.3, 1.1, 1.1}, 0.2, wood).middle(), 0.5, 0.04, 0.5, wheat);
    for (const Vec foot : {Vec{3.65, 2.7}, {3.65, 3.1}, {2.7, 3.65}}) {
        m.limb(foot.up(0.13), foot.up(0.24), 0.13, limestone);
    }
}

void storehouse(Model& m, const Site& site)
{
    yard(m, site.plot, earth);
    const Plot shed{0.2, 0.2, 2.6, 1.3};
    const Plot eaves = m.box(shed, 0.95, lighter(wood, 0.3));
    for (const double across : {0.2, 0.5, 0.8}) {
        frontPanel(m, shed, across, 0.55, 0.68, doorway);
    }
    gabledRoof(m, eaves, Ridge::AlongX, darker(wood, 0.12), lighter(wood, 0.3));
    crates(m, {0.3, 1.9});
    jars(m, {1.85, 2.1});
}

void tradingPost(Model& m, const Site& site)
{
    yard(m, site.plot, sand);
    const Plot roof = flatRoof(m, hall(m, {0.25, 0.25, 1.6, 1.6}, 1.3, ochre, aegean), ochre);
    flag(m, dome(m, roof.middle(), 0.5, aegean), 0.7, gold);
    crates(m, {2.5, 0.6});
    awning(m, {2.1, 0.3, 1.6, 1.1}, 1, aegean);
    m.floor(Plot{1.9, 1.9, 1.1, 0.7}.corners(), crimson);
    m.floor(Plot{2.05, 2.02, 0.8, 0.46}.corners(), gold);
    const Plot tent{0.35, 2.35, 1.3, 1.3};
    const Plot eaves = m.box(tent, 0.55, marble);
    frontPanel(m, tent, 0.5, 0.45, 0.5, doorway);
    m.loft(eaves.inset(-0.08).corners(), eaves.inset(0.65).up(0.65).corners(), flame);
    jars(m, {2.8, 3.1});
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

constexpr std::array serviceBlueprints{
    Blueprint{"fountain", 2, 2, fountain},
    Blueprint{"infirmary", 4, 4, infirmary},
    Blueprint{"maintenance_office", 2, 2, maintenanceOffice},
    Blueprint{"watchpost", 2, 2, watchpost},
    Blueprint{"tax_office", 2, 2, taxOffice},
    Blueprint{"granary", 4, 4, granary},
    Blueprint{"storehouse", 3, 3, storehouse},
    Blueprint{"trading_post", 4, 4, tradingPost},
    Blueprint{"heros_hall", 4, 4, herosHall},
};

} // namespace

std::span<const Blueprint> services()
{
    return serviceBlueprints;
}

} // namespace roam::render::art
