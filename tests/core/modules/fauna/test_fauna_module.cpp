#include "core/base/text.h"
#include "core/io/json.h"
#include "core/modules/fauna/fauna_module.h"
#include "core/modules/fauna/vocabulary.h"
#include "core/sim/terrain.h"
#include "tests/core/modules/fauna/pasture.h"
#include "tests/support/built_in.h"

using namespace roam;
using namespace roam::fauna;
using namespace roam::test;

namespace {

Result<Scene> sceneWith(const std::string& section)
{
    Scene scene = must(newTileWorld(200, 200, {})).scene;
    return faunaModule().load(must(parseJson(section)), scene).map([&] { return scene; });
}

/// Puts every text that is looked up in brackets, to show which parts of a message are translated.
class BracketTranslator final : public Translator {
public:
    std::optional<std::string> translate(const std::string& source,
                                         std::optional<std::int64_t> /*count*/) const override
    {
        return '[' + source + ']';
    }
    std::string capitalize(std::string text) const override { return text; }
};

Value saved(Scene scene)
{
    return faunaModule().save(scene, scene.world);
}

template <class Item>
Item withId(const std::vector<Item>& items, const std::string& id)
{
    return items.at(std::ranges::find(items, id, &Item::id) - items.begin());
}

DrawList drawn(const Pasture& pasture, const std::string& overlay, double pixelsPerUnit = 16)
{
    DrawList list;
    withId(faunaModule().overlays(pasture.scene()), overlay)
        .draw(pasture.context(), {pasture.scene().world.bounds().box(), pixelsPerUnit}, list);
    return list;
}

qsizetype shapesIn(const DrawList& list)
{
    qsizetype shapes = 0;
    for (const ShapeBatch& batch : list.batches) {
        shapes += std::ssize(batch.shapes);
    }
    return shapes;
}

Description about(const Pasture& pasture, EntityId entity)
{
    return faunaModule().describe(pasture.context(), entity).value();
}

/// Sheep in the player's page 5, 5, and goats far out of the ring.
Pasture twoHerds()
{
    return {
        160,
        160,
        {PlaceHerds{{{{57, 57}, "sheep", 3}, {{145, 55}, "goat", 2}}}, TeleportPlayer{{50, 52}}}};
}

} // namespace

class TestFaunaModule : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void savesHerdsSortedAndOnlyTheMapsOwnSpecies()
    {
        const Scene scene = must(sceneWith(R"({"radius": 2,
            "species": [{"name": "Lynx", "prey": ["Red deer"]}, {"name": "red deer"}],
            "herds": [{"at": [9, 8], "species": " LYNX"}, {"at": [20, 3], "species": "sheep", "count": 4}]})"));
        const Value section = saved(scene);
        QCOMPARE(jsonLine(section["herds"]), R"([{"at": [20, 3], "species": "sheep", "count": 4}, )"
                                             R"({"at": [9, 8], "species": "lynx", "count": 1}])");
        QCOMPARE(section["species"].as<Value::List>()->size(), 2);
        QVERIFY(saved(must(sceneWith(jsonText(section)))) == section);
        QCOMPARE(faunaModule().brushes(scene).back().id, "fauna.red_deer");
    }

    void namesWhatIsWrongWithASection()
    {
        const auto cause = [](const char* section) { return failureOf(sceneWith(section)); };
        QCOMPARE(cause(R"({"leaf_m": 0})"), "leaf_m: 0 is outside 1 to 10000");
        QCOMPARE(cause(R"({"radius": 65})"), "radius: 65 is outside 0 to 64");
        ROAM_CONTAINS(cause(R"({"herds": [{"at": [1, 1], "species": "shep"}]})"),
                      R"(herds[0].species: unknown species "shep"; did you mean "sheep"?)");
        ROAM_CONTAINS(cause(R"({"herds": [{"at": [200, 1], "species": "fox"}]})"), "off the map");
        ROAM_CONTAINS(
            cause(R"({"herds": [{"at": [1, 1], "species": "fox", "count": 2000000000}]})"),
            "1 to 100");
        ROAM_CONTAINS(cause(R"({"herds": [{"at": [1, 1], "species": "fox"},
                                          {"at": [1, 1], "species": "wolf"}]})"),
                      "two herds have their home at 1, 1");
        ROAM_CONTAINS(cause(R"({"species": [{"name": "yak", "coat": "brown"}]})"),
                      "species[0].coat");
        ROAM_CONTAINS(cause(R"({"species": [{"name": "yak", "prey": ["yak"]}]})"), "hunt itself");
        ROAM_CONTAINS(cause(R"({"species": [{"name": "yak", "prey": ["gnu"]}]})"), "\"gnu\"");
        ROAM_CONTAINS(cause(R"({"species": [{"name": "yak", "run_tiles_s": 1e9}]})"), "0.1 to 20");
        ROAM_CONTAINS(cause(R"({"species": [{"name": "yak"}, {"name": "Yak"}]})"),
                      "species[1].name");
    }

    void refusesMoreThanAMillionAnimals()
    {
        Scene scene = must(sceneWith("{}"));
        PlaceHerds full;
        for (const Tile tile : TileRect{0, 0, 100, 100}) {
            full.herds.push_back({tile, "sheep", 100});
        }
        QVERIFY(Command(full).applyTo(scene));
        ROAM_CONTAINS(PlaceHerds({{{150, 150}, "fox", 1}}).check(scene).reason, "at most 1000000");
        QVERIFY(PlaceHerds({{{5, 5}, "fox", 100}}).check(scene));
    }

    void theBrushPlacesWhatItsGhostShows()
    {
        Pasture pasture(64, 64,
                        {PaintLand{Land::Water, {{0, 0, 10, 64}}}, TeleportPlayer{{30, 30}}});
        const Brush brush = withId(faunaModule().brushes(pasture.scene()), "fauna.deer");
        QCOMPARE(
            brush.propose(pasture.scene(), {{{5.5, 5.5}}}).command->check(pasture.scene()).reason,
            "Animals cannot stand on water");

        const Proposal click = brush.propose(pasture.scene(), {{{20.5, 20.5}}});
        QCOMPARE(click.hint, "1 herd, 5 animals");
        pasture.live(*click.command);
        QVERIFY(std::ranges::equal(drawn(pasture, "animals").sprites, click.ghost.sprites, {},
                                   &Sprite::at, &Sprite::at));
        QCOMPARE(faunaModule().brushAt(pasture.scene(), {20.1, 20.9}), "fauna.deer");

        // From the sea across the dry squares of 8 tiles that start at x = 8, 16, 24 and 32.
        const Proposal drag = brush.propose(pasture.scene(), {{{2.5, 44.5}, {39.5, 44.5}}});
        QCOMPARE(drag.hint, "4 herds, 20 animals");
        QVERIFY(drag.command->check(pasture.scene()));
    }

    void erasesRemovesAndEditsHerds()
    {
        Pasture pasture = twoHerds();
        const auto erasing = [&](TileRect tiles) {
            return faunaModule().erase(pasture.scene(), std::array{tiles.box()}).command;
        };
        QVERIFY(!erasing({50, 50, 7, 7}));
        const std::vector<Form> forms = faunaModule().forms(pasture.scene(), herdId({57, 57}));
        pasture.live(must(withId(forms.at(0).settings, "count").change(7)));
        pasture.live(must(withId(forms.at(1).settings, "shy_tiles").change(9.5)));
        QCOMPARE(pasture.animals().size(), 9);
        QCOMPARE(pasture.scene().design<Design>().catalogue[0].shyTiles, 9.5);

        pasture.live(erasing({50, 50, 8, 8}).value());
        QCOMPARE(pasture.animals().size(), 2);
        pasture.live(faunaModule().remove(pasture.scene(), pasture.animals().idOf(1)).value());
        QCOMPARE(pasture.animals().size(), 0);
    }

    void explainsSleepAndThePlayersPage()
    {
        Pasture pasture = twoHerds();
        QCOMPARE(about(pasture, {&animalKind, {145, 55, 1}}).answer.at(0),
                 "It is asleep: its page is 9 pages from the player's, beyond the radius of 3.");

        const Description page = about(pasture, pageId({{5, 5}}));
        ROAM_CONTAINS(explanationOf(page), "x 50.5 ≥ left 50: yes; x 50.5 < right 60: yes; "
                                           "y 52.5 ≥ top 50: yes; y 52.5 < bottom 60: yes");
        const auto links = [&](std::string_view word) {
            return std::ranges::count_if(page.links, [&](const Description::Link& link) {
                return link.label.english().find(word) != std::string::npos;
            });
        };
        QCOMPARE(links(" link"), 8);
        QCOMPARE(links("Ancestor"), 4);
        QCOMPARE(links("Sheep"), 3);

        pasture.live(TeleportPlayer{{150, 52}});
        ROAM_CONTAINS(explanationOf(about(pasture, pageId({{15, 5}}))),
                      "x 150.5 < right 60: no; y 52.5 ≥ top 50: yes; y 52.5 < bottom 60: yes) and "
                      "was not in its south-east neighbour, so there was a descent of 4 levels");
        QVERIFY(!faunaModule().describe(pasture.context(), pageId({{16, 0}})));
        QVERIFY(!faunaModule().describe(pasture.context(), pageId({{0, 0}, 40})));
    }

    void translatesOnlyBuiltInSpecies()
    {
        const Scene scene = must(sceneWith(
            R"({"species": [{"name": "water"}, {"name": "wolf", "prey": ["water", "sheep"]}]})"));
        const auto& design = scene.design<Design>();
        const Species& wolf = design.catalogue[must(design.catalogue.indexOf("wolf"))];
        const BracketTranslator translator;
        QCOMPARE(design.speciesLabel("wolf").text(translator), "[wolf]");
        QCOMPARE(design.speciesLabel("water").text(translator), "Water");
        QCOMPARE(design.speciesWithArticle("wolf").text(translator), "[a wolf]");
        QCOMPARE(design.speciesWithArticle("water"), msg("a %1", verbatim("water")));
        QCOMPARE(design.preyText(wolf).text(translator), "water, [sheep]");
    }

    void drawsAwakeAndSleepingAnimalsApart()
    {
        const Pasture pasture = twoHerds();
        const DrawList awake = drawn(pasture, "animals");
        const DrawList asleep = drawn(pasture, "sleeping");
        QCOMPARE(awake.sprites.size(), 3);
        QCOMPARE(awake.sprites[0].spriteName, "sheep");
        QCOMPARE(asleep.sprites.size(), 2);
        QVERIFY(asleep.sprites[0].opacity < awake.sprites[0].opacity);
        QCOMPARE(drawn(pasture, "animals", 1).markers.size(), 3);
    }

    void drawsThePages()
    {
        const Pasture pasture = twoHerds();
        QCOMPARE(shapesIn(drawn(pasture, "ring")),
                 49 + 2); // The player's page and the border are the other two.
        QCOMPARE(shapesIn(drawn(pasture, "page_links")), 8 + 4);
        QCOMPARE(shapesIn(drawn(pasture, "descent")), 5 + 1);
        QCOMPARE(shapesIn(drawn(pasture, "page_tree")),
                 pasture.system().pager().storedPages() + 1); // One shape dims the map.

        const Plot plot =
            withId(faunaModule().plots(pasture.scene()), "pages").build(pasture.context());
        QCOMPARE(plot.title, "49 pages active, 3 of 5 animals awake");
        const auto active = std::ranges::find(plot.series, msg("Active"), &Series::name);
        QVERIFY(Box::around(std::span(active->points).first(4)) == Box({20, 20}, {90, 90}));
    }
};

ROAM_TEST(TestFaunaModule)
#include "test_fauna_module.moc"
