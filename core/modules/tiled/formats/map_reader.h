#pragma once

#include "core/modules/tiled/formats/syntax.h"

namespace roam::tiled {

/// The syntax that a file's extension implies.
Syntax syntaxOf(const std::string& path);

/// Gives the bytes of a tileset or template that a map names; nothing if there is no such file.
using FileSource = std::function<Result<std::optional<std::string>>(const std::string& path)>;

/// Parses `bytes`, the content of the file `path`. Other files are read only through `files`. A
/// tileset or template that is missing is a warning.
Result<std::shared_ptr<const Map>> parseMap(std::string bytes, const std::string& path,
                                            const FileSource& files,
                                            const Warn& warn = ignoreWarning);

Result<std::shared_ptr<const Map>> readMap(const std::string& path,
                                           const Warn& warn = ignoreWarning);

// The steps of parseMap(), for readers that join several maps.

/// Reads no other file. Keys that Tiled's format does not have are added to `unknown`.
Result<MapData> parseMapData(std::string bytes, const std::string& path,
                             std::set<std::string>& unknown);
/// Copies the tilesets and templates that the map names into its description.
Status resolveReferences(MapData& map, const FileSource& files, std::set<std::string>& unknown,
                         const Warn& warn);
void warnOfUnknown(const std::set<std::string>& unknown, const Warn& warn);

/// The FileSource that reads from the disk.
Result<std::optional<std::string>> readNamedFile(const std::string& path);
/// A missing file is an error.
Result<std::string> requiredFile(const FileSource& files, const std::string& path);

/// False for a folder, a device or a pipe, which must not be read even if a map names one.
bool isPlainFile(const std::string& path);

} // namespace roam::tiled
