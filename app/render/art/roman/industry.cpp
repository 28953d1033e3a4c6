#include "app/render/art/plants.h"
#include "app/render/art/props.h"
#include "app/render/art/roman/blueprints.h"
#include "app/render/art/roman/fittings.h"
#include "app/render/art/roman/masonry.h"

namespace roam::render::art::roman {

using namespace pigment;

namespace {

void marbleQuarry(Model& m, const Site& site)
{
    yard(m, site.plot, granite);
    m.box(m.box({0.12, 0.12, 1.76, 0.62}, 0.34, darker(marble, 0.06)).inset(0.1), 0.3, marble);
    m.box({0.12, 0.74, 0.45, 0.6}, 0.34, darker(marble, 0.06));
    treadwheelCrane(m, {1.5, 1.2}, {0.92, 1.2, 0.6}, marble);
    blockPile(m, {0.2, 1.5, 0.75, 0.34}, 2, 0.2, marble);
    roller(m, {1.2, 1.68, 0.12}, {1.82, 1.68, 0.12}, 0.12, marble, travertine);
}

void ironMine(Model& m, const Site& site)
{
    yard(m, site.plot, darker(earth, 0.25));
    rock(m, {0.72, 0.72}, 0.62, 5, darker(granite, 0.2));
    rock(m, {1.48, 0.52}, 0.4, 2, darker(granite, 0.3));
    const Plot adit{0.45, 0.95, 0.6, 0.4};
    const Plot top = m.box(adit, 0.52, darkWood);
    frontPanel(m, adit, 0.5, 0.42, 0.44, darker(doorway, 0.6));
    m.box(top.inset(-0.05), 0.06, accentOf(site));
    for (const Vec foot : {Vec{1.5, 1.2}, {1.7, 1.35}, {1.42, 1.42}}) {
        rock(m, foot, 0.16, 7, darker(brick, 0.3));
    }
    blockPile(m, {0.95, 1.62, 0.6, 0.24}, 3, 0.08, slate);
    emblem(m, {0.75, 0.75, 1.15}, 0.6, Emblem::Hammer, silver);
}

void timberYard(Model& m, const Site& site)
{
    const Plot shed{0.22, 0.22, 1.05, 0.62};
    yard(m, site.plot, sand);
    blockPile(m, shed.inset(0.06), 3, 0.1, lighter(wood, 0.45));
    const Plot eaves = posts(m, shed, 0.58);
    gabledRoof(m, eaves, Ridge::AlongX, accentOf(site), wood);
    pine(m, {1.55, 0.52}, 0.85);
    logPile(m, {0.2, 1.1, 0.96, 0.74}, 4);
    emblem(m, m.drum({1.55, 1.5}, 0.19, 0.17, 0.18, wood).up(0.25), 0.55, Emblem::Axe, silver);
}

void clayPit(Model& m, const Site& site)
{
    yard(m, site.plot, earth);
    m.floor(circle({1.15, 1.15}, 0.72), lighter(brick, 0.15));
    m.floor(circle({1.19, 1.19}, 0.56), darker(brick, 0.15));
    m.floor(circle({1.23, 1.23}, 0.4), darker(brick, 0.35));
    m.floor(circle({1.28, 1.28}, 0.22), darker(water, 0.25));
    shedRoof(m, cabin(m, {0.17, 0.17, 0.6, 0.45}, 0.42, wood), accentOf(site));
    const Vec pivot{1.7, 0.42, 0.62};
    const Vec tip{1.25, 1, 0.95};
    m.limb({pivot.x, pivot.y}, pivot, 0.035, darkWood);
    m.limb(pivot + (pivot - tip) * 0.3, tip, 0.025, wood);
    m.rod(tip, tub(m, tip.up(-0.65), 0.11, 0.14, brick), 0.008, doorway);
    blockPile(m, {0.14, 1.5, 0.5, 0.34}, 3, 0.1, brick);
}

/// Adds the vaulted hall that all workshops share. Its roof and its sign tell what it makes.
void workshop(Model& m, const Site& site, Colour roof, Emblem sign, Colour colour)
{
    const Facade facade{
        .wall = firedBrick, .base = accentOf(site), .storey = 0.52, .arcaded = true};
    yard(m, site.plot, earth);
    for (const double x : {0.16, 1.0}) {
        barrelVault(m, block(m, {x, 0.16, 0.84, 0.74}, facade), roof, travertine);
    }
    emblem(m, {1, 0.5, 1.28}, 0.68, sign, colour);
}

void wineWorkshop(Model& m, const Site& site)
{
    workshop(m, site, porphyry, Emblem::Grapes, lighter(tyrian, 0.4));
    for (const double x : {0.35, 0.7}) {
        roller(m, {x, 1.3, 0.16}, {x, 1.78, 0.16}, 0.16, darkWood, wood);
    }
    tub(m, {1.42, 1.48}, 0.36, 0.26, darker(tyrian, 0.2));
}

void oilWorkshop(Model& m, const Site& site)
{
    workshop(m, site, oliveLeaf, Emblem::Amphora, gold);
    jar(m, {0.3, 1.3}, 0.42, wheat);
    jar(m, {0.42, 1.68}, 0.42, wheat);
    m.posed(Pose::at({1.3, 1.45}, 0.85), [&] { oliveMill(m, {}); });
}

void weaponsWorkshop(Model& m, const Site& site)
{
    workshop(m, site, slate, Emblem::Swords, silver);
    shield(m, {0.35, 1.6, 0.19}, 0.19, crimson);
    shield(m, {0.76, 1.6, 0.19}, 0.19, crimson);
    const Vec forge = m.box({1.35, 1.25, 0.45, 0.45}, 0.26, basalt).middle();
    m.face(circle(forge, 0.16, 12), flame);
    fire(m, forge, 0.34);
}

void furnitureWorkshop(Model& m, const Site& site)
{
    workshop(m, site, wood, Emblem::Axe, silver);
    m.box(posts(m, {0.3, 1.35, 0.55, 0.36}, 0.24).inset(-0.06), 0.04, lighter(wood, 0.35));
    const Plot couch = m.box(posts(m, {1.15, 1.4, 0.62, 0.28}, 0.12).inset(-0.03), 0.08, crimson);
    m.box({couch.x, couch.y, 0.08, couch.depth, couch.z}, 0.16, gold);
}

void potteryWorkshop(Model& m, const Site& site)
{
    workshop(m, site, terracotta, Emblem::Amphora, rose);
    m.posed(Pose::at({0.3, 1.35}, 0.8), [&] { jars(m, {}); });
    const Vec kiln{1.5, 1.48};
    m.lathe(kiln, {{0.32, 0}, {0.31, 0.2}, {0.22, 0.42}, {0.1, 0.52}}, brick);
    m.face(circle(m.drum(kiln.up(0.48), 0.1, 0.09, 0.12, brick), 0.06, 10), doorway);
    archPanel(m, kiln.around(0.32, 85), kiln.around(0.32, 45), 0.2, gold);
}
constexpr std::array workshopBlueprints{
    square("roman_marble_quarry", 2, marbleQuarry),
    square("roman_iron_mine", 2, ironMine),
    square("roman_timber_yard", 2, timberYard),
    square("roman_clay_pit", 2, clayPit),
    square("roman_wine_workshop", 2, wineWorkshop),
    square("roman_oil_workshop", 2, oilWorkshop),
    square("roman_weapons_workshop", 2, weaponsWorkshop),
    square("roman_furniture_workshop", 2, furnitureWorkshop),
    square("roman_pottery_workshop", 2, potteryWorkshop),
};

} // namespace

std::span<const Blueprint> industry()
{
    return workshopBlueprints;
}

} // namespace roam::render::art::roman
