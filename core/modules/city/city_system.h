#pragma once

#include "core/modules/city/model/rule_set.h"

namespace roam::city {

/// Runs a city's CityRun on the common clock, and passes Live edits on to it.
class CitySystem final : public CityRunHolder {
public:
    explicit CitySystem(const Scene& scene);
    CitySystem(const CitySystem& other);
    CitySystem& operator=(const CitySystem&) = delete;
    ~CitySystem() override = default;

    /// The names of the catalogue's rule set and services.
    static Vocabulary vocabulary(const Catalogue& catalogue);

    const CityRun& run() const override { return *m_run; }

    Tick nextDue(const Scene& scene, Tick now) const override;
    void advance(const Scene& scene, Tick now, Recorder& recorder) override;
    void onSceneEdited(const Scene& scene, Recorder& recorder) override;
    bool absorb(const Command& edit, const Scene& scene, Recorder& recorder) override;
    void catchUp(const Scene& scene) override;
    std::unique_ptr<System> snapshot() const override;
    void hash(Hasher& hasher) const override { m_run->hash(hasher); }
    std::size_t bytes() const override { return m_run->bytes(); }
    std::vector<EntityId> entities() const override;
    std::vector<Field> fields(const Scene& scene, Tick now, EntityId entity) const override;
    bool visitField(const Scene& scene, Tick now, const EntityKind& kind, std::string_view field,
                    const FieldVisitor& visit) const override;
    Value summary() const override;

private:
    void sampleMetrics(Tick now, Recorder& recorder) const;

    Timing m_timing;
    /// The design that the run's graph was made from. Empty while the run has deferred edits.
    std::optional<CopyOnWrite<Design>> m_design;
    std::unique_ptr<CityRun> m_run;
};

} // namespace roam::city
