#pragma once

/// \file
/// Finds a file's format, by its content before its name. Null means no known format.

#include "core/document/file_format.h"

namespace roam {

/// Whether a file of this format can be opened as a map.
bool isMap(const FileFormat* format);
bool isDocument(const FileFormat* format);

/// The format that is written under such a name: layout text for `.csv`, a Tiled map for `.json`.
const FileFormat* formatForName(const Registry& registry, const std::string& path);

/// Goes by the file's signature or, if it has none, by its name. This is quick, but mistakes a
/// polar or any other table in a `.csv` for layout text. A pipe is left unread.
const FileFormat* likelyFormatOf(const Registry& registry, const std::string& path);

/// Like likelyFormatOf(), but a file that has no signature is parsed in full, to be sure.
const FileFormat* formatOf(const Registry& registry, const std::string& path);

/// "a boat's polar", or "a file of another kind (PNG image)".
Message describeFile(const Registry& registry, const std::string& path);

/// Whether a file of no known format may be a map with a mistake in it: it is empty, or JSON, or
/// text with a map's suffix.
bool mayBeMistypedMap(const Registry& registry, const std::string& path);

} // namespace roam
