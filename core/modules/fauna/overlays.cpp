#include "core/base/text.h"
#include "core/modules/fauna/behaviour.h"
#include "core/modules/fauna/views.h"
#include "core/modules/fauna/vocabulary.h"
#include "core/sim/drawing/screen_styles.h"

namespace roam::fauna {
namespace {

constexpr double smallestSpritePx = 3;
constexpr double smallestPagePx = 6;
constexpr double smallestLabelledPagePx = 40;
constexpr std::size_t maxAnimalsDrawn = 10'000;
constexpr double asleepOpacity = 0.4;

constexpr Style ringBorder{.stroke = colours::white.withAlpha(0.8), .dashed = true};
constexpr Style activePage{.stroke = colours::white.withAlpha(0.16)};
constexpr Style playerPage{.fill = colours::white.withAlpha(0.1),
                           .stroke = colours::white.withAlpha(0.45)};
constexpr Style pagedIn{.fill = colours::skyBlue.withAlpha(0.3)};
constexpr Style pagedOut{.fill = colours::white.withAlpha(0.5), .hatched = true};
constexpr Style linkLine{.stroke = colours::yellow};
constexpr Style heldEdge{.stroke = colours::white, .width = 2};
constexpr Style failedEdge{.stroke = colours::vermilion, .width = 3, .dashed = true};
constexpr Style descentPage{.stroke = colours::purple, .width = 2};
constexpr Style descentPath{.stroke = colours::white, .width = 2};
constexpr Style triedPage{.fill = colours::vermilion.withAlpha(0.5), .hatched = true};
constexpr Marker herdHome{.glyph = Glyph::Triangle, .colour = colours::white, .sizePx = 8};

Style depthStyle(double fraction)
{
    // The darkest quarter of the scale is skipped, because it would be invisible.
    return {.stroke = colours::scale(0.25 + 0.75 * fraction)};
}

double pixelsAcross(const Box& box, const Viewport& viewport)
{
    return box.width() * viewport.pixelsPerUnit;
}

/// The leaves of `cells` that are on the screen.
TileRect visibleCells(const PageGrid& grid, const TileRect& cells, const Viewport& viewport)
{
    return cells.intersected(grid.cellsOver(viewport.visible));
}

void drawAnimal(const ViewContext& context, const Viewport& viewport, AnimalIndex index,
                double opacity, DrawList& out)
{
    const Population& population = context.systemAs<FaunaSystem>().population();
    const Animal& animal = population[index];
    if (!viewport.visible.contains(animal.at.point()) ||
        out.sprites.size() + out.markers.size() > maxAnimalsDrawn) {
        return;
    }
    const Catalogue& catalogue = context.scene.design<Design>().catalogue;
    Sprite sprite =
        spriteOf(animal, catalogue[population.herdOf(animal).species], context.scene.frame);
    sprite.opacity *= opacity;
    sprite.entity = population.idOf(index);
    if (sprite.opacity <= 0) {
        return;
    }
    if (viewport.pixelsPerUnit >= smallestSpritePx) {
        out.sprites.push_back(std::move(sprite));
    } else {
        out.markers.push_back({.at = sprite.at,
                               .colour = sprite.tint.withAlpha(sprite.opacity),
                               .sizePx = 4,
                               .entity = sprite.entity});
    }
}

void drawHome(Tile home, const Species& species, DrawList& out)
{
    Marker& marker = out.markers.emplace_back(herdHome);
    marker.at = home.centre();
    marker.colour = species.coatColour();
    marker.entity = herdId(home);
}

void drawAwake(const ViewContext& context, const Viewport& viewport, DrawList& out)
{
    const EntityId selected = context.selection;
    if (const SpawnedHerd* herd =
            selected.is(herdKind) || selected.is(animalKind)
                ? context.systemAs<FaunaSystem>().population().herdAt(selected.tile())
                : nullptr) {
        const auto& design = context.scene.design<Design>();
        const Species& species = design.catalogue[herd->species];
        drawHome(herd->home, species, out);
        out.labels.push_back(
            {herd->home.centre(),
             msg("Home of %1 × %2", design.speciesText(species.name), herd->count)});
    }
    DrawList animals;
    for (const AnimalIndex animal : context.systemAs<FaunaSystem>().awake()) {
        drawAnimal(context, viewport, animal, 1, animals);
    }
    out.append(animals);
}

void drawAsleep(const ViewContext& context, const Viewport& viewport, DrawList& out)
{
    const Pager& pager = context.systemAs<FaunaSystem>().pager();
    const PageGrid& grid = pager.grid();
    // When zoomed out, only one leaf is drawn for each patch of the screen. The patches are large
    // enough to stay within maxAnimalsDrawn.
    const double patchTiles = std::max(smallestPagePx / viewport.pixelsPerUnit,
                                       viewport.visible.width() / std::sqrt(maxAnimalsDrawn) * 2);
    const bool crowded = context.systemAs<FaunaSystem>().population().size() > int{maxAnimalsDrawn};
    DrawList animals;
    TileRect patch;
    pager.tree().walk(grid.root(), {}, [&](PageKey page) {
        if (!grid.edgesOf(page).box().intersects(viewport.visible) ||
            patch.contains(page.leaves().corner())) {
            return false;
        }
        if (page.level == 0 && !pager.ring().contains(page.cell)) {
            for (const AnimalIndex animal : pager.tree().animalsIn(page.cell)) {
                drawAnimal(context, viewport, animal, asleepOpacity, animals);
            }
            for (PageKey above = page.parent(); crowded && above.level <= grid.levels() &&
                                                grid.edgesOf(above).box().width() <= patchTiles;
                 above = above.parent()) {
                patch = above.leaves();
            }
        }
        return true;
    });
    out.append(animals);
}

void drawHomes(const ViewContext& context, const Viewport& viewport, DrawList& out)
{
    constexpr std::size_t maxHomes = 2000;
    const auto& design = context.scene.design<Design>();
    const std::vector<const Herd*> herds = design.herdsIn(TileRect::covering(viewport.visible));
    for (std::size_t i = 0; i < herds.size(); i += herds.size() / maxHomes + 1) {
        drawHome(herds[i]->at, design.speciesOf(*herds[i]), out);
    }
}

/// Highlights the leaves that were paged in and out at the last crossing, then fades them.
void drawRingChange(const ViewContext& context, const Viewport& viewport, DrawList& out)
{
    constexpr double fadeTicks = 1.5 * ticksPerSecond;
    const auto& system = context.systemAs<FaunaSystem>();
    const std::optional<Crossing>& crossing = system.lastCrossing();
    const double left =
        crossing && crossing->from ? 1 - (context.tick - crossing->tick) / fadeTicks : 0;
    if (left <= 0) {
        return;
    }
    const PageGrid& grid = system.pager().grid();
    const auto draw = [&](Style style, const TileRect& cells, const TileRect& except) {
        style.fill = style.fill.withAlpha(0.3 * left);
        ShapeBatch& batch = out.shapes(style);
        for (const Tile cell : visibleCells(grid, cells, viewport)) {
            if (!except.contains(cell)) {
                batch.box(grid.edgesOf({cell}).box());
            }
        }
    };
    const RingChange& ring = crossing->lookup.ring;
    draw(pagedOut, ring.before, ring.after);
    draw(pagedIn, ring.after, ring.before);
}

void drawRing(const ViewContext& context, const Viewport& viewport, DrawList& out)
{
    const auto& system = context.systemAs<FaunaSystem>();
    const Pager& pager = system.pager();
    const PageGrid& grid = pager.grid();
    if (!pager.playerCell()) {
        return;
    }
    const PageKey own{*pager.playerCell()};
    if (pixelsAcross(grid.edgesOf(own).box(), viewport) >= smallestPagePx) {
        drawRingChange(context, viewport, out);
        ShapeBatch& pages = out.shapes(activePage);
        for (const Tile cell : visibleCells(grid, pager.ring(), viewport)) {
            pages.box(grid.edgesOf({cell}).box(), pageId({cell}));
        }
        out.shapes(playerPage).box(grid.edgesOf(own).box(), pageId(own));
    }
    out.shapes(ringBorder).box(grid.boxOf(pager.ring()));
    if (system.isThrashing(context.tick)) {
        out.labels.push_back({system.lastCrossing()->player.point(), thrashingWarning(context),
                              colours::orange, 2.5});
    }
}

void drawTree(const ViewContext& context, const Viewport& viewport, DrawList& out)
{
    const Pager& pager = context.systemAs<FaunaSystem>().pager();
    const PageGrid& grid = pager.grid();
    // The map is dimmed, because the scale's greens and yellows are hard to see on grass.
    out.shapes({.fill = colours::ink.withAlpha(0.5)}).box(context.scene.world.bounds().box());
    // Leaves are drawn first, so that a border which several pages share has the colour of the
    // largest.
    std::vector<ShapeBatch*> byLevel(grid.levels() + 1);
    for (int level = 0; level <= grid.levels(); ++level) {
        byLevel[level] = &out.shapes(depthStyle(1 - 1.0 * level / std::max(1, grid.levels())));
    }
    pager.walk([&](PageKey key) {
        const Box box = grid.edgesOf(key).box();
        if (!box.intersects(viewport.visible)) {
            return false;
        }
        byLevel[key.level]->box(box, key.level == 0 ? pageId(key) : EntityId());
        return pixelsAcross(box, viewport) >= 4 * smallestPagePx;
    });
}

/// The left, right, top and bottom edges, in the order of the comparisons.
std::array<Box, 4> sidesOf(const Edges& edges)
{
    const auto [topLeft, topRight, bottomRight, bottomLeft] = edges.box().corners();
    return {{{topLeft, bottomLeft},
             {topRight, bottomRight},
             {topLeft, topRight},
             {bottomLeft, bottomRight}}};
}

void drawComparisons(SubtilePosition player, const Edges& edges, bool labelled, DrawList& out)
{
    const Comparisons results = Comparisons::of(player, edges);
    const std::array held{results.left, results.right, results.top, results.bottom};
    const std::array sides = sidesOf(edges);
    const std::array texts = comparisonTexts(player, edges);
    for (std::size_t i = 0; i < sides.size(); ++i) {
        out.shapes(held[i] ? heldEdge : failedEdge).line(sides[i].min, sides[i].max);
        if (labelled) {
            // Labels go outside the page to keep them apart. A failed comparison is listed first,
            // so that no other label hides it.
            const Point outwards = sides[i].centre() - edges.box().centre();
            out.labels.insert(held[i] ? out.labels.end() : out.labels.begin(),
                              {sides[i].centre() + outwards * 0.5, texts[i],
                               held[i] ? colours::white : colours::orange});
        }
    }
}

void drawLinks(const ViewContext& context, const Viewport& viewport, DrawList& out)
{
    const auto& system = context.systemAs<FaunaSystem>();
    const PageGrid& grid = system.pager().grid();
    if (!system.lastCrossing()) {
        return;
    }
    const Tile cell = *system.pager().playerCell();
    const Box page = grid.edgesOf({cell}).box();
    const Point centre = page.centre();
    ShapeBatch& lines = out.shapes(linkLine);
    for (const Tile step : linkSteps) {
        if (const PageKey linked{cell + step}; system.pager().isStored(linked)) {
            const Point end = grid.edgesOf(linked).box().centre();
            lines.line(centre, end);
            out.markers.push_back({.at = end,
                                   .glyph = Glyph::Arrow,
                                   .colour = linkLine.stroke,
                                   .bearingDeg = context.scene.frame.bearingDeg(end - centre),
                                   .entity = pageId(linked)});
        }
    }
    // For a second after a crossing, the comparisons that detected it stay visible.
    const Crossing& crossing = *system.lastCrossing();
    const bool labelled = pixelsAcross(page, viewport) >= smallestLabelledPagePx;
    if (crossing.from && context.tick - crossing.tick < ticksPerSecond) {
        drawComparisons(crossing.player, system.pager().holdOf(*crossing.from), labelled, out);
    } else {
        drawComparisons(*system.player(), system.pager().holdOf(*system.pager().playerCell()),
                        labelled, out);
    }
}

void drawDescent(const ViewContext& context, const Viewport& viewport, DrawList& out)
{
    const auto& system = context.systemAs<FaunaSystem>();
    const PageGrid& grid = system.pager().grid();
    const std::optional<Crossing>& descent = system.lastDescent();
    if (!descent) {
        return;
    }
    if (descent->from) {
        const Tile step = Comparisons::of(descent->player, grid.edgesOf({*descent->from})).step();
        const Box tried = grid.edgesOf({*descent->from + step}).box();
        out.shapes(triedPage).box(tried);
        out.labels.push_back({tried.centre(), msg("Not in this neighbour"), colours::orange});
    }
    ShapeBatch& pages = out.shapes(descentPage);
    std::vector<Point> centres;
    for (PageKey key{grid.cellOf(descent->player)}; key.level <= grid.levels();
         key = key.parent()) {
        const Box box = grid.edgesOf(key).box();
        pages.box(box);
        centres.push_back(box.centre());
        if (pixelsAcross(box, viewport) >= smallestLabelledPagePx) {
            const int depth = grid.levels() - key.level;
            out.markers.push_back({box.centre(), Glyph::Dot, colours::white, 6});
            out.labels.push_back({box.centre(), depth == 0 ? msg("Root") : msg("Depth %1", depth)});
        }
    }
    out.shapes(descentPath).line(centres);
}

/// A pop that only our paging would cause must not look like one that the game has had.
Marker popMarker(bool isIn, const Scene& scene)
{
    Marker marker = isIn ? popInMarker : popOutMarker;
    if (scene.isDrivenByReplay()) {
        marker.colour = colours::yellow;
        marker.sizePx *= 0.7;
    }
    return marker;
}

void drawView(const ViewContext& context, const Viewport& viewport, DrawList& out)
{
    const Scene& scene = context.scene;
    // A recorded camera is drawn by the module that plays it.
    const bool isRecorded = scene.isDrivenByReplay() && !scene.design<Design>().viewM &&
                            scene.replay->play->cameraAt(context.tick);
    if (const auto& player = context.systemAs<FaunaSystem>().player(); player && !isRecorded) {
        drawClipped(screenAt(scene, context.tick, *player), viewport, out.shapes(screenStyle));
    }
}

void drawPops(const ViewContext& context, const Viewport& /*viewport*/, DrawList& out)
{
    for (const auto& [tick, at, isIn, kind] :
         context.systemAs<FaunaSystem>().frames().recentPops()) {
        if (context.tick - tick < popMarkTicks) {
            out.markers.emplace_back(popMarker(isIn, context.scene)).at = at;
        }
    }
}

} // namespace

Sprite spriteOf(const Animal& animal, const Species& species, const MapFrame& frame)
{
    constexpr double fadeTicks = 3 * ticksPerSecond;
    constexpr double runningTilesS = 2;
    Sprite sprite{.figure = Figure::Animal,
                  .spriteName = species.medium() == Medium::Water ? "fish" : species.name,
                  .at = animal.at.point(),
                  .headingDeg = frame.spriteHeadingDeg(animal.headingDeg),
                  .tint = species.coatColour()};
    if (species.tile) {
        sprite.figure = Figure::Tile;
        sprite.spriteName = *species.tile;
    }
    if (const double speed = speedOf(animal.activity, species); speed > 0) {
        sprite.frame = animal.steps / (speed >= runningTilesS ? 2 : 5) % sprite.frames;
    }
    if (animal.activity == Activity::Graze || animal.activity == Activity::Feed) {
        sprite.variant = 1;
    }
    if (animal.activity == Activity::Caught) {
        sprite.opacity = std::max(0.0, 1 - (respawnTicks - animal.ticksLeft) / fadeTicks);
    }
    return sprite;
}

std::vector<Overlay> faunaOverlays(const Scene& scene)
{
    using enum Overlay::Shown;
    const bool isGame =
        scene.frame.northUp || scene.world.generator() != nullptr || scene.design<Design>().viewM;
    return {
        {"animals",
         msg("Animals"),
         msg("The animals of the active pages."),
         Always,
         {{msg("Awake animal"), Marker{.colour = colours::white, .sizePx = 6}}},
         drawAwake},
        {"ring",
         msg("Active pages"),
         msg("The pages round the player whose animals are shown and think."),
         ByDefault,
         {{msg("Ring"), ringBorder}, {msg("Paged in"), pagedIn}, {msg("Paged out"), pagedOut}},
         drawRing},
        {"view",
         msg("Game's view"),
         msg("What a game would have on its screen, round the player."),
         isGame ? ByDefault : OnRequest,
         {{msg("On screen"), screenStyle}},
         drawView},
        {"pops",
         scene.isDrivenByReplay() ? msg("Pops with our paging") : msg("Pop-ins and pop-outs"),
         msg("Where the ring has woken an animal on screen in the last second, or put one to "
             "sleep."),
         ByDefault,
         {{msg("Pop-in"), popMarker(true, scene)}, {msg("Pop-out"), popMarker(false, scene)}},
         drawPops},
        {"herds",
         msg("Herds' homes"),
         msg("Where each herd was placed, awake or not. Select a home to edit its herd."),
         scene.isDrivenByReplay() ? ByDefault : OnRequest,
         {{msg("Home, in the colour of the coat"), herdHome}},
         drawHomes},
        {"sleeping",
         msg("Sleeping animals"),
         msg("The animals outside the active pages, dimmed."),
         // With no player every animal sleeps, and a new herd would not show at all.
         scene.player ? OnRequest : ByDefault,
         {{msg("Sleeping animal"),
           Marker{.colour = colours::white.withAlpha(asleepOpacity), .sizePx = 6}}},
         drawAsleep},
        {"page_tree",
         msg("Page tree"),
         msg("Every page that is in memory, coloured by its depth."),
         OnRequest,
         {{msg("Root"), depthStyle(0)},
          {msg("Half-way down"), depthStyle(0.5)},
          {msg("Leaf"), depthStyle(1)}},
         drawTree},
        {"page_links",
         msg("Links and comparisons"),
         msg("The eight links of the player's page, and the four comparisons with its edges."),
         OnRequest,
         {{msg("Link"), linkLine},
          {msg("Comparison holds"), heldEdge},
          {msg("Comparison failed"), failedEdge}},
         drawLinks},
        {"descent",
         msg("Last descent"),
         msg("The way from the root to the player's page at the start or the last teleport."),
         OnRequest,
         {{msg("Page passed through"), descentPage},
          {msg("Way down"), descentPath},
          {msg("Neighbour tried in vain"), triedPage}},
         drawDescent},
    };
}

} // namespace roam::fauna
