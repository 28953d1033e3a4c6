/// \file
/// The buildings that hold shows.

#include "app/render/art/figures.h"
#include "app/render/art/props.h"
#include "app/render/art/roman/blueprints.h"
#include "app/render/art/roman/fittings.h"
#include "app/render/art/roman/masonry.h"
#include "app/render/art/roman/stands.h"

namespace roam::render::art::roman {

using namespace pigment;

namespace {

void theatre(Model& m, const Site& site)
{
    const Vec middle{1, 0.92};
    const Colour accent = accentOf(site);
    paving(m, site.plot);
    const Plot eaves = block(
        m, {0.12, 0.12, 1.76, 0.34},
        {.wall = yellowPlaster, .base = redPlaster, .storeys = 2, .storey = 0.44, .arcaded = true});
    gabledRoof(m, eaves, Ridge::AlongX, accent, yellowPlaster);
    m.box({0.3, 0.46, 1.4, 0.42}, 0.12, wood);
    stands(m,
           {.inner = arc(middle, 0.36, 0, 180, 10),
            .outer = arc(middle, 0.93, 0, 180, 10),
            .storey = 0.34,
            .wall = firedBrick,
            .accent = accent},
           [] {});
    emblem(m, eaves.middle().up(0.46) + Vec{0, 0.08}, 0.68, Emblem::Mask, marble);
}

void amphitheatre(Model& m, const Site& site)
{
    const Vec middle = site.plot.middle();
    paving(m, site.plot);
    stands(m,
           {.inner = arc(middle, 0.78, 0, 360, 24),
            .outer = arc(middle, 1.42, 0, 360, 24),
            .storey = 0.5,
            .wall = firedBrick,
            .accent = accentOf(site)},
           [&] { emblem(m, middle.up(0.42), 0.62, Emblem::Swords, silver); });
}

/// Adds the masts on the far rim of round stands, and the awning that they hold over the seats.
void velarium(Model& m, Vec middle, double radius, Colour stripe)
{
    constexpr int panels = 12;
    const Ring rim = arc(middle, radius, 165, 285, panels);
    const Ring edge = arc(middle.up(0.22), radius - 0.55, 165, 285, panels);
    for (const Vec foot : rim) {
        m.rod(foot, foot.up(0.44), 0.018, darkWood);
    }
    for (int panel = 0; panel < panels; ++panel) {
        m.cloth({rim[panel].up(0.32), rim[panel + 1].up(0.32), edge[panel + 1], edge[panel]},
                panel % 2 == 0 ? stripe : marble);
    }
}

void colosseum(Model& m, const Site& site)
{
    const Vec middle = site.plot.middle();
    const Stands shape{.inner = arc(middle, 1.3, 0, 360, 36),
                       .outer = arc(middle, 2.4, 0, 360, 36),
                       .tiers = 5,
                       .storeys = 3,
                       .storey = 0.44,
                       .wall = darker(travertine, 0.07),
                       .accent = accentOf(site)};
    paving(m, site.plot);
    stands(m, shape, [&] { livestock(m, Pose::at({2.05, 2.05}, 0.8, -40), "lion", false); });
    velarium(m, middle.up(shape.height()), 2.32, crimson);
}

/// Returns a closed outline of two straights along x and two half circles.
Ring racetrack(double radius)
{
    constexpr int bays = 20;
    constexpr Vec west{2.5, 2.5};
    constexpr Vec east{12.5, 2.5};
    Ring outline;
    for (const auto& [from, to, startDeg] : {std::tuple{east, west, -90.0}, {west, east, 90.0}}) {
        std::ranges::copy(arc(from, radius, startDeg, startDeg + 180, 14),
                          std::back_inserter(outline));
        for (int bay = 1; bay < bays; ++bay) {
            outline.push_back(
                (from + (to - from) * (1.0 * bay / bays)).around(radius, startDeg + 180));
        }
    }
    outline.push_back(outline.front());
    return outline;
}

/// The barrier down the middle of the track, with a turning post at each end.
void spina(Model& m)
{
    const Plot top = m.box({3, 2.28, 9, 0.44}, 0.18, travertine);
    const auto turningPost = [&](double across) {
        m.ball(m.drum(top.at(across, 0.5), 0.17, 0.03, 0.75, gold), 0.06, gold);
    };
    m.face(top.inset(0.1).corners(), water);
    turningPost(0.025);
    statue(m, top.at(0.25, 0.5), 0.6, bronze);
    obelisk(m, top.middle(), 2, rose, gold);
    statue(m, top.at(0.75, 0.5), 0.6, bronze);
    turningPost(0.975);
}

void racingChariot(Model& m, Vec place, Colour team, Colour coat)
{
    chariot(m, Pose::at(place, 0.7), team);
    m.posed(Pose::at(place.up(0.2), 0.45), [&] { carvedFigure(m, team); });
    for (const double side : {-0.11, 0.11}) {
        livestock(m, Pose::at(place + Vec{0.62, side}, 0.55), "horse", false, coat);
    }
}

void circus(Model& m, const Site& site)
{
    const Stands shape{.inner = racetrack(1.62),
                       .outer = racetrack(2.42),
                       .storey = 0.56,
                       .wall = firedBrick,
                       .accent = accentOf(site)};
    paving(m, site.plot);
    stands(m, shape, [&] {
        m.floor(racetrack(1.2), darker(sand, 0.07));
        m.floor(racetrack(0.7), sand);
        const Plot loge = m.box({6.7, 0.12, 1.6, 0.8}, 0.62, travertine);
        frontPanel(m, loge.up(-0.4), 0.5, 1.2, 0.36, porphyry);
        portico(m, loge.inset(0.06), 0.62, {.roof = redTile, .trim = porphyry});
        for (const double x : {2.5, 4.5, 10.5, 12.5}) {
            standard(m, {x, 0.2, shape.height()}, 0.8, accentOf(site));
        }
        racingChariot(m, {4.2, 1.45}, aegean, marble);
        racingChariot(m, {8.6, 1.35}, crimson, darkWood);
        racingChariot(m, {10.2, 1.7}, leaf, wood);
        spina(m);
    });
}
constexpr std::array venueBlueprints{
    square("roman_theatre", 2, theatre),
    square("roman_amphitheatre", 3, amphitheatre),
    square("roman_colosseum", 5, colosseum),
    Blueprint{"roman_hippodrome", 15, 5, circus},
};

} // namespace

std::span<const Blueprint> venues()
{
    return venueBlueprints;
}

} // namespace roam::render::art::roman
