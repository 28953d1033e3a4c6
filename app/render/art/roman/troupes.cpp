/// \file
/// The buildings that train performers and send them to the venues.

#include "app/render/art/figures.h"
#include "app/render/art/plants.h"
#include "app/render/art/props.h"
#include "app/render/art/roman/blueprints.h"
#include "app/render/art/roman/fittings.h"
#include "app/render/art/roman/masonry.h"

namespace roam::render::art::roman {

using namespace pigment;

namespace {

/// Adds the long house at the back of a yard, with the sign of its trade on the roof.
void troupeHouse(Model& m, const Site& site, const Facade& facade, Emblem sign, Colour colour)
{
    const Plot eaves = block(m, {0.2, 0.2, 2.6, 0.9}, facade);
    emblem(m, hippedRoof(m, eaves, accentOf(site)).up(0.36), 0.85, sign, colour);
}

void actorColony(Model& m, const Site& site)
{
    yard(m, site.plot, lawn);
    troupeHouse(m, site, {.wall = plaster, .base = yellowPlaster, .storeys = 2, .storey = 0.42},
                Emblem::Mask, marble);
    const Plot stage = m.box({0.3, 1.4, 1.4, 0.85}, 0.16, wood);
    m.box({stage.x, stage.y, stage.width, 0.05, stage.z}, 0.55, crimson);
    m.posed(Pose::at(stage.at(0.35, 0.6), 0.55, 90), [&] { carvedFigure(m, gold); });
    m.posed(Pose::at(stage.at(0.7, 0.6), 0.55, 40), [&] { carvedFigure(m, marble); });
    bench(m, {0.45, 2.52, 1.1, 0.2});
    tent(m, {2, 1.4, 0.75, 0.8}, 0.58, marble, porphyry);
    bush(m, {2.55, 2.6}, 0.2);
}

void gladiatorSchool(Model& m, const Site& site)
{
    yard(m, site.plot, earth);
    m.floor(circle({1.85, 2}, 0.85), redPlaster);
    m.floor(circle({1.85, 2}, 0.77), sand);
    troupeHouse(m, site, {.wall = firedBrick, .base = tufa, .storey = 0.75, .arcaded = true},
                Emblem::Swords, silver);
    gabledRoof(m,
               block(m, {0.2, 1.1, 0.62, 1.7}, {.wall = firedBrick, .base = tufa, .arcaded = true}),
               Ridge::AlongY, accentOf(site), firedBrick);
    for (const Vec foot : {Vec{1.6, 1.7}, {2.3, 1.85}, {1.75, 2.4}}) {
        practicePost(m, foot);
    }
}

void cageBars(Model& m, Vec from, Vec to)
{
    constexpr int gaps = 11;
    for (int bar = 0; bar <= gaps; ++bar) {
        const Vec foot = from + (to - from) * (1.0 * bar / gaps);
        m.rod(foot, foot.up(0.45), 0.012, basalt);
    }
    m.rod(from.up(0.45), to.up(0.45), 0.018, basalt);
}

void lionHouse(Model& m, const Site& site)
{
    const Plot cage{0.2, 1.1, 2.6, 1.72};
    yard(m, site.plot, sand);
    troupeHouse(m, site, {.wall = tufa, .base = granite, .storey = 0.7, .arcaded = true},
                Emblem::Paw, gold);
    cageBars(m, cage.at(0, 0), cage.at(0, 1));
    rock(m, {0.62, 1.55}, 0.28, 3, granite);
    livestock(m, Pose::at({2.05, 1.55}, 0.95, 10), "lion", false);
    livestock(m, Pose::at({1, 2.15}, 1.05, 75), "lion", false);
    cageBars(m, cage.at(1, 0), cage.at(1, 1));
    cageBars(m, cage.at(0, 1), cage.at(1, 1));
}

void chariotMaker(Model& m, const Site& site)
{
    yard(m, site.plot, earth);
    troupeHouse(m, site,
                {.wall = yellowPlaster, .base = firedBrick, .storey = 0.85, .arcaded = true},
                Emblem::Wheel, gold);
    logPile(m, {0.25, 1.3, 0.5, 0.55}, 3);
    livestock(m, Pose::at({2.25, 1.6}, 0.85, 10), "horse", true, marble);
    chariot(m, Pose::at({0.6, 2.4}, 1.05), leaf);
    chariot(m, Pose::at({1.9, 2.45}, 1.1), crimson);
}
constexpr std::array troupeBlueprints{
    square("roman_actor_colony", 3, actorColony),
    square("roman_gladiator_school", 3, gladiatorSchool),
    square("roman_lion_house", 3, lionHouse),
    square("roman_chariot_maker", 3, chariotMaker),
};

} // namespace

std::span<const Blueprint> troupes()
{
    return troupeBlueprints;
}

} // namespace roam::render::art::roman
