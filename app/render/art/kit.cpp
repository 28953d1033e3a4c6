#include "app/render/art/kit.h"

#include <QtMath>

namespace roam::render::art {

using namespace pigment;

namespace {

constexpr double overhang = 0.08;
constexpr double pitch = 0.5;

/// With the ridge along y. Returns the peak of the gable in front.
Vec gable(Model& model, const Plot& eaves, Colour tiles, Colour wall, Colour pediment)
{
    const Plot roof = eaves.inset(-overhang);
    const double rise = roof.width / 2 * (pediment.isVisible() ? 0.8 * pitch : 1.15 * pitch);
    const Vec back = roof.at(0.5, 0).up(rise);
    const Vec front = roof.at(0.5, 1).up(rise);
    const Plot tympanum = eaves.inset(-overhang / 2);
    model.sheet({tympanum.at(0, 1), tympanum.at(1, 1), tympanum.at(0.5, 1).up(rise)}, wall);
    if (pediment.isVisible()) {
        model.face({tympanum.at(0.16, 1).up(0.1 * rise), tympanum.at(0.84, 1).up(0.1 * rise),
                    tympanum.at(0.5, 1).up(0.76 * rise)},
                   pediment);
        const Vec boss = tympanum.at(0.5, 1).up(0.36 * rise);
        model.rod(boss, boss, 0.13 * rise, gold);
    }
    tiledSlope(model, roof.at(0, 0), roof.at(0, 1), front, back, tiles);
    tiledSlope(model, roof.at(1, 0), roof.at(1, 1), front, back, lighter(tiles, 0.06));
    model.rod(back, front, 0.025, lighter(tiles, 0.3));
    const Colour verge = pediment.isVisible() ? wall : darker(tiles, 0.2);
    for (const double side : {0.0, 1.0}) {
        model.rod(roof.at(side, 1), front, 0.016 + 0.006 * roof.width, verge);
    }
    return front;
}

/// The beams over a colonnade, with a painted frieze.
Plot entablature(Model& model, const Plot& plot, double height, const Scheme& scheme)
{
    const Plot top = model.box(plot, height, scheme.stone);
    onBothWalls(model, plot, [&](const Plot& wall, bool) {
        frontPanel(model, wall.up(0.25 * height), 0.5, wall.width, 0.4 * height, scheme.trim);
    });
    return top;
}

double columnRadius(double height)
{
    return 0.025 + 0.045 * height;
}

} // namespace

void yard(Model& model, const Plot& plot, Colour colour)
{
    model.floor(plot.inset(0.03).corners(), darker(colour, 0.16));
    model.floor(plot.inset(0.09).corners(), colour);
}

void paving(Model& model, const Plot& plot, Colour colour)
{
    yard(model, plot, colour);
    const Plot inner = plot.inset(0.09);
    const int across = std::max(1, qRound(plot.width * (plot.width > 6 ? 1 : 2)));
    const int along = std::max(1, qRound(plot.depth / plot.width * across));
    for (const Tile cell : TileRect{0, 0, across, along}) {
        if ((cell.x + cell.y) % 2 == 0) {
            const Vec corner = inner.at(1.0 * cell.x / across, 1.0 * cell.y / along);
            model.floor(
                Plot{corner.x, corner.y, inner.width / across, inner.depth / along}.corners(),
                darker(colour, 0.035));
        }
    }
}

Plot steps(Model& model, const Plot& plot, int count, Colour colour)
{
    Plot top = plot.inset(-0.1);
    for (int step = 0; step < count; ++step) {
        top = model.box(top.inset(0.1), 0.09, colour);
    }
    return top;
}

void frontPanel(Model& model, const Plot& plot, double across, double width, double height,
                Colour colour)
{
    const Vec left = plot.at(across, 1) - Vec{width / 2};
    const Vec right = left + Vec{width};
    model.face({left, right, right.up(height), left.up(height)}, colour);
}

Plot hall(Model& model, const Plot& plot, double height, Colour wall, Colour trim)
{
    const Plot top = model.box(plot, height, wall);
    const int storeys = std::max(1, qRound(height / 0.75));
    const double storey = height / storeys;
    onBothWalls(model, plot, [&](const Plot& side, bool isFront) {
        frontPanel(model, side, 0.5, side.width, 0.12, darker(wall, 0.14));
        const int bays = std::max(1, qRound(side.width / 0.6));
        for (const Tile bay : TileRect{0, 0, bays, storeys}) {
            const double across = (bay.x + 0.5) / bays;
            const bool isDoor = isFront && bay == Tile{(bays - 1) / 2, 0} && plot.z < 0.5;
            const Plot sill = side.up(isDoor ? 0 : (bay.y + 0.42) * storey);
            const double opening = (isDoor ? 0.68 : 0.26) * storey;
            frontPanel(model, sill, across, isDoor ? 0.36 : 0.3, opening + (isDoor ? 0.05 : 0),
                       trim);
            frontPanel(model, sill, across, isDoor ? 0.24 : 0.14, opening, doorway);
        }
    });
    return top;
}

void tiledSlope(Model& model, Vec a, Vec b, Vec c, Vec d, Colour tiles)
{
    model.sheet({a, b, c, d}, tiles);
    const Vec along = b - a;
    const double length = std::sqrt(along.dot(along));
    const double hip = (d - a).dot(along) / (length * length);
    const Vec rise = d - a - along * hip;
    const int rows = std::max(2, qRound(length / (0.17 + 0.02 * length)));
    const Vec half = along * (0.16 / rows);
    for (int row = 0; row < rows; ++row) {
        const double fraction = (row + 0.5) / rows;
        const Vec foot = a + along * fraction;
        const Vec head =
            foot + rise * std::min(1.0, std::min(fraction, 1 - fraction) / std::max(hip, 1e-6));
        model.face({foot - half, foot + half, head + half, head - half}, darker(tiles, 0.11));
    }
}

void gabledRoof(Model& model, const Plot& eaves, Ridge ridge, Colour tiles, Colour gableColour)
{
    const bool turned = ridge == Ridge::AlongX;
    model.posed(turned ? Pose::transposed() : Pose{},
                [&] { gable(model, turned ? transposed(eaves) : eaves, tiles, gableColour, {}); });
}

Vec hippedRoof(Model& model, const Plot& eaves, Colour tiles)
{
    const Plot roof = eaves.inset(-overhang);
    const double half = std::min(roof.width, roof.depth) / 2;
    const Ring low = roof.corners();
    const Ring high = roof.inset(half).up(1.15 * pitch * half).corners();
    for (const std::size_t side : {0, 3, 1, 2}) {
        const std::size_t next = (side + 1) % 4;
        tiledSlope(model, low[side], low[next], high[next], high[side], tiles);
    }
    for (std::size_t corner = 0; corner < 4; ++corner) {
        model.rod(low[corner], high[corner], 0.017, lighter(tiles, 0.25));
    }
    model.rod(high[0], high[2], 0.025, lighter(tiles, 0.3));
    return (high[0] + high[2]) * 0.5;
}

Plot flatRoof(Model& model, const Plot& eaves, Colour wall)
{
    const Plot top = model.box(eaves.inset(-0.025), 0.08, wall);
    model.face(top.inset(0.09).corners(), darker(wall, 0.24));
    const Plot inner = top.inset(0.09);
    model.face(Plot{inner.x + 0.05, inner.y + 0.05, inner.width - 0.05, inner.depth - 0.05, inner.z}
                   .corners(),
               colours::mix(wall, earth, 0.55));
    return top;
}

Vec dome(Model& model, Vec foot, double radius, Colour colour)
{
    std::vector<Point> profile;
    for (int angleDeg = 0; angleDeg <= 90; angleDeg += 10) {
        const Vec point = Vec{}.around(radius, angleDeg);
        profile.push_back({point.x, 1.05 * point.y});
    }
    model.lathe(foot, profile, colour);
    const Vec top = foot.up(1.05 * radius);
    const Vec gleam = foot.around(0.5 * radius, 110).up(0.85 * radius);
    model.rod(gleam, gleam, 0.2 * radius, lighter(colour, 0.6).withAlpha(0.3));
    model.ball(top, 0.035 + 0.04 * radius, gold);
    return top;
}

Plot battlement(Model& model, const Plot& plot, double height, Colour stone)
{
    const Plot shaft = plot.inset(0.08);
    model.box(plot, 0.22, darker(stone, 0.1));
    model.box(shaft.up(0.22), height - 0.42, stone);
    onBothWalls(model, shaft, [&](const Plot& wall, bool) {
        for (int course = 2; course * 0.26 < height - 0.3; ++course) {
            frontPanel(model, wall.up(course * 0.26), 0.5, wall.width, 0.02, darker(stone, 0.12));
        }
        frontPanel(model, wall.up(0.55 * height), 0.5, 0.12, 0.17 * height, doorway);
    });
    const Plot top = model.box(plot.up(height - 0.2), 0.2, stone);
    model.face(top.inset(0.16).corners(), darker(stone, 0.2));
    const int across = std::max(2, qRound(plot.width / 0.42));
    const int along = std::max(2, qRound(plot.depth / 0.42));
    for (const Tile place : TileRect{0, 0, across, along}) {
        if (place.x % (across - 1) == 0 || place.y % (along - 1) == 0) {
            const Vec foot = top.inset(0.1).at(place.x / (across - 1.0), place.y / (along - 1.0));
            model.box(Plot::around(foot, 0.1), 0.2, stone);
        }
    }
    return top;
}

Vec column(Model& model, Vec foot, double height, Colour colour)
{
    const double radius = columnRadius(height);
    model.lathe(foot, {{radius, 0}, {0.8 * radius, height - radius}}, colour);
    return model.box(Plot::around(foot.up(height - radius), 1.15 * radius), radius, colour)
        .middle();
}

void colonnade(Model& model, Vec from, Vec to, double height, Colour colour)
{
    const Vec along = to - from;
    const int gaps =
        std::max(1, qRound(std::sqrt(along.dot(along)) / (6.2 * columnRadius(height))));
    for (int index = 0; index <= gaps; ++index) {
        column(model, from + along * (1.0 * index / gaps), height, colour);
    }
}

Vec templeRoof(Model& model, const Plot& beams, double beamHeight, const Scheme& scheme)
{
    return gable(model, entablature(model, beams, beamHeight, scheme), scheme.roof, scheme.stone,
                 scheme.trim);
}

Vec temple(Model& model, const Plot& plot, double height, const Scheme& scheme)
{
    const Plot base = steps(model, plot, height > 1.5 ? 4 : 2, scheme.stone);
    const double radius = columnRadius(height);
    const Plot ring = base.inset(1.8 * radius);
    const Plot cella = ring.inset(3 * radius);
    model.face(ring.corners(), darker(scheme.stone, 0.2));
    colonnade(model, ring.at(0, 0), ring.at(1, 0), height, scheme.stone);
    colonnade(model, ring.at(0, 0), ring.at(0, 1), height, scheme.stone);
    model.box(cella, height, darker(colours::mix(scheme.wall, terracotta, 0.3), 0.3));
    frontPanel(model, cella, 0.5, 0.3 * cella.width, 0.7 * height, doorway);
    colonnade(model, ring.at(1, 0), ring.at(1, 1), height, scheme.stone);
    colonnade(model, ring.at(0, 1), ring.at(1, 1), height, scheme.stone);
    return templeRoof(model, ring.inset(-radius).up(height), 0.2 * height, scheme);
}

void portico(Model& model, const Plot& plot, double height, const Scheme& scheme)
{
    const Plot base = model.box(plot, 0.1, scheme.stone);
    const Plot ring = base.inset(1.4 * columnRadius(height));
    model.face(Plot{ring.x, base.y, ring.width, ring.depth, ring.z}.corners(),
               darker(scheme.stone, 0.2));
    frontPanel(model, {base.x, base.y, base.width, 0, base.z}, 0.5, base.width, height,
               darker(colours::mix(scheme.wall, terracotta, 0.3), 0.3));
    frontPanel(model, {base.x, base.y, base.width, 0, base.z}, 0.5, 0.3 * base.width, 0.7 * height,
               doorway);
    colonnade(model, ring.at(0, 1), ring.at(1, 1), height, scheme.stone);
    templeRoof(model, base.up(height), 0.18 * height, scheme);
}

void stoa(Model& model, const Plot& plot, double height, const Scheme& scheme)
{
    if (plot.depth > plot.width) {
        model.posed(Pose::transposed(), [&] { stoa(model, transposed(plot), height, scheme); });
        return;
    }
    const Plot base = model.box(plot, 0.08, scheme.stone);
    const Plot ring = base.inset(1.6 * columnRadius(height));
    model.face(ring.corners(), darker(scheme.stone, 0.18));
    const Plot wall{base.x, base.y, base.width, 0.4 * base.depth, base.z};
    model.box(wall, height, scheme.wall);
    frontPanel(model, wall, 0.5, wall.width, height, darker(scheme.trim, 0.15));
    colonnade(model, ring.at(0, 1), ring.at(1, 1), height, scheme.stone);
    gabledRoof(model, model.box(base.up(height), 0.1, scheme.stone), Ridge::AlongX, scheme.roof,
               scheme.stone);
}

Vec tholos(Model& model, Vec foot, double radius, double height, const Scheme& scheme)
{
    const Vec step = model.drum(foot, radius, radius, 0.09, scheme.stone);
    const Vec base = model.drum(step, radius - 0.1, radius - 0.1, 0.09, scheme.stone);
    const double ring = radius - 0.12 - 1.3 * columnRadius(height);
    model.face(circle(base, ring), darker(scheme.stone, 0.2));
    model.sorted([&] {
        for (const Vec place :
             circle(base, ring, 2 * std::max(3, qRound(ring / columnRadius(height) / 2)))) {
            column(model, place, height, scheme.stone);
        }
    });
    const double outer = ring + 1.3 * columnRadius(height);
    const Vec frieze = model.drum(base.up(height), outer, outer, 0.1 * height, scheme.trim);
    return dome(model, model.drum(frieze, outer + 0.04, outer + 0.04, 0.07, scheme.stone),
                0.9 * outer, scheme.roof);
}

} // namespace roam::render::art
