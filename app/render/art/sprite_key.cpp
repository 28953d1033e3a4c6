#include "app/render/art/sprite_key.h"

#include "app/render/art/buildings.h"
#include "app/render/art/figures.h"
#include "app/render/art/pigments.h"
#include "app/render/art/roman/blueprints.h"
#include "core/base/geo.h"
#include "core/base/random.h"

#include <unordered_map>

namespace roam::render::art {
namespace {

constexpr int headings = 32;
/// The heading of +y, which shows a building's front.
constexpr std::uint8_t frontHeading = 225 * headings / 360;
constexpr std::size_t figureKinds = 5;
constexpr int twaStepDeg = 15;
/// North is straight up the isometric screen, so this bearing runs along +x.
constexpr double xAxisBearingDeg = 135;

std::uint16_t spriteIndexOf(const Sprite& sprite)
{
    static const auto indices = [] {
        std::array<std::unordered_map<std::string_view, std::uint16_t>, figureKinds> all;
        for (std::size_t kind = 0; kind < all.size(); ++kind) {
            for (const std::string_view name : spriteNames(static_cast<Figure>(kind))) {
                all[kind].emplace(name, static_cast<std::uint16_t>(all[kind].size()));
            }
        }
        return all;
    }();
    const auto& named = indices.at(static_cast<std::size_t>(sprite.figure));
    const auto found = named.find(sprite.spriteName);
    return found != named.end() ? found->second : static_cast<std::uint16_t>(named.size());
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

SpriteKey outlineOf(const Sprite& sprite, bool isometric)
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

bool isTransposed(const Blueprint& blueprint, const SpriteKey& key, Vec facing)
{
    if (blueprint.orientation == Orientation::Fixed) {
        return false;
    }
    return key.width == key.height
               ? std::abs(facing.x) > 0.5
               : (key.width > key.height) != (blueprint.width > blueprint.depth);
}

void building(Model& model, const SpriteKey& key)
{
    constexpr double lowRelief = 0.22;
    const Blueprint blueprint = key.spriteIndex < blueprints().size()
                                    ? blueprints()[key.spriteIndex]
                                    : Blueprint{"", key.width, key.height, genericBuilding};
    const Vec facing = Vec{}.around(1, key.headingDeg() - xAxisBearingDeg);
    const bool transposed = isTransposed(blueprint, key, facing);
    const double across = 1.0 * (transposed ? key.height : key.width) / blueprint.width;
    const double along = 1.0 * (transposed ? key.width : key.height) / blueprint.depth;
    const Vec corner{-key.width / 2.0, -key.height / 2.0};
    Pose pose = transposed ? Pose::transposed(corner) : Pose{corner};
    pose.xAxis = pose.xAxis * across;
    pose.yAxis = pose.yAxis * along;
    pose.zAxis = pose.zAxis * std::min(across, along) * (key.relief == Relief::Low ? lowRelief : 1);
    const Site site{.plot = {0, 0, 1.0 * blueprint.width, 1.0 * blueprint.depth},
                    .variant = key.variant,
                    .tint = {key.tint},
                    .facesAway = blueprint.orientation == Orientation::FacesHeading &&
                                 facing.x + facing.y < 0};
    model.posed(pose, [&] { blueprint.build(model, site); });
}

void distantSprite(Model& model, const SpriteKey& key)
{
    const Colour tint = key.tint != 0 ? Colour{key.tint} : pigment::terracotta;
    if (key.kind() == Figure::Building) {
        const Plot footprint{-key.width / 2.0, -key.height / 2.0, 1.0 * key.width,
                             1.0 * key.height};
        model.floor(footprint.corners(), pigment::darker(tint, 0.35));
        model.floor(footprint.inset(0.2).corners(), tint);
    } else {
        const double radius = key.isometric ? 0.3 : 0.39;
        model.rod({}, {}, 1.45 * radius, colours::ink.withAlpha(0.6));
        model.rod({}, {}, radius, tint);
    }
}

void figure(Model& model, const SpriteKey& key)
{
    const Colour tint{key.tint};
    // From above, a walker's head hides its tunic, so a disc on the ground shows the colour.
    if (!key.isometric && key.kind() == Figure::Walker) {
        model.floor(circle({}, 0.29), colours::ink.withAlpha(0.6));
        model.floor({{0.12, -0.25}, {0.46, 0}, {0.12, 0.25}}, tint);
        model.floor(circle({}, 0.26), tint);
    }
    switch (key.kind()) {
    case Figure::Walker: walker(model, key.spriteIndex, tint); break;
    case Figure::Animal: animal(model, key.spriteIndex, tint, key.variant != 0); break;
    case Figure::Boat: boat(model, tint, key.variant * twaStepDeg); break;
    default: player(model, tint); break;
    }
}

} // namespace

const std::vector<Blueprint>& blueprints()
{
    static const std::vector<Blueprint> all = [] {
        std::vector<Blueprint> joined;
        for (const auto family : {homes(),
                                  eliteHomes(),
                                  services(),
                                  vendors(),
                                  culture(),
                                  husbandry(),
                                  waterfront(),
                                  industry(),
                                  military(),
                                  gardens(),
                                  ornaments(),
                                  hippodrome(),
                                  sanctuaries(),
                                  pyramids(),
                                  roman::homes(),
                                  roman::villas(),
                                  roman::waterworks(),
                                  roman::services(),
                                  roman::temples(),
                                  roman::venues(),
                                  roman::troupes(),
                                  roman::government(),
                                  roman::ornaments(),
                                  roman::trade(),
                                  roman::waterfront(),
                                  roman::farms(),
                                  roman::industry(),
                                  roman::military(),
                                  roman::outskirts()}) {
            joined.insert(joined.end(), family.begin(), family.end());
        }
        return joined;
    }();
    return all;
}

SpriteKey SpriteKey::of(const Sprite& sprite, bool isometric)
{
    SpriteKey key = outlineOf(sprite, isometric);
    key.spriteIndex = spriteIndexOf(sprite);
    switch (sprite.figure) {
    case Figure::Building:
        key.heading = headingOf(sprite, 4, 45);
        key.relief = isometric ? sprite.relief : Relief::Full;
        if (key.spriteIndex < blueprints().size()) {
            const Blueprint& blueprint = blueprints()[key.spriteIndex];
            key.variant = static_cast<std::int8_t>(wrapped(sprite.variant, blueprint.variants));
            // A heading of 0 points at no side, as in a thumbnail, so the front is shown.
            if (blueprint.orientation != Orientation::Any && sprite.headingDeg == 0) {
                key.heading = frontHeading;
            }
        }
        break;
    case Figure::Boat:
        key.heading = headingOf(sprite, headings);
        key.variant = static_cast<std::int8_t>(qRound(wrap180(sprite.variant) / twaStepDeg));
        break;
    default:
        key.heading = headingOf(sprite, 8);
        key.phase = phaseOf(sprite);
        key.variant = sprite.figure == Figure::Animal && sprite.variant == 1 ? 1 : 0;
        break;
    }
    return key;
}

SpriteKey SpriteKey::ofDistant(const Sprite& sprite, bool isometric)
{
    SpriteKey key = outlineOf(sprite, isometric);
    key.relief = Relief::Footprint;
    return key;
}

std::size_t qHash(const SpriteKey& key, std::size_t seed)
{
    const std::uint64_t outline =
        std::uint64_t{key.tint} << 32 | std::uint64_t{key.width} << 16 | key.height;
    std::uint64_t look = key.spriteIndex;
    for (const int byte : std::initializer_list<int>{key.figure, key.heading, key.phase,
                                                     key.variant, static_cast<int>(key.relief),
                                                     2 * int{key.isometric} + int{key.moving}}) {
        look = look << 8 | static_cast<std::uint8_t>(byte);
    }
    return scramble(scramble(outline + seed) ^ look);
}

Artwork artworkFor(const SpriteKey& key)
{
    Model model(key.isometric, key.phase, key.moving);
    const bool isFlat = key.relief == Relief::Footprint;
    if (isFlat) {
        distantSprite(model, key);
    } else if (key.kind() == Figure::Building) {
        building(model, key);
    } else {
        // From above, a figure shows only its head and shoulders, which need to be larger.
        const double size = key.isometric || key.kind() == Figure::Boat ? 1 : 1.3;
        model.posed(Pose::at({}, size, key.headingDeg() - xAxisBearingDeg),
                    [&] { figure(model, key); });
    }
    Artwork artwork = model.finish();
    artwork.still.outlined = !isFlat && key.kind() != Figure::Building;
    // These limits save memory. Flags at the corners of a sanctuary would need a large, mostly
    // empty image for each animation frame. A figure also has many frames, and is quick to redraw.
    artwork.moving.maxPixels = 5e4;
    if (artwork.still.outlined) {
        artwork.still.maxPixels = 3e5;
    }
    return artwork;
}

bool isUnderlay(const Sprite& sprite)
{
    if (sprite.figure != Figure::Building) {
        return false;
    }
    const std::size_t index = spriteIndexOf(sprite);
    return index < blueprints().size() && blueprints()[index].isUnderlay;
}

const std::vector<std::string_view>& spriteNames(Figure figure)
{
    // The lists are in the order of Figure. Boats and the player have no named sprites.
    static const std::array<std::vector<std::string_view>, figureKinds> names{
        namesIn(blueprints()), walkerNames(), animalNames()};
    return names.at(static_cast<std::size_t>(figure));
}

} // namespace roam::render::art
