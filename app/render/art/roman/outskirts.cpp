/// \file
/// What the player does not build: the natives' villages, and ruins.

#include "app/render/art/plants.h"
#include "app/render/art/props.h"
#include "app/render/art/roman/blueprints.h"
#include "app/render/art/roman/masonry.h"
#include "core/base/random.h"

namespace roam::render::art::roman {

using namespace pigment;

namespace {

constexpr Colour turf = Colour::rgb(0x8d9655);

void nativeHut(Model& m, const Site& site)
{
    m.floor(circle(site.plot.middle(), 0.47), darker(earth, 0.1));
    roundHut(m, site.plot.middle(), site.variant == 0 ? 0.33 : 0.28,
             darker(turf, 0.12 * site.variant));
}

void nativeMeetingHut(Model& m, const Site& site)
{
    m.floor(circle(site.plot.middle(), 0.96), darker(earth, 0.1));
    m.posed(Pose::at({0.9, 0.85}, 1.5), [&] { roundHut(m, {}, 0.42, turf); });
    const Vec totem = m.drum({0.6, 1.7}, 0.06, 0.05, 0.7, darkWood);
    emblem(m, totem.up(0.1), 0.36, Emblem::Sun, ochre);
    hearth(m, {1.5, 1.5});
    fire(m, {1.5, 1.5, 0.03}, 0.3);
}

void nativeField(Model& m, const Site& site)
{
    yard(m, site.plot, darker(mudBrick, 0.2));
    for (const Tile place : TileRect{0, 0, 5, 3}) {
        const Vec foot{0.2 + 0.15 * place.x, 0.24 + 0.26 * place.y};
        m.posed(Pose::at(foot, 0.55), [&] { wheatStalks(m, {}); });
    }
}

/// Adds the stumps of two walls, and the stones and tiles that fell from them.
void debris(Model& m, const Site& site, double soot)
{
    constexpr std::array materials{granite, firedBrick, tufa, redTile};
    RandomStream random{noise(site.variant)};
    yard(m, site.plot, darker(tufa, 0.12 + soot));
    m.box({0.14, 0.14, random.real(0.35, 0.65), 0.1}, random.real(0.14, 0.3),
          darker(firedBrick, soot));
    m.box({0.14, 0.24, 0.1, random.real(0.2, 0.5)}, random.real(0.1, 0.2),
          darker(firedBrick, soot));
    for (const Tile place : TileRect{0, 0, 3, 3}) {
        const Vec foot{0.36 + 0.2 * place.x + random.real(-0.05, 0.05),
                       0.36 + 0.2 * place.y + random.real(-0.05, 0.05)};
        const double radius = random.real(0.05, 0.11);
        const Colour stone = darker(materials[random.below(materials.size())], soot);
        rock(m, foot, radius, random.next(), stone);
    }
    m.limb({0.25, 0.75, 0.03}, {0.7, random.real(0.3, 0.6), 0.16}, 0.022, darker(darkWood, soot));
}

void rubble(Model& m, const Site& site)
{
    debris(m, site, 0);
}

void burningRuin(Model& m, const Site& site)
{
    debris(m, site, 0.45);
    fire(m, {0.42, 0.45, 0.12}, 0.5);
    fire(m, {0.72, 0.5, 0.06}, 0.32);
    fire(m, {0.45, 0.76, 0.05}, 0.28);
}
constexpr std::array outskirtsBlueprints{
    square("roman_native_hut", 1, nativeHut, 2),
    square("roman_native_meeting_hut", 2, nativeMeetingHut),
    square("roman_native_field", 1, nativeField),
    square("roman_burning_ruin", 1, burningRuin),
    square("roman_rubble", 1, rubble, 3),
};

} // namespace

std::span<const Blueprint> outskirts()
{
    return outskirtsBlueprints;
}

} // namespace roam::render::art::roman
