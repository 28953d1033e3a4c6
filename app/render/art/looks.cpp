#include "app/render/art/looks.h"

#include "app/render/art/buildings.h"
#include "app/render/art/figures.h"
#include "app/render/art/pigments.h"
#include "core/base/geo.h"
#include "core/base/random.h"

#include <bit>

namespace roam::render::art {
namespace {

constexpr int headings = 32;
constexpr int twaStepDeg = 15;
/// North is straight up the isometric screen, so this bearing runs along +x.
constexpr double xAxisBearingDeg = 135;

const std::vector<Blueprint>& blueprints()
{
    static const std::vector<Blueprint> all = [] {
        std::vector<Blueprint> joined;
        for (const auto family : {homes(), services(), culture(), gardens(), sanctuaries()}) {
            joined.insert(joined.end(), family.begin(), family.end());
        }
        return joined;
    }();
    return all;
}

std::uint8_t spriteIndexOf(const Sprite& sprite)
{
    const std::vector<std::string_view>& names = spriteNames(sprite.figure);
    return static_cast<std::uint8_t>(std::ranges::find(names, sprite.spriteName) - names.begin());
}

/// The nearest of `count` bearings that start at `firstDeg`, in 32nds of a turn.
std::uint8_t headingOf(const Sprite& sprite, int count, int firstDeg = 0)
{
    const int step = qRound((sprite.headingDeg - firstDeg) * (count / 360.0));
    return (step * (headings / count) + firstDeg * headings / 360) & (headings - 1);
}

int wrapped(int number, int count)
{
    return number - floorDiv(number, count) * count;
}

std::uint8_t phaseOf(const Sprite& sprite)
{
    const int frames = std::clamp(sprite.frames, 1, 1000);
    return wrapped(sprite.frame, frames) * animationFramesPerCycle / frames;
}

Look outlineOf(const Sprite& sprite, bool isometric)
{
    const auto side = [&](int tiles) -> std::uint16_t {
        return sprite.figure == Figure::Building ? std::clamp(tiles, 1, 256) : 1;
    };
    return {.tint = sprite.tint.argb,
            .width = side(sprite.width),
            .height = side(sprite.height),
            .figure = static_cast<std::uint8_t>(sprite.figure),
            .isometric = isometric};
}

void building(Model& model, const Look& look)
{
    const Blueprint blueprint = look.spriteIndex < blueprints().size()
                                    ? blueprints()[look.spriteIndex]
                                    : Blueprint{"", look.width, look.height, genericBuilding};
    const Vec facing = Vec{}.around(1, look.headingDeg() - xAxisBearingDeg);
    const bool transposed = look.width == look.height
                                ? std::abs(facing.x) > 0.5
                                : (look.width > look.height) != (blueprint.width > blueprint.depth);
    const double across = 1.0 * (transposed ? look.height : look.width) / blueprint.width;
    const double along = 1.0 * (transposed ? look.width : look.height) / blueprint.depth;
    const Vec corner{-look.width / 2.0, -look.height / 2.0};
    Pose pose = transposed ? Pose::transposed(corner) : Pose{corner};
    pose.xAxis = pose.xAxis * across;
    pose.yAxis = pose.yAxis * along;
    pose.zAxis = pose.zAxis * std::min(across, along);
    const Site site{.plot = {0, 0, 1.0 * blueprint.width, 1.0 * blueprint.depth},
                    .variant = look.variant,
                    .tint = {look.tint},
                    .roadBehind = facing.x + facing.y < 0};
    model.posed(pose, [&] { blueprint.build(model, site); });
}

void fromFarAway(Model& model, const Look& look)
{
    const Colour tint = look.tint != 0 ? Colour{look.tint} : pigment::terracotta;
    if (look.kind() == Figure::Building) {
        const Plot footprint{-look.width / 2.0, -look.height / 2.0, 1.0 * look.width,
                             1.0 * look.height};
        model.floor(footprint.corners(), pigment::darker(tint, 0.35));
        model.floor(footprint.inset(0.2).corners(), tint);
    } else {
        const double radius = look.isometric ? 0.3 : 0.39;
        model.rod({}, {}, 1.45 * radius, colours::ink.withAlpha(0.6));
        model.rod({}, {}, radius, tint);
    }
}

void figure(Model& model, const Look& look)
{
    const Colour tint{look.tint};
    if (!look.isometric && look.kind() == Figure::Walker) { // Its head hides its tunic.
        model.floor(circle({}, 0.29), colours::ink.withAlpha(0.6));
        model.floor({{0.12, -0.25}, {0.46, 0}, {0.12, 0.25}}, tint);
        model.floor(circle({}, 0.26), tint);
    }
    switch (look.kind()) {
    case Figure::Walker: walker(model, look.spriteIndex, tint); break;
    case Figure::Animal: animal(model, look.spriteIndex, tint, look.variant != 0); break;
    case Figure::Boat: boat(model, tint, look.variant * twaStepDeg); break;
    default: player(model, tint); break;
    }
}

} // namespace

Look Look::of(const Sprite& sprite, bool isometric)
{
    Look look = outlineOf(sprite, isometric);
    look.spriteIndex = spriteIndexOf(sprite);
    switch (sprite.figure) {
    case Figure::Building:
        look.heading = headingOf(sprite, 4, 45);
        if (look.spriteIndex < blueprints().size()) {
            look.variant = static_cast<std::int8_t>(
                wrapped(sprite.variant, blueprints()[look.spriteIndex].variants));
        }
        break;
    case Figure::Boat:
        look.heading = headingOf(sprite, headings);
        look.variant = static_cast<std::int8_t>(qRound(wrap180(sprite.variant) / twaStepDeg));
        break;
    default:
        look.heading = headingOf(sprite, 8);
        look.phase = phaseOf(sprite);
        look.variant = sprite.figure == Figure::Animal && sprite.variant == 1 ? 1 : 0;
        break;
    }
    return look;
}

Look Look::fromAfar(const Sprite& sprite, bool isometric)
{
    Look look = outlineOf(sprite, isometric);
    look.distant = true;
    return look;
}

std::size_t qHash(const Look& look, std::size_t seed)
{
    const auto words = std::bit_cast<std::array<std::uint64_t, 2>>(look);
    return scramble(scramble(words[0] + seed) ^ words[1]);
}

Artwork artworkFor(const Look& look)
{
    Model model(look.isometric, look.phase, look.moving);
    if (look.distant) {
        fromFarAway(model, look);
    } else if (look.kind() == Figure::Building) {
        building(model, look);
    } else {
        // From above, a figure shows only its head and shoulders, which need to be larger.
        const double size = look.isometric || look.kind() == Figure::Boat ? 1 : 1.3;
        model.posed(Pose::at({}, size, look.headingDeg() - xAxisBearingDeg),
                    [&] { figure(model, look); });
    }
    Artwork artwork = model.finish();
    artwork.still.rimmed = !look.distant && look.kind() != Figure::Building;
    // Flags at the corners of a precinct would make a large, empty image for each picture. A
    // figure has many pictures too, and is quick to paint afresh.
    artwork.moving.maxPixels = 5e4;
    if (artwork.still.rimmed) {
        artwork.still.maxPixels = 3e5;
    }
    return artwork;
}

const std::vector<std::string_view>& spriteNames(Figure figure)
{
    // In the order of Figure. Boats and the player have one look each.
    static const std::array<std::vector<std::string_view>, 5> names{namesIn(blueprints()),
                                                                    walkerNames(), animalNames()};
    return names.at(static_cast<std::size_t>(figure));
}

} // namespace roam::render::art
