#pragma once

/// \file
/// Everything that a Tiled file can say, listed once for both of its syntaxes. The readers, the
/// writers and the checks are all driven by these tables.

#include "core/base/value.h"

#include <span>

namespace roam::tiled {

/// A type of record, which is an element in XML.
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

    std::string_view name; ///< The name in JSON and in a description.
    Kind kind = Kind::Text;
    /// The default value, in XML syntax. XML may leave it out, but JSON must write it.
    std::optional<std::string_view> defaultText;
    /// The attribute or element, where that is not `name`.
    std::string_view xml;
    /// The child element that holds it, if the record's own does not.
    std::string_view within;
    Part part = Part::Map; ///< The type of record that One and Many hold.
    bool inXml = true;

    std::string_view xmlName() const { return xml.empty() ? name : xml; }
    bool holdsParts() const { return kind == Kind::One || kind == Kind::Many; }
};

/// The keys of a type of record, in the order in which they are written.
std::span<const Key> keysOf(Part part);

struct LayerType {
    Part part;
    std::string_view json;
    std::string_view xml;
};

std::span<const LayerType> layerTypes();

/// Resolves AnyLayer to the layer type that `record` names, if that is known. Any other part is
/// returned unchanged.
Part exactPart(Part part, const Value& record);

} // namespace roam::tiled
