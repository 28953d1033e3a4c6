#pragma once

#include "core/modules/city/caesar3/houses.h"
#include "core/modules/city/caesar3/walker_slots.h"

namespace roam::caesar3 {

inline const EventKind firstLegOver{
    translatable("first_leg_over"), msg("starts to roam freely"), {}, true};

/// The values of the clock at which the game does the jobs that a frozen city has.
namespace job {
inline constexpr int lowerContacts = 12;
inline constexpr int sendWalkers = 31;
inline constexpr int lowerShowDays = 33;
inline constexpr int lowerServiceDays = 35;
inline constexpr int judgeHouses = 36;
inline constexpr int lowerTaxDays = 48;
} // namespace job

/// A frozen city: its ground, buildings, workers, residents and stocks stay as they are, while its
/// buildings send walkers and those serve houses. One frame is one of the game's ticks.
class CaesarRun final : public CityRun {
public:
    struct SiteState : SendingState {
        int walkersSent = 0; ///< Counts those that were out when the city was saved.
    };

    /// Only the buildings that have a part in services which are `wanted`, and which the graph
    /// wants too, send walkers.
    explicit CaesarRun(std::shared_ptr<const CityGraph> graph, Services wanted = Services().set());

    static RunVocabulary vocabulary();

    const Town& town() const { return Town::of(*m_graph); }
    /// The value that the next tick acts on.
    int clock() const { return static_cast<int>((m_firstClock + m_frame) % ticksPerDay); }
    /// In the order of their slots.
    std::vector<Walker> walkers() const { return m_walkers.listAt(m_frame); }
    std::optional<Walker> findWalker(EntityId entity) const;
    const SiteState& stateOf(const Site& site) const { return m_sites[town().indexOf(site)]; }
    ServiceMask servicesOf(int building) const;

    std::unique_ptr<CityRun> clone() const override { return std::make_unique<CaesarRun>(*this); }
    void hash(Hasher& hasher) const override;
    std::size_t bytes() const override;
    const CityGraph& graph() const override { return *m_graph; }
    std::int64_t frame() const override { return m_frame; }
    void advance(Recorder& recorder, VisitObserver* observer) override;
    bool isAtEndOfCycle() const override { return clock() == job::lowerServiceDays; }
    void moveTo(std::shared_ptr<const CityGraph> graph, Tick now, Recorder& recorder) override;

    std::vector<WalkerView> listWalkers(const std::optional<Box>& area) const override;
    std::optional<WalkerView> walkerView(EntityId entity) const override;
    int walkersOutNow() const override { return m_walkers.count(); }
    std::int64_t walkersSent() const override;
    std::span<const std::uint8_t> cyclesLeft(int service) const override { return m_days[service]; }
    std::vector<Field> walkerFields(EntityId entity) const override;
    bool visitWalkerField(std::string_view field, const FieldVisitor& visit) const override;
    std::vector<Field> buildingFields(int building) const override;

private:
    class Frame;

    bool isWanted(const Site* site) const;
    /// Every site as it was saved, or as it is built.
    void resetSites();
    void addSavedWalker(const WalkerRecord& record, int& homeless);
    WalkerView viewOf(const Walker& walker) const;

    std::shared_ptr<const CityGraph> m_graph;
    Services m_wanted;
    int m_firstClock = 0;
    std::int64_t m_frame = 0;
    WalkerSlots m_walkers;
    std::vector<SiteState> m_sites;
    std::vector<const Site*> m_senders; ///< The sites that are wanted, and of a type that sends.
    std::array<std::vector<std::uint8_t>, service::Count> m_days; ///< Each is by building.
};

/// `run` must have come from these rules.
inline const CaesarRun& asCaesarRun(const CityRun& run)
{
    return static_cast<const CaesarRun&>(run);
}

} // namespace roam::caesar3
