#pragma once

#include "core/modules/fauna/pager.h"
#include "core/modules/fauna/population.h"
#include "core/modules/fauna/recorded_animals.h"
#include "core/sim/system.h"
#include "core/sim/thrash_detector.h"

namespace roam::fauna {

/// A move of the player into another page. It is kept for the inspector and the overlays.
struct Crossing {
    Tick tick = 0;
    SubtilePosition player;
    std::optional<Tile> from; ///< Empty for the first look-up in a new tree.
    Lookup lookup;
    /// How many crossings in a row have gone back to a page that had just been left.
    int returns = 0;
};

/// Running totals of the pager's work.
struct PagingCounts {
    std::int64_t pagesIn = 0;
    std::int64_t pagesOut = 0;
    std::array<std::int64_t, 3> lookups{}; ///< Indexed by FoundBy.

    static void fields(auto& self, auto& visit)
    {
        visit({translatable("pages_in")}, self.pagesIn);
        visit({translatable("pages_out")}, self.pagesOut);
        visit({translatable("lookups_same")}, self.lookups[0]);
        visit({translatable("lookups_neighbour")}, self.lookups[1]);
        visit({translatable("lookups_descent")}, self.lookups[2]);
    }
};

/// Pages and moves the map's animals. While a replay drives it, it pages the recorded ones instead.
class FaunaSystem final : public System {
public:
    FaunaSystem(const Scene& scene, Recorder& recorder);

    const Pager& pager() const { return m_pager; }
    const Population& population() const { return m_population; }
    const std::vector<AnimalIndex>& awake() const { return m_pager.awake(); }
    const RecordedAnimals& recorded() const { return m_recorded; }
    /// These three count recorded animals too.
    std::int64_t animalCount() const { return m_population.size() + std::ssize(m_recorded.all()); }
    std::int64_t awakeCount() const { return std::ssize(awake()) + m_recorded.awakeCount(); }
    std::int64_t countIn(PageKey page) const;
    /// Where the player was last seen.
    const std::optional<SubtilePosition>& player() const { return m_player; }
    const FrameJudge& frames() const { return m_frames; }
    /// Whether one of the map's own animals is asleep in `screen`.
    bool hasSleeperIn(const Box& screen) const;

    const std::optional<Crossing>& lastCrossing() const { return m_lastCrossing; }
    const std::optional<Crossing>& lastDescent() const { return m_lastDescent; }
    bool isThrashing(Tick now) const;
    /// What has been counted since the last whole second.
    PagingCounts countsThisSecond() const;
    /// The animals in a page of any level, in ascending order.
    std::vector<AnimalIndex> animalsIn(PageKey page) const;

    /// The names that fields() gives for one of the module's kinds.
    static std::vector<std::string> fieldNames(const EntityKind& kind);

    Tick nextDue(const Scene& scene, Tick now) const override;
    void advance(const Scene& scene, Tick now, Recorder& recorder) override;
    void onSceneEdited(const Scene& scene, Recorder& recorder) override;
    bool absorb(const Command& edit, const Scene& scene, Recorder& recorder) override;
    std::unique_ptr<System> snapshot() const override;
    void hash(Hasher& hasher) const override;
    std::size_t bytes() const override;
    std::vector<EntityId> entities() const override;
    std::vector<Field> fields(const Scene& scene, Tick now, EntityId entity) const override;
    bool visitField(const Scene& scene, Tick now, const EntityKind& kind, std::string_view field,
                    const FieldVisitor& visit) const override;
    Value summary() const override;

private:
    std::optional<Box> screenNow(const Scene& scene, Tick now) const;
    void applyDesign(const Scene& scene, Recorder& recorder);
    void rebuildTree(const PageGrid& grid, int radius);
    void pageNewAnimals(AnimalIndex first);
    void visitCells(const Scene& scene, SubtilePosition player);
    void trackPlayer(SubtilePosition player, Tick now, Recorder& recorder);
    /// Who has woken or fallen asleep since the last call.
    std::vector<WakeChange> takeChanges(const Scene& scene, Tick now);
    /// Takes the present as the first frame, in which nothing pops in and loading is free.
    void beginFrames(const Scene& scene, Tick now);
    void judgeFrame(const Scene& scene, Tick now, Recorder& recorder);
    void recordCrossing(Crossing crossing, Recorder& recorder);
    void recordRingChange(const RingChange& ring, Tick now, Recorder& recorder);
    void reportPage(const EventKind& kind, Tile cell, double value, Tick now,
                    Recorder& recorder) const;
    void sampleTotals(Tick now, Recorder& recorder) const;
    void sampleRates(Tick now, Recorder& recorder);

    CopyOnWrite<Design> m_design; ///< Has no herds, so that an edit need not copy them.
    Population m_population;
    RecordedAnimals m_recorded;
    Pager m_pager;
    std::optional<SubtilePosition> m_player;
    FrameJudge m_frames;
    // As the last frame that was judged left them.
    CopyOnWrite<std::vector<AnimalIndex>> m_judgedAwake;
    std::int64_t m_judgedPagesIn = 0;
    std::optional<double> m_gameFrameMs;
    bool m_wasEdited = false;
    TileRect m_visited; ///< The cells last visited, which need not be looked up again.
    std::optional<Crossing> m_lastCrossing;
    std::optional<Crossing> m_lastDescent;
    ThrashDetector<Tile> m_thrashing;
    PagingCounts m_counts;
    PagingCounts m_sampledCounts; ///< The totals at the last whole second.
};

} // namespace roam::fauna
