#include "core/base/text.h"
#include "core/modules/fauna/commands.h"
#include "core/modules/fauna/views.h"
#include "core/modules/fauna/vocabulary.h"

#include <fmt/core.h>

#include <set>

namespace roam::fauna {
namespace {

/// A stroke leaves one herd in each square of this size that it touches.
constexpr int scatterTiles = 8;
constexpr std::size_t maxGhosts = 500;

/// Picks one free tile in each square: the pressed tile in its own square, and a seeded random one
/// in the others.
std::vector<Tile> scatteredHomes(const Scene& scene, const Stroke& stroke, Medium medium)
{
    const auto squareOf = [](Tile tile) {
        return Tile{floorDiv(tile.x, scatterTiles), floorDiv(tile.y, scatterTiles)};
    };
    const auto rank = [&](Tile tile) {
        return tile == stroke.firstTile() ? 0 : noise(scene.seed, tile.x, tile.y);
    };
    std::map<Tile, Tile> bySquare;
    for (const Tile tile : stroke.paintedTiles(scene.world.bounds())) {
        if (canLiveOn(scene.world, tile, medium) &&
            scene.design<Design>().herdAt(tile) == nullptr) {
            Tile& home = bySquare.try_emplace(squareOf(tile), tile).first->second;
            home = rank(tile) < rank(home) ? tile : home;
        }
    }
    std::vector<Tile> homes;
    homes.reserve(bySquare.size());
    for (const auto& [square, home] : bySquare) {
        homes.push_back(home);
    }
    // If no tile is free, the pressed tile is used. The command then either replaces the herd there
    // or is refused with the right reason.
    return homes.empty() ? std::vector{stroke.firstTile()} : homes;
}

Proposal proposeHerds(const Scene& scene, const Stroke& stroke, int speciesIndex)
{
    const Species& species = scene.design<Design>().catalogue[speciesIndex];
    PlaceHerds place;
    Proposal proposal;
    ShapeBatch& tiles = proposal.ghost.shapes({.stroke = colours::white});
    for (const Tile home : scatteredHomes(scene, stroke, species.medium())) {
        place.herds.push_back({home, species.name, species.herd});
        tiles.tile(home);
        if (!canLiveOn(scene.world, home, species.medium()) ||
            proposal.ghost.sprites.size() > maxGhosts) {
            continue;
        }
        for (int serial = 0; serial < species.herd; ++serial) {
            const Animal animal = newAnimal(scene, {home, speciesIndex, species.herd}, serial);
            proposal.ghost.sprites.push_back(spriteOf(animal, species, scene.frame));
        }
    }
    proposal.hint = join(std::array{plural("%n herd(s)", std::ssize(place.herds)),
                                    plural("%n animal(s)", animalsIn(place.herds))});
    // A new herd outside the ring is asleep and not drawn. Selecting it makes its home visible.
    proposal.select = herdId(place.herds.front().at);
    proposal.command = std::move(place);
    return proposal;
}

Proposal proposeMoving(const Herd& herd, const Scene& scene, const Stroke& stroke)
{
    const auto& design = scene.design<Design>();
    const Herd moved{herd.at + stroke.lastTile() - stroke.firstTile(), herd.species, herd.count};
    Proposal proposal{.hint = verbatim(moved.at.text()), .select = herdId(moved.at)};
    proposal.ghost.shapes({.stroke = colours::white}).tile(moved.at);
    Animal leader{.headingDeg = 135};
    leader.at = SubtilePosition::centreOf(moved.at);
    if (scene.world.contains(moved.at)) {
        proposal.ghost.sprites.push_back(spriteOf(leader, design.speciesOf(herd), scene.frame));
    }
    if (design.herdAt(moved.at) != nullptr) { // PlaceHerds would replace it.
        proposal.hint = msg("Another herd lives here");
    } else if (moved != herd) {
        proposal.command = PlaceHerds{{moved}};
    }
    return proposal;
}

} // namespace

std::string brushIdOf(std::string_view species)
{
    return fmt::format("fauna.{}", species);
}

std::vector<Brush> herdBrushes(const Design& design)
{
    std::vector<Brush> brushes;
    for (const Species& species : design.catalogue.all()) {
        const Message tip = species.isHunter()
                                ? msg("Click to place %1, or drag to scatter more. Hunts %2.",
                                      species.herd, design.preyText(species))
                                : msg("Click to place %1, or drag to scatter more.", species.herd);
        brushes.push_back(
            {.id = brushIdOf(species.name),
             .label = design.speciesLabel(species.name),
             .group = msg("Animals"),
             .tip = tip,
             .synonyms = species.isHunter() ? msg("herd pack predator") : msg("herd flock prey"),
             .thumbnail = spriteOf({.headingDeg = 135}, species, {}),
             .gesture = Gesture::Paint,
             .sized = true,
             .propose = [name = species.name](const Scene& scene, const Stroke& stroke) {
                 const Result<int> index = scene.design<Design>().catalogue.indexOf(name);
                 return index ? proposeHerds(scene, stroke, *index) : Proposal();
             }});
    }
    return brushes;
}

std::vector<Handle> herdHandles(const Herd& herd)
{
    const Handle body{.removal = RemoveHerds{{herd.at}},
                      .label = msg("Move herd"),
                      .propose = std::bind_front(proposeMoving, herd)};
    Handle home = body;
    home.grip = herd.at.centre();
    return {body, home};
}

Proposal eraseHerds(const Design& design, std::span<const Box> area)
{
    std::set<Tile> homes;
    for (const Box& box : area) {
        for (const Herd* herd : design.herdsIn(TileRect::covering(box))) {
            if (box.contains(herd->at.centre())) {
                homes.insert(herd->at);
            }
        }
    }
    if (homes.empty()) {
        return {};
    }
    Proposal proposal{.command = RemoveHerds{{homes.begin(), homes.end()}},
                      .hint = plural("%n herd(s)", std::ssize(homes))};
    for (const Tile home : homes) {
        proposal.ghost.markers.push_back({home.centre(), Glyph::Cross, colours::vermilion});
    }
    return proposal;
}

} // namespace roam::fauna
