#include "core/base/text.h"
#include "core/modules/fauna/behaviour.h"
#include "core/modules/fauna/views.h"
#include "core/modules/fauna/vocabulary.h"
#include "core/modules/fauna/wildlife.h"

#include <fmt/core.h>

namespace roam::fauna {
namespace {

constexpr std::size_t maxAnimalLinks = 24;

/// The compass names of linkSteps.
constexpr std::array<std::string_view, 8> linkNames{
    "North", "North-east", "East", "North-west", "South-east", "West", "South-west", "South"};

std::string secondsText(Tick ticks)
{
    return decimal(1.0 * ticks / ticksPerSecond, 1) + " s";
}

std::string tilesText(double tiles)
{
    const std::string number = decimal(tiles, 1);
    return number + (number == "1" ? " tile" : " tiles");
}

std::string animalTitle(const ViewContext& context, AnimalIndex index)
{
    const Population& population = context.systemAs<FaunaSystem>().population();
    const HerdRoll& herd = population.herdOf(population[index]);
    return fmt::format("{} {}",
                       labelFor(context.scene.design<Design>().catalogue[herd.species].name),
                       index - herd.leader + 1);
}

void linkAnimals(const ViewContext& context, std::span<const AnimalIndex> animals,
                 Description& about)
{
    const Population& population = context.systemAs<FaunaSystem>().population();
    for (const AnimalIndex index : animals.first(std::min(animals.size(), maxAnimalLinks))) {
        about.links.push_back(
            {fmt::format("{}, {}", animalTitle(context, index), nameOf(population[index].activity)),
             population.idOf(index)});
    }
}

/// Why a leaf is active or not, to follow its name.
std::string standingOf(const Pager& pager, Tile cell)
{
    const std::optional<Tile> player = pager.playerCell();
    if (!player) {
        return "sleeps, as the map has no player to wake it";
    }
    const int pages = std::max(std::abs(cell.x - player->x), std::abs(cell.y - player->y));
    if (pages == 0) {
        return "holds the player";
    }
    return fmt::format("is {} from the player's, {} the radius of {}", counted(pages, "page"),
                       pages <= pager.radius() ? "within" : "beyond", pager.radius());
}

std::string activityReason(const Animal& animal, const HerdRoll& herd, const Catalogue& catalogue)
{
    const Species& species = catalogue[herd.species];
    const bool byPlayer = animal.causeSpecies == Animal::thePlayer;
    const std::string cause = byPlayer ? "the player" : "a " + catalogue[animal.causeSpecies].name;
    const std::string away = tilesText(1.0 * animal.causeSpots / SubtilePosition::perTile);
    const std::string left = secondsText(animal.ticksLeft);
    switch (animal.activity) {
    case Activity::Follow:
        return fmt::format("It follows its leader, who was {} away: this herd keeps within {}.",
                           away, tilesText(herd.spreadTiles()));
    case Activity::Return:
        return fmt::format("It turns for home, which was {} away: its range is {}.", away,
                           tilesText(species.rangeTiles));
    case Activity::Flee:
        return byPlayer ? fmt::format("It flees the player, seen {} away: it is shy within {}.",
                                      away, tilesText(species.shyTiles))
                        : fmt::format("It flees {}, seen {} away: it notices a hunter within {}, "
                                      "or {} if that is charging.",
                                      cause, away, tilesText(alarmTiles(species, false)),
                                      tilesText(alarmTiles(species, true)));
    case Activity::Stalk:
        return fmt::format("It is hungry and stalks {}, the nearest prey, {} away: it sees {}.",
                           cause, away, tilesText(species.sightTiles));
    case Activity::Chase:
        return fmt::format("It chases {}, {} away, and gives up in {}.", cause, away, left);
    case Activity::Feed:
        return fmt::format("It has caught {}, and feeds for another {}.", cause, left);
    case Activity::Escape:
        return animal.causeSpots > 0
                   ? fmt::format("It cannot stand here, and makes for open ground {} away.", away)
                   : "It cannot stand here, and there is no open ground near.";
    case Activity::Caught:
        return fmt::format("It was caught by {}, and respawns at home in {}.", cause, left);
    default:
        return fmt::format("Nothing alarms it, so it is {} for another {}.",
                           nameOf(animal.activity), left);
    }
}

Description describeAnimal(const ViewContext& context, AnimalIndex index)
{
    const auto& system = context.systemAs<FaunaSystem>();
    const Animal& animal = system.population()[index];
    const HerdRoll& herd = system.population().herdOf(animal);
    const Tile cell = system.pager().grid().cellOf(animal.at);
    const std::string standing = standingOf(system.pager(), cell);

    Description about{animalTitle(context, index), {animal.at.point(), animal.at.point()}};
    if (system.pager().isAwake(animal.at)) {
        about.why = {activityReason(animal, herd, context.scene.design<Design>().catalogue),
                     fmt::format("It is awake: its page {}.", standing)};
        if (animal.fedTicks > 0) {
            about.why.push_back(fmt::format("It hunts again in {}.", secondsText(animal.fedTicks)));
        }
    } else {
        about.why = {fmt::format("It is asleep: its page {}.", standing),
                     fmt::format("It will go on {} when its page wakes.",
                                 animal.activity == Activity::Caught ? "waiting to respawn"
                                                                     : nameOf(animal.activity))};
    }
    about.links = {{"Page " + cell.text(), pageId({cell})},
                   {"Herd at " + herd.home.text(), herdId(herd.home)}};
    if (index != herd.leader) {
        about.links.push_back({"Leader: " + animalTitle(context, herd.leader),
                               system.population().idOf(herd.leader)});
    }
    return about;
}

Description describeHerd(const ViewContext& context, const HerdRoll& herd)
{
    const Species& species = context.scene.design<Design>().catalogue[herd.species];
    Description about{labelFor(species.name) + " herd", TileRect::of(herd.home).box()};
    about.why = {fmt::format("Its leader keeps within {} of here, and the rest within {} of it.",
                             tilesText(species.rangeTiles), tilesText(herd.spreadTiles()))};
    if (herd.isWild) {
        about.why.push_back(fmt::format(
            "It is wild: it was made from the seed when the player first came near cell {}.",
            wildCellOf(herd.home).text()));
    }
    if (species.isHunter()) {
        about.facts.push_back({"prey", {}, join(species.prey)});
    }
    std::vector<AnimalIndex> animals(herd.count);
    std::ranges::generate(animals, [next = herd.leader]() mutable { return next++; });
    linkAnimals(context, animals, about);
    return about;
}

std::string crossingReason(const Crossing& crossing, const PageGrid& grid)
{
    const RingChange& ring = crossing.lookup.ring;
    const std::string outcome =
        fmt::format("{} came in and {} went out.", counted(ring.entered(), "page"), ring.left());
    const std::string descent =
        "a descent of " + counted(grid.levels(), "level") + " from the root";
    if (!crossing.from) {
        return fmt::format("At {} the player was first found by {}. {}", elapsedText(crossing.tick),
                           descent, outcome);
    }
    const Edges edges = grid.edgesOf({*crossing.from});
    const Tile step = Comparisons::of(crossing.player, edges).step();
    const std::array texts = comparisonTexts(crossing.player, edges);
    return fmt::format(
        "At {} the player left page {} ({}) and was {}in its {} neighbour{}. {}",
        elapsedText(crossing.tick), crossing.from->text(), join({texts.begin(), texts.end()}, "; "),
        crossing.lookup.foundBy == FoundBy::Descent ? "not " : "",
        lowered(linkNames[std::ranges::find(linkSteps, step) - linkSteps.begin()]),
        crossing.lookup.foundBy == FoundBy::Descent ? ", so there was " + descent : "", outcome);
}

void explainPlayerPage(const ViewContext& context, const Edges& edges, Description& about)
{
    const auto& system = context.systemAs<FaunaSystem>();
    const std::array texts = comparisonTexts(context.scene.player->positionAt(context.tick), edges);
    about.why.push_back(
        fmt::format("The four comparisons hold: {}.", join({texts.begin(), texts.end()}, "; ")));
    about.why.push_back(crossingReason(*system.lastCrossing(), system.pager().grid()));
    if (system.isThrashing(context.tick)) {
        about.why.push_back(fmt::format(
            "The ring is thrashing: the player has gone back to a page just left {} times running. "
            "The plot \"Pages in and out\" shows the cost.",
            system.lastCrossing()->returns));
    }
}

void linkRelatives(const PageTree& tree, PageKey key, Description& about)
{
    const PageGrid& grid = tree.grid();
    if (const PageIndex index = tree.find(key); index != none) {
        const auto link = [&](std::string_view relation, PageIndex other) {
            if (other != none) {
                const PageKey its = grid.keyOf(tree[other].edges);
                about.links.push_back(
                    {fmt::format("{}: page {}", relation, its.cell.text()), pageId(its)});
            }
        };
        for (std::size_t i = 0; i < linkSteps.size(); ++i) {
            link(fmt::format("{} link", linkNames[i]), tree[index].links[i]);
        }
        for (const PageIndex child : tree[index].children) {
            link("Child", child);
        }
    }
    for (PageKey above = key.parent(); above.level <= grid.levels(); above = above.parent()) {
        const int depth = grid.levels() - above.level;
        about.links.push_back(
            {depth == 0 ? "Ancestor: the root"
                        : fmt::format("Ancestor: page {} at depth {}", above.cell.text(), depth),
             pageId(above)});
    }
}

Description describePage(const ViewContext& context, PageKey key)
{
    const auto& system = context.systemAs<FaunaSystem>();
    const Pager& pager = system.pager();
    const Edges edges = pager.grid().edgesOf(key);
    const int depth = pager.grid().levels() - key.level;
    Description about{"Page " + key.cell.text(), edges.box()};
    if (key.level > 0) {
        about.title = depth == 0 ? "Root page" : fmt::format("{} at depth {}", about.title, depth);
        about.why = {"It is split in four. Only the quarters that are needed are in memory."};
    } else {
        about.why = {fmt::format("It is {}: it {}.",
                                 pager.ring().contains(key.cell) ? "active" : "not active",
                                 standingOf(pager, key.cell))};
    }
    if (key.level == 0 && pager.playerCell() == key.cell) {
        explainPlayerPage(context, edges, about);
    }
    if (pager.tree().find(key) == none) {
        about.why.emplace_back("It is not in memory, as it holds no animal and nothing active.");
    }
    about.facts = {{"size", "m", edges.box().width() * context.scene.frame.tileM}};
    linkRelatives(pager.tree(), key, about);
    if (key.level == 0) {
        linkAnimals(context, system.animalsIn(key), about);
    }
    return about;
}

} // namespace

std::array<std::string, 4> comparisonTexts(SubtilePosition spot, const Edges& edges)
{
    const auto text = [](char axis, int at, std::string_view relation, int edge, bool holds) {
        // Three decimals tell any two spots apart, so a failed comparison never reads as a tie.
        return fmt::format("{} {} {} {}: {}", axis, decimal(1.0 * at / SubtilePosition::perTile, 3),
                           relation, decimal(1.0 * edge / SubtilePosition::perTile, 3),
                           holds ? "yes" : "no");
    };
    const Comparisons results = Comparisons::of(spot, edges);
    return {text('x', spot.x, "≥ left", edges.left, results.left),
            text('x', spot.x, "< right", edges.right, results.right),
            text('y', spot.y, "≥ top", edges.top, results.top),
            text('y', spot.y, "< bottom", edges.bottom, results.bottom)};
}

std::optional<Description> describeEntity(const ViewContext& context, EntityId entity)
{
    const auto& system = context.systemAs<FaunaSystem>();
    const Population& population = system.population();
    if (const AnimalIndex animal = population.find(entity); animal != none) {
        return describeAnimal(context, animal);
    }
    if (const HerdRoll* herd = entity.is(herdKind) ? population.herdAt(entity.tile()) : nullptr) {
        return describeHerd(context, *herd);
    }
    if (entity.is(pageKind) && system.pager().grid().isOnMap(pageKeyOf(entity))) {
        return describePage(context, pageKeyOf(entity));
    }
    return std::nullopt;
}

} // namespace roam::fauna
