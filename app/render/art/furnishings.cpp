/// \file
/// The water features, cloth, fire and ornaments that kit.h declares.

#include "app/render/art/figures.h"
#include "app/render/art/kit.h"

namespace roam::render::art {

using namespace pigment;

Plot pool(Model& model, const Plot& plot)
{
    const Plot surface = model.box(plot, 0.1, marble).inset(0.1);
    model.face(surface.corners(), darker(water, 0.25));
    model.face(Plot{surface.x + 0.08, surface.y + 0.08, surface.width - 0.08, surface.depth - 0.08,
                    surface.z}
                   .corners(),
               water);
    return surface;
}

Vec basin(Model& model, Vec foot, double radius, double height)
{
    const Vec surface = model.drum(foot, 0.94 * radius, radius, height, marble);
    model.face(circle(surface, 0.86 * radius), darker(water, 0.22));
    model.face(circle(surface + Vec{0.04, 0.04} * radius, 0.8 * radius), water);
    return surface;
}

void splash(Model& model, Vec spout, double reach, double landing)
{
    constexpr int jets = 6;
    constexpr int drops = 4;
    const auto flight = [&](int jet, double time) {
        return spout.around(reach * time, 15 + 360.0 * jet / jets)
            .up(3 * reach * time * (1 - time) + (landing - spout.z) * time * time);
    };
    model.moving([&] {
        for (int jet = 0; jet < jets; ++jet) {
            const double spread = std::fmod(model.cycle() + 0.37 * jet, 1);
            model.face(circle(flight(jet, 1), reach * (0.08 + 0.2 * spread), 12),
                       spray.withAlpha(0.85 * (1 - spread)));
            for (int drop = 0; drop < drops; ++drop) {
                const double time = (drop + std::fmod(2 * model.cycle() + 0.3 * jet, 1)) / drops;
                model.rod(flight(jet, time), flight(jet, std::min(1.0, time + 0.13)),
                          0.012 + 0.025 * reach,
                          drop % 2 == jet % 2 ? spray : lighter(water, 0.55));
            }
        }
    });
}

void awning(Model& model, const Plot& plot, double height, Colour stripe)
{
    const auto cloth = [&](double across, double along) {
        return plot.at(across, along).up(height + 0.25 * plot.depth * (1 - along));
    };
    for (const Tile corner : TileRect{0, 0, 2, 2}) {
        model.rod(plot.at(corner.x, corner.y), cloth(corner.x, corner.y), 0.02, darkWood);
    }
    const int stripes = 2 * std::max(1, qRound(plot.width / 0.45)) + 1;
    for (int index = 0; index < stripes; ++index) {
        const double left = 1.0 * index / stripes;
        const double right = (index + 1.0) / stripes;
        const Colour colour = index % 2 == 0 ? stripe : marble;
        model.face({cloth(left, 1), cloth(right, 1), cloth(right, 1).up(-0.07),
                    cloth((left + right) / 2, 1).up(-0.12), cloth(left, 1).up(-0.07)},
                   colour);
        model.sheet({cloth(left, 0), cloth(right, 0), cloth(right, 1), cloth(left, 1)}, colour);
    }
}

void flag(Model& model, Vec foot, double height, Colour colour)
{
    const Vec top = foot.up(height);
    model.rod(foot, top, 0.02, darkWood);
    model.ball(top, 0.035, gold);
    model.moving([&] {
        constexpr int folds = 6;
        QPolygonF outline;
        for (int fold = 0; fold <= folds; ++fold) {
            const double out = 1.0 * fold / folds;
            const double flutter = 0.07 * out * model.wave(out);
            outline.prepend({0.02 + 0.62 * out, 0.06 + 0.1 * out + flutter});
            outline.append({0.02 + 0.62 * out, 0.4 - 0.16 * out + flutter});
        }
        QPainterPath cloth;
        cloth.addPolygon(outline);
        model.sign(top, 1, cloth, colour);
    });
}

void fire(Model& model, Vec foot, double size, Colour colour)
{
    model.moving([&] {
        const double lag = foot.x + 0.3 * foot.y;
        QPainterPath tongue({0, 0.1});
        tongue.cubicTo(-0.6, 0.05, -0.35, -0.45, 0.16 * model.wave(lag),
                       -0.95 - 0.18 * model.wave(lag + 0.3));
        tongue.cubicTo(0.25, -0.5, 0.65, 0.05, 0, 0.1);
        model.sign(foot, size, tongue, colour);
        model.sign(foot, 0.58 * size, tongue, lighter(colours::mix(colour, gold, 0.6), 0.45));
    });
}

void brazier(Model& model, Vec foot, double size, Colour colour)
{
    model.posed(Pose::at(foot, size), [&] {
        model.drum({}, 0.1, 0.035, 0.42, darker(bronze, 0.25));
        model.face(circle(model.drum({0, 0, 0.42}, 0.06, 0.18, 0.12, bronze), 0.14, 12), doorway);
    });
    fire(model, foot.up(0.55 * size), 0.42 * size, colour);
}

void smoke(Model& model, Vec chimney)
{
    constexpr int puffs = 4;
    model.moving([&] {
        for (int puff = 0; puff < puffs; ++puff) {
            const double age = (puff + model.cycle()) / puffs;
            const Vec place = chimney + Vec{0.3 * age * age, -0.1 * age, 0.08 + 0.8 * age};
            model.rod(place, place, 0.06 + 0.13 * age, marble.withAlpha(0.8 * (1 - age)));
        }
    });
}

void jar(Model& model, Vec foot, double height, Colour colour)
{
    model.posed(Pose::at(foot, height), [&] {
        model.lathe({}, {{0.12, 0}, {0.28, 0.35}, {0.29, 0.6}, {0.12, 0.82}}, colour);
        model.face(circle(model.drum({0, 0, 0.8}, 0.1, 0.16, 0.2, colour), 0.1, 10), doorway);
    });
}

void bench(Model& model, const Plot& plot)
{
    for (const double end : {0.12, 0.88}) {
        model.box(Plot::around(plot.at(end, 0.5), 0.4 * plot.depth), 0.16, limestone);
    }
    model.box(plot.up(0.16), 0.07, marble);
}

void statue(Model& model, Vec foot, double size, Colour colour)
{
    const Plot plinth = model.box(Plot::around(foot, 0.27 * size), 0.08 * size, limestone);
    const Plot pedestal = model.box(plinth.inset(0.05 * size), 0.3 * size, marble);
    model.posed(Pose::at(pedestal.middle(), size, 70), [&] { carvedFigure(model, colour); });
}

} // namespace roam::render::art
