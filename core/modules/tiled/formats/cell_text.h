#pragma once

/// \file
/// The ways in which Tiled writes a rectangle of cells as text. Both directions work in pieces, so
/// the cells are never all unpacked at once.

#include "core/base/value.h"
#include "core/modules/tiled/cells.h"

namespace roam::tiled {

enum class Encoding { Elements, Csv, Base64, Zlib, Gzip, Zstd };

/// Reads a tile layer's "encoding" and "compression". The encoding "xml" means one element for each
/// cell.
Result<Encoding> encodingOf(const Value& layer);

/// `text` holds exactly the cells of `area`, or is blank. Elements are given as CSV. Compressed
/// data is unpacked no further than `area` needs.
Status decodeCells(std::string_view text, Encoding encoding, const TileRect& area,
                   CellsBuilder& into);

/// Appends to `out`. `level` is the compression level, or -1 for a default.
void encodeCells(const Cells& cells, const TileRect& area, Encoding encoding, int level,
                 std::string& out);

} // namespace roam::tiled
