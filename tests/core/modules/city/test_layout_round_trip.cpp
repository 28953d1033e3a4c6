#include "core/base/text.h"
#include "core/document/open.h"
#include "core/modules/city/formats/layout_reading.h"
#include "core/modules/city/formats/layout_text.h"
#include "core/modules/city/model/placement_rules.h"
#include "core/modules/city/model/rule_set.h"
#include "core/sim/clipboard.h"
#include "tests/core/modules/city/fixtures.h"
#include "tests/support/built_in.h"
#include "tests/support/files.h"
#include "tests/support/test.h"

#include <set>

using namespace roam;
using namespace roam::city;
using namespace roam::test;

namespace {

Scene cityWithTypes(const std::vector<BuildingType>& types, int side = 32)
{
    Scene scene = blankCity(side, side);
    edit(scene, SetOwnTypes{types});
    return scene;
}

Building randomBuildingOf(const BuildingType& type, Tile at, RandomStream& random)
{
    Building building = Building::of(type, at, random.below(4));
    if (random.below(8) == 0) {
        building.tuning.staffingPercent = random.between(1, 99);
    }
    if (!type.usualVendors.empty() && random.below(3) > 0) {
        std::vector<std::string> pool{
            "food_vendor", "oil_vendor", "wine_vendor", "chariot_vendor", "", "", ""};
        building.vendors.emplace();
        while (building.vendors->size() < type.usualVendors.size()) {
            const auto drawn = pool.begin() + random.below(static_cast<int>(pool.size()));
            building.vendors->push_back(*drawn);
            pool.erase(drawn);
        }
    }
    return building;
}

/// Builds it if there is room, on the water that it needs.
void buildIfFree(Scene& scene, const Building& building)
{
    Scene trial = scene;
    for (const Tile tile :
         scene.design<Design>().footprintOf(building).water.intersected(scene.world.bounds())) {
        trial.world.land.set(tile, Land::Water);
    }
    if (Command(PlaceBuildings{{building}}).applyTo(trial)) {
        scene = trial;
    }
}

TextReading readFor(const Scene& scene, std::string_view text)
{
    return must(Clipboard::of(scene)->read(scene, text, {}));
}

QString typeNamesOn(const Scene& scene)
{
    QStringList names;
    for (const Building& building : scene.design<Design>().buildings) {
        names << asQString(building.type);
    }
    return names.join(' ');
}

} // namespace

class TestLayoutRoundTrip : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// A few types at a time are packed side by side, where their letters run together.
    void anyCityReadsBackOnAnyMap()
    {
        const std::vector<BuildingType> own{
            {.name = "well",
             .label = "Well, \"old\"",
             .width = 1,
             .height = 2,
             .letter = "H",
             .sends = "water_carrier"},
            {.name = "arch", .width = 3, .height = 2, .letter = "q", .road = TileRect{0, 0, 1, 2}}};
        const Scene other = cityWithTypes({{.name = "well", .width = 3, .height = 3, .letter = "1"},
                                           {.name = "dairy", .letter = "Q"}});
        const Scene blank = cityWithTypes(own, 40);
        const std::vector<BuildingType>& types = blank.design<Design>().catalogue->types();
        std::set<std::string> built;
        for (std::size_t seed = 0; seed < types.size(); ++seed) {
            RandomStream random{seed};
            Scene scene = blank;
            const std::array chosen{
                seed, seed, static_cast<std::size_t>(random.below(static_cast<int>(types.size())))};
            for (int i = 0; i < 150; ++i) {
                const Tile at{random.below(30), random.below(30)};
                buildIfFree(scene, randomBuildingOf(types[chosen[i % 3]], at, random));
                Command(BuildRoad{{{random.below(34), random.below(40), i > 100 ? 6 : 0, 1}}})
                    .applyTo(scene);
            }
            const Layout layout = copyLayout(scene, scene.world.bounds());
            const std::string text = layoutText(layout, std::array{"", "\t", ","}[seed % 3]).text;
            const LayoutReading read = must(readLayout(text, *other.design<Design>().catalogue));
            QVERIFY2(read.layout.buildings == layout.buildings &&
                         read.layout.roads == layout.roads && !read.needsReview,
                     text.c_str());
            for (const Building& building : layout.buildings) {
                const BuildingType& before = *layout.catalogue->find(building.type);
                const BuildingType& after = *read.layout.catalogue->find(building.type);
                QVERIFY(toValue(before) == toValue(after) && before.isBuiltIn == after.isBuiltIn);
                built.insert(building.type);
            }
        }
        QCOMPARE(std::ssize(built), std::ranges::count_if(types, [](const BuildingType& type) {
                     return !type.sells;
                 }));
    }

    void pastingAddsTypesAndChangesNone()
    {
        Scene source =
            cityWithTypes({{.name = "well", .width = 1, .height = 1, .sends = "water_carrier"},
                           {.name = "wheat_farm"}});
        place(source, "well", {0, 0});
        place(source, "wheat_farm", {1, 0});
        const std::string text = textOf(source, {0, 0, 3, 2});

        Scene target = cityWithTypes({{.name = "well", .width = 1, .height = 1}});
        place(target, "well", {5, 5});
        ROAM_CONTAINS(asQString(join(readFor(target, text).clipping->pasteNotes(target))),
                      "\"well\" is another type on this map, so the pasted one is \"well_2\"");
        for (const int y : {10, 20}) {
            const Command paste = PasteLayout{{5, y}, must(parseLayoutText(text, target))};
            QVERIFY(target.design<Design>().rules().placement()->checkNewEdit(target, paste));
            edit(target, paste);
        }
        QCOMPARE(typeNamesOn(target), "well well_2 wheat_farm_2 well_2 wheat_farm_2");
        const Catalogue& catalogue = *target.design<Design>().catalogue;
        QCOMPARE(catalogue.ownTypes().size(), 3U);
        QVERIFY(!catalogue.find("well")->sends &&
                catalogue.find("well_2")->sends == "water_carrier");
        QCOMPARE(catalogue.find("wheat_farm")->width, 3);
    }

    void aHiddenTypeIsNotPastedAsAnother()
    {
        const Scene target = cityWithTypes({{.name = "dairy"}});
        const PasteLayout builtIn{{}, must(parseLayoutText("# 1 = dairy (2 x 2)\n11\n11", target))};
        ROAM_CONTAINS(asQString(builtIn.check(target).reason), "own type \"dairy\" hides");
        const PasteLayout own{{}, must(parseLayoutText("# 1 = dairy\n11\n11", target))};
        QVERIFY(own.check(target));
    }

    void textIsCroppedAndAFileKeepsThePlace()
    {
        Scenario scenario{blankCity(128, 128)};
        place(scenario.scene, "house", {50, 60});
        road(scenario.scene, {50, 62, 3, 1});
        const Scene& scene = scenario.scene;
        QCOMPARE(Clipboard::of(scene)->copy(scene, scene.world.bounds())->text(),
                 "HH.\nHH.\n===\n");

        edit(scenario.scene, ChangeSettings::of("difficulty", "titan"));
        edit(scenario.scene, ChangeSettings::of("supplied", true));
        edit(scenario.scene, ChangeSettings::of("wage", "low"));
        const Scratch scratch;
        must(saveScenario(scenario, scratch.path("a.txt")));
        QCOMPARE(scratch.read("a.txt"),
                 "# origin = 50, 60 on a map of 128 x 128\n# difficulty = titan\n# supplied = yes\n"
                 "# settings = {\"wage\": \"low\"}\nHH.\nHH.\n===\n");
        const Scenario opened = must(openScenario(scratch.path("a.txt")));
        QVERIFY(opened.scene.world.bounds() == scene.world.bounds());
        QVERIFY(opened.scene.design<Design>().buildings == scene.design<Design>().buildings);
        must(saveScenario(opened, scratch.path("b.txt"), ignoreWarning, scratch.path("a.txt")));
        QCOMPARE(scratch.read("b.txt"), scratch.read("a.txt"));
    }

    void commentsGiveSettings()
    {
        const Scene blank = blankCity(1, 1);
        const auto settingsAfter = [&](const std::string& comment, TextReading::Room room = {}) {
            return readFor(blank, comment + "\nHH\nHH")
                .newMap(room)
                .design<Design>()
                .settings->save();
        };
        QVERIFY(settingsAfter("# supplied by the docks")["supplied"].isNull());
        for (const char* comment : {"# supplied", "# supplied = true", "#Supplied=yes",
                                    "# The city supplies goods and trainees."}) {
            QVERIFY2(settingsAfter(comment)["supplied"] == Value(true), comment);
        }
        QVERIFY(settingsAfter("# people = Atlantean")["people"] == Value("atlantean"));
        QVERIFY(settingsAfter("", TextReading::Room::Ample)["supplied"] == Value(true));
        QVERIFY(settingsAfter("# supplied = no", TextReading::Room::Ample)["supplied"].isNull());
        ROAM_CONTAINS(asQString(join(readFor(blank, "# difficulty = tough\n=").notes)),
                      "the comment \"# difficulty\" is not used");
        QVERIFY(!cityOf("# supplied\nHH\nHH").design<Design>().isSupplied());
    }
};

ROAM_TEST(TestLayoutRoundTrip)
#include "test_layout_round_trip.moc"
