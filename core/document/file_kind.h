#pragma once

/// \file
/// What a file is, going by its content before its name.

#include <string>

namespace roam {

enum class FileKind {
    Other,
    Document,
    Database,
    Experiment,
    Shard,
    TiledMap,
    TiledPart, ///< A tileset or a template.
    Layout,
    Polar,
    Grib,
    Gpx,
};

/// In either container.
constexpr bool isDocument(FileKind kind)
{
    return kind == FileKind::Document || kind == FileKind::Database;
}

constexpr bool isMap(FileKind kind)
{
    return isDocument(kind) || kind == FileKind::TiledMap || kind == FileKind::Layout;
}

/// The kind that is written under such a name: layout text for `.csv`, a Tiled map for `.json`.
FileKind kindForName(const std::string& path);

/// By the marks near the file's start or, with none, by its name. It is quick, but takes a polar
/// or any table in a `.csv` for layout text. A pipe is left unread.
FileKind likelyKindOf(const std::string& path);

/// The same, but it reads the whole of a file that has no marks, to be sure.
FileKind kindOf(const std::string& path);

/// "a polar", or "a file of another kind (PNG image)".
std::string describeFile(const std::string& path);

/// For a file of no known kind: whether it is empty, JSON, or text under a map's suffix.
bool mayBeMistypedMap(const std::string& path);

} // namespace roam
