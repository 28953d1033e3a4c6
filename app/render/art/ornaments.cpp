#include "app/render/art/buildings.h"
#include "app/render/art/kit.h"
#include "app/render/art/plants.h"
#include "app/render/art/props.h"

namespace roam::render::art {

using namespace pigment;

namespace {

void doricColumn(Model& m, const Site& site)
{
    paving(m, site.plot);
    m.ball(column(m, steps(m, site.plot.inset(0.2), 2).middle(), 1.5).up(0.11), 0.11, gold);
}

void ionicColumn(Model& m, const Site& site)
{
    paving(m, site.plot);
    const Vec base =
        m.drum(m.drum(site.plot.middle(), 0.32, 0.3, 0.1, aegean), 0.19, 0.15, 0.1, marble);
    const Vec neck = m.drum(base, 0.1, 0.08, 1.45, marble);
    for (const double x : {-0.19, 0.19}) {
        roller(m, neck + Vec{x, -0.12}, neck + Vec{x, 0.12}, 0.115, marble, aegean);
    }
    m.box({0.27, 0.38, 0.46, 0.24, neck.z + 0.08}, 0.06, marble);
}

void corinthianColumn(Model& m, const Site& site)
{
    paving(m, site.plot);
    const Plot pedestal =
        m.box(m.box(site.plot.inset(0.22), 0.08, crimson).inset(0.08), 0.28, marble);
    const Vec neck = m.drum(pedestal.middle(), 0.1, 0.08, 1.35, rose);
    const Vec bell = m.drum(neck, 0.09, 0.19, 0.3, gold);
    for (const auto [radius, z] : {Point{0.12, 0.08}, {0.2, 0.24}}) {
        for (const double angleDeg : {-45, 135, 15, 75}) {
            m.ball(neck.around(radius, angleDeg).up(z), 0.05, leaf);
        }
    }
    m.box(Plot::around(bell, 0.17), 0.05, gold);
}

void shortObelisk(Model& m, const Site& site)
{
    paving(m, site.plot);
    obelisk(m, steps(m, site.plot.inset(0.22), 1, granite).middle(), 1.05, lighter(brick, 0.3),
            silver);
}

void tallObelisk(Model& m, const Site& site)
{
    paving(m, site.plot);
    obelisk(m, steps(m, site.plot.inset(0.14), 2).middle(), 2.2, basalt, gold);
}

void sundial(Model& m, const Site& site)
{
    yard(m, site.plot, lawn);
    const Vec dial =
        m.drum(m.drum(site.plot.middle(), 0.86, 0.86, 0.08, limestone), 0.76, 0.76, 0.14, marble);
    m.face(circle(dial, 0.68), lighter(gold, 0.55));
    for (int angleDeg = 0; angleDeg < 360; angleDeg += 30) {
        m.rod(dial.around(0.48, angleDeg), dial.around(0.63, angleDeg), 0.022, darkWood);
    }
    const Vec toe = dial + Vec{-0.4};
    const Vec heel = dial + Vec{0.3};
    const Vec thickness{0, 0.05};
    m.face({toe, heel, dial.around(0.62, -50)}, darker(gold, 0.45));
    m.loft({toe, heel, heel.up(0.7)}, {toe + thickness, heel + thickness, heel.up(0.7) + thickness},
           darker(verdigris, 0.15));
}

void dolphinSculpture(Model& m, const Site& site)
{
    paving(m, site.plot);
    const Vec surface = basin(m, site.plot.middle(), 1.3, 0.2);
    rock(m, surface, 0.45, 6, marble);
    emblem(m, surface + Vec{0.15, -0.15, 1.25}, 1.7, Emblem::Dolphin, verdigris);
    for (const double angleDeg : {120, -20}) {
        emblem(m, surface.around(0.8, angleDeg).up(0.3), 0.65, Emblem::Dolphin, gold);
    }
}

void orrery(Model& m, const Site& site)
{
    paving(m, site.plot);
    const Vec base = m.drum(site.plot.middle(), 1.32, 1.3, 0.14, marble);
    m.face(circle(base, 1.2), night);
    const Vec sun = m.drum(base, 0.22, 0.06, 0.85, bronze);
    for (const double radius : {0.55, 0.85, 1.15}) {
        for (int angleDeg = 0; angleDeg < 360; angleDeg += 15) {
            m.rod(sun.around(radius, angleDeg), sun.around(radius, angleDeg + 15), 0.018, gold);
        }
    }
    const auto planet = [&](double radius, double angleDeg, double size, Colour colour) {
        m.rod(sun, sun.around(radius, angleDeg), 0.018, bronze);
        m.ball(sun.around(radius, angleDeg).up(0.08), size, colour);
    };
    planet(1.15, 200, 0.12, silver);
    planet(1.15, 320, 0.18, orichalc);
    planet(0.85, 120, 0.16, water);
    planet(0.55, 30, 0.1, lawn);
    m.ball(sun.up(0.25), 0.27, gold);
}

void stoneCircle(Model& m, const Site& site)
{
    const Vec middle = site.plot.middle();
    yard(m, site.plot, lawn);
    m.floor(circle(middle, 1.8), oliveLeaf);
    m.floor(circle(middle, 1.1), earth);
    const auto trilithon = [&](double angleDeg) {
        m.posed(Pose::at(middle.around(1.45, angleDeg), 1, angleDeg), [&] {
            m.sorted([&] {
                for (const double y : {-0.42, 0.14}) {
                    m.box({-0.13, y, 0.26, 0.28}, 0.85, granite);
                }
            });
            m.box({-0.15, -0.48, 0.3, 0.96, 0.85}, 0.2, lighter(granite, 0.2));
        });
    };
    for (const double angleDeg : {205, 265, 145, 325}) {
        trilithon(angleDeg);
    }
    m.box(Plot::around(middle, 0.3), 0.25, basalt);
    trilithon(85);
    trilithon(25);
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

void largeStatue(Model& m, const Site& site)
{
    paving(m, site.plot);
    statue(m, steps(m, site.plot.inset(0.7), 3).middle(), 2.9, gold);
    for (const Vec foot : {Vec{0.35, 3.65}, {3.65, 0.35}, {3.65, 3.65}}) {
        brazier(m, foot);
    }
}

constexpr std::array ornamentBlueprints{
    Blueprint{"column", 1, 1, doricColumn},
    Blueprint{"ionic_column", 1, 1, ionicColumn},
    Blueprint{"corinthian_column", 1, 1, corinthianColumn},
    Blueprint{"short_obelisk", 1, 1, shortObelisk},
    Blueprint{"tall_obelisk", 1, 1, tallObelisk},
    Blueprint{"sundial", 2, 2, sundial},
    Blueprint{"dolphin_sculpture", 3, 3, dolphinSculpture},
    Blueprint{"orrery", 3, 3, orrery},
    Blueprint{"stone_circle", 4, 4, stoneCircle},
    Blueprint{"monument", 3, 3, monument},
    Blueprint{"large_statue", 4, 4, largeStatue},
};

} // namespace

std::span<const Blueprint> ornaments()
{
    return ornamentBlueprints;
}

} // namespace roam::render::art
