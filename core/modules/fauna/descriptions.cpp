#include "core/base/text.h"
#include "core/modules/fauna/behaviour.h"
#include "core/modules/fauna/views.h"
#include "core/modules/fauna/vocabulary.h"
#include "core/modules/fauna/wildlife.h"

namespace roam::fauna {
namespace {

constexpr std::size_t maxAnimalLinks = 24;

Message secondsText(Tick ticks)
{
    return msg("%1 s", decimal(1.0 * ticks / ticksPerSecond, 1));
}

Message tilesText(double tiles)
{
    const std::string number = decimal(tiles, 1);
    return number == "1" ? plural("%n tile(s)", 1) : msg("%1 tiles", number);
}

Message animalTitle(const ViewContext& context, AnimalIndex index)
{
    const auto& design = context.scene.design<Design>();
    const Population& population = context.systemAs<FaunaSystem>().population();
    const SpawnedHerd& herd = population.herdOf(population[index]);
    return msg("%1 %2", design.speciesLabel(design.catalogue[herd.species].name),
               index - herd.leader + 1);
}

void linkAnimals(const ViewContext& context, std::span<const AnimalIndex> animals,
                 Description& about)
{
    const Population& population = context.systemAs<FaunaSystem>().population();
    for (const AnimalIndex index : animals.first(std::min(animals.size(), maxAnimalLinks))) {
        about.links.push_back({join(std::array{animalTitle(context, index),
                                               lookUp(nameOf(population[index].activity))}),
                               population.idOf(index)});
    }
}

/// Says why a leaf is active or not. The phrase completes a sentence whose subject is the page.
Message pageStatus(const Pager& pager, Tile cell)
{
    const std::optional<Tile> player = pager.playerCell();
    if (!player) {
        return msg("sleeps, as the map has no player to wake it");
    }
    const int pages = std::max(std::abs(cell.x - player->x), std::abs(cell.y - player->y));
    if (pages == 0) {
        return msg("holds the player");
    }
    return pages <= pager.radius()
               ? plural("is %n page(s) from the player's, within the radius of %1", pages,
                        pager.radius())
               : plural("is %n page(s) from the player's, beyond the radius of %1", pages,
                        pager.radius());
}

Message activityReason(const Animal& animal, const SpawnedHerd& herd, const Design& design)
{
    const Species& species = design.catalogue[herd.species];
    const bool byPlayer = animal.causeSpecies == Animal::thePlayer;
    const Message cause =
        byPlayer ? msg("the player")
                 : design.speciesWithArticle(design.catalogue[animal.causeSpecies].name);
    const Message away = tilesText(1.0 * animal.causeSubtiles / SubtilePosition::perTile);
    const Message left = secondsText(animal.ticksLeft);
    switch (animal.activity) {
    case Activity::Follow:
        return msg("It follows its leader, who was %1 away: this herd keeps within %2.", away,
                   tilesText(herd.spreadTiles()));
    case Activity::Return:
        return msg("It turns for home, which was %1 away: its range is %2.", away,
                   tilesText(species.rangeTiles));
    case Activity::Flee:
        return byPlayer ? msg("It flees the player, seen %1 away: it is shy within %2.", away,
                              tilesText(species.shyTiles))
                        : msg("It flees %1, seen %2 away: it notices a hunter within %3, "
                              "or %4 if that is charging.",
                              cause, away, tilesText(alarmTiles(species, false)),
                              tilesText(alarmTiles(species, true)));
    case Activity::Stalk:
        return msg("It is hungry and stalks %1, the nearest prey, %2 away: it sees %3.", cause,
                   away, tilesText(species.sightTiles));
    case Activity::Chase:
        return msg("It chases %1, %2 away, and gives up in %3.", cause, away, left);
    case Activity::Feed: return msg("It has caught %1, and feeds for another %2.", cause, left);
    case Activity::Escape:
        return animal.causeSubtiles > 0
                   ? msg("It cannot stand here, and makes for open ground %1 away.", away)
                   : msg("It cannot stand here, and there is no open ground near.");
    case Activity::Caught:
        return msg("It was caught by %1, and respawns at home in %2.", cause, left);
    default:
        return msg("Nothing alarms it, so it is %1 for another %2.",
                   lookUp(nameOf(animal.activity)), left);
    }
}

Description describeAnimal(const ViewContext& context, AnimalIndex index)
{
    const auto& system = context.systemAs<FaunaSystem>();
    const Animal& animal = system.population()[index];
    const SpawnedHerd& herd = system.population().herdOf(animal);
    const Tile cell = system.pager().grid().cellOf(animal.at);
    const Message status = pageStatus(system.pager(), cell);

    Description about{animalTitle(context, index), {animal.at.point(), animal.at.point()}};
    if (system.pager().isAwake(animal.at)) {
        about.answer = {activityReason(animal, herd, context.scene.design<Design>())};
        about.workings = {msg("It is awake: its page %1.", status)};
        if (animal.fedTicks > 0) {
            about.answer.push_back(msg("It hunts again in %1.", secondsText(animal.fedTicks)));
        }
    } else {
        about.answer = {msg("It is asleep: its page %1.", status),
                        msg("It will go on %1 when its page wakes.",
                            animal.activity == Activity::Caught ? msg("waiting to respawn")
                                                                : lookUp(nameOf(animal.activity)))};
    }
    about.links = {{msg("Page %1", cell.text()), pageId({cell})},
                   {msg("Herd at %1", herd.home.text()), herdId(herd.home)}};
    if (index != herd.leader) {
        about.links.push_back({msg("Leader: %1", animalTitle(context, herd.leader)),
                               system.population().idOf(herd.leader)});
    }
    return about;
}

Description describeHerd(const ViewContext& context, const SpawnedHerd& herd)
{
    const auto& design = context.scene.design<Design>();
    const Species& species = design.catalogue[herd.species];
    Description about{msg("%1 herd", design.speciesLabel(species.name)),
                      TileRect::of(herd.home).box()};
    about.answer = {msg("Its leader keeps within %1 of here, and the rest within %2 of it.",
                        tilesText(species.rangeTiles), tilesText(herd.spreadTiles()))};
    if (herd.isWild) {
        about.answer.push_back(
            msg("It is wild: it was made from the seed when the player first came near cell %1.",
                wildCellOf(herd.home).text()));
    }
    if (species.isHunter()) {
        about.facts.push_back(
            Field::ofText(std::string(translatable("prey")), design.preyText(species)));
    }
    std::vector<AnimalIndex> animals(herd.count);
    std::ranges::generate(animals, [next = herd.leader]() mutable { return next++; });
    linkAnimals(context, animals, about);
    return about;
}

Message crossingReason(const Crossing& crossing, const Pager& pager, const MapFrame& frame)
{
    const PageGrid& grid = pager.grid();
    const RingChange& ring = crossing.lookup.ring;
    const Message time = elapsedText(crossing.tick);
    const Message outcome =
        plural("%n page(s) came in and %1 went out.", ring.entered(), ring.left());
    if (!crossing.from) {
        return plural(
            "At %1 the player was first found by a descent of %n level(s) from the root. %2",
            grid.levels(), time, outcome);
    }
    const Edges edges = grid.edgesOf({*crossing.from});
    const Tile step = Comparisons::of(crossing.player, edges).step();
    const Message comparisons =
        join(comparisonTexts(crossing.player, pager.holdOf(*crossing.from)), msg("; "));
    const Message direction = lookUp(frame.directionName(step));
    if (crossing.lookup.foundBy == FoundBy::Descent) {
        return plural(
            "At %1 the player left page %2 (%3) and was not in its %4 neighbour, so there "
            "was a descent of %n level(s) from the root. %5",
            grid.levels(), time, crossing.from->text(), comparisons, direction, outcome);
    }
    return msg("At %1 the player left page %2 (%3) and was in its %4 neighbour. %5", time,
               crossing.from->text(), comparisons, direction, outcome);
}

void explainPlayerPage(const ViewContext& context, Tile cell, Description& about)
{
    const auto& system = context.systemAs<FaunaSystem>();
    const std::array texts = comparisonTexts(*system.player(), system.pager().holdOf(cell));
    about.workings.push_back(msg("The four comparisons hold: %1.", join(texts, msg("; "))));
    about.workings.push_back(
        crossingReason(*system.lastCrossing(), system.pager(), context.scene.frame));
    if (system.isThrashing(context.tick)) {
        about.answer.push_back(msg(
            "The ring is thrashing: the player has gone back to a page just left %1 times running. "
            "The plot \"Pages in and out\" shows the cost.",
            system.lastCrossing()->returns));
    }
}

void linkRelatives(const Pager& pager, const MapFrame& frame, PageKey key, Description& about)
{
    const PageGrid& grid = pager.grid();
    const auto link = [&](const Message& relation, PageKey other) {
        if (pager.isStored(key) && pager.isStored(other)) {
            about.links.push_back({msg("%1: page %2", relation, other.cell.text()), pageId(other)});
        }
    };
    if (key.level == 0) {
        for (const Tile step : linkSteps) {
            link(msg("%1 link", labelFor(frame.directionName(step))), {key.cell + step});
        }
    } else {
        for (int quarter = 0; quarter < 4; ++quarter) {
            link(msg("Child"), key.child(quarter));
        }
    }
    for (PageKey above = key.parent(); above.level <= grid.levels(); above = above.parent()) {
        const int depth = grid.levels() - above.level;
        about.links.push_back({depth == 0
                                   ? msg("Ancestor: the root")
                                   : msg("Ancestor: page %1 at depth %2", above.cell.text(), depth),
                               pageId(above)});
    }
}

Description describePage(const ViewContext& context, PageKey key)
{
    const auto& system = context.systemAs<FaunaSystem>();
    const Pager& pager = system.pager();
    const Edges edges = pager.grid().edgesOf(key);
    const int depth = pager.grid().levels() - key.level;
    Description about{msg("Page %1", key.cell.text()), edges.box()};
    if (key.level > 0) {
        about.title =
            depth == 0 ? msg("Root page") : msg("Page %1 at depth %2", key.cell.text(), depth);
        about.answer = {
            msg("It is split in four. Only the quarters that are needed are in memory.")};
    } else {
        const Message status = pageStatus(pager, key.cell);
        about.answer = {pager.ring().contains(key.cell) ? msg("It is active: it %1.", status)
                                                        : msg("It is not active: it %1.", status)};
    }
    if (key.level == 0 && pager.playerCell() == key.cell) {
        explainPlayerPage(context, key.cell, about);
    }
    if (!pager.isStored(key)) {
        about.answer.push_back(
            msg("It is not in memory, as it holds no animal and nothing active."));
    }
    about.facts = {{std::string(translatable("size")), translatable("m"),
                    edges.box().width() * context.scene.frame.tileM}};
    linkRelatives(pager, context.scene.frame, key, about);
    if (key.level == 0) {
        linkAnimals(context, system.animalsIn(key), about);
    }
    return about;
}

} // namespace

std::array<Message, 4> comparisonTexts(SubtilePosition position, const Edges& edges)
{
    // Three decimals distinguish any two positions, so a failed comparison never looks like a tie.
    const auto tiles = [](int subtiles) {
        return decimal(1.0 * subtiles / SubtilePosition::perTile, 3);
    };
    const std::string x = tiles(position.x);
    const std::string y = tiles(position.y);
    const Comparisons results = Comparisons::of(position, edges);
    return {msg("x %1 ≥ left %2: %3", x, tiles(edges.left), valueText(Value(results.left))),
            msg("x %1 < right %2: %3", x, tiles(edges.right), valueText(Value(results.right))),
            msg("y %1 ≥ top %2: %3", y, tiles(edges.top), valueText(Value(results.top))),
            msg("y %1 < bottom %2: %3", y, tiles(edges.bottom), valueText(Value(results.bottom)))};
}

std::optional<Description> describeEntity(const ViewContext& context, EntityId entity)
{
    const auto& system = context.systemAs<FaunaSystem>();
    const Population& population = system.population();
    if (const AnimalIndex animal = population.find(entity); animal != none) {
        return describeAnimal(context, animal);
    }
    if (const SpawnedHerd* herd =
            entity.is(herdKind) ? population.herdAt(entity.tile()) : nullptr) {
        return describeHerd(context, *herd);
    }
    if (const auto& design = context.scene.design<Design>();
        const Herd* herd = entity.is(herdKind) && context.scene.isDrivenByReplay()
                               ? design.herdAt(entity.tile())
                               : nullptr) {
        return Description{msg("%1 herd", design.speciesLabel(herd->species)),
                           TileRect::of(herd->at).box(),
                           {msg("It is set aside while the trace's animals are paged. To run it, "
                                "turn off Drives paging in the Settings tab.")}};
    }
    if (entity.is(pageKind) && system.pager().grid().isOnMap(pageKeyOf(entity))) {
        return describePage(context, pageKeyOf(entity));
    }
    return std::nullopt;
}

Summary summariseFauna(const ViewContext& context)
{
    const auto& system = context.systemAs<FaunaSystem>();
    const std::int64_t animals = system.animalCount();
    const std::int64_t pages = system.pager().ring().area();
    const std::int64_t popIns = system.frames().counts().popIns;
    const Summary::KeyFigure popFigure = Summary::count(popIns, plural("pop-in(s)", popIns));
    if (context.scene.isDrivenByReplay()) {
        return {.title = msg("With our paging"),
                .figures = {Summary::count(system.awakeCount(), msg("awake of %1", animals)),
                            popFigure,
                            {verbatim(fixed(system.frames().frameMs(), 2)), msg("ms a frame")}},
                .note = context.scene.design<Design>().herds->empty()
                            ? Message()
                            : msg("The trace's animals take the place of the map's herds.")};
    }
    return {msg("Fauna"),
            {Summary::count(animals, plural("animal(s)", animals)),
             Summary::count(system.awakeCount(), msg("awake now")),
             popIns > 0 ? popFigure : Summary::count(pages, plural("active page(s)", pages))}};
}

} // namespace roam::fauna
