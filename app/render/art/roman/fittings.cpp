#include "app/render/art/roman/fittings.h"

#include "app/render/art/figures.h"
#include "app/render/art/plants.h"
#include "app/render/art/props.h"
#include "app/render/art/roman/masonry.h"

namespace roam::render::art::roman {

using namespace pigment;

void tent(Model& model, const Plot& plot, double height, Colour cloth, Colour stripe)
{
    const auto ridge = [&](double along) { return plot.at(0.5, along).up(height); };
    constexpr int strips = 5;
    for (const double side : {0.0, 1.0}) {
        for (int strip = 0; strip < strips; ++strip) {
            const double from = 1.0 * strip / strips;
            const double to = (strip + 1.0) / strips;
            model.sheet({plot.at(side, from), plot.at(side, to), ridge(to), ridge(from)},
                        strip % 2 == 0 ? cloth : stripe);
        }
    }
    model.sheet({plot.at(0, 1), plot.at(1, 1), ridge(1)}, cloth);
    model.face({plot.at(0.3, 1), plot.at(0.7, 1), ridge(1).up(-0.22 * height)}, doorway);
    model.rod(ridge(0), ridge(1), 0.012, darkWood);
    model.rod(ridge(1), ridge(1).up(0.06), 0.014, darkWood);
}

void shopAwning(Model& model, const Plot& plot, Colour stripe)
{
    const int stripes = 2 * std::max(1, qRound(plot.width / 0.26)) + 1;
    const double rise = 0.5 * plot.depth;
    for (int index = 0; index < stripes; ++index) {
        const double left = 1.0 * index / stripes;
        const double right = (index + 1.0) / stripes;
        model.cloth({plot.at(left, 0).up(rise), plot.at(right, 0).up(rise), plot.at(right, 1),
                     plot.at(left, 1)},
                    index % 2 == 0 ? stripe : marble);
    }
}

void balcony(Model& model, const Plot& plot)
{
    const Plot rail = model.box(plot, 0.03, wood).up(0.09);
    const int gaps = qRound(plot.width / 0.1);
    for (int index = 0; index <= gaps; ++index) {
        const Vec top = rail.at(1.0 * index / gaps, 1);
        model.rod(top.up(-0.09), top, 0.008, darkWood);
    }
    model.rod(rail.at(0, 1), rail.at(1, 1), 0.012, darkWood);
}

void standard(Model& model, Vec foot, double height, Colour banner)
{
    const Vec bar = foot.up(height - 0.14);
    const Vec half{0.11, -0.05};
    model.limb(foot, foot.up(height), 0.016, darkWood);
    model.cloth({bar - half, bar + half, (bar + half).up(-0.3), (bar - half).up(-0.3)}, banner);
    model.rod(bar - half, bar + half, 0.014, gold);
    model.rod((bar - half).up(-0.3), (bar + half).up(-0.3), 0.014, gold);
    emblem(model, foot.up(height + 0.04), 0.26, Emblem::Eagle, gold);
}

void parterre(Model& model, const Plot& plot, Colour petals)
{
    flowerBed(model, model.box(plot, 0.09, darkLeaf).inset(0.07).up(-0.06), petals);
}

void tieredFountain(Model& model, Vec foot, double radius, Colour stem)
{
    const Vec surface = basin(model, foot, radius, 0.35 * radius);
    const Vec neck = model.drum(surface, 0.22 * radius, 0.12 * radius, 0.7 * radius, stem);
    splash(model, basin(model, neck, 0.42 * radius, 0.12 * radius).up(0.05), 0.62 * radius,
           surface.z);
}

void treadwheelCrane(Model& model, Vec foot, Vec load, Colour cargo)
{
    const Vec jib = load.up(0.8);
    const Vec hub = foot.up(0.32);
    wheel(model, hub - Vec{0, 0.08}, 0.3, darkWood);
    model.limb(foot - Vec{0.2}, jib, 0.028, wood);
    wheel(model, hub + Vec{0, 0.08}, 0.3, darkWood);
    model.limb(foot + Vec{0.2}, jib, 0.028, wood);
    model.rod(hub, jib, 0.008, doorway);
    model.rod(model.box(Plot::around(load, 0.14), 0.22, cargo).middle(), jib, 0.01, doorway);
}

void equestrianStatue(Model& model, Vec foot, double size, Colour metal)
{
    model.posed(Pose::at(foot, size), [&] {
        const Plot shaft = model.box({-0.3, -0.52, 0.6, 1.04}, 0.08, tufa).inset(0.06);
        const Plot top = model.box(model.box(shaft, 0.34, marble).inset(-0.04), 0.05, travertine);
        band(model, shaft.up(0.12), 0.1, porphyry);
        livestock(model, Pose::at({0, -0.04, top.z}, 0.9, 90), "horse", false, metal);
        model.posed(Pose::at({0, -0.1, top.z + 0.55}, 0.68, 90),
                    [&] { carvedFigure(model, lighter(metal, 0.12)); });
    });
}

void practicePost(Model& model, Vec foot)
{
    model.limb(foot, foot.up(0.55), 0.035, wood);
    model.rod(foot + Vec{-0.16, 0, 0.42}, foot + Vec{0.16, 0, 0.42}, 0.02, darkWood);
    model.ball(foot.up(0.6), 0.065, thatch);
    shield(model, foot + Vec{-0.12, 0.05, 0.33}, 0.11, crimson);
}

} // namespace roam::render::art::roman
