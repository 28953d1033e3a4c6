#include "app/render/art/buildings.h"
#include "app/render/art/figures.h"
#include "app/render/art/pigments.h"
#include "app/render/art/props.h"

namespace roam::render::art {

using namespace pigment;

namespace {

/// The lanes run along y, from edge to edge. The kerbs are low, so that a section that meets
/// another at a corner does not look walled off.
void trackSection(Model& m, const Site& site)
{
    const auto kerb = [&](double x) {
        for (int block = 0; block < 8; ++block) {
            m.box({x, 0.5 * block, 0.16, 0.5}, 0.1, block % 2 == 0 ? marble : crimson);
        }
    };
    m.floor(site.plot.inset(-0.015).corners(), lighter(terracotta, 0.42));
    for (const double x : {1.07, 1.97, 2.87}) {
        m.floor(Plot{x, 0, 0.06, 4}.corners(), plaster);
    }
    kerb(0);
    if (site.variant != 1) {
        const Vec axle{site.variant == 0 ? 2.45 : 1.55, 1.2};
        chariot(m, Pose::at(axle, 1.1, 90), site.variant == 0 ? aegean : leaf);
        m.limb(axle.up(0.5), axle.up(0.72), 0.09, marble);
        m.ball(axle.up(0.92), 0.08, skin);
        for (const double side : {-0.2, 0.2}) {
            livestock(m, Pose::at(axle + Vec{side, 1.1}, 0.95, 90), "horse", false,
                      site.variant == 0 ? marble : darkWood);
        }
    }
    kerb(3.84);
}

/// A footbridge along x, with a flight of steps at each end.
void crosswalk(Model& m, const Site& /*site*/)
{
    constexpr int treads = 4;
    constexpr double deckZ = 0.48;
    const auto tread = [&](double x, int level) {
        m.box({x, 0.1, 0.2, 0.8}, deckZ * level / treads, limestone);
    };
    for (int level = 1; level <= treads; ++level) {
        tread(0.2 * (level - 1), level);
    }
    m.box({1.9, 0.15, 0.2, 0.7}, deckZ - 0.1, limestone);
    const Plot deck = m.box({0.8, 0.1, 2.4, 0.8, deckZ - 0.1}, 0.1, flagstone);
    for (int level = treads; level >= 1; --level) {
        tread(4 - 0.2 * level, level);
    }
    for (const double along : {0.05, 0.95}) {
        fence(m, deck.at(0, along), deck.at(1, along), crimson);
    }
}

constexpr std::array hippodromeBlueprints{
    Blueprint{.name = "hippodrome",
              .width = 4,
              .depth = 4,
              .build = trackSection,
              .variants = 3,
              .isUnderlay = true},
    Blueprint{"crosswalk", 4, 1, crosswalk},
};

} // namespace

std::span<const Blueprint> hippodrome()
{
    return hippodromeBlueprints;
}

} // namespace roam::render::art
