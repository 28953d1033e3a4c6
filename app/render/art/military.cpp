#include "app/render/art/buildings.h"
#include "app/render/art/figures.h"
#include "app/render/art/kit.h"
#include "app/render/art/props.h"

namespace roam::render::art {

using namespace pigment;

namespace {

/// The variant has a bit for each side that joins: 1 is y - 1, 2 is x + 1, 4 is y + 1, 8 is x - 1.
void cityWall(Model& m, const Site& site)
{
    constexpr double height = 1.05;
    const auto masonry = [&](const Plot& plot, double rise) {
        const Plot top = m.box(m.box(plot, 0.22, darker(limestone, 0.1)), rise - 0.22, limestone);
        for (const double z : {0.52, 0.78}) {
            m.rod(plot.at(0, 1).up(z), plot.at(1, 1).up(z), 0.008, darker(limestone, 0.12));
            m.rod(plot.at(1, 0).up(z), plot.at(1, 1).up(z), 0.008, darker(limestone, 0.3));
        }
        return top;
    };
    const auto arm = [&](int side, const Plot& plot) {
        if ((site.variant & side) != 0) {
            m.face(masonry(plot, height).corners(), darker(limestone, 0.2));
        }
    };
    arm(1, {0.2, 0, 0.6, 0.2});
    arm(8, {0, 0.2, 0.2, 0.6});
    const Plot walk = masonry({0.2, 0.2, 0.6, 0.6}, height);
    m.face(walk.corners(), darker(limestone, 0.2));
    arm(2, {0.8, 0.2, 0.2, 0.6});
    arm(4, {0.2, 0.8, 0.6, 0.2});
    for (const Tile corner : TileRect{0, 0, 2, 2}) {
        m.box(Plot::around(walk.inset(0.09).at(corner.x, corner.y), 0.09), 0.2, limestone);
    }
}

void tower(Model& m, const Site& site)
{
    yard(m, site.plot, earth);
    flag(m, battlement(m, site.plot.inset(0.06), 2.7, limestone).middle(), 1, aegean);
}

/// The road runs from back to front through the middle tile, under a high walkway.
void gatehouse(Model& m, const Site& /*site*/)
{
    flag(m, battlement(m, {0.04, 0.1, 1.86, 1.8}, 2, limestone).middle(), 0.9, aegean);
    const Plot walkway{1.82, 0.9, 1.4, 0.8, 1.35};
    m.box(walkway, 0.4, limestone);
    frontPanel(m, walkway.up(0.1), 0.5, 1.4, 0.14, aegean);
    for (const double x : {2.2, 2.7}) {
        m.box({x, 1.5, 0.22, 0.2, 1.75}, 0.2, limestone);
    }
    flag(m, battlement(m, {3.1, 0.1, 1.86, 1.8}, 2, limestone).middle(), 0.9, aegean);
}

void armoury(Model& m, const Site& site)
{
    paving(m, site.plot, granite);
    const Plot eaves = hall(m, {0.2, 0.2, 1.25, 1}, 0.75, limestone, crimson);
    emblem(m, hippedRoof(m, eaves, basalt).up(0.32), 0.75, Emblem::Helmet, gold);
    smoke(m, m.box({1.48, 0.3, 0.34, 0.4}, 1.25, brick).middle());
    shield(m, {0.42, 1.6, 0.23}, 0.23, crimson);
    shield(m, {0.92, 1.6, 0.23}, 0.23, crimson);
    const Vec stump = m.drum({1.55, 1.5}, 0.17, 0.15, 0.2, darkWood);
    emblem(m, stump.up(0.15), 0.45, Emblem::Anvil, iron);
}

/// The stable is 3 by 3 at (0, 1), and the paddock 4 by 4 at (3, 0).
void horseRanch(Model& m, const Site& /*site*/)
{
    yard(m, {0, 1, 3, 3}, earth);
    yard(m, {3, 0, 4, 4}, lawn);
    const Plot stable{0.2, 1.2, 2.6, 1.5};
    const Plot eaves = m.box(stable, 0.95, plaster);
    for (const double across : {0.14, 0.38, 0.62, 0.86}) {
        frontPanel(m, stable, across, 0.42, 0.7, doorway);
        frontPanel(m, stable, across, 0.42, 0.34, wood);
    }
    gabledRoof(m, eaves, Ridge::AlongX, brick);
    emblem(m, eaves.middle().up(0.85), 0.85, Emblem::Horseshoe, silver);
    blockPile(m, {0.35, 3.2, 1, 0.5}, 2, 0.26, thatch);
    tub(m, {2.3, 3.45}, 0.28, 0.22, water);
    pen(m, {3.15, 0.15, 3.7, 3.7}, marble, [&] {
        livestock(m, Pose::at({4.3, 1.1}, 1, 10), "horse", true);
        livestock(m, Pose::at({5.9, 1.7}, 1, 110), "horse", false, marble);
        livestock(m, Pose::at({4.6, 2.9}, 1, -20), "horse", false, wood);
    });
}

void chariotFactory(Model& m, const Site& site)
{
    yard(m, site.plot, earth);
    const Plot works{0.25, 0.25, 2.5, 1.6};
    const Plot eaves = m.box(works, 1.15, ochre);
    for (const double across : {0.27, 0.73}) {
        frontPanel(m, works, across, 0.95, 0.88, darkWood);
        frontPanel(m, works, across, 0.8, 0.8, doorway);
    }
    emblem(m, hippedRoof(m, eaves, verdigris).up(0.42), 1, Emblem::Wheel, gold);
    logPile(m, {2.98, 0.35, 0.8, 1.3}, 4);
    for (const double y : {2.2, 2.4}) {
        wheel(m, {3.4, y, 0.32}, 0.3, darkWood);
    }
    chariot(m, Pose::at({0.75, 2.75}, 1.4), aegean);
    chariot(m, Pose::at({2.4, 3.25}, 1.5), crimson);
}

constexpr std::array militaryBlueprints{
    Blueprint{"wall", 1, 1, cityWall, 16, Orientation::Fixed},
    Blueprint{"tower", 2, 2, tower},
    Blueprint{"gatehouse", 5, 2, gatehouse},
    Blueprint{"armoury", 2, 2, armoury},
    Blueprint{"horse_ranch", 7, 4, horseRanch},
    Blueprint{"chariot_factory", 4, 4, chariotFactory},
};

} // namespace

std::span<const Blueprint> military()
{
    return militaryBlueprints;
}

} // namespace roam::render::art
