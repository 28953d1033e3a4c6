#include "core/modules/tiled/schema.h"

#include <algorithm>
#include <array>
#include <map>

namespace roam::tiled {
namespace {

using Keys = std::vector<Key>;
using Kind = Key::Kind;

Key one(std::string_view name, Part part)
{
    return {.name = name, .kind = Kind::One, .part = part};
}

Key many(std::string_view name, Part part, std::string_view element, std::string_view within = {})
{
    return {.name = name, .kind = Kind::Many, .xml = element, .within = within, .part = part};
}

Key inside(std::string_view element, std::string_view name, Kind kind, std::string_view xml = {})
{
    return {.name = name, .kind = kind, .xml = xml, .within = element};
}

Key notInXml(Key key)
{
    key.inXml = false;
    return key;
}

Keys operator+(Keys keys, const Keys& more)
{
    keys.insert(keys.end(), more.begin(), more.end());
    return keys;
}

std::map<Part, Keys> makeSchema()
{
    using enum Key::Kind;
    const Key properties = many("properties", Part::Property, "property", "properties");
    const Key layers = many("layers", Part::AnyLayer, {});
    const Keys versions{{"version"}, {"tiledversion"}};
    const Keys image{inside("image", "image", Path, "source"),
                     inside("image", "transparentcolor", Text, "trans"),
                     inside("image", "imagewidth", Integer, "width"),
                     inside("image", "imageheight", Integer, "height")};
    const Keys layer{notInXml({"type"}),  {"id", Integer},        {"name", Text, ""},
                     {"class"},           {"x", Real, "0"},       {"y", Real, "0"},
                     {"width", Integer},  {"height", Integer},    {"visible", Flag, "1"},
                     {"locked", Flag},    {"opacity", Real, "1"}, {"mode"},
                     {"tintcolor"},       {"offsetx", Real},      {"offsety", Real},
                     {"parallaxx", Real}, {"parallaxy", Real},    properties};

    // clang-format off
    return {
        {Part::Map, versions + Keys{
            {"class"}, {"orientation"}, {"renderorder"}, {"compressionlevel", Integer, "-1"},
            {"width", Integer}, {"height", Integer}, {"tilewidth", Integer},
            {"tileheight", Integer}, {"infinite", Flag, "0"}, {"hexsidelength", Integer},
            {"staggeraxis"}, {"staggerindex"}, {"skewx", Real}, {"skewy", Real},
            {"parallaxoriginx", Real}, {"parallaxoriginy", Real}, {"backgroundcolor"},
            {"nextlayerid", Integer}, {"nextobjectid", Integer},
            one("editorsettings", Part::EditorSettings), properties,
            many("tilesets", Part::Tileset, "tileset"), layers,
            // This key is not Tiled's. It holds copies of the templates that the objects name.
            notInXml(many("templates", Part::Template, {}))}},
        {Part::EditorSettings, {
            one("chunksize", Part::ChunkSize), one("export", Part::ExportSettings)}},
        {Part::ChunkSize, {{"width", Integer}, {"height", Integer}}},
        {Part::ExportSettings, {{"target", Path}, {"format"}}},
        {Part::Tileset, Keys{{"firstgid", Integer}, {"source", Path}} + versions + Keys{
            {"name"}, {"class"}, {"tilewidth", Integer}, {"tileheight", Integer},
            {"spacing", Integer, "0"}, {"margin", Integer, "0"}, {"tilecount", Integer},
            {"columns", Integer}, {"backgroundcolor"}, {"objectalignment"}, {"tilerendersize"},
            {"fillmode"}, one("editorsettings", Part::EditorSettings),
            one("tileoffset", Part::TileOffset), one("grid", Part::Grid),
            one("transformations", Part::Transformations), properties} + image + Keys{
            many("terrains", Part::Terrain, "terrain", "terraintypes"),
            many("tiles", Part::Tile, "tile"),
            many("wangsets", Part::WangSet, "wangset", "wangsets")}},
        {Part::TileOffset, {{"x", Real}, {"y", Real}}},
        {Part::Grid, {{"orientation"}, {"width", Integer}, {"height", Integer}}},
        {Part::Transformations, {
            {"hflip", Flag}, {"vflip", Flag}, {"rotate", Flag}, {"preferuntransformed", Flag}}},
        {Part::Tile, Keys{
            {"id", Integer}, {"type"}, {"class"}, {"terrain", Numbers}, {"probability", Real},
            {"x", Integer}, {"y", Integer}, {"width", Integer}, {"height", Integer}, properties}
            + image + Keys{
            one("objectgroup", Part::ObjectLayer),
            many("animation", Part::Frame, "frame", "animation")}},
        {Part::Frame, {{"tileid", Integer}, {"duration", Integer}}},
        {Part::Terrain, {{"name"}, {"tile", Integer}, properties}},
        {Part::WangSet, {
            {"name"}, {"class"}, {"type"}, {"tile", Integer},
            many("colors", Part::WangColour, "wangcolor"),
            many("cornercolors", Part::WangColour, "wangcornercolor"),
            many("edgecolors", Part::WangColour, "wangedgecolor"),
            many("wangtiles", Part::WangTile, "wangtile"), properties}},
        {Part::WangColour, {
            {"name"}, {"class"}, {"color"}, {"tile", Integer}, {"probability", Real}, properties}},
        {Part::WangTile, {
            {"tileid", Integer}, {"wangid", Numbers}, {"hflip", Flag}, {"vflip", Flag},
            {"dflip", Flag}}},
        {Part::AnyLayer, {}},
        {Part::TileLayer, layer + Keys{
            notInXml({"startx", Integer}), notInXml({"starty", Integer}),
            inside("data", "encoding", Text), inside("data", "compression", Text),
            inside("data", "data", Body), many("chunks", Part::Chunk, "chunk", "data")}},
        {Part::ObjectLayer, layer + Keys{
            {"color"}, {"draworder", Text, "topdown"}, many("objects", Part::Object, "object")}},
        {Part::ImageLayer, layer + Keys{{"repeatx", Flag}, {"repeaty", Flag}} + image},
        {Part::Group, layer + Keys{layers}},
        {Part::Chunk, {
            {"x", Integer}, {"y", Integer}, {"width", Integer}, {"height", Integer},
            {"data", Body}}},
        {Part::Object, {
            {"id", Integer}, {"template", Path}, {"name", Text, ""}, {"type", Text, ""}, {"class"},
            {"gid", Integer}, {"x", Real}, {"y", Real}, {"width", Real, "0"}, {"height", Real, "0"},
            {"rotation", Real, "0"}, {"opacity", Real}, {"visible", Flag, "1"}, properties,
            inside("ellipse", "ellipse", Mark), inside("capsule", "capsule", Mark),
            inside("point", "point", Mark), inside("polygon", "polygon", Points, "points"),
            inside("polyline", "polyline", Points, "points"), one("text", Part::Text)}},
        {Part::Text, {
            {"fontfamily"}, {"pixelsize", Integer}, {"wrap", Flag}, {"color"}, {"bold", Flag},
            {"italic", Flag}, {"underline", Flag}, {"strikeout", Flag}, {"kerning", Flag},
            {"halign"}, {"valign"}, {"text", Body}}},
        // As in XML, a class has "properties" and a list "items". JSON puts both under "value".
        {Part::Property, {
            {"name"}, {"type", Text, "string"}, {"propertytype"}, {"value", Scalar}, properties,
            many("items", Part::Property, "item")}},
        {Part::Template, {
            notInXml({"source", Path}), one("tileset", Part::Tileset),
            one("object", Part::Object)}},
    };
    // clang-format on
}

} // namespace

std::span<const Key> keysOf(Part part)
{
    static const std::map<Part, Keys> schema = makeSchema();
    return schema.at(part);
}

std::span<const LayerType> layerTypes()
{
    static constexpr std::array<LayerType, 4> types{
        {{Part::TileLayer, "tilelayer", "layer"},
         {Part::ObjectLayer, "objectgroup", "objectgroup"},
         {Part::ImageLayer, "imagelayer", "imagelayer"},
         {Part::Group, "group", "group"}}};
    return types;
}

Part exactPart(Part part, const Value& record)
{
    const auto* name = part == Part::AnyLayer ? record["type"].as<std::string>() : nullptr;
    if (name == nullptr) {
        return part;
    }
    const auto type = std::ranges::find(layerTypes(), *name, &LayerType::json);
    return type != layerTypes().end() ? type->part : part;
}

} // namespace roam::tiled
