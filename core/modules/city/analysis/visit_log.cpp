#include "core/modules/city/analysis/visit_log.h"

#include <functional>

namespace roam::city {

void CycleSet::add(std::span<const std::uint64_t> words)
{
    std::ranges::transform(m_words, words, m_words.begin(), std::bit_or());
}

Coverage::Record CycleSet::record(int warmUpCycles, int cyclesPerVisit) const
{
    Coverage::Record record{.cyclesServed = m_cycles - warmUpCycles, .longestWaitCycles = 1};
    // Cycles count from 1, and a building that has had no visit has waited since 0.
    const auto noteGap = [&](int lastVisit, int nextVisit) {
        const int firstLacking = lastVisit > 0 ? lastVisit + cyclesPerVisit : 1;
        record.cyclesServed -= std::max(0, nextVisit - std::max(firstLacking, warmUpCycles + 1));
        if (nextVisit > warmUpCycles) {
            record.longestWaitCycles =
                std::max(record.longestWaitCycles, std::min(nextVisit, m_cycles) - lastVisit);
        }
    };
    // Only the cycles where a gap starts or ends are looked at, and those alternate.
    bool isInGap = false;
    int lastVisit = 0;
    int cyclesBefore = 0;
    for (const std::uint64_t word : m_words) {
        for (std::uint64_t edges = word ^ (word << 1 | (isInGap ? 0 : 1)); edges != 0;
             edges &= edges - 1) {
            const int cycle = cyclesBefore + std::countr_zero(edges) + 1;
            if (std::exchange(isInGap, !isInGap)) {
                noteGap(lastVisit, cycle);
            } else {
                lastVisit = cycle - 1;
            }
        }
        cyclesBefore += cyclesPerWord;
    }
    if (isInGap) {
        noteGap(lastVisit, m_cycles + 1);
    }
    return record;
}

void VisitLog::setWord(int word, std::span<const Tally> tallies)
{
    int rows = static_cast<int>(m_measured.size());
    for (std::size_t node = 0; node < tallies.size(); ++node) {
        if (tallies[node].cycles != 0 && m_rows[node] < 0) {
            m_rows[node] = rows++;
        }
    }
    m_words.resize(rows * m_wordsPerRow);
    m_measured.resize(rows);
    for (std::size_t node = 0; node < tallies.size(); ++node) {
        if (const int row = m_rows[node]; row >= 0) {
            m_words[row * m_wordsPerRow + word] = tallies[node].cycles;
            m_measured[row] += tallies[node].measured;
        }
    }
}

void VisitLog::addCyclesAt(std::span<const Node> nodes, CycleSet& cycles) const
{
    for (const Node node : nodes) {
        if (const int row = m_rows[node]; row >= 0) {
            cycles.add(std::span(m_words).subspan(row * m_wordsPerRow, m_wordsPerRow));
        }
    }
}

void VisitLog::addVisits(std::span<std::int64_t> byNode) const
{
    for (std::size_t node = 0; node < m_rows.size(); ++node) {
        byNode[node] += m_rows[node] >= 0 ? m_measured[m_rows[node]] : 0;
    }
}

VisitLog VisitLog::renumbered(std::span<const Node> newNodes, Node nodes) const
{
    VisitLog log = *this;
    log.m_rows.assign(nodes, -1);
    for (std::size_t node = 0; node < m_rows.size(); ++node) {
        if (m_rows[node] >= 0) {
            log.m_rows[newNodes[node]] = m_rows[node];
        }
    }
    return log;
}

} // namespace roam::city
