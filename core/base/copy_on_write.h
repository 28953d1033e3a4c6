#pragma once

#include <atomic>
#include <utility>

namespace roam {

/// A value that its copies share until one of them is edited. This is what makes a keyframe, an
/// undo step and a snapshot for the window cheap. Copies may live on different threads.
template <class T>
class CopyOnWrite {
public:
    CopyOnWrite() : CopyOnWrite(T{}) {}
    explicit CopyOnWrite(T value) : m_node(new Node{std::move(value)}) {}
    CopyOnWrite(const CopyOnWrite& other) noexcept : m_node(other.m_node)
    {
        m_node->owners.fetch_add(1, std::memory_order_relaxed);
    }
    /// `other` can then only be assigned to or destroyed.
    CopyOnWrite(CopyOnWrite&& other) noexcept : m_node(std::exchange(other.m_node, nullptr)) {}
    CopyOnWrite& operator=(CopyOnWrite other) noexcept
    {
        std::swap(m_node, other.m_node);
        return *this;
    }
    // If this is inlined, GCC 12 warns of a use after free, which the reference count rules out.
    [[gnu::noinline]] ~CopyOnWrite()
    {
        if (m_node != nullptr && m_node->owners.fetch_sub(1, std::memory_order_acq_rel) == 1) {
            delete m_node;
        }
    }

    const T& operator*() const { return m_node->value; }
    const T* operator->() const { return &m_node->value; }

    /// The value, copied first if it is shared. Do not keep the reference across a copy of *this.
    T& edit()
    {
        // The acquire load orders this write after the reads of owners that have just released the
        // value. std::shared_ptr::use_count() gives no such ordering.
        if (m_node->owners.load(std::memory_order_acquire) > 1) {
            *this = CopyOnWrite(m_node->value);
        }
        return m_node->value;
    }

    /// True when neither has been edited since one was copied from the other.
    bool isSame(const CopyOnWrite& other) const { return m_node == other.m_node; }

private:
    struct Node {
        T value;
        std::atomic<int> owners = 1;
    };

    Node* m_node;
};

} // namespace roam
