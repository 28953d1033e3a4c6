#pragma once

#include "core/modules/sail/routing/fan.h"
#include "core/sim/search.h"

#include <map>

namespace roam::sail {

/// Spreads boats from the departure in order of time, and keeps in each cell the first to arrive
/// on each tack. Any heading is tried, so it backs out of bays.
class IsochroneSearch {
public:
    /// It keeps to `tube`, which lies on `grid`'s plane, if there is one.
    IsochroneSearch(const Passage& passage, SearchGrid grid, std::optional<Tube> tube,
                    double tackHandicapS);

    /// Searches until no earlier finish is possible, no boat is left, or `search` is stopped.
    /// `onFront` is called between batches of nodes.
    void run(const Search& search, const std::function<void()>& onFront = {});

    const Passage& passage() const { return m_passage; }
    const SearchGrid& grid() const { return m_grid; }
    /// A node comes after its parent. The first is the departure.
    const std::vector<Node>& nodes() const { return m_nodes; }
    /// The nodes whose legs were tried, in order of time.
    const std::vector<int>& expanded() const { return m_expanded; }
    /// All that boats can reach by this time has been found.
    Tick front() const { return m_front; }
    /// When each stage was first reached.
    const std::vector<Tick>& stageStarts() const { return m_stageStarts; }
    /// The first node to finish or, if there is none, the one that comes nearest to it.
    int best() const { return m_best; }
    bool isFinished() const { return m_nodes[m_best].boat().isFinished; }
    /// Whether it gave up at its limit of nodes, with water left to search.
    bool isCutShort() const { return m_isCutShort; }

    SailedPath pathTo(int node) const;

private:
    /// The best score in a cell, on each tack.
    using Records = std::array<double, 2>;

    struct Proposal {
        std::uint64_t key = 0; ///< Of the cell.
        double scoreS = 0;
        Cell cell;
        int source = 0; ///< In the batch.
        std::int16_t twaDeg = 0;
    };

    struct Arrival {
        int source = 0;
        std::optional<SailedLeg> leg; ///< Empty if a wind limit stopped it.
        double topKn = 0;
    };

    struct Source {
        int node = 0;
        std::optional<Fan> fan;
        bool mayWait = false;
    };

    bool isWorthExpanding(const Node& node) const;
    double recordToBeat(const Cell& cell, int tack) const;
    std::optional<double> scoreIfWanted(const Node& node, const Fan& fan,
                                        const Landing& landing) const;
    double handicapS(const Node& parent, double twaDeg) const;

    std::vector<Proposal> propose(const Search& search);
    std::vector<Arrival> sail(std::span<const Proposal> proposals, const Search& search) const;
    void sailBest(std::span<const Proposal> forOneCell, std::vector<Arrival>& arrivals) const;
    void admit(const Arrival& arrival);
    void claimWake(const Node& node, const Node& parent);
    void wait(const Source& source);
    bool bordersOpenWater(const Node& node) const;
    void add(const Node& node);
    /// How much of the course lies behind the best node, from 0 to 1.
    double progress() const;

    const Passage& m_passage;
    SearchGrid m_grid;
    std::optional<Tube> m_tube;
    double m_tackHandicapS;
    double m_otherTackS; ///< What it is worth, at most, to be on the other tack.
    double m_doubtSPerNm;
    CellMap<Records> m_records;
    std::vector<Node> m_nodes;
    std::vector<int> m_expanded;
    std::map<Tick, std::vector<int>> m_queue;
    std::vector<Source> m_batch;
    std::vector<Tick> m_stageStarts;
    Tick m_front = 0;
    int m_best = 0;
    double m_bestToGoNm = 0;
    bool m_isCutShort = false;
};

} // namespace roam::sail
