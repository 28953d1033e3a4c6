#include "core/modules/tiled/formats/cell_text.h"
#include "core/modules/tiled/formats/export.h"
#include "core/modules/tiled/formats/following.h"
#include "core/modules/tiled/formats/import.h"
#include "core/modules/tiled/formats/ldtk_reader.h"
#include "core/modules/tiled/formats/map_reader.h"
#include "core/modules/tiled/formats/map_writer.h"
#include "core/modules/tiled/formats/world_reader.h"
#include "core/modules/tiled/section.h"
#include "core/modules/tiled/tiled_module.h"
#include "core/registry/built_in_registry.h"
#include "tests/fuzz/targets.h"
#include "tests/support/files.h"
#include "tests/support/test.h"

namespace roam::fuzz {
namespace {

using namespace tiled;

const std::string mapFolder = "/nowhere";

/// The bytes are a map, the tileset and the template that it names, with a zero byte after each.
Result<SharedMap> mapIn(std::string_view bytes, Syntax syntax)
{
    const std::string_view map = takeUntil(bytes, '\0');
    const std::string_view tileset = takeUntil(bytes, '\0');
    return parseMap(std::string(map), mapFolder + (syntax == Syntax::Xml ? "/map.tmx" : "/map.tmj"),
                    [&](const std::string& path) {
                        const std::string_view file = path.ends_with(".tx") ? bytes : tileset;
                        return file.empty() ? std::nullopt : std::optional<std::string>(file);
                    });
}

void requireSameCells(const Cells& a, const Cells& b)
{
    require(a.filledCount() == b.filledCount() && a.bounds() == b.bounds());
    for (const auto& [corner, block] : a.blocks()) {
        require(a.read(blockTiles(corner)) == b.read(blockTiles(corner)));
    }
}

void requireSameCells(const Map& a, const Map& b)
{
    require(a.layers().size() == b.layers().size());
    for (std::size_t i = 0; i < a.layers().size(); ++i) {
        requireSameCells(*a.layers()[i].cells, *b.layers()[i].cells);
    }
}

void useMap(const SharedMap& map)
{
    // A rectangle of a few bytes can stand for a whole map's ground or walls, which is slow to lay.
    constexpr std::int64_t maxLaid = 1 << 20;
    if (map->hasObjects() && map->area().area() > maxLaid) {
        return;
    }
    contentsOf(map);
    // Writing a large map is expected to be slow, even if its cells are all empty.
    constexpr std::int64_t maxWritten = 1 << 16;
    const bool isSmall = std::ranges::all_of(map->layers(), [&](const MapLayer& layer) {
        return declaredArea(*layer.description, map->description()).area() <= maxWritten;
    });
    for (const Syntax syntax : {Syntax::Xml, Syntax::Json}) {
        if (const auto text = isSmall ? mapText(map->data(), syntax, mapFolder) : fail(Error())) {
            requireSameCells(*map, *test::must(mapIn(*text, syntax)));
        }
    }
    const Result<Scenario> scenario = scenarioOn(builtInRegistry(), map, "map");
    if (const Design* design = scenario ? designOf(scenario->scene) : nullptr) {
        requireSameCells(*design->map, *test::must(readDesign(sectionOf(*design))).map);
        if (const Result<Scenario> followed = followMap(*scenario, design->map);
            followed && followed->scene.world.bounds() == scenario->scene.world.bounds()) {
            require(followed->scene.world.land.runs() == scenario->scene.world.land.runs());
        }
    }
}

template <Syntax Written>
Seeds mapSeeds()
{
    const std::string parts =
        '\0' + sample("tiled/parts/sheet.tsx") + '\0' + sample("tiled/parts/chest.tx");
    const test::Scratch scratch;
    test::must(exportMap(smallWorld(), scratch.path("own.tmx")));
    Seeds seeds{sample("tiled/everything.tmx") + parts, sample("fuzz/infinite.tmx"),
                scratch.read("own.tmx").toStdString()};
    if (Written == Syntax::Json) {
        for (std::string& seed : seeds) {
            const SharedMap map = test::must(mapIn(seed, Syntax::Xml));
            seed = test::must(mapText(map->data(), Written, mapFolder));
        }
        seeds.push_back(sample("fuzz/version-1.json"));
    }
    return seeds;
}

template <Syntax Written>
bool runMap(std::string_view bytes)
{
    return mapIn(bytes, Written).map(useMap).has_value();
}

/// Gives the files that a world or a project names: one for a name with a digit, and another for
/// any other map or level.
FileSource namedFilesIn(std::string_view bytes)
{
    const std::string_view first = takeUntil(bytes, '\0');
    const std::string_view numbered = takeUntil(bytes, '\0');
    return [=](const std::string& path) {
        const bool hasDigit = path.find_first_of("0123456789") != std::string::npos;
        const std::string_view file =
            path.ends_with(".tsx") ? bytes : (hasDigit ? numbered : first);
        return file.empty() ? std::nullopt : std::optional<std::string>(file);
    };
}

Seeds worldSeeds()
{
    const std::string world = sample("fuzz/all.world");
    return {world + '\0' + sample("cases/tiled/props.tmx") + '\0' + sample("cases/tiled/props.tmx"),
            world + '\0' + sample("fuzz/infinite.tmx") + '\0' + sample("fuzz/infinite.tmx")};
}

bool runWorld(std::string_view bytes)
{
    const std::vector neighbours{mapFolder + "/m0_0.tmx", mapFolder + "/m1_2.tmj"};
    const std::string_view world = takeUntil(bytes, '\0');
    return parseWorld(world, mapFolder + "/all.world", neighbours, namedFilesIn(bytes))
        .map(useMap)
        .has_value();
}

Seeds ldtkSeeds()
{
    return {sample("tiled/game.ldtk") + '\0' + sample("tiled/cave.ldtkl")};
}

bool runLdtk(std::string_view bytes)
{
    const std::string_view project = takeUntil(bytes, '\0');
    return parseLdtk(project, mapFolder + "/game.ldtk", namedFilesIn(bytes))
        .map(useMap)
        .has_value();
}

constexpr TileRect cellArea{-3, 62, 5, 4};
constexpr std::array cellEncodings{Encoding::Csv, Encoding::Base64, Encoding::Zlib, Encoding::Gzip,
                                   Encoding::Zstd};

Result<SharedCells> cellsIn(std::string_view text, Encoding encoding)
{
    CellBudget budget;
    CellsBuilder builder(budget);
    return decodeCells(text, encoding, cellArea, builder).map([&] { return builder.finish(); });
}

std::string textFor(const Cells& cells, Encoding encoding)
{
    std::string text;
    encodeCells(cells, cellArea, encoding, -1, text);
    return text;
}

/// The first byte gives the encoding, and the rest is the data before any base64 encoding.
Seeds cellSeeds()
{
    const SharedCells cells =
        test::must(cellsIn("1,2,3,0,0, 2147483652,0,0,0,9, 7,7,7,7,7, 0,0,0,0,300", Encoding::Csv));
    Seeds seeds;
    for (const Encoding encoding : cellEncodings) {
        const auto text = QByteArray::fromStdString(textFor(*cells, encoding));
        seeds.push_back(
            static_cast<char>(seeds.size()) +
            (encoding == Encoding::Csv ? text : QByteArray::fromBase64(text)).toStdString());
    }
    return seeds;
}

bool runCells(std::string_view bytes)
{
    if (bytes.empty()) {
        return false;
    }
    const Encoding encoding =
        cellEncodings[static_cast<std::uint8_t>(bytes[0]) % cellEncodings.size()];
    const QByteArray data = QByteArrayView(bytes.substr(1)).toByteArray();
    return cellsIn((encoding == Encoding::Csv ? data : data.toBase64()).toStdString(), encoding)
        .map([&](const SharedCells& cells) {
            requireSameCells(*cells, *test::must(cellsIn(textFor(*cells, encoding), encoding)));
        })
        .has_value();
}

} // namespace

std::vector<Target> tiledTargets()
{
    return {{"tmx", mapSeeds<Syntax::Xml>, runMap<Syntax::Xml>},
            {"tmj", mapSeeds<Syntax::Json>, runMap<Syntax::Json>},
            {"world", worldSeeds, runWorld},
            {"ldtk", ldtkSeeds, runLdtk},
            {"cells", cellSeeds, runCells}};
}

} // namespace roam::fuzz
