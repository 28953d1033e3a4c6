#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace roam {

/// Gathers state into a 64-bit fingerprint. Feed it with hashInto() from fields.h.
class Hasher {
public:
    void addWord(std::uint64_t word)
    {
        m_bytes.append(reinterpret_cast<const char*>(&word), sizeof word);
    }

    void addText(std::string_view text)
    {
        addWord(text.size());
        m_bytes.append(text);
    }

    std::uint64_t digest() const;

private:
    std::string m_bytes;
};

/// Sixteen hexadecimal digits.
std::string hashText(std::uint64_t hash);

} // namespace roam
