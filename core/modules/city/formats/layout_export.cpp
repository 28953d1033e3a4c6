#include "core/modules/city/formats/layout_export.h"

#include "core/base/text.h"
#include "core/document/format_detection.h"
#include "core/document/losses.h"
#include "core/io/files.h"
#include "core/modules/city/formats/city_formats.h"
#include "core/modules/city/formats/layout_comments.h"
#include "core/modules/city/formats/layout_grid.h"
#include "core/modules/city/formats/layout_reading.h"
#include "core/modules/city/formats/layout_text.h"
#include "core/modules/city/model/rule_set.h"

namespace roam {
namespace {

std::int64_t unletteredTiles(const World& ground)
{
    std::int64_t tiles = 0;
    for (const Tile tile : ground.bounds()) {
        const std::uint32_t id = ground.building.at(tile).id;
        tiles += id != structure::none && !structure::isRoad(id) && !structure::isStrip(id) ? 1 : 0;
    }
    return tiles;
}

/// What a Tiled map can hold, and layout text cannot.
std::vector<Message> lossesOfLayout(const Scene& scene, const city::Layout& layout)
{
    const Scene usual;
    const auto& design = scene.design<city::Design>();
    const std::int64_t unlettered = unletteredTiles(groundOf(scene));
    const bool isTuned = std::ranges::any_of(
        design.walkerTunings, [](const city::Tuning& tuning) { return tuning != city::Tuning(); });
    std::vector<Message> losses;
    for (const auto& [isLost, what] : std::vector<std::pair<bool, Message>>{
             {unlettered > 0, plural("%n tile(s) of scenery", unlettered)},
             {design.catalogue->ownTypes().size() > (layout.types ? layout.types->size() : 0),
              msg("the map's own types of which nothing is built")},
             {design.savedGame != nullptr, msg("what was kept of the game's own file")},
             {isTuned, msg("the walkers' settings")},
             {scene.player.has_value(), msg("the player")},
             {scene.seed != usual.seed, msg("the seed")},
             {scene.startUtc != usual.startUtc, msg("the start time")},
             {scene.frame != usual.frame,
              msg("the size of a tile, or the map's place on Earth")}}) {
        if (isLost) {
            losses.push_back(what);
        }
    }
    return losses;
}

/// The part of the map that exact layout text covers. Empty for any other text.
TileRect areaOfText(const std::string& text, const city::Catalogue& catalogue)
{
    return readExactLayout(text, catalogue)
        .map([](const LayoutReading& old) {
            const Tile corner = old.place ? old.place->corner : Tile();
            return TileRect{corner.x, corner.y, old.layout.width, old.layout.height};
        })
        .value_or(TileRect());
}

/// The city, cropped to what is on it. A text that it was read from keeps its rows and comments.
LayoutText textOfCity(const city::Design& design, const city::Layout& whole,
                      std::string_view separator, const std::string& source)
{
    const TileRect map{0, 0, whole.width, whole.height};
    const TileRect old = areaOfText(source, *design.catalogue).intersected(map);
    TileRect area = whole.isEmpty() ? old : usedAreaOf(whole);
    area = old.isEmpty() ? area : area.united(old);
    area = area.isEmpty() ? TileRect::of({}) : area;

    LayoutDirectives directives;
    if (const Value settings = design.settings ? design.settings->save() : Value();
        !settings.isNull()) {
        directives.settings = settings;
    }
    if (area != map) {
        directives.place = {area.corner(), map.width, map.height};
    }
    LayoutText written = layoutText(cropped(whole, area), separator);
    written.text = withCommentsOf(source, directives.text(separator) + written.text,
                                  *design.catalogue, old.isEmpty() ? 0 : old.y - area.y);
    if (old.isEmpty() && !source.empty()) {
        written.losses.push_back(msg("the words, legend and prose of the text that was read"));
    }
    return written;
}

} // namespace

Status writeLayoutFile(const Scenario& scenario, const std::string& path, const Warn& warn,
                       const std::string& source)
{
    Scene scene = scenario.scene;
    Status status;
    if (scene.isChart()) {
        status = fail(msg("a chart has no tiles, so it cannot be layout text"));
    } else if (std::max(scene.world.width, scene.world.height) > LayoutGrid::maxTilesAcross) {
        status = fail(msg("layout text has at most %1 rows of %1 cells, not %2 x %3",
                          LayoutGrid::maxTilesAcross, scene.world.width, scene.world.height));
    } else if (!scene.hasModule(city::Design::module)) {
        status = addModule(scene, city::Design::module);
    }
    if (!status) {
        return fail(status.error().inFile(path));
    }
    const std::string suffix = suffixOf(path);
    const city::Layout whole = city::copyLayout(scene, scene.world.bounds());
    const LayoutText written = textOfCity(
        scene.design<city::Design>(), whole, suffix == "csv" ? "," : (suffix == "tsv" ? "\t" : ""),
        formatOf(*scene.registry, source) == &city::layoutFormat()
            ? readTextFile(source, LayoutGrid::maxBytes).value_or("")
            : "");
    return writeFile(path, written.text).map([&] {
        for (const auto& losses : {written.losses, lossesOfLayout(scene, whole),
                                   lossesBeyondGround(scenario, {city::Design::module})}) {
            for (const Message& loss : losses) {
                warn(msg("layout text cannot hold %1", loss));
            }
        }
    });
}

} // namespace roam
