#include "app/render/art/plants.h"

#include "app/render/art/pigments.h"
#include "core/base/random.h"

namespace roam::render::art {

using namespace pigment;

namespace {

/// Clumps of leaves round a middle, dark below and sunlit above.
void crown(Model& model, Vec middle, double spread, double radius, Colour colour)
{
    for (const double angleDeg : {225, 300, 150, 10, 85}) {
        model.ball(middle.around(spread, angleDeg), radius,
                   darker(colour, angleDeg == 10 ? 0.12 : 0.04));
    }
    model.ball(middle.up(0.7 * radius), 1.1 * radius, colour);
    model.ball(middle.around(0.6 * spread, 130).up(0.9 * radius), 0.66 * radius,
               colours::mix(colour, wheat, 0.22));
}

} // namespace

void cypress(Model& model, Vec foot, double size)
{
    model.posed(Pose::at(foot, size), [&] {
        model.rod({}, {0, 0, 0.25}, 0.035, darkWood);
        model.lathe({},
                    {{0.1, 0.16}, {0.18, 0.36}, {0.19, 0.65}, {0.14, 1.15}, {0.07, 1.55}, {0, 1.8}},
                    Colour::rgb(0x3f8050));
        for (const Vec tuft : {Vec{-0.02, 0.12, 0.5}, {0, 0.09, 0.85}, {-0.02, 0.05, 1.2}}) {
            model.rod(tuft, tuft.up(0.16), 0.035, Colour::rgb(0x5b9a55));
        }
    });
}

void pine(Model& model, Vec foot, double size)
{
    model.posed(Pose::at(foot, size), [&] {
        model.limb({}, {0.05, -0.04, 1}, 0.045, Colour::rgb(0x8a5a3a));
        model.rod({0.03, -0.02, 0.6}, {-0.14, 0.14, 1}, 0.025, darkWood);
        crown(model, {0, 0, 1.15}, 0.29, 0.2, Colour::rgb(0x4c8e45));
    });
}

void olive(Model& model, Vec foot, double size)
{
    model.posed(Pose::at(foot, size), [&] {
        model.limb({}, {-0.04, 0.04, 0.5}, 0.055, Colour::rgb(0x8c7458));
        crown(model, {0, 0, 0.66}, 0.2, 0.18, oliveLeaf);
    });
}

void fruitTree(Model& model, Vec foot, Colour fruit, double size)
{
    model.posed(Pose::at(foot, size), [&] {
        model.limb({}, {0, 0, 0.5}, 0.04, darkWood);
        crown(model, {0, 0, 0.7}, 0.16, 0.19, leaf);
        for (int index = 0; index < 7; ++index) {
            const Vec place = Vec{0, 0, 0.68 + 0.13 * (index % 3)}.around(0.24, 40.0 * index - 75);
            model.rod(place, place, 0.04, fruit);
        }
    });
}

void bush(Model& model, Vec foot, double radius)
{
    model.ball(foot + Vec{0.4, -0.4, 0.55} * radius, 0.7 * radius, darker(leaf, 0.1));
    model.ball(foot + Vec{-0.2, 0.25, 0.7} * radius, 0.85 * radius, leaf);
}

void vine(Model& model, Vec foot)
{
    for (const double x : {-0.36, 0.36}) {
        model.limb(foot + Vec{x}, foot + Vec{x, 0, 0.62}, 0.022, wood);
    }
    model.limb(foot, foot.up(0.45), 0.035, darkWood);
    for (const double x : {-0.26, -0.09, 0.09, 0.26}) {
        model.ball(foot + Vec{x, 0, 0.56 - 0.2 * std::abs(x)}, 0.15, lighter(leaf, 0.12));
    }
    for (const double x : {-0.22, 0.02, 0.26}) {
        model.ball(foot + Vec{x, 0.15, 0.3}, 0.045, tyrian);
        model.ball(foot + Vec{x, 0.15, 0.4}, 0.075, tyrian);
    }
}

void wheatStalks(Model& model, Vec foot)
{
    for (const double side : {-0.08, 0.08}) {
        const Vec stalk = foot + Vec{0.4 * side, side};
        const Vec ear = stalk.up(0.27 + 0.04 * std::sin(40 * stalk.x));
        model.rod(stalk, ear, 0.028, darker(wheat, 0.06 - side));
        model.rod(ear, ear + Vec{0.03, 0, 0.1}, 0.04, lighter(gold, 0.3 + side));
    }
}

void flowerBed(Model& model, const Plot& plot, Colour petals)
{
    const Plot top = model.box(plot, 0.08, leaf);
    const int across = std::max(1, qRound(plot.width / 0.17));
    const int along = std::max(1, qRound(plot.depth / 0.17));
    RandomStream random{petals.argb};
    for (const Tile cell : TileRect{0, 0, across, along}) {
        const Vec place = top.at((cell.x + random.real(0.3, 0.7)) / across,
                                 (cell.y + random.real(0.3, 0.7)) / along)
                              .up(0.03);
        model.rod(place, place, 0.048, lighter(petals, random.real(0, 0.4)));
    }
}

void crops(Model& model, const Plot& plot, Colour colour, Colour fruit)
{
    model.floor(plot.corners(), darker(earth, 0.18));
    const int rows = std::max(1, qRound(plot.depth / 0.55));
    const int plants = std::max(1, qRound(plot.width / 0.2));
    for (int row = 0; row < rows; ++row) {
        const double along = (row + 0.5) / rows;
        const Vec start = plot.at(0, along);
        const Plot top =
            model.box({start.x + 0.1, start.y - 0.1, plot.width - 0.2, 0.2}, 0.28, colour);
        for (int plant = 0; plant < plants; ++plant) {
            const Vec place = top.at((plant + 0.5) / plants, plant % 2);
            if (!fruit.isVisible()) {
                model.rod(place, place.up(0.13), 0.035, lighter(colour, 0.3));
            } else if (plant % 2 == 1) {
                model.rod(place.up(-0.06), place.up(-0.13), 0.055, fruit);
            }
        }
    }
}

void rock(Model& model, Vec foot, double radius, std::uint64_t seed, Colour colour)
{
    constexpr int corners = 6;
    RandomStream random{seed};
    const double turnDeg = random.real(0, 60);
    const Vec peak =
        foot.around(0.15 * radius, random.real(0, 360)).up(radius * random.real(0.8, 1.4));
    Ring bottom;
    Ring top;
    for (int corner = 0; corner < corners; ++corner) {
        const double angleDeg = turnDeg + 360.0 * corner / corners + random.real(-14, 14);
        const double reach = radius * random.real(0.85, 1.1);
        bottom.push_back(foot.around(reach, angleDeg));
        top.push_back(peak.around(0.55 * reach, angleDeg).up(radius * random.real(-0.14, 0.14)));
    }
    model.loft(bottom, top, colour);
}

} // namespace roam::render::art
