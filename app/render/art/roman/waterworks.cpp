#include "app/render/art/props.h"
#include "app/render/art/roman/blueprints.h"
#include "app/render/art/roman/fittings.h"
#include "app/render/art/roman/masonry.h"

namespace roam::render::art::roman {

using namespace pigment;

namespace {

constexpr double channelFloor = 1.02;
constexpr double channelWidth = 0.4;
constexpr int joinsAlongX = 0b1010;
constexpr int joinsAlongY = 0b0101;

void channel(Model& m, int joins)
{
    forJoinedParts(joins, channelWidth + 0.06,
                   [&](const Plot& part) { m.box(part.up(channelFloor), 0.1, travertine); });
    forJoinedParts(joins, channelWidth - 0.14, [&](const Plot& part) {
        m.cloth(part.up(channelFloor + 0.1).corners(), water);
    });
}

/// Adds one arch across the tile. It stops short of a side that does not join.
void aqueductSpan(Model& m, int joins, const Archway& shape)
{
    const bool alongY = (joins & joinsAlongX) == 0 && joins != 0;
    const double start = (joins & (alongY ? 1 : 8)) != 0 ? 0 : 0.08;
    const double end = (joins & (alongY ? 4 : 2)) != 0 ? 1 : 0.92;
    m.posed(alongY ? Pose::transposed() : Pose{},
            [&] { archway(m, {start, (1 - channelWidth) / 2, end - start, channelWidth}, shape); });
}

/// A straight piece is an arch. An end, a corner or a junction stands on a solid pier.
void aqueduct(Model& m, const Site& site)
{
    if (site.variant == joinsAlongX || site.variant == joinsAlongY) {
        aqueductSpan(m, site.variant, {.pier = 0.15, .crown = 0.84, .height = channelFloor});
    } else {
        forJoinedParts(site.variant, channelWidth, [&](const Plot& part) {
            m.box(part, channelFloor, firedBrick);
            band(m, part.up(0.45), 0.05, travertine);
        });
    }
    channel(m, site.variant);
}

void aqueductArch(Model& m, const Site& site)
{
    aqueductSpan(m, site.variant,
                 {.pier = 0.08,
                  .crown = 0.93,
                  .height = channelFloor,
                  .wall = travertine,
                  .rim = firedBrick});
    channel(m, site.variant);
}

/// The tank is as high as an aqueduct, and has an inlet in the middle of each side to meet one.
void reservoir(Model& m, const Site& site)
{
    const Plot tank = site.plot.inset(0.16);
    const auto inlet = [&](const Plot& part) {
        m.box(m.box(part, channelFloor, firedBrick), 0.1, travertine);
    };
    yard(m, site.plot, tufa);
    inlet({1.25, 0, 0.5, 0.16});
    inlet({0, 1.25, 0.16, 0.5});
    m.box(tank, channelFloor, firedBrick);
    band(m, tank.up(0.84), 0.1, accentOf(site));
    onBothWalls(m, tank, [&](const Plot& side, bool) {
        for (const double across : {0.02, 0.21, 0.6, 0.79}) {
            framedArch(m, side.at(across, 1), side.at(across + 0.19, 1), 0.74,
                       darker(firedBrick, 0.35));
        }
    });
    const Plot rim = m.box(tank.inset(-0.03).up(channelFloor), 0.1, travertine);
    inlet({2.84, 1.25, 0.16, 0.5});
    inlet({1.25, 2.84, 0.5, 0.16});
    const Plot surface = rim.inset(0.22);
    m.face(surface.corners(), darker(water, 0.28));
    m.face(Plot{surface.x + 0.14, surface.y + 0.14, surface.width - 0.14, surface.depth - 0.14,
                surface.z}
               .corners(),
           water);
    onBothWalls(m, rim,
                [&](const Plot&, bool) { m.face(Plot{1.37, 0, 0.26, 3, rim.z}.corners(), water); });
    for (const Vec ripple : {surface.at(0.3, 0.4), surface.at(0.62, 0.3), surface.at(0.55, 0.72)}) {
        m.rod(ripple, ripple + Vec{0.16, -0.16}, 0.014, spray.withAlpha(0.6));
    }
}

void streetFountain(Model& m, const Site& site)
{
    yard(m, site.plot, travertine);
    m.floor(circle(site.plot.middle(), 0.46), accentOf(site));
    tieredFountain(m, site.plot.middle(), 0.39, marble);
}

void well(Model& m, const Site& site)
{
    yard(m, site.plot, tufa);
    const Vec middle = site.plot.middle();
    m.limb({0.2, 0.5}, {0.2, 0.5, 0.66}, 0.025, darkWood);
    const Vec mouth =
        m.drum(m.drum(middle, 0.26, 0.26, 0.18, firedBrick), 0.29, 0.29, 0.05, travertine);
    m.face(circle(mouth, 0.21, 16), darker(accentOf(site), 0.15));
    m.limb({0.8, 0.5}, {0.8, 0.5, 0.66}, 0.025, darkWood);
    m.limb({0.16, 0.5, 0.64}, {0.84, 0.5, 0.64}, 0.03, wood);
    m.rod(middle.up(0.62), tub(m, middle.up(0.36), 0.07, 0.1, water), 0.008, doorway);
}
constexpr std::array waterworksBlueprints{
    square("roman_reservoir", 3, reservoir),
    square("roman_aqueduct", 1, aqueduct, 16),
    square("roman_aqueduct_arch", 1, aqueductArch, 16),
    square("roman_fountain", 1, streetFountain),
    square("roman_well", 1, well),
};

} // namespace

std::span<const Blueprint> waterworks()
{
    return waterworksBlueprints;
}

} // namespace roam::render::art::roman
