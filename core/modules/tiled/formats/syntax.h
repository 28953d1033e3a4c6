#pragma once

/// \file
/// Tiled's two syntaxes. Reading either gives the same tree, whose values checkedDescription() then
/// converts to their types. The cells stay as text, under "data".

#include "core/modules/tiled/map.h"

namespace roam::tiled {

enum class Syntax { Xml, Json };

/// The limits on what a file holds besides its cells.
inline constexpr std::size_t maxMarkupBytes = 64 << 20;
inline constexpr std::size_t maxRecords = 1 << 20;

/// What Tiled calls a file whose root is a map, a tileset or a template.
constexpr std::string_view fileTypeName(Part root)
{
    switch (root) {
    case Part::Map: return translatable("map");
    case Part::Tileset: return translatable("tileset");
    default: return translatable("template");
    }
}

/// `root` is a map, a tileset or a template.
Result<Value> parseXml(std::string_view bytes, Part root);
Result<Value> parseTiledJson(std::string_view bytes, Part root);

/// A tile layer, ready to be written.
struct LayerPlan {
    SharedCells cells;
    bool chunked = false;
    std::vector<TileRect> pieces; ///< Its chunks, or else its one rectangle.
};

/// `layers` has a plan for each tile layer of the checked description `map`, in document order.
std::string xmlOf(const Value& map, std::span<const LayerPlan> layers, const Warn& warn);
std::string jsonOf(const Value& map, std::span<const LayerPlan> layers, const Warn& warn);

/// Whether a tileset or an object refers to another file. A key that it leaves out takes that
/// file's value instead of the default.
inline bool isReference(const Value& record)
{
    return !record["source"].isNull() || !record["template"].isNull();
}

} // namespace roam::tiled
