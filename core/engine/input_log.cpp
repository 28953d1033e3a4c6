#include "core/engine/input_log.h"

namespace roam {

InputLog::InputLog(std::span<const Input> inputs)
{
    for (const Input& input : inputs) {
        append(input);
    }
}

std::vector<Input> InputLog::toVector() const
{
    std::vector<Input> inputs;
    inputs.reserve(m_size);
    for (const CopyOnWrite<std::vector<Input>>& page : *m_pages) {
        inputs.insert(inputs.end(), page->begin(), page->end());
    }
    return inputs;
}

std::size_t InputLog::countUpTo(Tick tick) const
{
    const auto indices = std::views::iota(0, static_cast<int>(m_size));
    const auto tickOf = [this](int index) { return (*this)[index].tick; };
    return std::ranges::upper_bound(indices, tick, {}, tickOf) - indices.begin();
}

std::size_t InputLog::countShared(const InputLog& other) const
{
    const std::size_t common = std::min(m_size, other.m_size);
    std::size_t count = 0;
    while (count < common &&
           (*m_pages)[count / pageSize].isSame((*other.m_pages)[count / pageSize])) {
        count += pageSize;
    }
    while (count < common && (*this)[count].tick == other[count].tick &&
           (*this)[count].command.isSame(other[count].command)) {
        ++count;
    }
    return std::min(count, common);
}

Status InputLog::checkRoomFor(const Command& command) const
{
    if (m_size >= maxInputs) {
        return fail(msg("A map holds at most %1 Live edits", maxInputs));
    }
    if (m_tiles + command.tileCount() > maxTiles) {
        return fail(msg("The Live edits of a map cover at most %1 tiles in all", maxTiles));
    }
    return {};
}

void InputLog::add(const Input& input)
{
    const std::vector<Input> later = takeFrom(countUpTo(input.tick));
    append(input);
    for (const Input& each : later) {
        append(each);
    }
}

void InputLog::erase(std::size_t index)
{
    const std::vector<Input> taken = takeFrom(index);
    for (const Input& each : std::span(taken).subspan(1)) {
        append(each);
    }
}

void InputLog::append(const Input& input)
{
    auto& pages = m_pages.edit();
    pages.resize(m_size / pageSize + 1);
    pages.back().edit().push_back(input);
    ++m_size;
    m_tiles += input.command.tileCount();
}

std::vector<Input> InputLog::takeFrom(std::size_t first)
{
    std::vector<Input> taken;
    for (; m_size > first; --m_size) {
        auto& pages = m_pages.edit();
        std::vector<Input>& page = pages.back().edit();
        m_tiles -= taken.emplace_back(page.back()).command.tileCount();
        page.pop_back();
        if (page.empty()) {
            pages.pop_back();
        }
    }
    std::ranges::reverse(taken);
    return taken;
}

} // namespace roam
