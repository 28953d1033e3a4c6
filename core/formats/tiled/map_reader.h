#pragma once

#include "core/formats/tiled/syntax.h"

namespace roam::tiled {

/// Whether a path ends in `.tmx`, `.tmj` or `.json`.
bool isMapPath(const std::string& path);
/// For a file that could not be opened: false if it is of another kind, such as a polar in JSON.
bool isMeantAsMap(const std::string& path, const Error& refusal);
Syntax syntaxOf(const std::string& path);

/// Gives the bytes of a tileset or template that a map names; nothing if there is no such file.
using FileSource = std::function<Result<std::optional<std::string>>(const std::string& path)>;

/// Reads no file but through `files`, to which it gives paths that lead from `folder`. A tileset or
/// template that is missing is a warning.
Result<std::shared_ptr<const Map>> parseMap(std::string bytes, Syntax syntax,
                                            const std::string& folder, const FileSource& files,
                                            const Warn& warn = ignoreWarning);

Result<std::shared_ptr<const Map>> readMap(const std::string& path,
                                           const Warn& warn = ignoreWarning);

/// False for a folder, a device or a pipe, none of which a map may have us read.
bool isPlainFile(const std::string& path);

} // namespace roam::tiled
