#include "app/render/art/plants.h"
#include "app/render/art/props.h"
#include "app/render/art/roman/blueprints.h"
#include "app/render/art/roman/fittings.h"
#include "app/render/art/roman/masonry.h"

namespace roam::render::art::roman {

using namespace pigment;

namespace {

/// What sets one god's temples apart, besides the colour of their roofs.
struct Cult {
    Emblem sign;
    Colour metal;
    Colour wall;
    /// Adds an offering that is about half a tile across.
    void (*offering)(Model&, Vec foot);
};

constexpr Cult ceres{Emblem::Wheat, gold, yellowPlaster,
                     [](Model& m, Vec foot) { basket(m, foot, 0.17, wheat); }};
constexpr Cult neptune{Emblem::Trident, gold, aegean,
                       [](Model& m, Vec foot) { basin(m, foot, 0.19, 0.16); }};
constexpr Cult mercury{Emblem::Wings, gold, slate,
                       [](Model& m, Vec foot) { obelisk(m, foot, 0.65, marble, gold); }};
constexpr Cult mars{Emblem::Swords, silver, basalt,
                    [](Model& m, Vec foot) { standard(m, foot, 0.75, crimson); }};
constexpr Cult venus{Emblem::Heart, crimson, rose,
                     [](Model& m, Vec foot) { fruitTree(m, foot, pink, 0.5); }};

template <const Cult& God>
void smallTemple(Model& m, const Site& site)
{
    paving(m, site.plot, travertine);
    God.offering(m, {0.24, 1.72});
    const Vec ridge = podiumTemple(m, {0.42, 0.14, 1.16, 1.72}, 0.7,
                                   {.roof = accentOf(site), .trim = God.wall, .wall = God.wall});
    God.offering(m, {1.77, 1.72});
    emblem(m, ridge.up(0.32), 0.75, God.sign, God.metal);
}

template <const Cult& God>
void largeTemple(Model& m, const Site& site)
{
    const auto avenue = [&](double x) {
        cypress(m, {x, 0.35}, 0.6);
        God.offering(m, {x, 1.9});
        God.offering(m, {x, 2.65});
    };
    paving(m, site.plot, travertine);
    avenue(0.3);
    const Vec ridge = podiumTemple(m, {0.58, 0.15, 1.84, 2.7}, 1.05,
                                   {.roof = accentOf(site), .trim = God.wall, .wall = God.wall});
    avenue(2.7);
    emblem(m, ridge.up(0.42), 1, God.sign, God.metal);
}

void oracle(Model& m, const Site& site)
{
    paving(m, site.plot, travertine);
    const Vec podium = m.drum({1, 0.92}, 0.76, 0.76, 0.24, tufa);
    m.drum(podium, 0.36, 0.36, 0.9, porphyry);
    tholos(m, podium, 0.74, 0.75, {.roof = bronze, .trim = accentOf(site)});
    brazier(m, {0.3, 1.72}, 0.7);
    stairs(m, {0.72, 1.62, 0.56, 0.28}, 0.24);
    brazier(m, {1.72, 1.72}, 0.7);
}
constexpr std::array templeBlueprints{
    square("roman_small_temple_ceres", 2, smallTemple<ceres>),
    square("roman_small_temple_neptune", 2, smallTemple<neptune>),
    square("roman_small_temple_mercury", 2, smallTemple<mercury>),
    square("roman_small_temple_mars", 2, smallTemple<mars>),
    square("roman_small_temple_venus", 2, smallTemple<venus>),
    square("roman_large_temple_ceres", 3, largeTemple<ceres>),
    square("roman_large_temple_neptune", 3, largeTemple<neptune>),
    square("roman_large_temple_mercury", 3, largeTemple<mercury>),
    square("roman_large_temple_mars", 3, largeTemple<mars>),
    square("roman_large_temple_venus", 3, largeTemple<venus>),
    square("roman_oracle", 2, oracle),
};

} // namespace

std::span<const Blueprint> temples()
{
    return templeBlueprints;
}

} // namespace roam::render::art::roman
