#pragma once

#include "core/engine/scenario.h"

#include <ranges>

namespace roam {

/// Live edits in order of tick. Copies share their pages, so logging an edit copies one page and
/// not the whole log.
class InputLog {
public:
    static constexpr std::size_t maxInputs = 1'000'000;
    /// The limit for all the edits together. A painted tile takes about ten bytes when the log is
    /// played.
    static constexpr std::int64_t maxTiles = std::int64_t{1} << 26;

    InputLog() = default;
    explicit InputLog(std::span<const Input> inputs);

    std::size_t size() const { return m_size; }
    const Input& operator[](std::size_t index) const
    {
        return (*(*m_pages)[index / pageSize])[index % pageSize];
    }
    std::vector<Input> toVector() const;
    /// How many inputs there are up to and at `tick`.
    std::size_t countUpTo(Tick tick) const;
    /// How many inputs at the start are the very same as those of `other`.
    std::size_t countShared(const InputLog& other) const;

    /// Fails if one more edit would take the log past its limits.
    Status checkRoomFor(const Command& command) const;
    /// Inserts the input after any others of its tick.
    void add(const Input& input);
    void erase(std::size_t index);

private:
    static constexpr std::size_t pageSize = 256;

    void append(const Input& input);
    /// Takes off the inputs from `first` on, and gives them.
    std::vector<Input> takeFrom(std::size_t first);

    CopyOnWrite<std::vector<CopyOnWrite<std::vector<Input>>>> m_pages;
    std::size_t m_size = 0;
    std::int64_t m_tiles = 0;
};

} // namespace roam
