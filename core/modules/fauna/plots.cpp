#include "core/base/text.h"
#include "core/modules/fauna/views.h"
#include "core/modules/fauna/vocabulary.h"

namespace roam::fauna {
namespace {

constexpr int leavesRoundRing = 3;
constexpr std::size_t maxAnimalPoints = 3000;

/// The leaves to plot: all of a small map, or the part of a large map that is near the player.
TileRect plottedCells(const Pager& pager)
{
    const TileRect& all = pager.grid().leaves();
    const int across = 2 * (pager.radius() + leavesRoundRing) + 1;
    const Tile centre = pager.playerCell().value_or(Tile{all.width / 2, all.height / 2});
    const auto first = [&](int middle, int count) {
        return std::clamp(middle - across / 2, 0, std::max(0, count - across));
    };
    return all.intersected(
        {first(centre.x, all.width), first(centre.y, all.height), across, across});
}

void addPiece(Series& series, std::span<const Point> points)
{
    series.points.insert(series.points.end(), points.begin(), points.end());
    series.points.push_back(Series::gap);
}

/// The pages and animals in a window of leaves, in tiles.
struct PageSeries {
    using enum Series::Kind;

    double dotTiles; ///< The size of an animal's square. Point markers would hide the pages.
    Series asleep{msg("Asleep"), Areas, colours::grey.withAlpha(0.2)};
    Series active{msg("Active"), Areas, colours::green.withAlpha(0.55)};
    Series own{{}, Areas, colours::skyBlue.withAlpha(0.7)};
    Series splits{{}, Line, colours::grey};
    Series sleepers{{}, Areas, colours::grey};
    Series awake{msg("Animals"), Areas, colours::orange};
    Series player{msg("Player"), Points, colours::vermilion};

    void addLeaf(const FaunaSystem& system, Tile leaf)
    {
        for (const AnimalIndex animal : system.pager().tree().animalsIn(leaf)) {
            addAnimal(system.population()[animal].at.point(), system.pager().ring().contains(leaf));
        }
    }

    void addAnimal(Point at, bool isAwake)
    {
        if (Series& dots = isAwake ? awake : sleepers; dots.points.size() < maxAnimalPoints) {
            addPiece(dots, Box{at, at}.grown(dotTiles / 2).corners());
        }
    }

    void addBranch(const Box& page)
    {
        const Point centre = page.centre();
        addPiece(splits, std::array<Point, 2>{{{page.min.x, centre.y}, {page.max.x, centre.y}}});
        addPiece(splits, std::array<Point, 2>{{{centre.x, page.min.y}, {centre.x, page.max.y}}});
    }
};

Message pagesTitle(const FaunaSystem& system, Tick now)
{
    if (!system.pager().playerCell()) {
        return msg("No player, so every page sleeps");
    }
    const Message counts =
        msg("%1 active, %2 of %3 awake", plural("%n page(s)", system.pager().ring().area()),
            system.awakeCount(), plural("%n animal(s)", system.animalCount()));
    return system.isThrashing(now) ? msg("%1: thrashing", counts) : counts;
}

Plot pagesPlot(const ViewContext& context)
{
    const auto& system = context.systemAs<FaunaSystem>();
    const Pager& pager = system.pager();
    const PageGrid& grid = pager.grid();
    if (!pager.playerCell() && system.population().size() == 0) {
        return {.title = msg("Pages"),
                .emptyHint = msg("Place the player with Teleport, and some animals")};
    }
    const Box window = grid.boxOf(plottedCells(pager));
    PageSeries parts{window.width() / 70};
    addPiece(parts.asleep, grid.boxOf(grid.leaves()).corners());
    pager.walk([&](PageKey page) {
        const Box box = grid.edgesOf(page).box();
        if (!box.grown(-0.25).intersects(window)) {
            return false;
        }
        if (page.level == 0) {
            parts.addLeaf(system, page.cell);
        } else {
            parts.addBranch(box);
        }
        return true;
    });
    for (const RecordedAnimals::Paged& animal : system.recorded().all()) {
        if (window.contains(animal.actor.at)) {
            parts.addAnimal(animal.actor.at, animal.isAwake);
        }
    }
    if (const std::optional<Tile> cell = pager.playerCell()) {
        addPiece(parts.active, grid.boxOf(pager.ring()).corners());
        addPiece(parts.own, grid.edgesOf({*cell}).box().corners());
        parts.player.points = {system.player()->point()};
    }

    const double tileM = context.scene.frame.tileM;
    Plot plot{.title = pagesTitle(system, context.tick),
              .x = {msg("x (m)"), std::pair(window.min.x * tileM, window.max.x * tileM)},
              .y = {.label = msg("y (m)"),
                    .range = std::pair(window.min.y * tileM, window.max.y * tileM),
                    .reversed = true},
              .series = {parts.asleep, parts.active, parts.own, parts.splits, parts.sleepers,
                         parts.awake, parts.player},
              .aspect = 1};
    for (Series& series : plot.series) {
        for (Point& point : series.points) {
            point = point * tileM;
        }
    }
    return plot;
}

Plot activitiesPlot(const ViewContext& context)
{
    const auto& system = context.systemAs<FaunaSystem>();
    Plot plot{.title = msg("What the awake animals are doing"),
              .x = {msg("Activity")},
              .y = {.label = msg("Animals"), .wholeNumbers = true},
              .emptyHint = msg("Bring the player near some animals")};
    if (system.awake().empty()) {
        return plot;
    }
    Series& bars = plot.series.emplace_back(Series{{}, Series::Kind::Bars, colours::green});
    for (const std::string_view name : namesOf(Activity())) {
        bars.points.push_back({1.0 * std::ssize(bars.points), 0});
        plot.x.categories.push_back(lookUp(name));
    }
    for (const AnimalIndex animal : system.awake()) {
        ++bars.points[static_cast<std::size_t>(system.population()[animal].activity)].y;
    }
    return plot;
}

std::vector<double> pagingThisSecond(const ViewContext& context)
{
    const PagingCounts counts = context.systemAs<FaunaSystem>().countsThisSecond();
    return {static_cast<double>(counts.pagesIn), static_cast<double>(counts.pagesOut)};
}

std::vector<double> lookupsThisSecond(const ViewContext& context)
{
    const PagingCounts counts = context.systemAs<FaunaSystem>().countsThisSecond();
    return {counts.lookups.begin(), counts.lookups.end()};
}

PlotSource frameTimePlot(const Scene& scene)
{
    PlotSource plot{.id = "frame-time",
                    .title = msg("Frame time"),
                    .openByDefault = scene.isDrivenByReplay(),
                    .metrics = {&metrics::frameMs, &metrics::frameBudgetMs},
                    .unsampled = [](const ViewContext& context) {
                        return std::vector{context.systemAs<FaunaSystem>().frames().frameMs(),
                                           context.scene.design<Design>().costs.budgetMs};
                    }};
    if (scene.isDrivenByReplay()) {
        plot.metrics.push_back(&metrics::gameFrameMs);
    }
    return plot;
}

} // namespace

Message thrashingWarning(const ViewContext& context)
{
    const auto& system = context.systemAs<FaunaSystem>();
    if (!system.isThrashing(context.tick)) {
        return {};
    }
    return msg("Thrashing: %1 in and out at each turn",
               plural("%n page(s)", system.lastCrossing()->lookup.ring.entered()));
}

std::vector<PlotSource> faunaPlots(const Scene& scene)
{
    return {
        {.id = "pages",
         .title = msg("Pages"),
         .openByDefault = true,
         .build = pagesPlot,
         .subjects = {&pageKind, &playerKind}},
        {.id = "awake",
         .title = msg("Pages and animals awake"),
         .metrics = {&metrics::pagesAwake, &metrics::animalsAwake, &metrics::pagesStored}},
        {.id = "paging",
         .title = msg("Pages in and out"),
         .openByDefault = scene.world.generator() != nullptr,
         .metrics = {&metrics::pagesIn, &metrics::pagesOut},
         .warning = thrashingWarning,
         .unsampled = pagingThisSecond,
         .subjects = {&pageKind}},
        {.id = "lookups",
         .title = msg("Look-ups by kind"),
         .metrics = {&metrics::lookupsSame, &metrics::lookupsNeighbour, &metrics::lookupsDescent},
         .unsampled = lookupsThisSecond},
        {.id = "activities",
         .title = msg("Animals' activities"),
         .build = activitiesPlot,
         .subjects = {&animalKind, &herdKind}},
        frameTimePlot(scene)};
}

} // namespace roam::fauna
