#pragma once

/// \file
/// The `.roam` container, which docs/file-format.md specifies.

#include "core/document/file_format.h"

namespace roam {

class ChunkStore;

inline constexpr std::string_view documentFormatName = "roamscope";
inline constexpr int documentVersion = 1;

/// Gives the tiles that a container keeps apart from its JSON, for a map of that size.
using OpenChunks = std::function<std::unique_ptr<const ChunkStore>(const TileRect& map)>;

/// Paths in the document are taken as relative to `folder`.
Result<Scenario> scenarioFromValue(const Registry& registry, Value document,
                                   const std::string& folder, const OpenChunks& openChunks = {},
                                   const MovedFiles& moved = {});
/// The same for a document that was read from a file.
Result<Scenario> scenarioFromFile(Value document, const OpenRequest& file,
                                  const OpenChunks& openChunks);
Value scenarioToValue(const Scenario& scenario, const std::string& folder);

/// A document without its runs of tiles, and the world that those would be taken from.
struct SplitDocument {
    Value document;
    World world;
};
SplitDocument splitDocument(const Scenario& scenario, const std::string& folder);

Result<Scenario> readDocument(const OpenRequest& file);

/// Atomic: on any failure the file stays as it was.
Status writeDocument(const Scenario& scenario, const std::string& path);

} // namespace roam
