#pragma once

#include "core/modules/fauna/pager.h"
#include "core/modules/fauna/population.h"
#include "core/sim/system.h"
#include "core/sim/thrash_detector.h"

namespace roam::fauna {

/// A change of the player's page, kept to be explained and drawn.
struct Crossing {
    Tick tick = 0;
    SubtilePosition player;
    std::optional<Tile> from; ///< Nothing when the tree was new.
    Lookup lookup;
    /// How many crossings in a row have gone back to a page that had just been left.
    int returns = 0;
};

/// The work of the pager over some time.
struct Traffic {
    std::int64_t pagesIn = 0;
    std::int64_t pagesOut = 0;
    std::array<std::int64_t, 3> lookups{}; ///< By FoundBy.

    static void fields(auto& self, auto& visit)
    {
        visit({"pages_in"}, self.pagesIn);
        visit({"pages_out"}, self.pagesOut);
        visit({"lookups_same"}, self.lookups[0]);
        visit({"lookups_neighbour"}, self.lookups[1]);
        visit({"lookups_descent"}, self.lookups[2]);
    }
};

class FaunaSystem final : public System {
public:
    FaunaSystem(const Scene& scene, Recorder& recorder);

    const Pager& pager() const { return m_pager; }
    const Population& population() const { return m_population; }
    const std::vector<AnimalIndex>& awake() const { return m_pager.awake(); }
    const std::optional<Crossing>& lastCrossing() const { return m_lastCrossing; }
    const std::optional<Crossing>& lastDescent() const { return m_lastDescent; }
    bool isThrashing(Tick now) const;
    /// The animals in a page of any level, in rising order.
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
    Value summary() const override;

private:
    void adopt(const Scene& scene, Recorder& recorder);
    void plantTree(const PageGrid& grid, int radius);
    void pageNewAnimals(AnimalIndex first);
    void visitCells(const Scene& scene, SubtilePosition player);
    void trackPlayer(SubtilePosition player, Tick now, Recorder& recorder);
    void noteCrossing(Crossing crossing, Recorder& recorder);
    void noteRing(const RingChange& ring, Tick now, Recorder& recorder);
    void reportPage(const EventKind& kind, Tile cell, double value, Tick now,
                    Recorder& recorder) const;
    void sampleLevels(Tick now, Recorder& recorder) const;
    void sampleTraffic(Tick now, Recorder& recorder);

    CopyOnWrite<Design> m_design; ///< Without its herds, which each edit would otherwise copy.
    Population m_population;
    Pager m_pager;
    TileRect m_visited; ///< The cells last visited, which need not be looked up again.
    std::optional<Crossing> m_lastCrossing;
    std::optional<Crossing> m_lastDescent;
    ThrashDetector<Tile> m_thrashing;
    Traffic m_traffic;
    Traffic m_trafficSampled; ///< As it was at the last whole second.
};

} // namespace roam::fauna
