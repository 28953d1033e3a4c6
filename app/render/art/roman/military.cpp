#include "app/render/art/props.h"
#include "app/render/art/roman/blueprints.h"
#include "app/render/art/roman/fittings.h"
#include "app/render/art/roman/masonry.h"

namespace roam::render::art::roman {

using namespace pigment;

namespace {

/// Adds stone with courses of brick in it, and returns its top.
Plot bandedMasonry(Model& m, const Plot& plot, double height)
{
    const Plot top = m.box(plot, height, tufa);
    for (int course = 1; course * 0.3 < height - 0.1; ++course) {
        band(m, plot.up(course * 0.3 - 0.04), 0.08, brick);
    }
    return top;
}

void rampart(Model& m, const Site& site)
{
    constexpr double width = 0.56;
    constexpr double height = 0.9;
    forJoinedParts(site.variant, width, [&](const Plot& part) {
        m.face(bandedMasonry(m, part, height).corners(), darker(tufa, 0.15));
    });
    merlons(m, Plot::around(site.plot.middle().up(height), width / 2), travertine);
}

void wallTower(Model& m, const Site& site)
{
    const Plot top =
        m.box(bandedMasonry(m, site.plot.inset(0.05), 1.2).inset(-0.04), 0.08, travertine);
    m.face(top.inset(0.17).corners(), darker(tufa, 0.15));
    merlons(m, top, travertine);
    const Plot turret = top.inset(0.45);
    const Plot eaves =
        block(m, turret, {.wall = firedBrick, .base = tufa, .storey = 0.7, .arcaded = true});
    standard(m, hippedRoof(m, eaves, redTile), 0.6, crimson);
}

/// Four arches round an open court. It has no floor, because all its tiles are road.
void cityGate(Model& m, const Site& site)
{
    const Archway arch{.pier = 0.06, .crown = 1.16, .height = 1.4, .wall = tufa, .rim = brick};
    crossingArches(m, site.plot.inset(0.02), 0.34, arch, [&](const Plot& post) {
        hippedRoof(m, bandedMasonry(m, post, 1.68).inset(0.03), redTile);
    });
}

void barracks(Model& m, const Site& site)
{
    const Facade quarters{.wall = plaster, .base = accentOf(site), .storey = 0.5, .arcaded = true};
    yard(m, site.plot, earth);
    const Plot eaves = block(m, {0.2, 0.2, 2.6, 0.8},
                             {.wall = firedBrick, .base = tufa, .storeys = 2, .storey = 0.42});
    emblem(m, hippedRoof(m, eaves, basalt).up(0.34), 0.78, Emblem::Helmet, gold);
    gabledRoof(m, block(m, {0.2, 1, 0.65, 1.8}, quarters), Ridge::AlongY, basalt, plaster);
    for (const double x : {1.4, 1.9, 2.4}) {
        shield(m, {x, 1.3, 0.19}, 0.19, crimson);
    }
    practicePost(m, {1.5, 2.3});
    standard(m, {2.5, 2.45}, 1.1, crimson);
}

void militaryAcademy(Model& m, const Site& site)
{
    paving(m, site.plot, lighter(accentOf(site), 0.55));
    const Plot eaves = block(
        m, {0.2, 0.2, 2.6, 1.15},
        {.wall = travertine, .base = redPlaster, .storeys = 2, .storey = 0.52, .arcaded = true});
    emblem(m, hippedRoof(m, eaves, basalt).up(0.36), 0.85, Emblem::Wreath, gold);
    practicePost(m, {0.45, 2});
    portico(m, {0.9, 1.35, 1.2, 0.45}, 0.75, {.roof = basalt, .trim = crimson});
    practicePost(m, {2.6, 2});
    standard(m, {0.9, 2.65}, 1, crimson);
    standard(m, {2.1, 2.65}, 1, crimson);
}

void palisade(Model& m, Vec from, Vec to)
{
    const Vec along = to - from;
    const int gaps = qRound(std::sqrt(along.dot(along)) / 0.11);
    for (int stake = 0; stake <= gaps; ++stake) {
        const Vec foot = from + along * (1.0 * stake / gaps);
        m.rod(foot, foot.up(0.42 + 0.04 * (stake % 2)), 0.046,
              darker(wood, 0.08 + 0.12 * (stake % 2)));
    }
    m.shadow({from, to, to.up(0.45), from.up(0.45)});
}

void fort(Model& m, const Site& site)
{
    const Plot camp = site.plot.inset(0.32);
    const auto watchtower = [&](Vec foot) {
        hippedRoof(m, bandedMasonry(m, Plot::around(foot, 0.2), 0.8), redTile);
    };
    yard(m, site.plot, earth);
    watchtower(camp.at(0, 0));
    palisade(m, camp.at(0.1, 0), camp.at(0.9, 0));
    palisade(m, camp.at(0, 0.1), camp.at(0, 0.9));
    tent(m, {0.7, 0.6, 0.8, 0.8}, 0.72, crimson, marble);
    tent(m, {1.75, 0.65, 0.55, 0.65}, 0.45, canvas, accentOf(site));
    tent(m, {0.6, 1.65, 0.55, 0.65}, 0.45, canvas, accentOf(site));
    standard(m, {1.75, 1.75}, 1.35, crimson);
    watchtower(camp.at(1, 0));
    watchtower(camp.at(0, 1));
    palisade(m, camp.at(1, 0.1), camp.at(1, 0.9));
    palisade(m, camp.at(0.1, 1), camp.at(0.35, 1));
    palisade(m, camp.at(0.65, 1), camp.at(0.9, 1));
    watchtower(camp.at(1, 1));
}

void paradeGround(Model& m, const Site& site)
{
    yard(m, site.plot, earth);
    m.floor(site.plot.inset(0.3).corners(), travertine);
    m.floor(site.plot.inset(0.36).corners(), lighter(earth, 0.2));
    for (const Tile place : TileRect{0, 0, 4, 4}) {
        m.floor(Plot::around({0.95 + 0.7 * place.x, 0.95 + 0.7 * place.y}, 0.13).corners(),
                darker(earth, 0.12));
    }
    for (const Vec foot : site.plot.inset(0.3).corners()) {
        standard(m, foot, 0.6, crimson);
    }
}
constexpr std::array defenceBlueprints{
    square("roman_wall", 1, rampart, 16),
    square("roman_tower", 2, wallTower),
    square("roman_gatehouse", 2, cityGate),
    square("roman_barracks", 3, barracks),
    square("roman_military_academy", 3, militaryAcademy),
    square("roman_fort", 3, fort),
    square("roman_parade_ground", 4, paradeGround),
};

} // namespace

std::span<const Blueprint> military()
{
    return defenceBlueprints;
}

} // namespace roam::render::art::roman
