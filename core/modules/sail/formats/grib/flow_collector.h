#pragma once

#include "core/modules/sail/formats/grib/grib_grid.h"

namespace roam::grib {

/// An ensemble's members after its first are kept only while all the grids fit in this.
inline constexpr std::int64_t maxEnsembleNodes = 40'000'000;

/// Pairs the two fields of each wind or current, in whatever order they come. They pair only within
/// one grid, run, time, level and ensemble member.
class FlowCollector {
public:
    explicit FlowCollector(Medium medium, std::int64_t ensembleNodes = maxEnsembleNodes)
        : m_medium(medium), m_ensembleNodes(medium == Medium::Air ? ensembleNodes : 0)
    {
    }

    Status take(const GribMessage& message, Part part);
    /// The grids of all members, with east and north components. Call it once.
    Result<sail::FlowGrids> finish();

    bool hasSeenFields() const { return m_hasSeenFields; }
    bool hasDroppedMembers() const { return m_firstDroppedMember != noMember; }
    /// Why finish() gave no grids.
    Message whyEmpty() const;

private:
    static constexpr long noMember = std::numeric_limits<long>::max();

    /// The fields of one form on one grid, in one run.
    struct RunKey {
        sail::GridGeometry geometry;
        UtcSeconds run = 0;
        bool isPolar = false; ///< Direction and speed, rather than U and V.

        auto operator<=>(const RunKey&) const = default;
    };

    struct Slot {
        double levelRank = std::numeric_limits<double>::max(); ///< The lowest is kept.
        std::array<std::vector<float>, 2> fields;
        bool isGridRelative = false;

        bool isWhole() const { return !fields[0].empty() && !fields[1].empty(); }
        std::int64_t valueCount() const { return std::ssize(fields[0]) + std::ssize(fields[1]); }
    };

    using Times = std::map<UtcSeconds, Slot>;
    using Members = std::map<long, Times>;

    Status fill(std::vector<float>& field, const GribMessage& message, const ScannedGrid& grid);
    void dropMembersFrom(long rank);
    void fitEnsemble();
    Status checkPairs() const;
    Message whyNotWhole(UtcSeconds time, const Slot& slot) const;
    bool hasComponents(const RunKey& key, long member, UtcSeconds time) const;
    std::vector<sail::FlowGrid::Node> nodesOf(const RunKey& key, const Slot& slot,
                                              std::vector<Point>& norths) const;

    Medium m_medium;
    std::int64_t m_ensembleNodes;
    GridReader m_gridReader;
    std::map<RunKey, Members> m_runs;
    std::int64_t m_values = 0; ///< The total over all fields; each node has two.
    long m_firstDroppedMember = noMember;
    bool m_hasSeenFields = false;
    bool m_hasStatistics = false;
};

} // namespace roam::grib
