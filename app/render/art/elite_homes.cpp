#include "app/render/art/buildings.h"
#include "app/render/art/kit.h"
#include "app/render/art/plants.h"
#include "app/render/art/props.h"

namespace roam::render::art {

using namespace pigment;

namespace {

void elitePlot(Model& m, bool second)
{
    const Plot footings{0.6, 0.6, 2.8, second ? 2.2 : 1.7};
    yard(m, {0, 0, 4, 4}, lawn);
    m.floor(footings.corners(), marble);
    m.floor(footings.inset(0.14).corners(), earth);
    paving(m, {1.6, footings.y + footings.depth, 0.8, 3.4 - footings.depth});
    for (const Tile corner : TileRect{0, 0, 2, 2}) {
        const Vec foot = Plot{0.27, 0.27, 3.46, 3.46}.at(corner.x, corner.y);
        m.ball(m.box(Plot::around(foot, 0.11), 0.4, marble).middle().up(0.07), 0.08, gold);
    }
    blockPile(m, {second ? 1.0 : 2.1, 1.1, 0.9, 0.5}, 2, 0.24, marble);
    cypress(m, {second ? 3.1 : 0.9, 3.25}, 0.6);
}

void abandonedVilla(Model& m, bool second)
{
    const Colour stone = darker(limestone, 0.2);
    yard(m, {0, 0, 4, 4}, colours::mix(oliveLeaf, earth, 0.5));
    paving(m, {0.4, 0.4, 3.2, 2.2}, granite);
    hippedRoof(m, hall(m, {0.4, 0.4, 1.3, 1.6}, 0.95, stone, doorway), darker(granite, 0.35));
    for (int course = 0; course < 4; ++course) {
        m.box({1.7, 0.4, 1.9 - 0.42 * course, 0.18, 0.22 * course}, 0.22, stone);
    }
    bush(m, {2.4, 1.1}, 0.3);
    m.limb({1.8, 1.6, 0.8}, {2.7, 1.75, 0.05}, 0.04, darkWood);
    m.box(m.box({3.42, 0.58, 0.18, 1.5}, 0.25, stone).inset(0.01), 0.03, leaf);
    column(m, {0.7, 2.45}, 1, stone);
    for (const auto [x, height] : {Point{1.4, 0.4}, {2.1, second ? 0.2 : 0.75}, {2.8, 0.3}}) {
        m.drum({x, 2.45}, 0.09, 0.085, height, stone);
    }
    bush(m, {0.6, 3.3}, 0.26);
    roller(m, {1.5, 3, 0.1}, {second ? 2.3 : 1.9, 3.5, 0.1}, 0.1, stone, granite);
    rock(m, {3.3, 2.8}, 0.2, 1, granite);
    bush(m, {3.2, 3.45}, 0.2);
}

void residence(Model& m, bool second)
{
    const Colour walls = second ? ochre : plaster;
    yard(m, {0, 0, 4, 4}, lawn);
    paving(m, {1.3, 2.2, 1, 1.8});
    hippedRoof(m, hall(m, {0.4, 0.4, 2.8, 1.5}, 0.9, walls, darkWood));
    portico(m, {1.15, 1.9, 1.3, 0.5}, 0.62, {.trim = darkLeaf, .wall = walls});
    flowerBed(m, {0.35, 2.8, 0.75, 0.8}, second ? crimson : gold);
    olive(m, {3.2, 3}, 1.1);
}

void villa(Model& m, bool second, Colour tiles)
{
    const Scheme scheme{
        .roof = tiles, .trim = second ? aegean : crimson, .wall = second ? rose : marble};
    yard(m, {0, 0, 4, 4}, lawn);
    paving(m, {1.4, 1.6, 2.4, 2.3});
    hippedRoof(m, hall(m, {0.25, 0.25, 3.4, 1.4}, 1.45, scheme.wall, scheme.trim), tiles);
    stoa(m, {0.25, 1.65, 0.95, 2}, 0.8, scheme);
    portico(m, {1.7, 1.65, 1.4, 0.55}, 0.95, scheme);
    pool(m, {1.8, 2.65, 1.2, 0.9});
    cypress(m, {3.6, 2.2}, 0.8);
    flowerBed(m, {3.3, 2.8, 0.4, 0.9}, pink);
}

/// An elite house of no particular level.
void eliteHouse(Model& m, bool second)
{
    villa(m, second, terracotta);
}

void mansion(Model& m, bool second)
{
    villa(m, second, aegean);
}

void manor(Model& m, bool second)
{
    const Scheme scheme{.roof = tyrian, .trim = gold, .wall = second ? plaster : marble};
    const auto wing = [&](double x) {
        gabledRoof(m, hall(m, {x, 1.6, 0.9, 1.5}, 1.15, scheme.wall, tyrian), Ridge::AlongY, tyrian,
                   scheme.wall);
        flowerBed(m, {x, 3.35, 0.9, 0.4}, second ? gold : pink);
    };
    paving(m, {0, 0, 4, 4});
    const Vec ridge =
        hippedRoof(m, hall(m, {0.22, 0.22, 3.56, 1.4}, 1.85, scheme.wall, tyrian), tyrian);
    m.ball(ridge.up(0.08), 0.1, gold);
    wing(0.22);
    portico(m, {1.3, 1.62, 1.4, 0.55}, 1.15, scheme);
    statue(m, basin(m, {2, 3.25}, 0.52, 0.14), 0.65);
    wing(2.88);
}

void estate(Model& m, bool second)
{
    const Scheme scheme{.roof = gold, .trim = second ? aegean : crimson, .wall = marble};
    const auto wing = [&](double x) {
        hippedRoof(m, hall(m, {x, 0.35, 0.85, 2.3, 0.18}, 1.6, marble, scheme.trim), gold);
    };
    paving(m, {0, 0, 4, 4}, marble);
    m.floor(Plot{1.7, 3, 0.6, 0.92}.corners(), scheme.trim);
    const Plot base = steps(m, {0.1, 0.1, 3.8, 2.95}, 2);
    wing(0.28);
    const Plot roof =
        flatRoof(m, hall(m, {1.13, 0.35, 1.74, 1.8, base.z}, 2.2, marble, scheme.trim), marble);
    dome(m, m.drum(roof.middle(), 0.7, 0.7, 0.22, scheme.trim), 0.67, gold);
    portico(m, {1.2, 2.15, 1.6, 0.72, base.z}, 1.35, scheme);
    wing(2.87);
    pool(m, {0.2, 3.2, 0.95, 0.62});
    statue(m, {1.42, 3.55}, 0.65, gold);
    statue(m, {2.58, 3.55}, 0.65, gold);
    pool(m, {2.85, 3.2, 0.95, 0.62});
}

/// Two finishes, each either way round.
constexpr int eliteVariants = 4;

template <auto addPlan>
void eliteLevel(Model& m, const Site& site)
{
    m.posed(site.variant < 2 ? Pose{} : Pose::transposed(),
            [&] { addPlan(m, site.variant % 2 == 1); });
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

constexpr std::array eliteBlueprints{
    Blueprint{"elite_house", 4, 4, eliteLevel<eliteHouse>, eliteVariants},
    Blueprint{"elite_plot", 4, 4, eliteLevel<elitePlot>, eliteVariants},
    Blueprint{"abandoned", 4, 4, eliteLevel<abandonedVilla>, eliteVariants},
    Blueprint{"residence", 4, 4, eliteLevel<residence>, eliteVariants},
    Blueprint{"mansion", 4, 4, eliteLevel<mansion>, eliteVariants},
    Blueprint{"manor", 4, 4, eliteLevel<manor>, eliteVariants},
    Blueprint{"estate", 4, 4, eliteLevel<estate>, eliteVariants},
    Blueprint{"palace", 9, 6, palace},
};

} // namespace

std::span<const Blueprint> eliteHomes()
{
    return eliteBlueprints;
}

} // namespace roam::render::art
