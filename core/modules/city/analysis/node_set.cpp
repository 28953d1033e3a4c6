#include "core/modules/city/analysis/node_set.h"

#include <numeric>

namespace roam::city {
namespace {

constexpr int nodesPerWord = 64;

} // namespace

NodeList NodeList::united(const NodeList& other) const
{
    std::vector<Node> both;
    std::ranges::set_union(*this, other, std::back_inserter(both));
    return NodeList(std::move(both));
}

NodeList NodeSet::takeSorted()
{
    takeInRecent();
    const std::vector<std::uint64_t> words = std::move(m_words);
    std::vector<Node> nodes;
    nodes.reserve(std::transform_reduce(words.begin(), words.end(), 0, std::plus(),
                                        std::popcount<std::uint64_t>));
    for (int word = 0; word < std::ssize(words); ++word) {
        for (std::uint64_t bits = words[word]; bits != 0; bits &= bits - 1) {
            nodes.push_back((m_firstWord + word) * nodesPerWord + std::countr_zero(bits));
        }
    }
    return NodeList(std::move(nodes));
}

void NodeSet::takeInRecent()
{
    const std::span recent = std::span(m_recent).first(std::exchange(m_recentCount, 0));
    if (recent.empty()) {
        return;
    }
    Node min = recent.front();
    Node max = min;
    for (const Node node : recent) { // Unlike std::ranges::minmax(), this has no branch.
        min = std::min(min, node);
        max = std::max(max, node);
    }
    if (const int first = min / nodesPerWord; m_words.empty() || first < m_firstWord) {
        m_words.insert(m_words.begin(), m_words.empty() ? 1 : m_firstWord - first, 0);
        m_firstWord = first;
    }
    m_words.resize(std::max<std::size_t>(m_words.size(), max / nodesPerWord - m_firstWord + 1));
    for (const Node node : recent) {
        m_words[node / nodesPerWord - m_firstWord] |= std::uint64_t{1} << node % nodesPerWord;
    }
}

} // namespace roam::city
