#include "app/render/art/buildings.h"
#include "app/render/art/kit.h"
#include "app/render/art/plants.h"
#include "app/render/art/props.h"

namespace roam::render::art {

using namespace pigment;

namespace {

/// A smooth pyramid, in equal bands whose colours are listed from the ground up.
void bandedPyramid(Model& m, const Plot& plot, std::initializer_list<Colour> bands)
{
    constexpr double steepness = 1.75;
    const double run = plot.width / 2 / static_cast<double>(bands.size());
    Plot layer = plot;
    for (const Colour band : bands) {
        const Plot top = layer.inset(run).up(steepness * run);
        m.loft(layer.corners(), top.corners(), band);
        layer = top;
    }
    for (const Vec corner : plot.corners()) {
        m.rod(corner, layer.middle(), 0.012, marble.withAlpha(0.45));
    }
}

struct Terraces {
    int count = 2;
    double rise = 0.55;
    double setback = 0.6;
    Colour stone = marble;
    Colour trim = aegean;
};

/// Stacks terraces within `plot`, each with a flight of steps in front. Returns the highest.
Plot terraces(Model& m, const Plot& plot, const Terraces& style)
{
    constexpr int treads = 4;
    const double stairWidth = 0.35 + 0.12 * plot.width;
    Plot top = plot;
    for (int level = 0; level < style.count; ++level) {
        const Plot foot = top.inset(style.setback);
        const Plot cornice = m.box(foot, 0.78 * style.rise, style.stone);
        top = m.box(cornice, 0.22 * style.rise, style.trim);
        m.face(top.inset(0.1).corners(), style.stone);
        for (int tread = 0; tread < treads; ++tread) {
            const double going = 0.85 * style.setback / treads;
            const Vec corner = foot.at(0.5, 1) + Vec{-stairWidth / 2, tread * going};
            m.box({corner.x, corner.y, stairWidth, going, corner.z},
                  style.rise * (treads - tread) / treads, limestone);
        }
    }
    return top;
}

/// Calls `add` for the far corner of `plot`, then `addMiddle`, then `add` for the other corners.
void withCorners(const Plot& plot, const auto& add, const auto& addMiddle)
{
    add(plot.at(0, 0));
    addMiddle();
    for (const Vec corner : {plot.at(1, 0), plot.at(0, 1), plot.at(1, 1)}) {
        add(corner);
    }
}

void modestPyramid(Model& m, const Site& site)
{
    yard(m, site.plot, sand);
    bandedPyramid(m, site.plot.inset(0.25), {ochre, darker(ochre, 0.06), ochre, marble});
}

void plainPyramid(Model& m, const Site& site)
{
    paving(m, site.plot);
    bandedPyramid(m, steps(m, site.plot.inset(0.25), 1).inset(0.12),
                  {limestone, plaster, aegean, plaster, limestone, aegean});
}

void greatPyramid(Model& m, const Site& site)
{
    paving(m, site.plot);
    withCorners(
        site.plot.inset(0.4), [&](Vec foot) { obelisk(m, foot, 1.6, marble, orichalc); },
        [&] {
            bandedPyramid(m, steps(m, site.plot.inset(0.65), 2).inset(0.1),
                          {marble, basalt, marble, basalt, marble, orichalc, orichalc});
        });
}

void majesticPyramid(Model& m, const Site& site)
{
    paving(m, site.plot, marble);
    withCorners(
        site.plot.inset(0.6),
        [&](Vec foot) { bandedPyramid(m, Plot::around(foot, 0.42), {basalt, gold}); },
        [&] {
            bandedPyramid(
                m, steps(m, site.plot.inset(1.05), 1).inset(0.05),
                {basalt, blackMarble, gold, basalt, blackMarble, basalt, blackMarble, gold, gold});
        });
}

void skyPillar(Model& m, Vec foot, double height, double size, Emblem sign, Colour colour)
{
    obelisk(m, foot, height, marble, colour);
    emblem(m, foot.up(height + 0.35 * size), size, sign, colour);
}

void smallSkyMonument(Model& m, const Site& site)
{
    paving(m, site.plot);
    const Plot top = terraces(m, site.plot, {.stone = lighter(water, 0.55), .trim = marble});
    skyPillar(m, top.middle(), 1.2, 1.4, Emblem::Star, gold);
}

void skyMonument(Model& m, const Site& site)
{
    paving(m, site.plot);
    const Plot top = terraces(m, site.plot, {.count = 3, .stone = night, .trim = silver});
    skyPillar(m, top.middle(), 1.4, 1.7, Emblem::Moon, silver);
}

void grandSkyMonument(Model& m, const Site& site)
{
    paving(m, site.plot);
    const Plot top = terraces(
        m, site.plot, {.count = 4, .rise = 0.62, .stone = lighter(aegean, 0.25), .trim = gold});
    withCorners(
        top.inset(0.35), [&](Vec foot) { obelisk(m, foot, 1, marble, gold); },
        [&] { skyPillar(m, top.middle(), 1.8, 2.4, Emblem::Sun, gold); });
}

void minorShrine(Model& m, const Site& site)
{
    paving(m, site.plot);
    const Plot top =
        terraces(m, site.plot, {.count = 1, .rise = 0.45, .setback = 0.5, .trim = crimson});
    withCorners(
        top.inset(0.25), [&](Vec foot) { jar(m, foot, 0.42, crimson); },
        [&] { statue(m, top.middle(), 1.3, verdigris); });
}

void middleShrine(Model& m, const Site& site)
{
    yard(m, site.plot, lawn);
    withCorners(
        site.plot.inset(0.35), [&](Vec foot) { cypress(m, foot, 0.9); },
        [&] {
            const Plot top = terraces(m, site.plot, {.setback = 0.7, .trim = crimson});
            tholos(m, top.middle(), 1.35, 1.4, {.roof = crimson, .trim = gold});
        });
}

void majorShrine(Model& m, const Site& site)
{
    paving(m, site.plot);
    const Plot top = terraces(m, site.plot, {.count = 3, .stone = rose, .trim = crimson});
    const Plot ring = top.inset(0.3);
    colonnade(m, ring.at(0, 0), ring.at(1, 0), 1.7);
    colonnade(m, ring.at(0, 0), ring.at(0, 1), 1.7);
    m.box({ring.x - 0.15, ring.y - 0.15, ring.width + 0.3, 0.3, ring.z + 1.7}, 0.22, crimson);
    m.box({ring.x - 0.15, ring.y + 0.15, 0.3, ring.depth, ring.z + 1.7}, 0.22, crimson);
    statue(m, top.at(0.55, 0.55), 2.8, gold);
}

void pantheonPyramid(Model& m, const Site& site)
{
    paving(m, site.plot);
    m.floor(Plot{3.8, 8.8, 1.4, 2.1}.corners(), tyrian);
    const Plot top =
        terraces(m, {0, 0, 9, 9}, {.count = 4, .rise = 0.65, .setback = 0.7, .trim = tyrian});
    bandedPyramid(m, top.inset(0.3), {tyrian, gold, gold});
    // One statue for each of the twelve Olympians.
    for (const Tile place : TileRect{0, 0, 6, 2}) {
        statue(m, {0.8 + 1.15 * place.x + (place.x < 3 ? 0 : 1.65), 9.1 + 1.2 * place.y}, 0.95,
               (place.x + place.y) % 2 == 0 ? gold : verdigris);
    }
}

void olympusAltar(Model& m, const Site& site)
{
    paving(m, site.plot);
    const Plot top = terraces(m, site.plot, {.count = 3, .stone = basalt, .trim = flame});
    withCorners(
        top.inset(0.4), [&](Vec foot) { obelisk(m, foot, 0.9, marble, gold); },
        [&] {
            const Vec bowl =
                m.drum(m.box(top.inset(1.2), 0.5, marble).middle(), 0.6, 1.15, 0.5, gold);
            m.face(circle(bowl, 1), crimson);
            m.face(circle(bowl, 0.7), flame);
            fire(m, bowl, 1.7);
        });
}

void olympusTemple(Model& m, const Site& site)
{
    paving(m, site.plot);
    const Plot top = terraces(m, site.plot, {.count = 3, .setback = 0.55, .trim = gold});
    const Vec peak = temple(m, {top.x + 0.55, top.y + 0.2, top.width - 1.1, top.depth - 0.5, top.z},
                            1.6, {.roof = orichalc, .trim = gold});
    emblem(m, peak.up(0.55), 1.2, Emblem::Wreath, gold);
}

void kosmikaObservatory(Model& m, const Site& site)
{
    paving(m, site.plot);
    const Plot top = terraces(m, site.plot, {.count = 3, .setback = 0.65, .trim = night});
    withCorners(
        top.inset(0.45), [&](Vec foot) { m.ball(column(m, foot, 0.8).up(0.2), 0.22, gold); },
        [&] {
            const Vec cornice =
                m.drum(m.drum(top.middle(), 1.8, 1.75, 1.1, plaster), 1.88, 1.88, 0.16, gold);
            dome(m, cornice, 1.7, night);
            for (const Vec star : {Vec{0.3, 1.35, 0.7}, {1.2, 0.9, 0.55}, {0.5, 0.65, 1.4}}) {
                emblem(m, cornice + star, 0.45, Emblem::Star, gold);
            }
            m.limb(cornice + Vec{0.95, -0.15, 1.25}, cornice + Vec{1.7, -0.8, 2.2}, 0.2, bronze);
        });
}

void atlantikaMuseum(Model& m, const Site& site)
{
    paving(m, site.plot);
    const Plot top = terraces(m, site.plot, {.trim = verdigris});
    const Plot roof =
        flatRoof(m, hall(m, {1.5, 1.5, 5, 3.2, top.z}, 1.5, marble, verdigris), marble);
    dome(m, roof.at(0.13, 0.5), 0.52, verdigris);
    const Vec lantern = dome(m, m.drum(roof.middle(), 1.15, 1.15, 0.35, marble), 1.1, verdigris);
    emblem(m, lantern.up(0.5), 1, Emblem::Trident, gold);
    dome(m, roof.at(0.87, 0.5), 0.52, verdigris);
    statue(m, {1.9, 5.9, top.z}, 1, bronze);
    portico(m, {2.7, 4.7, 2.6, 1.2, top.z}, 1.15, {.roof = verdigris, .trim = gold});
    statue(m, {6.1, 5.9, top.z}, 1, bronze);
}

constexpr std::array pyramidBlueprints{
    Blueprint{"modest_pyramid", 3, 3, modestPyramid},
    Blueprint{"pyramid", 5, 5, plainPyramid},
    Blueprint{"great_pyramid", 7, 7, greatPyramid},
    Blueprint{"majestic_pyramid", 9, 9, majesticPyramid},
    Blueprint{"small_monument_to_the_sky", 5, 5, smallSkyMonument},
    Blueprint{"monument_to_the_sky", 6, 6, skyMonument},
    Blueprint{"grand_monument_to_the_sky", 8, 8, grandSkyMonument},
    Blueprint{"minor_shrine", 3, 3, minorShrine},
    Blueprint{"shrine", 6, 6, middleShrine},
    Blueprint{"major_shrine", 8, 8, majorShrine},
    Blueprint{"pyramid_of_the_pantheon", 9, 11, pantheonPyramid},
    Blueprint{"altar_of_olympus", 8, 8, olympusAltar},
    Blueprint{"temple_of_olympus", 8, 8, olympusTemple},
    Blueprint{"observatory_kosmika", 9, 9, kosmikaObservatory},
    Blueprint{"museum_atlantika", 8, 8, atlantikaMuseum},
};

} // namespace

std::span<const Blueprint> pyramids()
{
    return pyramidBlueprints;
}

} // namespace roam::render::art
