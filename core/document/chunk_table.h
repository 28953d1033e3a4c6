#pragma once

/// \file
/// The `chunks` table of a `.roamdb`, which docs/file-format.md specifies.

#include "core/io/sqlite.h"
#include "core/world/block_source.h"
#include "core/world/world.h"

namespace roam {

/// Reads every chunk once, to name those that are damaged, and keeps none of them in memory.
std::unique_ptr<const ChunkStore> openChunkTable(const sqlite::Database& database,
                                                 const TileRect& map, const Warn& warn);

/// Makes the table, with each chunk of `world` that is not as it was before any edit.
Status writeChunkTable(const sqlite::Database& database, const World& world, const Warn& warn);

} // namespace roam
