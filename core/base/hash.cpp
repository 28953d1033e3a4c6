#include "core/base/hash.h"

#include <fmt/core.h>
#include <xxhash.h>

namespace roam {

std::uint64_t Hasher::digest() const
{
    return XXH3_64bits(m_bytes.data(), m_bytes.size());
}

std::string hashText(std::uint64_t hash)
{
    return fmt::format("{:016x}", hash);
}

} // namespace roam
