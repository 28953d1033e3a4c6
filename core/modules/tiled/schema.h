#pragma once

/// \file
/// Everything that a Tiled file can say, listed once for both of its syntaxes. The readers, the
/// writers and the checks are all driven by these tables.

#include "core/base/value.h"

#include <span>

namespace roam::tiled {

/// A sort of record, which is an element in XML.
enum class Part {
    Map,
    EditorSettings,
    ChunkSize,
    ExportSettings,
    Tileset,
    TileOffset,
    Grid,
    Transformations,
    Tile,
    Frame,
    Terrain,
    WangSet,
    WangColour,
    WangTile,
    AnyLayer, ///< One of the next four, as its "type" says.
    TileLayer,
    ObjectLayer,
    ImageLayer,
    Group,
    Chunk,
    Object,
    Text,
    Property,
    Template,
};

struct Key {
    enum class Kind {
        Integer,
        Real,
        Flag,
        Text,
        Path,
        Body,    ///< Text that XML puts between the tags.
        Mark,    ///< A flag that XML shows by an empty element.
        Points,  ///< In XML "0,0 8,4".
        Numbers, ///< In XML "1,,2", where a gap is -1.
        Scalar,  ///< A property's value, whose type the property gives.
        One,
        Many,
    };

    std::string_view name; ///< In JSON, and in a description.
    Kind kind = Kind::Text;
    /// What XML means by leaving it out and JSON must spell out, as XML would write it.
    std::optional<std::string_view> usual;
    /// The attribute or element, where that is not `name`.
    std::string_view xml;
    /// The child element that holds it, if the record's own does not.
    std::string_view within;
    Part part = Part::Map; ///< Of One and Many.
    bool inXml = true;

    std::string_view xmlName() const { return xml.empty() ? name : xml; }
    bool holdsParts() const { return kind == Kind::One || kind == Kind::Many; }
};

/// In the order in which they are written.
std::span<const Key> keysOf(Part part);

struct LayerType {
    Part part;
    std::string_view json;
    std::string_view xml;
};

std::span<const LayerType> layerTypes();

/// `part`, unless that is AnyLayer and `record` has a known type.
Part exactPart(Part part, const Value& record);

} // namespace roam::tiled
