#include "core/modules/fauna/fauna_system.h"

#include "core/modules/fauna/behaviour.h"
#include "core/modules/fauna/commands.h"
#include "core/modules/fauna/vocabulary.h"
#include "core/modules/fauna/wildlife.h"

namespace roam::fauna {
namespace {

CopyOnWrite<Design> withoutHerds(const Scene& scene)
{
    Design design = scene.design<Design>();
    design.herds = {};
    return CopyOnWrite(std::move(design));
}

} // namespace

FaunaSystem::FaunaSystem(const Scene& scene, Recorder& recorder)
    : m_design(withoutHerds(scene)),
      m_population(scene.isDrivenByReplay() ? Population() : Population(scene, {})),
      m_pager(pageGridOf(scene), m_design->radius)
{
    rebuildTree(pageGridOf(scene), m_design->radius);
    onSceneEdited(scene, recorder);
}

bool FaunaSystem::isThrashing(Tick now) const
{
    return m_lastCrossing && m_lastCrossing->returns >= thrashReturns &&
           now - m_lastCrossing->tick <= thrashTicks;
}

std::vector<AnimalIndex> FaunaSystem::animalsIn(PageKey page) const
{
    const PageTree& tree = m_pager.tree();
    std::vector<AnimalIndex> animals;
    tree.walk(page, {}, [&](PageKey part) {
        if (part.level == 0) {
            std::ranges::copy(tree.animalsIn(part.cell), std::back_inserter(animals));
        }
        return true;
    });
    std::ranges::sort(animals);
    return animals;
}

std::int64_t FaunaSystem::countIn(PageKey page) const
{
    return std::ssize(animalsIn(page)) +
           std::ranges::count(m_recorded.all(), page.cell, [&](const RecordedAnimals::Paged& each) {
               return Tile{each.cell.x >> page.level, each.cell.y >> page.level};
           });
}

bool FaunaSystem::hasSleeperIn(const Box& screen) const
{
    const Box ring = m_pager.grid().boxOf(m_pager.ring());
    bool isFound = false;
    m_pager.walk([&](PageKey page) {
        const Box box = m_pager.grid().edgesOf(page).box();
        if (isFound || !box.intersects(screen) ||
            (ring.contains(box.min) && ring.contains(box.max))) {
            return false;
        }
        isFound = page.level == 0 &&
                  std::ranges::any_of(m_pager.tree().animalsIn(page.cell), [&](AnimalIndex animal) {
                      return isOnScreen(screen, m_population[animal].at.point());
                  });
        return true;
    });
    return isFound;
}

Tick FaunaSystem::nextDue(const Scene& scene, Tick now) const
{
    return scene.player || scene.isDrivenByReplay() ? now + 1 : never;
}

void FaunaSystem::advance(const Scene& scene, Tick now, Recorder& recorder)
{
    const bool isFirstFrame = !m_player;
    if (const std::optional<SubtilePosition> player = scene.playerAt(now)) {
        m_player = player;
    } else if (isFirstFrame) {
        return;
    }
    visitCells(scene, *m_player);
    trackPlayer(*m_player, now, recorder);
    BehaviourTick{scene, now, *m_player, m_population, m_pager, recorder}.run();
    if (isFirstFrame) {
        beginFrames(scene, now);
    }
    judgeFrame(scene, now, recorder);
    if (now % ticksPerSecond == 0) {
        sampleTotals(now, recorder);
        sampleRates(now, recorder);
    }
}

void FaunaSystem::onSceneEdited(const Scene& scene, Recorder& recorder)
{
    applyDesign(scene, recorder);
    const bool isFirstFrame = !m_player || scene.tick == 0;
    m_wasEdited = true;
    if (const std::optional<SubtilePosition> player = scene.playerAt(scene.tick)) {
        m_player = player;
    }
    if (m_player) {
        visitCells(scene, *m_player);
        // If the player is still in the same page, no look-up is counted, so the hash does not
        // change.
        if (const std::optional<Tile> cell = m_pager.playerCell();
            !cell || !m_pager.holdOf(*cell).contains(*m_player)) {
            trackPlayer(*m_player, scene.tick, recorder);
        }
        if (isFirstFrame) {
            beginFrames(scene, scene.tick);
        }
    }
    sampleTotals(scene.tick, recorder);
}

bool FaunaSystem::absorb(const Command& edit, const Scene& scene, Recorder& recorder)
{
    const auto* placed = edit.as<PlaceHerds>();
    const auto isKnown = [&](const Herd& herd) { return m_population.herdAt(herd.at) != nullptr; };
    if (placed == nullptr || scene.isDrivenByReplay() ||
        std::ranges::any_of(placed->herds, isKnown)) {
        return false;
    }
    const auto& design = scene.design<Design>();
    const AnimalIndex first = m_population.size();
    for (const Herd& herd : placed->herds) {
        m_population.append(scene, *design.herdAt(herd.at));
    }
    pageNewAnimals(first);
    m_design.edit().herdEdits = design.herdEdits;
    if (scene.tick == 0) {
        beginFrames(scene, 0);
    }
    sampleTotals(scene.tick, recorder);
    return true;
}

std::unique_ptr<System> FaunaSystem::snapshot() const
{
    return std::make_unique<FaunaSystem>(*this);
}

void FaunaSystem::hash(Hasher& hasher) const
{
    hashInto(hasher, m_design->catalogue.all());
    hashInto(hasher, m_pager.grid().leafSize());
    hashInto(hasher, m_pager.radius());
    hashInto(hasher, m_pager.hysteresis());
    hashInto(hasher, m_design->wildHerds);
    hashInto(hasher, m_pager.playerCell());
    hashInto(hasher, m_counts);
    hashInto(hasher, m_frames.counts());
    hashInto(hasher, m_recorded.awakeCount());
    m_population.hash(hasher);
}

std::size_t FaunaSystem::bytes() const
{
    // Only awake animals and active pages are edited, but each edit copies a whole block of the
    // pool.
    constexpr std::size_t copiesPerEdit = 4;
    constexpr std::size_t bytesPerLeaf = 72;
    return sizeof *this + m_recorded.all().size() * sizeof(RecordedAnimals::Paged) +
           copiesPerEdit * (awake().size() * sizeof(Animal) + m_pager.ring().area() * bytesPerLeaf);
}

/// Applies an edited design. Animals that are still in the design keep their state.
void FaunaSystem::applyDesign(const Scene& scene, Recorder& recorder)
{
    const CopyOnWrite<Design> before = std::exchange(m_design, withoutHerds(scene));
    const PageGrid grid = pageGridOf(scene);
    const bool resized = grid != m_pager.grid();
    const bool herdsChanged = m_design->herdEdits != before->herdEdits && !scene.isDrivenByReplay();
    if (resized) {
        recordRingChange({m_pager.ring(), {}}, scene.tick, recorder);
        m_lastCrossing = m_lastDescent = std::nullopt;
        m_thrashing = {};
    }
    if (herdsChanged) {
        const Population earlier = std::exchange(m_population, Population(scene, m_population));
        std::vector<AnimalIndex>& judged = m_judgedAwake.edit();
        for (AnimalIndex& animal : judged) {
            animal = m_population.find(earlier.idOf(animal));
        }
        std::erase(judged, none);
        std::ranges::sort(judged);
    }
    if (resized || herdsChanged) {
        rebuildTree(grid, before->radius);
    }
    if (herdsChanged && m_lastCrossing) {
        // The tree was rebuilt with the same leaf size, so this restores the ring that it had.
        m_pager.update(m_lastCrossing->player);
    }
    m_pager.setHysteresis(hysteresisOf(scene));
    if (m_design->radius != before->radius) {
        recordRingChange(m_pager.setRadius(m_design->radius), scene.tick, recorder);
    }
}

void FaunaSystem::rebuildTree(const PageGrid& grid, int radius)
{
    m_pager = Pager(grid, radius);
    pageNewAnimals(0);
}

void FaunaSystem::pageNewAnimals(AnimalIndex first)
{
    for (AnimalIndex animal = first; animal < m_population.size(); ++animal) {
        m_pager.addAnimal(m_population[animal].at);
    }
}

void FaunaSystem::visitCells(const Scene& scene, SubtilePosition player)
{
    if (scene.world.generator() == nullptr || scene.isDrivenByReplay()) {
        return;
    }
    const TileRect cells = visitedCells(m_pager.grid(), m_design->radius, player, scene.world);
    if (std::exchange(m_visited, cells) == cells) {
        return;
    }
    const AnimalIndex first = m_population.size();
    for (const Tile cell : cells) {
        m_population.visit(scene, cell);
    }
    pageNewAnimals(first);
}

void FaunaSystem::trackPlayer(SubtilePosition player, Tick now, Recorder& recorder)
{
    const Lookup lookup = m_pager.update(player);
    ++m_counts.lookups[static_cast<std::size_t>(lookup.foundBy)];
    if (lookup.foundBy != FoundBy::Same) {
        recordCrossing({.tick = now, .player = player, .lookup = lookup}, recorder);
        recordRingChange(lookup.ring, now, recorder);
    }
}

std::vector<WakeChange> FaunaSystem::takeChanges(const Scene& scene, Tick now)
{
    std::vector<WakeChange> changes;
    const bool wasEdited = std::exchange(m_wasEdited, false);
    if (scene.isDrivenByReplay()) {
        if (wasEdited || scene.replay->play->nextTick(now - 1) == now) {
            changes = m_recorded.update(actorsOnMap(*scene.replay, now), scene, m_pager);
        }
    } else if (*m_judgedAwake != awake()) {
        std::vector<AnimalIndex> changed;
        std::ranges::set_symmetric_difference(*m_judgedAwake, awake(), std::back_inserter(changed));
        for (const AnimalIndex animal : changed) {
            const SubtilePosition at = m_population[animal].at;
            changes.push_back({m_population.idOf(animal), at.point(), m_pager.isAwake(at)});
        }
        m_judgedAwake = CopyOnWrite(awake());
    }
    return changes;
}

void FaunaSystem::beginFrames(const Scene& scene, Tick now)
{
    takeChanges(scene, now);
    m_recorded.takeWokenInGame();
    m_judgedPagesIn = m_counts.pagesIn;
}

void FaunaSystem::judgeFrame(const Scene& scene, Tick now, Recorder& recorder)
{
    PagedFrame frame{.tick = now, .player = *m_player, .changes = takeChanges(scene, now)};
    frame.awake = awakeCount();
    frame.pagesLoaded = m_counts.pagesIn - std::exchange(m_judgedPagesIn, m_counts.pagesIn);
    m_frames.judge(scene, frame, recorder);
    if (scene.isDrivenByReplay()) {
        const double ms =
            m_design->costs.frameMs(m_recorded.awakeInGame(), m_recorded.takeWokenInGame(), 0);
        if (std::exchange(m_gameFrameMs, ms) != ms) {
            recorder.sample(now, metrics::gameFrameMs, ms);
        }
    }
}

void FaunaSystem::recordCrossing(Crossing crossing, Recorder& recorder)
{
    const Tile cell = m_pager.grid().cellOf(crossing.player);
    if (m_lastCrossing) {
        crossing.from = m_pager.grid().cellOf(m_lastCrossing->player);
        m_thrashing.leave(*crossing.from, crossing.tick);
        const bool keepsOn = crossing.tick - m_lastCrossing->tick <= thrashTicks;
        crossing.returns = keepsOn && m_thrashing.returnsTo(cell, crossing.tick) > 0
                               ? m_lastCrossing->returns + 1
                               : 0;
    }
    if (crossing.lookup.foundBy == FoundBy::Descent) {
        m_lastDescent = crossing;
        reportPage(events::descent, cell, m_pager.grid().levels(), crossing.tick, recorder);
    } else {
        reportPage(events::pageCross, cell, crossing.lookup.ring.entered(), crossing.tick,
                   recorder);
    }
    if (crossing.returns == thrashReturns) {
        reportPage(events::thrashing, cell, crossing.returns, crossing.tick, recorder);
    }
    m_lastCrossing = crossing;
}

void FaunaSystem::recordRingChange(const RingChange& ring, Tick now, Recorder& recorder)
{
    m_counts.pagesIn += ring.entered();
    m_counts.pagesOut += ring.left();
    const auto report = [&](const EventKind& kind, const TileRect& cells, const TileRect& except) {
        for (const Tile cell : cells) {
            if (!except.contains(cell)) {
                reportPage(kind, cell, countIn({cell}), now, recorder);
            }
        }
    };
    if (recorder.isKeeping()) {
        report(events::pageOut, ring.before, ring.after);
        report(events::pageIn, ring.after, ring.before);
    }
}

void FaunaSystem::reportPage(const EventKind& kind, Tile cell, double value, Tick now,
                             Recorder& recorder) const
{
    recorder.event(now, kind, pageId({cell}), m_pager.grid().edgesOf({cell}).box().centre(), value);
}

void FaunaSystem::sampleTotals(Tick now, Recorder& recorder) const
{
    recorder.sample(now, metrics::pagesAwake, m_pager.ring().area());
    recorder.sample(now, metrics::animalsAwake, awakeCount());
    recorder.sample(now, metrics::frameBudgetMs, m_design->costs.budgetMs);
    recorder.sample(now, metrics::pagesStored, m_pager.storedPages());
}

PagingCounts FaunaSystem::countsThisSecond() const
{
    PagingCounts counts{m_counts.pagesIn - m_sampledCounts.pagesIn,
                        m_counts.pagesOut - m_sampledCounts.pagesOut};
    std::ranges::transform(m_counts.lookups, m_sampledCounts.lookups, counts.lookups.begin(),
                           std::minus());
    return counts;
}

void FaunaSystem::sampleRates(Tick now, Recorder& recorder)
{
    const PagingCounts counts = countsThisSecond();
    m_sampledCounts = m_counts;
    recorder.sample(now, metrics::pagesIn, counts.pagesIn);
    recorder.sample(now, metrics::pagesOut, counts.pagesOut);
    constexpr std::array byKind{&metrics::lookupsSame, &metrics::lookupsNeighbour,
                                &metrics::lookupsDescent};
    for (std::size_t kind = 0; kind < byKind.size(); ++kind) {
        recorder.sample(now, *byKind[kind], counts.lookups[kind]);
    }
}

} // namespace roam::fauna
