#include "app/render/art/plants.h"
#include "app/render/art/props.h"
#include "app/render/art/roman/blueprints.h"
#include "app/render/art/roman/fittings.h"
#include "app/render/art/roman/masonry.h"

namespace roam::render::art::roman {

using namespace pigment;

namespace {

/// A watchtower, so that it shows above the houses that it guards.
void prefecture(Model& m, const Site& site)
{
    const Colour accent = accentOf(site);
    yard(m, site.plot, flagstone);
    const Plot top = block(m, {0.15, 0.15, 0.58, 0.58},
                           {.wall = marble, .base = accent, .storeys = 3, .storey = 0.36});
    const Plot deck = m.box(top.inset(-0.05), 0.12, accent);
    m.face(deck.inset(0.05).corners(), marble);
    tub(m, {0.86, 0.5}, 0.09, 0.15, water);
    tub(m, {0.82, 0.84}, 0.1, 0.15, water);
    emblem(m, deck.middle().up(0.3), 0.62, Emblem::Bucket, accent);
}

void engineersPost(Model& m, const Site& site)
{
    yard(m, site.plot, earth);
    const Plot eaves =
        block(m, {0.14, 0.14, 0.7, 0.5}, {.wall = travertine, .base = granite, .storey = 0.48});
    gabledRoof(m, eaves, Ridge::AlongX, accentOf(site), travertine);
    blockPile(m, {0.12, 0.73, 0.34, 0.17}, 2, 0.09, firedBrick);
    const Vec lean{0, -0.24, 0.58};
    for (const double x : {0.64, 0.8}) {
        m.rod({x, 0.92}, Vec{x, 0.92} + lean, 0.014, wood);
    }
    for (const double along : {0.2, 0.45, 0.7}) {
        m.rod(Vec{0.64, 0.92} + lean * along, Vec{0.8, 0.92} + lean * along, 0.012, wood);
    }
    emblem(m, eaves.middle().up(0.44), 0.58, Emblem::Hammer, gold);
}

void forum(Model& m, const Site& site)
{
    const Colour roof = accentOf(site);
    paving(m, site.plot, travertine);
    const Plot eaves = block(m, {0.17, 0.17, 1.66, 0.62},
                             {.wall = marble, .base = tufa, .storey = 0.72, .arcaded = true});
    gabledRoof(m, eaves, Ridge::AlongX, roof, marble);
    m.posed(Pose::transposed(), [&] {
        m.box({0.79, 0.17, 1.04, 0.08}, 0.6, redPlaster);
        veranda(m, {0.79, 0.25, 1.04, 0.36}, 0.46, roof);
    });
    statue(m, {1.35, 1.42}, 0.62, bronze);
    emblem(m, eaves.middle().up(0.52), 0.64, Emblem::Coin, gold);
}

void senate(Model& m, const Site& site)
{
    const Colour roof = accentOf(site);
    const Facade aisle{
        .wall = marble, .base = travertine, .storeys = 2, .storey = 0.55, .arcaded = true};
    paving(m, site.plot, travertine);
    const Plot podium = m.box({0.2, 0.2, 4.6, 3.75}, 0.36, tufa);
    m.face(podium.corners(), travertine);
    hippedRoof(m, block(m, {0.35, 0.55, 1.05, 2.4, podium.z}, aisle), roof);
    const Plot top =
        flatRoof(m,
                 block(m, {1.4, 0.4, 2.2, 2.55, podium.z},
                       {.wall = marble, .base = travertine, .storeys = 3, .storey = 0.55}),
                 marble);
    const Vec lantern = rotunda(m, top.at(0.5, 0.46), 0.98, 0.45, marble, gold);
    hippedRoof(m, block(m, {3.6, 0.55, 1.05, 2.4, podium.z}, aisle), roof);
    statue(m, {0.75, 3.5, podium.z}, 0.75, bronze);
    portico(m, {1.4, 2.95, 2.2, 0.85, podium.z}, 1.15, {.roof = roof, .trim = porphyry});
    statue(m, {4.25, 3.5, podium.z}, 0.75, bronze);
    standard(m, {1, 4.5}, 1.2, crimson);
    stairs(m, {1.4, 3.95, 2.2, 0.75}, podium.z);
    standard(m, {4, 4.5}, 1.2, crimson);
    emblem(m, lantern.up(0.3), 0.75, Emblem::Eagle, gold);
}

/// Red walls and an eagle set the governor's homes apart from those of patricians.
constexpr Facade residenceWalls(int storeys)
{
    return {
        .wall = redPlaster, .base = marble, .storeys = storeys, .storey = 0.46, .arcaded = true};
}

/// Adds the main hall and its porch, in the middle of the back of the site.
void residenceHall(Model& m, const Site& site, double width, double depth, int storeys)
{
    const double middle = site.plot.middle().x;
    const Plot eaves = block(m, {middle - width / 2, 0.2, width, depth}, residenceWalls(storeys));
    emblem(m, hippedRoof(m, eaves, accentOf(site)).up(0.3), 0.5 + 0.1 * storeys, Emblem::Eagle,
           gold);
    const double porch = 0.5 + 0.28 * storeys;
    portico(m, {middle - porch / 2, 0.2 + depth, porch, 0.45}, 0.3 * storeys,
            {.roof = accentOf(site), .trim = gold});
}

void governorsHouse(Model& m, const Site& site)
{
    yard(m, site.plot, lawn);
    m.floor(Plot{1.1, 1.4, 0.8, 1.52}.corners(), travertine);
    residenceHall(m, site, 2.5, 1.2, 2);
    for (const double x : {0.25, 2.05}) {
        parterre(m, {x, 1.95, 0.7, 0.8}, gold);
    }
    standard(m, {1.1, 2.7}, 0.85, crimson);
    standard(m, {1.9, 2.7}, 0.85, crimson);
}

void governorsVilla(Model& m, const Site& site)
{
    const auto wing = [&](double x) {
        gabledRoof(m, block(m, {x, 1.5, 0.75, 1.6}, residenceWalls(1)), Ridge::AlongY,
                   accentOf(site), marble);
        cypress(m, {x + 0.38, 3.55}, 0.65);
    };
    yard(m, site.plot, lawn);
    m.floor(Plot{1.1, 1.5, 1.8, 2.42}.corners(), travertine);
    residenceHall(m, site, 3.6, 1.3, 2);
    wing(0.2);
    statue(m, pool(m, {1.4, 2.35, 1.2, 1.3}).middle(), 0.65);
    wing(3.05);
}

void governorsPalace(Model& m, const Site& site)
{
    const auto wing = [&](double x) {
        gabledRoof(m, block(m, {x + 0.05, 1.8, 0.85, 1.9}, residenceWalls(2)), Ridge::AlongY,
                   accentOf(site), marble);
        const Plot top = flatRoof(m, block(m, {x, 3.7, 0.95, 0.95}, residenceWalls(2)), marble);
        rotunda(m, top.middle(), 0.4, 0.22, marble, gold);
    };
    paving(m, site.plot, marble);
    residenceHall(m, site, 4.6, 1.6, 3);
    wing(0.2);
    parterre(m, {1.35, 2.7, 0.5, 2}, crimson);
    equestrianStatue(m, {2.5, 3.8}, 0.95, gold);
    parterre(m, {3.15, 2.7, 0.5, 2}, crimson);
    wing(3.85);
}
constexpr std::array governmentBlueprints{
    square("roman_prefecture", 1, prefecture),
    square("roman_engineers_post", 1, engineersPost),
    square("roman_forum", 2, forum),
    square("roman_senate", 5, senate),
    square("roman_governors_house", 3, governorsHouse),
    square("roman_governors_villa", 4, governorsVilla),
    square("roman_governors_palace", 5, governorsPalace),
};

} // namespace

std::span<const Blueprint> government()
{
    return governmentBlueprints;
}

} // namespace roam::render::art::roman
