#include "core/engine/breakpoints/breakpoint_monitor.h"
#include "core/engine/destination.h"
#include "core/engine/simulation.h"
#include "core/modules/city/formats/city_formats.h"
#include "core/modules/city/formats/layout_text.h"
#include "core/modules/city/zeus/calendar.h"
#include "core/modules/city/zeus/formats/figure_model.h"
#include "core/modules/city/zeus/formats/zeus_model.h"
#include "core/modules/fauna/formats/path_csv.h"
#include "core/registry/built_in_registry.h"
#include "tests/fuzz/targets.h"
#include "tests/support/test.h"
#include "tests/support/zip.h"

namespace roam::fuzz {
namespace {

Seeds layoutSeeds()
{
    constexpr auto withComments = R"(# origin = 1, 2 on a map of 9 x 9
# supplied
# settings = {"tax": "low"}
# type = {"name": "well", "width": 1, "height": 2}
# é = well (1 x 2)
# building = {"at": [0, 0], "type": "well", "turn": 1}
éé
éé
)";
    return {sample(":/stamps/small_block.txt"),
            sample(":/stamps/elite_block.txt"),
            "# 1 = fountain\nh;H;;1;1;~\r\nH;H;.;1;1;\"~\"\r\n\r\n=;=;X;=\r\n",
            "=\t=\n\tX\n",
            sample("cases/layouts/forum-words.tsv"),
            sample("cases/layouts/own-type-copied.txt"),
            "My block\n[code]\nH . w .\n. . . .\nr r r r\n[/code]\nw: fountain, r - road\n",
            "Food,,Oil,←,Wine,\n,,↑,↑,,\n=,=,=,=,=,=\nBlvd,Blvd,Fishery,,~\n",
            withComments};
}

bool runLayout(std::string_view bytes)
{
    return readLayoutFile(builtInRegistry(), fileHolding(bytes))
        .map([](const Scenario& city) {
            const Scene& scene = city.scene;
            const city::Layout layout = city::copyLayout(scene, scene.world.bounds());
            if (!layout.isEmpty()) {
                const std::string text = layoutText(layout).text;
                require(layoutText(test::must(parseLayoutText(text, scene))).text == text);
            }
        })
        .has_value();
}

bool runWorkbook(std::string_view bytes)
{
    return city::workbookFormat().open({builtInRegistry(), fileHolding(bytes)}).has_value();
}

Seeds workbookSeeds()
{
    return {sample("workbooks/block.xlsx"), sample("workbooks/block.ods")};
}

/// The XML inside a workbook, which a change to the archive seldom gets past its checksum to reach.
/// Each file is its path on a line, and then its text up to a form feed.
bool runWorkbookXml(std::string_view bytes)
{
    std::vector<std::pair<std::string, std::string>> files;
    while (!bytes.empty()) {
        const std::string_view path = takeUntil(bytes, '\n');
        files.emplace_back(path, takeUntil(bytes, '\f'));
    }
    return runWorkbook(test::zipped(files));
}

Seeds workbookXmlSeeds()
{
    return {
        "content.xml\n<table name='a'><table-row number-rows-repeated='2'>"
        "<table-cell number-columns-repeated='2'><annotation/><p>H<s/></p></table-cell></table-row>"
        "<table-row><table-cell number-columns-spanned='2' number-rows-spanned='1'><p>Road</p>"
        "</table-cell><covered-table-cell/></table-row></table>",
        "xl/workbook.xml\n<sheet name='a' r:id='a'/>\fxl/_rels/workbook.xml.rels\n"
        "<r><r Id='a' Target='s.xml'/><r Type='/sharedStrings' Target='/xl/t.xml'/></r>\f"
        "xl/t.xml\n<si><t>House</t><rPh/></si>\fxl/s.xml\n<w><row r='1'><c r='A1' "
        "t='s'><v>0</v></c>"
        "</row><row><c/><c/><c><is><t>Park</t></is></c></row><mergeCell ref='A1:B2'/></w>"};
}

Seeds conditionSeeds()
{
    return {"turn_around of walker:2,8",
            "house.water_carrier <= 0",
            "boat:7.mode changes",
            "player enters 10,10 19,14",
            "event",
            "boat enters 48.3,-4.6 48.4,-4.4",
            "fauna.animals_awake > 10 and (grounding or sail.finished changes)",
            "house:8,8"};
}

bool runCondition(std::string_view bytes)
{
    static const std::array simulations{Simulation(smallWorld()), Simulation(smallChart())};
    bool isAccepted = false;
    for (const Simulation& simulation : simulations) {
        if (const Result<Condition> condition = parseCondition(bytes, simulation.scene())) {
            isAccepted = true;
            require(!BreakpointMonitor({*condition}, simulation).check(simulation, {}));
        }
        isAccepted = parseEntity(bytes, simulation.scene()) || isAccepted;
    }
    return isAccepted;
}

Seeds destinationSeeds()
{
    return {"12, 7", "tick 500", "year 1, month 3", "2 d 03:07:12", "2026-06-21 06:00", "boat:7"};
}

bool runDestination(std::string_view bytes)
{
    static const std::array scenarios{smallWorld(), smallChart()};
    bool isAccepted = false;
    for (const Scenario& scenario : scenarios) {
        if (const Result<Destination> destination = parseDestination(bytes, scenario.scene)) {
            isAccepted = true;
            const Tick* tick = std::get_if<Tick>(&*destination);
            require(tick == nullptr || (*tick >= 0 && *tick <= longestRun));
        }
    }
    return isAccepted;
}

Seeds quantitySeeds()
{
    return {"90s", "1.5 h", "3mo", "2026-06-20T09:00:00.5+02:00", "2026-06-20 09:00Z", "48.3,-4.5"};
}

/// Fuzzes the parsers of durations, UTC times, and latitudes and longitudes.
bool runQuantity(std::string_view bytes)
{
    const Result<Tick> duration = parseDuration(bytes, zeus::calendar().units);
    require(!duration || (*duration >= 0 && *duration <= longestRun));
    const Result<UtcSeconds> time = parseUtc(bytes);
    require(!time || parseUtc(utcText(*time)).value_or(*time + 1) == *time);
    const Result<LatLon> place = parseLatLon(bytes);
    require(!place || (std::abs(place->lat) <= 90 && std::abs(place->lon) <= 360));
    return duration || time || place;
}

Seeds figureModelSeeds()
{
    return {"Notes\r\nALL FIGURES,,\r\n0,\"A, b\",{,1,2,3,4,5,6,7,8,9,10,11,12,13,14,},\r\nALL "
            "ENEMIES\r\n"};
}

bool runFigureModel(std::string_view bytes)
{
    return zeus::readFigureModel(fileHolding(bytes)).has_value();
}

Seeds zeusModelSeeds()
{
    std::string text = "Notes {\r\nALL BUILDINGS\r\n";
    for (std::size_t row = 0; row < zeus::Model::rowCount; ++row) {
        text += "0,A,{,1,2,3,-4,5,6,7,8,9,10,},\r\n";
    }
    text += "ALL HOUSES\r\n";
    for (std::size_t level = 0; level < zeus::levelCount; ++level) {
        text += "1: B,{,-9,1,0,0,0,0,0,0,1,0,0,0,0,0,1,5,5,8,1,0,2,,1.5\r\n";
    }
    return {text};
}

bool runZeusModel(std::string_view bytes)
{
    return zeus::readZeusModel(fileHolding(bytes)).has_value();
}

Seeds pathSeeds()
{
    return {"x,y\n1,2\n\n3.5,4\n", "A title\n\"Y\";t;\"X\"\n1,5;a;2\n", "x y\n1 2\n"};
}

bool runPath(std::string_view bytes)
{
    constexpr double sizeM = 1000;
    const Result<std::vector<Point>> path = parsePath(bytes, sizeM);
    for (const Point place : path.value_or(std::vector<Point>())) {
        require(std::min(place.x, place.y) >= 0 && std::max(place.x, place.y) <= sizeM);
    }
    return path.has_value();
}

} // namespace

std::vector<Target> textTargets()
{
    return {{"layout", layoutSeeds, runLayout},
            {"workbook", workbookSeeds, runWorkbook},
            {"workbook_xml", workbookXmlSeeds, runWorkbookXml},
            {"condition", conditionSeeds, runCondition},
            {"destination", destinationSeeds, runDestination},
            {"quantity", quantitySeeds, runQuantity},
            {"figure_model", figureModelSeeds, runFigureModel},
            {"zeus_model", zeusModelSeeds, runZeusModel},
            {"path", pathSeeds, runPath}};
}

} // namespace roam::fuzz
