#pragma once

#include "core/modules/city/analysis/coverage.h"

namespace roam::city {

/// Some of the cycles of a run. The first cycle is the lowest bit of the first word.
class CycleSet {
public:
    static constexpr int cyclesPerWord = 64;

    explicit CycleSet(int cycles) : m_cycles(cycles), m_words(wordsFor(cycles)) {}
    static constexpr std::size_t wordsFor(int cycles)
    {
        return (cycles + cyclesPerWord - 1) / cyclesPerWord;
    }

    void clear() { std::ranges::fill(m_words, 0); }
    void add(std::span<const std::uint64_t> words);

    /// What a building gets after the warm-up, if it is visited in these cycles.
    Coverage::Record record(int warmUpCycles, int cyclesPerVisit) const;

private:
    int m_cycles;
    std::vector<std::uint64_t> m_words;
};

/// In which cycles of one run some walkers came to each road tile. It takes memory for the tiles
/// that they came to.
class VisitLog {
public:
    /// The visits to a tile within one word of a CycleSet.
    struct Tally {
        std::uint64_t cycles = 0;
        std::int64_t measured = 0; ///< How many came after the warm-up.
    };

    VisitLog(Node nodes, int cycles) : m_wordsPerRow(CycleSet::wordsFor(cycles)), m_rows(nodes, -1)
    {
    }

    /// `tallies` is by node.
    void setWord(int word, std::span<const Tally> tallies);

    /// Adds the cycles in which any of `nodes` was visited.
    void addCyclesAt(std::span<const Node> nodes, CycleSet& cycles) const;
    /// Adds the number of visits after the warm-up to each of `byNode`.
    void addVisits(std::span<std::int64_t> byNode) const;

    /// The same log in a graph of `nodes` nodes, which has each visited one as `newNodes` says.
    VisitLog renumbered(std::span<const Node> newNodes, Node nodes) const;

private:
    std::size_t m_wordsPerRow;
    std::vector<int> m_rows;              ///< By node; -1 if it was never visited.
    std::vector<std::uint64_t> m_words;   ///< By row, then as in a CycleSet.
    std::vector<std::int64_t> m_measured; ///< By row.
};

} // namespace roam::city
