#include "core/modules/city/formats/layout_files.h"

#include "core/engine/new_map.h"
#include "core/io/files.h"
#include "core/modules/city/formats/workbook.h"
#include "core/modules/city/model/commands.h"

namespace roam {
namespace {

LayoutDirectives::Place placeWithRoom(const city::Layout& layout)
{
    constexpr int marginTiles = 32;
    constexpr int leastSide = 96;
    const int width = std::max(leastSide, layout.width + 2 * marginTiles);
    const int height = std::max(leastSide, layout.height + 2 * marginTiles);
    return {{(width - layout.width) / 2, (height - layout.height) / 2}, width, height};
}

/// Higher is likelier to be the block.
auto likelihoodOfBlock(const Result<LayoutReading>& reading)
{
    return reading ? std::pair(std::ssize(reading->layout.buildings) +
                                   std::ssize(reading->layout.roads),
                               -std::ssize(reading->gaps))
                   : std::pair<std::ptrdiff_t, std::ptrdiff_t>(-1, 0);
}

} // namespace

Result<Scene> blankCityScene(const Registry& registry, std::string_view rules)
{
    return newTileWorld(registry, 1, 1, {}).and_then([&](Scenario&& blank) {
        return addModule(blank.scene, city::Design::module, Value::Record{{"rules", rules}})
            .map([&] { return std::move(blank.scene); });
    });
}

Result<TextPages> textPagesOf(const std::string& path)
{
    return readTextFile(path, LayoutGrid::maxBytes).map([](std::string&& text) {
        return TextPages{{{{}, std::move(text)}}};
    });
}

Result<TextPages> workbookPagesOf(const Registry& registry, const std::string& path)
{
    const Result<Scene> blank = blankCityScene(registry);
    return blank.and_then([&](const Scene&) { return readWorkbook(path); })
        .map([&](TextPages&& book) {
            const city::Catalogue& catalogue = *blank->design<city::Design>().catalogue;
            std::vector<std::pair<std::ptrdiff_t, std::ptrdiff_t>> likelihoods;
            likelihoods.reserve(book.pages.size());
            for (const TextPages::Page& page : book.pages) {
                likelihoods.push_back(likelihoodOfBlock(readLayout(page.text, catalogue)));
            }
            book.likeliest = std::ranges::max_element(likelihoods) - likelihoods.begin();
            return std::move(book);
        });
}

Result<Scenario> openPages(const Registry& registry, const Result<TextPages>& pages,
                           const std::string& path, const Warn& warn)
{
    const Result<Scene> blank = pages.and_then([&](const TextPages& read) {
        return blankCityScene(registry,
                              LayoutDirectives::rulesIn(registry, read.pages[read.likeliest].text));
    });
    if (!blank) {
        return fail(blank.error().inFile(path));
    }
    const TextPages::Page& page = pages->pages[pages->likeliest];
    const Result<LayoutReading> reading =
        readLayout(page.text, *blank->design<city::Design>().catalogue);
    if (!reading || reading->fault) {
        const Error& error = reading ? *reading->fault : reading.error();
        return fail(
            (page.name.empty() ? error : error.under(msg("sheet \"%1\"", page.name))).inFile(path));
    }
    const LayoutDirectives::Place place = reading->place.value_or(
        LayoutDirectives::Place{{}, reading->layout.width, reading->layout.height});
    if (const Status fits = city::checkMapSize(blank->design<city::Design>().rules(),
                                               place.mapWidth, place.mapHeight);
        !fits) {
        return fail(fits.error().inFile(path));
    }
    if (pages->pages.size() > 1) {
        warn(msg("of %1 sheets, \"%2\" is read, because it holds the most", pages->pages.size(),
                 page.name));
    }
    std::ranges::for_each(pages->notes, warn);
    std::ranges::for_each(reading->notes, warn);
    Scenario scenario{cityFrom(*blank, *reading, TextReading::Room::AsWritten)};
    scenario.scene.name = stemOf(path);
    return scenario;
}

Scene cityFrom(Scene blank, const LayoutReading& reading, TextReading::Room room)
{
    city::Layout layout = reading.layout;
    auto place = reading.place.value_or(LayoutDirectives::Place{{}, layout.width, layout.height});
    if (room == TextReading::Room::Ample) {
        const TileRect used = usedAreaOf(layout);
        layout = cropped(std::move(layout), used);
        place = placeWithRoom(layout);
        Command(city::ChangeSettings::of("supplied", true)).applyTo(blank);
    }
    blank.world = *World::create(place.mapWidth, place.mapHeight);
    Command(city::ChangeSettings{reading.settings}).applyTo(blank);
    // On a map of its own, a type keeps its name even if that hides a built-in one.
    blank.editDesign<city::Design>().catalogue = layout.catalogue;
    city::PasteLayout{place.corner, std::move(layout)}.apply(blank);
    return blank;
}

} // namespace roam
