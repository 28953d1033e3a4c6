#pragma once

#include "core/base/result.h"

#include <cstdint>
#include <vector>

namespace roam {

inline constexpr std::int64_t mebibyte = 1 << 20;

/// Fails unless `path` is a file that may be read.
Status checkReadable(const std::string& path);

/// A whole file or ":/" resource. One larger than `maxBytes` is refused unread.
Result<std::string> readFile(const std::string& path, std::int64_t maxBytes);

/// The same as UTF-8, with no byte-order mark and with "\n" for every line end.
Result<std::string> readTextFile(const std::string& path, std::int64_t maxBytes);

/// The same, but bytes that are not UTF-8 are an error, for a format whose text is kept.
Result<std::string> readUtf8File(const std::string& path, std::int64_t maxBytes);

/// Refuses a folder, a device or a pipe: a new file would take its name, and it would be gone.
Status checkReplaceable(const std::string& path);

/// Replaces the file at once or, on any failure, leaves it as it was.
Status writeFile(const std::string& path, std::string_view bytes);

/// The same for a library that wants a path to write to: `write` gets the path of an empty
/// temporary file.
Status replaceFile(const std::string& path,
                   const std::function<Status(const std::string& draft)>& write);

/// In lower case and without its dot: "roam".
std::string suffixOf(const std::string& path);

/// The file's name without its folder and its last suffix.
std::string stemOf(const std::string& path);

/// The paths of the files in a folder, such as ":/examples", sorted.
std::vector<std::string> filesIn(const std::string& folder);

} // namespace roam
