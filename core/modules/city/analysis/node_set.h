#pragma once

#include "core/modules/city/model/roads.h"

#include <memory>

namespace roam::city {

/// A list of nodes that never changes, so that copies share it.
class NodeList {
public:
    NodeList() = default;
    explicit NodeList(std::vector<Node> nodes)
        : m_nodes(std::make_shared<const std::vector<Node>>(std::move(nodes)))
    {
    }

    const Node* begin() const { return m_nodes ? m_nodes->data() : nullptr; }
    const Node* end() const { return begin() + size(); }
    std::size_t size() const { return m_nodes ? m_nodes->size() : 0; }
    bool empty() const { return size() == 0; }

    /// Both lists must be sorted, and so is the result.
    NodeList united(const NodeList& other) const;

    bool operator==(const NodeList& other) const { return std::ranges::equal(*this, other); }

private:
    std::shared_ptr<const std::vector<Node>> m_nodes;
};

/// A set of nodes that lie near each other, as bits for only the range that they span.
class NodeSet {
public:
    void add(Node node)
    {
        m_recent[m_recentCount++] = node;
        if (m_recentCount == m_recent.size()) {
            takeInRecent();
        }
    }

    /// Leaves the set empty.
    NodeList takeSorted();

private:
    void takeInRecent();

    std::uint32_t m_recentCount = 0;
    /// Nodes are buffered and then set together, so that the cache misses of a large city overlap.
    std::array<Node, 24> m_recent{};
    int m_firstWord = 0;
    std::vector<std::uint64_t> m_words;
};

} // namespace roam::city
