#include "app/render/art/figures.h"
#include "app/render/art/plants.h"
#include "app/render/art/props.h"
#include "app/render/art/roman/blueprints.h"
#include "app/render/art/roman/fittings.h"
#include "app/render/art/roman/masonry.h"

namespace roam::render::art::roman {

using namespace pigment;

namespace {

void garden(Model& m, const Site& site)
{
    const Vec middle = site.plot.middle();
    yard(m, site.plot, lawn);
    switch (site.variant) {
    case 0:
        m.floor(site.plot.inset(0.09).corners(), sand);
        for (const Tile bed : TileRect{0, 0, 2, 2}) {
            parterre(m, {0.1 + 0.45 * bed.x, 0.1 + 0.45 * bed.y, 0.35, 0.35},
                     bed.x == bed.y ? crimson : gold);
        }
        break;
    case 1:
        cypress(m, {0.26, 0.26}, 0.38);
        basin(m, {0.56, 0.56}, 0.27, 0.07);
        bush(m, {0.82, 0.2}, 0.1);
        bush(m, {0.2, 0.82}, 0.1);
        break;
    case 2:
        m.floor(circle(middle, 0.3), sand);
        m.sorted([&] {
            for (const Vec foot : circle(middle, 0.4, 4)) {
                m.ball(foot.up(0.12), 0.12, darkLeaf);
            }
            m.ball(m.drum(middle, 0.05, 0.13, 0.24, marble).up(0.04), 0.1, pink);
        });
        break;
    default:
        fruitTree(m, {0.38, 0.36}, flame, 0.6);
        flowerBed(m, {0.14, 0.68, 0.72, 0.18}, lighter(tyrian, 0.3));
        break;
    }
}

void smallStatue(Model& m, const Site& site)
{
    yard(m, site.plot, travertine);
    m.floor(circle(site.plot.middle(), 0.38), accentOf(site));
    statue(m, site.plot.middle(), 0.75);
}

void mediumStatue(Model& m, const Site& site)
{
    paving(m, site.plot, travertine);
    m.floor(circle(site.plot.middle(), 0.86), accentOf(site));
    equestrianStatue(m, site.plot.middle(), 1.15, verdigris);
}

/// A victory column, with a frieze that winds up it.
void largeStatue(Model& m, const Site& site)
{
    constexpr double radius = 0.22;
    constexpr double height = 1.75;
    const auto bed = [&](double x, double y) { parterre(m, {x, y, 0.55, 0.55}, crimson); };
    paving(m, site.plot, travertine);
    m.floor(circle(site.plot.middle(), 1.25), accentOf(site));
    bed(0.15, 0.15);
    bed(2.3, 0.15);
    bed(0.15, 2.3);
    const Plot pedestal = steps(m, site.plot.inset(0.8), 3, travertine).inset(0.14);
    const Plot top = m.box(pedestal, 0.45, marble);
    band(m, pedestal.up(0.16), 0.16, porphyry);
    const Vec neck = m.drum(top.middle(), radius, radius, height, marble);
    for (const Tile piece : TileRect{0, 0, 5, 6}) {
        const auto at = [&](int step) {
            return top.middle()
                .around(radius - 0.015, 130 - 34 * step)
                .up(0.15 + 0.26 * piece.y + 0.026 * step);
        };
        m.rod(at(piece.x), at(piece.x + 1), 0.016, tufa);
    }
    const Plot capital = m.box(Plot::around(neck, 0.27), 0.09, travertine);
    m.posed(Pose::at(capital.middle(), 0.8, 70), [&] { carvedFigure(m, gold); });
    bed(2.3, 2.3);
}

/// The road runs along y through the middle column of tiles, which has no floor.
void triumphalArch(Model& m, const Site& site)
{
    const Plot body{0.22, 1.05, 2.56, 0.9};
    for (const double x : {0.0, 2.0}) {
        paving(m, {x, 0, 1, 3}, travertine);
        parterre(m, {x + 0.2, 0.2, 0.6, 0.55}, crimson);
    }
    const Plot top = archway(
        m, body, {.pier = 0.78, .crown = 1.45, .height = 1.7, .wall = travertine, .rim = gold});
    for (const double x : {0.32, 2.1}) {
        archPanel(m, {x + 0.15, 1.95, 0.35}, {x + 0.43, 1.95, 0.35}, 0.7, porphyry);
        for (const double side : {0.0, 0.58}) {
            column(m, m.box(Plot::around({x + side, 2.03}, 0.1), 0.3, tufa).middle(), 1.4);
        }
    }
    const Plot attic =
        m.box({top.x - 0.05, top.y - 0.05, top.width + 0.1, top.depth + 0.24, top.z}, 0.09, marble)
            .inset(0.1);
    const Plot roof = m.box(attic, 0.42, travertine);
    frontPanel(m, attic.up(0.1), 0.5, 1.4, 0.23, accentOf(site));
    for (const double across : {0.38, 0.5, 0.62}) {
        livestock(m, Pose::at(roof.at(across, 0.55), 0.62, 90), "horse", false, gold);
    }
    for (const double x : {0.2, 2.2}) {
        parterre(m, {x, 2.3, 0.6, 0.5}, crimson);
    }
}
constexpr std::array ornamentBlueprints{
    square("roman_garden", 1, garden, 4),
    square("roman_small_statue", 1, smallStatue),
    square("roman_medium_statue", 2, mediumStatue),
    square("roman_large_statue", 3, largeStatue),
    Blueprint{"roman_triumphal_arch", 3, 3, triumphalArch},
};

} // namespace

std::span<const Blueprint> ornaments()
{
    return ornamentBlueprints;
}

} // namespace roam::render::art::roman
