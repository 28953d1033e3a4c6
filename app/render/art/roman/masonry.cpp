#include "app/render/art/roman/masonry.h"

namespace roam::render::art::roman {

using namespace pigment;

namespace {

/// Returns half an ellipse from `left` over to `right`.
Ring archCurve(Vec left, Vec right, double rise)
{
    Ring curve;
    for (int angleDeg = 0; angleDeg <= 180; angleDeg += 18) {
        const Vec unit = Vec{}.around(1, angleDeg);
        curve.push_back((left + (right - left) * ((1 - unit.x) / 2)).up(rise * unit.y));
    }
    return curve;
}

void windowBetween(Model& model, Vec left, Vec right, double storey)
{
    const auto pane = [&](double margin, double low, double high, Colour colour) {
        const Vec from = left + (right - left) * margin;
        const Vec to = right - (right - left) * margin;
        model.face({from.up(low * storey), to.up(low * storey), to.up(high * storey),
                    from.up(high * storey)},
                   colour);
    };
    pane(0.24, 0.3, 0.38, travertine);
    pane(0.31, 0.38, 0.78, doorway);
}

/// Paints a facade on the front of a box.
void dressWall(Model& model, const Plot& side, const Facade& facade, bool hasDoor)
{
    const double storey = facade.storey;
    frontPanel(model, side, 0.5, side.width, facade.storeys > 1 ? storey : 0.3 * storey,
               facade.base);
    for (int level = 1; level < facade.storeys; ++level) {
        frontPanel(model, side.up(level * storey), 0.5, side.width, 0.025, travertine);
    }
    const int bays = std::max(1, qRound(side.width / (0.76 * storey)));
    for (const Tile bay : TileRect{0, 0, bays, facade.storeys}) {
        const Vec left = side.at(1.0 * bay.x / bays, 1).up(bay.y * storey);
        const Vec right = left + Vec{side.width / bays};
        if (bay.y == 0 && (facade.arcaded || (hasDoor && bay.x == bays / 2))) {
            framedArch(model, left, right, 0.9 * storey);
        } else {
            windowBetween(model, left, right, storey);
        }
    }
}

/// Adds only the two walls of a box that face the viewer.
void nearWalls(Model& model, const Plot& plot, const Facade& facade)
{
    onBothWalls(model, plot, [&](const Plot& side, bool isFront) {
        const Vec rise{0, 0, facade.height()};
        model.sheet({side.at(0, 1), side.at(1, 1), side.at(1, 1) + rise, side.at(0, 1) + rise},
                    facade.wall);
        dressWall(model, side, facade, isFront);
    });
}

} // namespace

void archPanel(Model& model, Vec left, Vec right, double height, Colour colour)
{
    const Vec sill = right - left;
    const double rise = std::min(std::sqrt(sill.dot(sill)) / 2, height);
    Ring outline = archCurve(left.up(height - rise), right.up(height - rise), rise);
    outline.insert(outline.end(), {right, left});
    model.face(outline, colour);
}

void framedArch(Model& model, Vec left, Vec right, double height, Colour opening)
{
    const Vec bay = right - left;
    archPanel(model, left + bay * 0.1, right - bay * 0.1, height, travertine);
    archPanel(model, left + bay * 0.21, right - bay * 0.21, 0.89 * height, opening);
}

void band(Model& model, const Plot& plot, double height, Colour colour)
{
    onBothWalls(model, plot, [&](const Plot& side, bool) {
        frontPanel(model, side, 0.5, side.width, height, colour);
    });
}

Plot archway(Model& model, const Plot& plot, const Archway& shape)
{
    const Plot gap{plot.x + shape.pier, plot.y, plot.width - 2 * shape.pier, plot.depth, plot.z};
    const double rise = std::min(gap.width / 2, 0.45 * shape.crown);
    const Plot spring = gap.up(shape.crown - rise);
    const Ring curve = archCurve(spring.at(0, 1), spring.at(1, 1), rise);
    const Vec back{0, -plot.depth};
    model.box({plot.x, plot.y, shape.pier, plot.depth, plot.z}, shape.height, shape.wall);
    // Only the start of the vault's underside faces the viewer.
    for (std::size_t corner = 0; corner < 3; ++corner) {
        model.face(
            {curve[corner], curve[corner + 1], curve[corner + 1] + back, curve[corner] + back},
            darker(shape.wall, 0.1));
    }
    const Plot top = plot.up(shape.height);
    Ring spandrel = curve;
    spandrel.insert(spandrel.end(), {gap.at(1, 1).up(shape.height), gap.at(0, 1).up(shape.height)});
    model.sheet(spandrel, shape.wall);
    model.box({gap.x + gap.width, plot.y, shape.pier, plot.depth, plot.z}, shape.height,
              shape.wall);
    model.sheet(top.corners(), shape.wall);

    const double thickness = std::min(shape.pier, 0.05 + 0.04 * gap.width);
    Ring rim = archCurve(spring.at(1, 1) + Vec{thickness}, spring.at(0, 1) - Vec{thickness},
                         rise + thickness);
    rim.insert(rim.end(), curve.begin(), curve.end());
    model.face(rim, shape.rim);
    return top;
}

void crossingArches(Model& model, const Plot& plot, double post, const Archway& shape,
                    const std::function<void(const Plot&)>& addPost)
{
    const auto addCorner = [&](double across, double along) {
        addPost(Plot::around(plot.inset(post / 2).at(across, along), post / 2));
    };
    const auto addArches = [&](double along) {
        onBothWalls(model, plot, [&](const Plot& side, bool) {
            const double y = side.y + along * (side.depth - post);
            archway(model,
                    {side.x + post, y + 0.1 * post, side.width - 2 * post, 0.8 * post, side.z},
                    shape);
        });
    };
    addCorner(0, 0);
    addArches(0);
    addCorner(1, 0);
    addCorner(0, 1);
    addArches(1);
    addCorner(1, 1);
}

Plot block(Model& model, const Plot& plot, const Facade& facade)
{
    const Plot top = model.box(plot, facade.height(), facade.wall);
    onBothWalls(model, plot,
                [&](const Plot& side, bool isFront) { dressWall(model, side, facade, isFront); });
    return top;
}

void courtyard(Model& model, const Plot& plot, double wing, const Facade& facade, Colour tiles,
               const std::function<void(const Plot&)>& addInside)
{
    const Plot court = plot.inset(wing);
    const Ring outer = plot.inset(-0.06).up(facade.height()).corners();
    const Ring inner = court.inset(0.03).up(facade.height()).corners();
    const Ring ridge = plot.inset(wing / 2).up(facade.height() + 0.03 + 0.27 * wing).corners();
    const auto roof = [&](std::size_t side, const Ring& far, const Ring& near) {
        const std::size_t next = (side + 1) % 4;
        for (const Ring* eaves : {&far, &near}) {
            tiledSlope(model, (*eaves)[side], (*eaves)[next], ridge[next], ridge[side], tiles);
        }
        model.rod(ridge[side], ridge[next], 0.02, lighter(tiles, 0.3));
    };
    Facade cloister = facade;
    cloister.arcaded = true;
    onBothWalls(model, court, [&](const Plot& side, bool) {
        const Plot wall{side.x, side.y, side.width, 0, side.z};
        frontPanel(model, wall, 0.5, wall.width, facade.height(), facade.wall);
        dressWall(model, wall, cloister, false);
    });
    roof(0, outer, inner);
    roof(3, outer, inner);
    addInside(court);
    nearWalls(model, plot, facade);
    roof(1, inner, outer);
    roof(2, inner, outer);
}

void barrelVault(Model& model, const Plot& eaves, Colour roof, Colour wall)
{
    const Plot shell = eaves.inset(-0.025);
    const double rise = 0.45 * shell.width;
    model.loft(archCurve(shell.at(0, 0), shell.at(1, 0), rise),
               archCurve(shell.at(0, 1), shell.at(1, 1), rise), roof);
    model.face(archCurve(shell.at(0.08, 1), shell.at(0.92, 1), 0.84 * rise), wall);
    model.face(
        archCurve(shell.at(0.28, 1).up(0.1 * rise), shell.at(0.72, 1).up(0.1 * rise), 0.48 * rise),
        doorway);
}

Vec rotunda(Model& model, Vec foot, double radius, double height, Colour wall, Colour roof)
{
    const Vec eaves = model.drum(foot, radius, radius, height, wall);
    const double windowHeight = std::min(0.6 * height, 0.5 * radius);
    const Vec sill = eaves.up(-windowHeight - 0.2 * height);
    for (int angleDeg = -15; angleDeg <= 105; angleDeg += 30) {
        archPanel(model, sill.around(radius, angleDeg - 7), sill.around(radius, angleDeg + 7),
                  windowHeight, doorway);
    }
    const Vec cornice = model.drum(eaves, 1.06 * radius, 1.06 * radius, 0.05, travertine);
    const Vec step =
        model.drum(cornice, 0.96 * radius, 0.96 * radius, 0.1 * radius, darker(roof, 0.12));
    return dome(model, step, 0.84 * radius, roof);
}

void veranda(Model& model, const Plot& plot, double height, Colour tiles)
{
    model.box(plot, 0.03, tufa);
    // The wall behind is in shade, which makes the white columns stand out.
    frontPanel(model, {plot.x, plot.y, plot.width, 0, plot.z}, 0.5, plot.width, height,
               darker(redPlaster, 0.2));
    colonnade(model, plot.inset(0.05).at(0, 1), plot.inset(0.05).at(1, 1), height);
    const Plot eaves = plot.up(height);
    const double rise = 0.4 * plot.depth;
    model.face({eaves.at(1, 0), eaves.at(1, 1), eaves.at(1, 0).up(rise)}, travertine);
    tiledSlope(model, eaves.at(0, 1), eaves.at(1, 1), eaves.at(1, 0).up(rise),
               eaves.at(0, 0).up(rise), tiles);
}

void stairs(Model& model, const Plot& plot, double height)
{
    const int count = std::max(2, qRound(height / 0.075));
    for (int step = 0; step < count; ++step) {
        model.box({plot.x, plot.y, plot.width, plot.depth * (count - step) / count,
                   plot.z + height * step / count},
                  height / count, darker(travertine, 0.07 * (step % 2)));
    }
}

Vec podiumTemple(Model& model, const Plot& plot, double height, const Scheme& scheme)
{
    const double rise = 0.34 * height;
    const double run = 1.25 * rise;
    const Plot podium{plot.x, plot.y, plot.width, plot.depth - run, plot.z};
    const Plot top = model.box(podium, rise, tufa);
    band(model, podium.up(0.75 * rise), 0.25 * rise, travertine);
    model.face(top.corners(), travertine);
    const Plot ring = top.inset(0.06 + 0.06 * height);
    const Plot cella{ring.x, ring.y, ring.width, 0.6 * ring.depth, ring.z};
    model.box(cella, height, scheme.wall);
    framedArch(model, cella.at(0.25, 1), cella.at(0.75, 1), 0.75 * height);
    colonnade(model, ring.at(0, 0.6), ring.at(0, 1), height, scheme.stone);
    colonnade(model, ring.at(1, 0), ring.at(1, 1), height, scheme.stone);
    colonnade(model, ring.at(0, 1), ring.at(1, 1), height, scheme.stone);
    const Vec peak = templeRoof(model, ring.inset(-0.05).up(height), 0.18 * height, scheme);

    const double cheek = 0.14 * plot.width;
    const double front = podium.y + podium.depth;
    model.box({plot.x, front, cheek, run, plot.z}, rise, tufa);
    stairs(model, {plot.x + cheek, front, plot.width - 2 * cheek, run, plot.z}, rise);
    model.box({plot.x + plot.width - cheek, front, cheek, run, plot.z}, rise, tufa);
    return {peak.x, ring.middle().y, peak.z};
}

void merlons(Model& model, const Plot& top, Colour colour)
{
    const int across = std::max(2, qRound(top.width / 0.3));
    const int along = std::max(2, qRound(top.depth / 0.3));
    for (const Tile place : TileRect{0, 0, across, along}) {
        if (place.x % (across - 1) == 0 || place.y % (along - 1) == 0) {
            const Vec foot = top.inset(0.08).at(place.x / (across - 1.0), place.y / (along - 1.0));
            model.box(Plot::around(foot, 0.08), 0.15, colour);
        }
    }
}

void forJoinedParts(int joins, double width, const std::function<void(const Plot&)>& add)
{
    const double arm = (1 - width) / 2;
    const auto addArm = [&](int bit, const Plot& part) {
        if ((joins & bit) != 0) {
            add(part);
        }
    };
    addArm(1, {arm, 0, width, arm});
    addArm(8, {0, arm, arm, width});
    add({arm, arm, width, width});
    addArm(2, {1 - arm, arm, arm, width});
    addArm(4, {arm, 1 - arm, width, arm});
}

} // namespace roam::render::art::roman
