#include "core/base/text.h"
#include "core/modules/fauna/commands.h"
#include "core/modules/fauna/setting_limits.h"
#include "core/modules/fauna/views.h"
#include "core/modules/fauna/vocabulary.h"
#include "core/modules/fauna/wildlife.h"

#include <fmt/core.h>

#include <set>

namespace roam::fauna {
namespace {

/// A stroke leaves one herd in each square of this size that it touches.
constexpr int scatterTiles = 8;
constexpr std::size_t maxGhosts = 500;

/// The press itself, then in each other square the free tile that the seed likes best.
std::vector<Tile> scatteredHomes(const Scene& scene, const Stroke& stroke)
{
    const auto squareOf = [](Tile tile) {
        return Tile{floorDiv(tile.x, scatterTiles), floorDiv(tile.y, scatterTiles)};
    };
    const auto luck = [&](Tile tile) {
        return tile == stroke.firstTile() ? 0 : noise(scene.seed, tile.x, tile.y);
    };
    std::map<Tile, Tile> bySquare;
    for (const Tile tile : stroke.paintedTiles(scene.world.bounds())) {
        if (scene.world.isWalkable(tile) && scene.design<Design>().herdAt(tile) == nullptr) {
            Tile& home = bySquare.try_emplace(squareOf(tile), tile).first->second;
            home = luck(tile) < luck(home) ? tile : home;
        }
    }
    std::vector<Tile> homes;
    homes.reserve(bySquare.size());
    for (const auto& [square, home] : bySquare) {
        homes.push_back(home);
    }
    // With nowhere free, the command is refused for the right reason, or replaces a herd.
    return homes.empty() ? std::vector{stroke.firstTile()} : homes;
}

Proposal proposeHerds(const Scene& scene, const Stroke& stroke, int speciesIndex)
{
    const Species& species = scene.design<Design>().catalogue[speciesIndex];
    PlaceHerds place;
    Proposal proposal;
    ShapeBatch& tiles = proposal.ghost.shapes({.stroke = colours::white});
    for (const Tile home : scatteredHomes(scene, stroke)) {
        place.herds.push_back({home, species.name, species.herd});
        tiles.tile(home);
        if (!scene.world.isWalkable(home) || proposal.ghost.sprites.size() > maxGhosts) {
            continue;
        }
        for (int serial = 0; serial < species.herd; ++serial) {
            const Animal animal = newAnimal(scene, {home, speciesIndex, species.herd}, serial);
            proposal.ghost.sprites.push_back(spriteOf(animal, species));
        }
    }
    proposal.hint = fmt::format("{}, {}", counted(std::ssize(place.herds), "herd"),
                                counted(animalsIn(place.herds), "animal"));
    // Out of the ring a new herd sleeps unseen, but the home of a selected one is marked.
    proposal.select = herdId(place.herds.front().at);
    proposal.command = std::move(place);
    return proposal;
}

Form speciesForm(const Species& species)
{
    const auto setting = [&](std::string id, std::string label, double Species::* member,
                             const Limit& limit) {
        return Setting::real(std::move(id), std::move(label), species.*member, limit.min, limit.max,
                             2, [species, member](double value) {
                                 DefineSpecies define{species};
                                 define.species.*member = value;
                                 return define;
                             });
    };
    return {"fauna.species",
            "Every " + lowered(labelFor(species.name)),
            {setting("walk_tiles_s", "Walks", &Species::walkTilesS, limits::speedTilesS)
                 .withUnit("tiles/s"),
             setting("run_tiles_s", "Runs", &Species::runTilesS, limits::speedTilesS)
                 .withUnit("tiles/s"),
             setting("sight_tiles", "Sight", &Species::sightTiles, limits::sightTiles)
                 .withUnit("tiles")
                 .withTip("How far it sees a charging hunter, or its own prey."),
             setting("shy_tiles", "Shy within", &Species::shyTiles, limits::sightTiles)
                 .withUnit("tiles")
                 .withTip("It flees a player who comes nearer."),
             setting("range_tiles", "Range", &Species::rangeTiles, limits::rangeTiles)
                 .withUnit("tiles")
                 .withTip("How far from home it strays before turning back.")}};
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
        const std::string diet = species.isHunter() ? " Hunts " + join(species.prey) + "." : "";
        brushes.push_back(
            {.id = brushIdOf(species.name),
             .label = labelFor(species.name),
             .group = "Animals",
             .tip =
                 fmt::format("Click to place {}, or drag to scatter more.{}", species.herd, diet),
             .thumbnail = spriteOf({.headingDeg = 135}, species),
             .gesture = Gesture::Paint,
             .sized = true,
             .propose = [name = species.name](const Scene& scene, const Stroke& stroke) {
                 const Result<int> index = scene.design<Design>().catalogue.indexOf(name);
                 return index ? proposeHerds(scene, stroke, *index) : Proposal();
             }});
    }
    return brushes;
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
                      .hint = counted(std::ssize(homes), "herd")};
    for (const Tile home : homes) {
        proposal.ghost.markers.push_back({home.centre(), Glyph::Cross, colours::vermilion});
    }
    return proposal;
}

Form pagingForm(const Scene& scene)
{
    const auto& design = scene.design<Design>();
    Form form{
        "fauna.paging",
        "Fauna paging",
        {Setting::real("leaf_m", "Leaf size", design.leafM, limits::leafM.min, limits::leafM.max, 1,
                       [](double leafM) { return SetPaging{.leafM = leafM}; })
             .withUnit("m")
             .withTip("The width of the smallest pages; never less than a tile."),
         Setting::integer("radius", "Radius", design.radius, static_cast<int>(limits::radius.min),
                          static_cast<int>(limits::radius.max),
                          [](int radius) { return SetPaging{.radius = radius}; })
             .withUnit("pages")
             .withTip("How many links from the player's page the active pages reach.")}};
    if (scene.world.generator() != nullptr) {
        form.settings.push_back(
            Setting::integer("wild_herds", "Wild herds", design.wildHerds, 0,
                             static_cast<int>(limits::wildHerds.max),
                             [](int herds) { return SetWildlife{herds}; })
                .withUnit("a cell")
                .withTip("How many herds are made in each cell of 64 × 64 tiles of open land."));
    }
    return form;
}

std::vector<Form> wildForms(const Scene& scene, Tile home)
{
    if (scene.world.contains(home)) {
        for (const Herd& herd : wildHerdsIn(scene, wildCellOf(home))) {
            if (herd.at == home) {
                return {speciesForm(scene.design<Design>().speciesOf(herd))};
            }
        }
    }
    return {};
}

std::vector<Form> herdForms(const Design& design, const Herd& herd)
{
    std::vector<std::string> names(design.catalogue.all().size());
    std::ranges::transform(design.catalogue.all(), names.begin(), &Species::name);
    const Form form{
        "fauna.herd",
        "Herd",
        {Setting::choice("species", "Species", choicesNamed(names),
                         *design.catalogue.indexOf(herd.species),
                         [herd, names](std::size_t chosen) {
                             return PlaceHerds{{{herd.at, names[chosen], herd.count}}};
                         }),
         Setting::integer(
             "count", "Animals", herd.count, static_cast<int>(limits::herd.min),
             static_cast<int>(limits::herd.max),
             [herd](int count) { return PlaceHerds{{{herd.at, herd.species, count}}}; })},
        {{"Remove herd", RemoveHerds{{herd.at}}}}};
    return {form, speciesForm(design.speciesOf(herd))};
}

} // namespace roam::fauna
