#include "app/render/art/scenery.h"

#include "app/render/art/kit.h"
#include "app/render/art/plants.h"
#include "app/render/art/roman/plaza.h"
#include "app/render/art/rough_ground.h"
#include "core/base/random.h"

namespace roam::render::art {

using namespace pigment;

namespace {

/// Axes in which a tile's `side` lies towards -y, and the next side towards +x.
Pose facingSide(int side)
{
    return Pose::at({}, 1, 90.0 * side);
}

/// Returns the outline of a road tile. The road extends `half` from the centre, or `end` on the
/// sides where it joins a neighbour.
Ring roadOutline(const Scenery& road, double half, double end)
{
    constexpr double bend = 0.28;
    Ring outline;
    for (int side = 0; side < 4; ++side) {
        const auto add = [&](Vec corner) { outline.push_back(facingSide(side).place(corner)); };
        const bool ahead = road.joinsSide(side);
        const bool beside = road.joinsSide(side + 1);
        if (ahead && beside && !road.joinsCorner(side)) {
            add({half, -end});
            add({half, -half});
            add({end, -half});
        } else if (ahead || beside) {
            add({beside ? end : half, ahead ? -end : -half});
        } else {
            for (int angleDeg = -90; angleDeg <= 0; angleDeg += 15) {
                add(Vec{half - bend, bend - half}.around(bend, angleDeg));
            }
        }
    }
    return outline;
}

void flagstones(Model& model, const Scenery& road, Colour paving, RandomStream& random)
{
    constexpr int across = 4;
    const auto limit = [&](int side) { return road.joinsSide(side) ? 0.5 : 0.38; };
    for (const Tile cell : TileRect{0, 0, across, across}) {
        const double west = std::max(1.0 * cell.x / across - 0.5, -limit(3));
        const double north = std::max(1.0 * cell.y / across - 0.5, -limit(0));
        const double east = std::min((cell.x + 1.0) / across - 0.5, limit(1));
        const double south = std::min((cell.y + 1.0) / across - 0.5, limit(2));
        const bool atSideX = cell.x % (across - 1) == 0;
        const bool atSideY = cell.y % (across - 1) == 0;
        const int corner = cell.y == 0 ? (cell.x == 0 ? 3 : 0) : (cell.x == 0 ? 2 : 1);
        Plot stone{west, north, east - west, south - north};
        if (atSideX && atSideY && road.joinsSide(corner) == road.joinsSide(corner + 1) &&
            !road.joinsCorner(corner)) {
            continue; // The kerb turns here.
        }
        Ring outline = stone.inset(0.018).corners();
        for (Vec& point : outline) {
            point = point + Vec{random.real(-0.01, 0.01), random.real(-0.01, 0.01)};
        }
        model.floor(outline, lighter(paving, random.real(0.08, 0.42)));
    }
}

void road(Model& model, const Scenery& scenery, double scale, RandomStream& random)
{
    constexpr Colour paving = Colour::rgb(0xdfcda6);
    constexpr Colour kerb = Colour::rgb(0xb39f78);
    const bool paved = scale >= 11;
    model.floor(roadOutline(scenery, 0.45, 0.5 + 0.6 / scale), kerb);
    model.floor(roadOutline(scenery, 0.4, 0.5 + 1.7 / scale),
                paved ? paving : lighter(paving, 0.2));
    if (paved) {
        flagstones(model, scenery, paving, random);
    }
}

/// Whether the road mostly runs along x.
bool runsAlongX(const Scenery& road)
{
    const auto count = [&](int side) {
        return (road.joinsSide(side) ? 1 : 0) + (road.joinsSide(side + 2) ? 1 : 0);
    };
    return count(1) > count(0);
}

void bridge(Model& model, const Scenery& scenery, double scale, RandomStream& random)
{
    const auto reach = [&](int side) { return scenery.joinsSide(side) ? 0.5 + 1 / scale : 0.44; };
    const Plot deck{-reach(3), -reach(0), reach(3) + reach(1), reach(0) + reach(2)};
    for (const int side : {1, 2}) {
        model.posed(facingSide(side), [&] {
            if (!scenery.joinsSide(side)) {
                model.floor(Plot{-0.5, -0.72, 1, 0.3}.corners(),
                            darker(aegean, 0.5).withAlpha(0.25));
                model.floor(
                    {{-0.07, -0.44}, {0.07, -0.44}, {0.07, -0.44, -0.3}, {-0.07, -0.44, -0.3}},
                    darker(darkWood, 0.2));
                model.floor({{-0.5, -0.44}, {0.5, -0.44}, {0.5, -0.44, -0.1}, {-0.5, -0.44, -0.1}},
                            darkWood);
            }
        });
    }
    model.floor(deck.corners(), darker(wood, 0.15));
    constexpr int planks = 5;
    for (int plank = 0; plank < planks; ++plank) {
        const double start = 1.0 * plank / planks - 0.485;
        const Plot board = runsAlongX(scenery) ? Plot{start, deck.y, 0.17, deck.depth}
                                               : Plot{deck.x, start, deck.width, 0.17};
        model.floor(board.corners(), lighter(wood, random.real(0.15, 0.35)));
    }
    for (const int side : {0, 3, 1, 2}) {
        model.posed(facingSide(side), [&] {
            if (!scenery.joinsSide(side)) {
                for (const double x : {-0.25, 0.25}) {
                    model.rod({x, -0.42}, {x, -0.42, 0.28}, 0.028, darkWood);
                }
                model.rod({-0.5, -0.42, 0.25}, {0.5, -0.42, 0.25}, 0.024, darkWood);
            }
        });
    }
}

/// Two striped boards between posts, across the road.
void barrier(Model& model, const Scenery& scenery)
{
    model.posed(runsAlongX(scenery) ? Pose::transposed() : Pose{}, [&] {
        constexpr int stripes = 5;
        const auto post = [&](double x) { model.box(Plot::around({x, 0}, 0.06), 0.66, darkWood); };
        post(-0.44);
        for (const double z : {0.12, 0.4}) {
            for (int stripe = 0; stripe < stripes; ++stripe) {
                model.box({-0.38 + 0.76 * stripe / stripes, -0.05, 0.76 / stripes, 0.1, z}, 0.18,
                          stripe % 2 == 0 ? Colour::rgb(0xf0392b) : colours::white);
            }
        }
        post(0.44);
    });
}

void strip(Model& model, const Scenery& scenery)
{
    const Plot tile = Plot::around({}, 0.5);
    model.floor(tile.corners(), limestone);
    model.floor(tile.inset(0.1).corners(), darker(lawn, 0.06));
    if (scenery.variant == 0) {
        cypress(model, {}, 0.62);
    } else {
        flowerBed(model, tile.inset(0.24), scenery.variant == 1 ? pink : gold);
    }
}

void tree(Model& model, int variant, RandomStream& random)
{
    const double size = random.real(0.85, 1.15);
    switch (variant % 4) {
    case 0: cypress(model, {}, size); break;
    case 1: olive(model, {}, 1.2 * size); break;
    default: pine(model, {}, size); break;
    }
}

void rocks(Model& model, RandomStream& random)
{
    const auto stone = [&] { return lighter(granite, random.real(0.05, 0.4)); };
    rock(model, {-0.06, -0.06}, random.real(0.26, 0.48), random.next(), stone());
    rock(model, Vec{}.around(0.36, random.real(-20, 110)), random.real(0.1, 0.2), random.next(),
         stone());
}

void flowers(Model& model, int variant, RandomStream& random)
{
    constexpr std::array petals{marble, Colour::rgb(0xe8503c), gold, Colour::rgb(0xa67fd6)};
    for (int flower = 0; flower < 5; ++flower) {
        const Vec foot{random.real(-0.3, 0.3), random.real(-0.3, 0.3)};
        model.rod(foot, foot.up(0.09), 0.008, leaf);
        model.rod(foot.up(0.1), foot.up(0.1), 0.034, petals[variant % petals.size()]);
    }
}

void tuft(Model& model, RandomStream& random)
{
    for (const double lean : {-0.05, 0.0, 0.05}) {
        const Vec foot{lean / 2, -lean / 2};
        model.rod(foot, foot + Vec{lean, -lean, random.real(0.08, 0.15)}, 0.011,
                  leaf.withAlpha(0.55));
    }
}

void pebbles(Model& model, RandomStream& random)
{
    for (int pebble = 0; pebble < 3; ++pebble) {
        model.floor(
            circle({random.real(-0.2, 0.2), random.real(-0.2, 0.2)}, random.real(0.02, 0.04), 8),
            darker(sand, 0.16));
    }
}

void ripple(Model& model, RandomStream& random)
{
    QPainterPath crest({-0.5, 0});
    crest.quadTo(-0.2, 0.03, 0, -0.1);
    crest.quadTo(0.2, 0.03, 0.5, 0);
    crest.quadTo(0.2, 0.11, 0, 0);
    crest.quadTo(-0.2, 0.11, -0.5, 0);
    model.sign({}, random.real(0.6, 1.1), crest, spray.withAlpha(0.3));
}

void lane(Model& model, const Scenery& scenery, double scale)
{
    model.floor(roadOutline(scenery, 0.45, 0.5 + 1.2 / scale), lighter(earth, 0.42));
}

/// Adds a central post and a section towards each neighbouring wall, from back to front.
void wall(Model& model, const Scenery& scenery)
{
    constexpr std::array<Plot, 4> arms{{{-0.2, -0.5, 0.4, 0.22},
                                        {0.28, -0.2, 0.22, 0.4},
                                        {-0.2, 0.28, 0.4, 0.22},
                                        {-0.5, -0.2, 0.22, 0.4}}};
    const auto addArms = [&](std::initializer_list<int> sides) {
        for (const int side : sides) {
            if (scenery.joinsSide(side)) {
                model.box(arms[side], 0.6, limestone);
            }
        }
    };
    addArms({0, 3});
    model.box(Plot::around({}, 0.28), 0.72, limestone);
    addArms({1, 2});
}

void villageCottage(Model& model, int variant)
{
    constexpr std::array walls{plaster, ochre, marble};
    constexpr std::array roofs{terracotta, wheat, terracotta, slate};
    const int plan = variant / Scenery::roofs;
    const Colour colour = walls[plan % walls.size()];
    const bool alongX = plan % 2 == 0;
    const Plot eaves =
        hall(model, alongX ? Plot{-0.75, -0.6, 1.5, 1.2} : Plot{-0.6, -0.75, 1.2, 1.5}, 0.7, colour,
             darkWood);
    if (const int roof = variant % Scenery::roofs; roof == 0) {
        flatRoof(model, eaves, colour);
    } else {
        gabledRoof(model, eaves, alongX ? Ridge::AlongX : Ridge::AlongY, roofs[roof], colour);
    }
}

} // namespace

Drawing drawingOf(const Scenery& scenery, bool isometric, double scale)
{
    using enum Scenery::Kind;
    Model model(isometric);
    RandomStream random{noise(scenery.variant, scenery.kind)};
    switch (scenery.kind) {
    case Road: road(model, scenery, scale, random); break;
    case Plaza: roman::plaza(model, scenery, scale); break;
    case Bridge: bridge(model, scenery, scale, random); break;
    case Barrier: barrier(model, scenery); break;
    case Strip: strip(model, scenery); break;
    case Tree: tree(model, scenery.variant, random); break;
    case Rocks: rocks(model, random); break;
    case Flowers: flowers(model, scenery.variant, random); break;
    case Tuft: tuft(model, random); break;
    case Pebbles: pebbles(model, random); break;
    case Ripple: ripple(model, random); break;
    case Reeds: reedyPool(model, random); break;
    case Crag: crag(model, random); break;
    case Steps: rampSteps(model, scenery.variant == 1); break;
    case OreRocks: veinedRocks(model, random); break;
    case Bushes: scrubBushes(model, random); break;
    case Lane: lane(model, scenery, scale); break;
    case Wall: wall(model, scenery); break;
    case Cottage: villageCottage(model, scenery.variant); break;
    }
    Drawing drawing = model.finish().still;
    drawing.outlined = scenery.kind == Barrier;
    return drawing;
}

} // namespace roam::render::art
