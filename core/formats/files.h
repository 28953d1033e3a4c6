#pragma once

#include "core/base/result.h"

#include <cstdint>
#include <vector>

namespace roam {

inline constexpr std::int64_t mebibyte = 1 << 20;

/// A whole file or ":/" resource. One larger than `mostBytes` is refused unread.
Result<std::string> readFile(const std::string& path, std::int64_t mostBytes);

/// The same as UTF-8, with no byte-order mark and with "\n" for every line end.
Result<std::string> readTextFile(const std::string& path, std::int64_t mostBytes);

/// Replaces the file at once or, on any failure, leaves it as it was.
Status writeFile(const std::string& path, std::string_view bytes);

/// The paths of the files in a folder, such as ":/examples", sorted.
std::vector<std::string> filesIn(const std::string& folder);

} // namespace roam
