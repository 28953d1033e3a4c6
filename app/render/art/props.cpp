#include "app/render/art/props.h"

#include "app/render/art/kit.h"

namespace roam::render::art {

using namespace pigment;

Vec thatchedRoof(Model& model, const Plot& eaves, Colour straw)
{
    const Plot skirt = eaves.inset(-0.1);
    const double half = std::min(skirt.width, skirt.depth) / 2;
    Plot layer = model.box(skirt.up(-0.04), 0.06, darker(straw, 0.2));
    for (int course = 0; course < 3; ++course) {
        const Plot top = layer.inset(0.31 * half).up(0.3 * half);
        model.loft(layer.corners(), top.corners(), darker(straw, 0.1 - 0.05 * course));
        layer = top;
    }
    model.rod(layer.at(0, 0), layer.at(1, 1), 0.035, darker(straw, 0.3));
    return layer.middle();
}

void shedRoof(Model& model, const Plot& eaves, Colour boards)
{
    const Plot roof = eaves.inset(-0.07);
    const auto at = [&](double across, double along) {
        return roof.at(across, along).up(0.22 * roof.depth * (1 - along));
    };
    model.face({eaves.at(1, 0), eaves.at(1, 1), eaves.at(1, 0).up(0.22 * roof.depth)}, boards);
    const int count = std::max(3, qRound(roof.width / 0.2));
    for (int board = 0; board < count; ++board) {
        const double left = 1.0 * board / count;
        const double right = (board + 1.0) / count;
        model.sheet({at(left, 0), at(right, 0), at(right, 1), at(left, 1)},
                    darker(boards, 0.07 * (board * 2 % 3)));
    }
}

Plot cabin(Model& model, const Plot& plot, double height, Colour boards)
{
    const Plot top = model.box(plot, height, boards);
    for (int course = 1; course * 0.13 < height; ++course) {
        const Plot seam = plot.up(course * 0.13);
        model.rod(seam.at(0, 1), seam.at(1, 1), 0.007, darker(boards, 0.25));
        model.rod(seam.at(1, 0), seam.at(1, 1), 0.007, darker(boards, 0.4));
    }
    frontPanel(model, plot, 0.4, 0.26, 0.78 * height, doorway);
    return top;
}

Plot posts(Model& model, const Plot& plot, double height, Colour colour)
{
    for (const Tile corner : TileRect{0, 0, 2, 2}) {
        const Vec foot = plot.at(corner.x, corner.y);
        model.limb(foot, foot.up(height), 0.03, colour);
    }
    return plot.up(height);
}

void fence(Model& model, Vec from, Vec to, Colour colour)
{
    const Vec along = to - from;
    const int gaps = std::max(1, qRound(std::sqrt(along.dot(along)) / 0.45));
    for (int index = 0; index <= gaps; ++index) {
        const Vec foot = from + along * (1.0 * index / gaps);
        model.rod(foot, foot.up(0.32), 0.024, darker(colour, 0.25));
    }
    for (const double z : {0.12, 0.26}) {
        model.rod(from.up(z), to.up(z), 0.018, colour);
    }
}

void roller(Model& model, Vec from, Vec to, double radius, Colour side, Colour end)
{
    const Vec axis = to - from;
    const Vec across = Vec{-axis.y, axis.x} * (1 / std::hypot(axis.x, axis.y));
    const auto rim = [&](Vec middle, double reach) {
        Ring ring = circle({}, reach, 14);
        for (Vec& corner : ring) {
            corner = (middle + across * corner.x).up(corner.y);
        }
        return ring;
    };
    model.loft(rim(from, radius), rim(to, radius), side);
    if (const double nearness = model.nearness(axis); nearness != 0) {
        model.face(rim(nearness > 0 ? to : from, 0.8 * radius), end);
    }
}

void logPile(Model& model, const Plot& plot, int count)
{
    const double radius = plot.width / count / 2;
    for (int layer = 0; layer < std::min(count, 3); ++layer) {
        for (int index = 0; index < count - layer; ++index) {
            const Vec from =
                plot.at(0, 0) + Vec{2.0 * index + layer + 1, 0, 1 + 1.73 * layer} * radius;
            roller(model, from, from + Vec{0, plot.depth}, radius, darker(wood, 0.2), sand);
        }
    }
}

void wheel(Model& model, Vec hub, double radius, Colour colour)
{
    const auto rim = [&](double angleDeg) {
        const Vec flat = Vec{}.around(radius, angleDeg);
        return hub + Vec{flat.x, 0, flat.y};
    };
    for (int angleDeg = 0; angleDeg < 180; angleDeg += 60) {
        model.rod(rim(angleDeg), rim(angleDeg + 180), 0.05 * radius, colour);
    }
    for (int angleDeg = 0; angleDeg < 360; angleDeg += 30) {
        model.rod(rim(angleDeg), rim(angleDeg + 30), 0.1 * radius, colour);
    }
    model.rod(hub, hub, 0.17 * radius, gold);
}

void chariot(Model& model, const Pose& pose, Colour colour)
{
    model.posed(pose, [&] {
        const double nearSide = model.nearness({0, 1}) >= 0 ? 0.24 : -0.24;
        wheel(model, {0, -nearSide, 0.21}, 0.2, darkWood);
        const Plot car{-0.18, -0.19, 0.4, 0.38, 0.18};
        const Ring rail{
            {-0.14, -0.19, 0.32}, {0.25, -0.19, 0.56}, {0.25, 0.19, 0.56}, {-0.14, 0.19, 0.32}};
        model.sorted([&] {
            model.loft(car.corners(), rail, colour);
            model.rod({0.22, 0, 0.22}, {0.75, 0, 0.3}, 0.022, darkWood);
        });
        model.face(rail, darker(colour, 0.3));
        for (std::size_t corner = 0; corner < 3; ++corner) {
            model.rod(rail[corner], rail[corner + 1], 0.022, gold);
        }
        wheel(model, {0, nearSide, 0.21}, 0.2, darkWood);
    });
}

Vec tub(Model& model, Vec foot, double radius, double height, Colour contents)
{
    const Vec surface = model.drum(foot, 0.88 * radius, radius, height, wood);
    model.face(circle(surface, 0.84 * radius, 16), contents);
    return surface;
}

void basket(Model& model, Vec foot, double radius, Colour fruit)
{
    const Vec top = tub(model, foot, radius, 0.9 * radius, darker(fruit, 0.3));
    for (const double angleDeg : {225, 315, 135, 45}) {
        model.ball(top.around(0.45 * radius, angleDeg), 0.38 * radius, fruit);
    }
    model.ball(top.up(0.4 * radius), 0.38 * radius, lighter(fruit, 0.15));
}

void blockPile(Model& model, const Plot& plot, int count, double height, Colour colour)
{
    const double width = plot.width / count;
    for (int layer = 0; layer < count; ++layer) {
        for (int index = 0; index < count - layer; ++index) {
            model.box({plot.x + (index + 0.5 * layer) * width, plot.y, 0.88 * width, plot.depth,
                       plot.z + layer * height},
                      height, lighter(colour, 0.07 * ((index + layer) % 2)));
        }
    }
}

void crates(Model& model, Vec corner)
{
    for (const Vec place : {Vec{}, {0.42}, {0, 0.42}, {0.05, 0.05, 0.34}}) {
        const Vec foot = corner + place;
        model.face(
            model.box({foot.x, foot.y, 0.38, 0.38, foot.z}, 0.34, wood).inset(0.05).corners(),
            lighter(wood, 0.25));
    }
}

void jars(Model& model, Vec corner)
{
    for (const Tile place : TileRect{0, 0, 3, 2}) {
        jar(model, corner + Vec{0.32 * place.x, 0.34 * place.y}, 0.5,
            place.y == 0 ? brick : terracotta);
    }
}

void shield(Model& model, Vec middle, double radius, Colour colour)
{
    roller(model, middle - Vec{0, 0.03}, middle + Vec{0, 0.03}, radius, gold, colour);
    model.ball(middle, 0.22 * radius, gold);
}

void obelisk(Model& model, Vec foot, double height, Colour stone, Colour tip)
{
    const double half = 0.1 + 0.035 * height;
    const Plot neck = Plot::around(foot.up(height - 1.4 * half), 0.66 * half);
    model.loft(Plot::around(foot, half).corners(), neck.corners(), stone);
    model.loft(neck.corners(), Plot::around(foot.up(height), 0).corners(), tip);
}

Plot jetty(Model& model, const Plot& plot)
{
    const int across = std::max(2, qRound(plot.width / 0.55) + 1);
    const int along = std::max(2, qRound(plot.depth / 0.55) + 1);
    for (const Tile pile : TileRect{0, 0, across, along}) {
        const Vec foot = plot.inset(0.05).at(pile.x / (across - 1.0), pile.y / (along - 1.0));
        model.rod(foot.up(-0.06), foot.up(0.15), 0.035, darker(darkWood, 0.2));
    }
    const Plot deck = model.box(plot.up(0.15), 0.05, lighter(wood, 0.2));
    for (int plank = 1; plank * 0.18 < plot.depth; ++plank) {
        const Vec start = deck.at(0, 0) + Vec{0, plank * 0.18};
        model.rod(start, start + Vec{deck.width}, 0.006, darker(wood, 0.15));
    }
    return deck;
}

void mooredHull(Model& model, Vec middle, double length, double beam, Colour colour)
{
    const auto outline = [&](double scale, double z) {
        Ring ring;
        for (const auto [x, y] : {Point{-0.5, 0},
                                  {-0.3, -0.42},
                                  {0, -0.5},
                                  {0.3, -0.42},
                                  {0.5, 0},
                                  {0.3, 0.42},
                                  {0, 0.5},
                                  {-0.3, 0.42}}) {
            ring.push_back(middle + Vec{x * length * scale, y * beam * scale, z});
        }
        return ring;
    };
    model.loft(outline(0.82, 0), outline(1, 0.5 * beam), colour);
    model.face(outline(0.84, 0.5 * beam), lighter(wood, 0.35));
}

void roundHut(Model& model, Vec foot, double radius, Colour straw)
{
    const Vec eaves = model.drum(foot, radius, radius, 0.3, darker(mudBrick, 0.25));
    model.rod(foot.around(radius, 70).up(0.08), foot.around(radius, 70).up(0.2), 0.07, doorway);
    const Vec upper =
        model.drum(eaves, radius + 0.08, 0.55 * radius, 0.5 * radius, darker(straw, 0.1));
    model.drum(model.drum(upper, 0.6 * radius, 0.04, 0.6 * radius, straw), 0.03, 0.06, 0.08,
               darkWood);
}

void hearth(Model& model, Vec middle)
{
    model.floor(circle(middle, 0.14, 10), doorway);
    for (const Vec stone : circle(middle, 0.16, 7)) {
        model.ball(stone, 0.04, granite);
    }
}

void oliveMill(Model& model, Vec foot)
{
    const Vec trough = model.drum(foot, 0.46, 0.48, 0.2, granite);
    model.face(circle(trough, 0.4), darker(oliveLeaf, 0.25));
    const Vec axle = trough.up(0.26);
    model.limb(trough, axle.up(0.2), 0.04, darkWood);
    roller(model, axle + Vec{0, 0.1}, axle + Vec{0, 0.26}, 0.26, granite, limestone);
    model.rod(axle + Vec{0, 0.26}, axle + Vec{0, 0.52}, 0.028, darkWood);
}

} // namespace roam::render::art
