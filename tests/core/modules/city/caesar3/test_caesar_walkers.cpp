#include "core/modules/city/caesar3/caesar_run.h"
#include "tests/core/modules/city/caesar3/roman_fixtures.h"

#include <QRegularExpression>

using namespace roam;
using namespace roam::test;

/// Walks that are worked out by hand from the rules, and properties of random towns.
class TestCaesarWalkers : public QObject {
    Q_OBJECT

    /// Crossing and wide streets, gardens, gatehouses and a few buildings of each family.
    static Scene randomTown(RandomStream& random)
    {
        Scene scene = blankRomanCity(24);
        const auto anywhere = [&] { return Tile{random.below(22), random.below(22)}; };
        for (int i = 0; i < 14; ++i) {
            const Tile at = anywhere();
            const int length = 3 + random.below(14);
            const TileRect street =
                i % 2 == 0 ? TileRect{at.x, at.y, length, 1} : TileRect{at.x, at.y, 1, length};
            Command(city::BuildRoad{{street.intersected(scene.world.bounds())}}).applyTo(scene);
        }
        for (int i = 0; i < 8; ++i) {
            for (const char* type :
                 {"clinic", "prefecture", "engineers_post", "school", "garden", "small_tent"}) {
                Command(city::PlaceBuildings{{{anywhere(), type}}}).applyTo(scene);
            }
        }
        Command(city::PlaceBuildings{{{anywhere(), "gatehouse"}}}).applyTo(scene);
        return scene;
    }

    static void runFor(city::CityRun& run, int ticks)
    {
        Recorder nobody(Recorder::Mode::Discard);
        for (int tick = 0; tick < ticks; ++tick) {
            run.advance(nobody, nullptr);
        }
    }

private Q_SLOTS:
    void aDoctorWalksAStraightRoad()
    {
        Scene scene = blankRomanCity(60);
        road(scene, {0, 5, 60, 1});
        place(scene, "clinic", {5, 4});
        // Aim 2 makes for 12, 5, which is 7 tiles of 15 ticks. In 384 more he starts on 26 tiles,
        // and from 38, 5 it is 34 to his home tile.
        ROAM_CONTAINS(caesarTable(scene, "cycles"),
                      "\n1,2,1006,5,5," + QString(33, '2') + QString(34, '6') + ",1 15x66\n");
    }

    void aGatehouseEndsAFirstLegAndTurnsAWalkerBack()
    {
        Scene scene = blankRomanCity(60);
        road(scene, {0, 5, 60, 1});
        place(scene, "clinic", {5, 4});
        place(scene, "gatehouse", {9, 5});
        for (const CsvRow& walk : csvRows(caesarTable(scene, "cycles"))) {
            int x = 5;
            for (const QChar move : walk["moves"]) {
                x += move == '2' ? 1 : -1;
                QVERIFY(x >= 0 && x < 9);
            }
            QCOMPARE(x, 4);
        }
    }

    void aRouteExistsWhereAFloodGetsToAndIsNoLonger()
    {
        RandomStream random{1};
        int found = 0;
        for (int trial = 0; trial < 20; ++trial) {
            const auto graph = city::CityGraph::of(randomTown(random));
            const caesar3::Ground& ground = caesar3::Town::of(*graph).ground();
            const Tile from = graph->roads().tileOf(random.below(graph->roads().size()));
            std::map<Tile, std::size_t> distances{{from, 0}};
            for (std::deque open{from}; !open.empty(); open.pop_front()) {
                for (const Tile step : edgeSteps) {
                    if (const Tile next = open.front() + step;
                        ground.has(next, caesar3::terrain::Road | caesar3::terrain::Garden) &&
                        distances.emplace(next, distances[open.front()] + 1).second) {
                        open.push_back(next);
                    }
                }
            }
            for (const Tile to : ground.bounds()) {
                const caesar3::Route route = caesar3::findRoute(ground, from, to);
                QCOMPARE(route != nullptr, to != from && distances.contains(to));
                Tile at = from;
                for (const char digit : route ? *route : std::string()) {
                    at = at + caesar3::steps[digit - '0'];
                    QVERIFY(distances.contains(at));
                }
                QVERIFY(!route || (at == to && route->size() <= distances[to]));
                found += route ? 1 : 0;
            }
        }
        QVERIFY(found > 500);
    }

    void aRunningCityOnlyEverTakesTheFourWalks()
    {
        RandomStream random{2};
        int checked = 0;
        for (int trial = 0; trial < 10; ++trial) {
            const Scene scene = randomTown(random);
            QSet<QString> cycles;
            for (const CsvRow& row : csvRows(caesarTable(scene, "cycles"))) {
                cycles << row["building"] + ' ' + row["ticks"] + ' ' + row["moves"] + ' ' +
                              row["gaps"];
            }
            for (const CsvRow& row : csvRows(caesarTable(scene, "walks", 6000))) {
                if (row["walker"] != "labour-seeker" && !row["end"].isEmpty()) {
                    const QString ticks =
                        QString::number(row["end"].toInt() - row["start"].toInt());
                    QVERIFY(cycles.contains(row["building"] + ' ' + ticks + ' ' + row["moves"] +
                                            ' ' + row["gaps"]));
                    ++checked;
                }
            }
        }
        QVERIFY(checked > 300);
    }

    void everyTurnIsExplained()
    {
        RandomStream random{3};
        const auto graph = city::CityGraph::of(randomTown(random));
        caesar3::CaesarRun run(graph);
        QSet<QString> kinds;
        for (int tick = 0; tick < 1500; tick += 5) {
            runFor(run, 5);
            for (const caesar3::Walker& walker : run.walkers()) {
                if (walker.lastChoice.rule == caesar3::WayChoice::Rule::None ||
                    walker.progress > 14) {
                    continue;
                }
                Description about;
                graph->rules().explainWalker(run, walker.id, about);
                const Tile step = caesar3::steps[walker.heading];
                const QString why = asQString(about.answer.at(1));
                ROAM_CONTAINS(why, (walker.at - step).text());
                ROAM_CONTAINS(why, graph->frame().directionName(step));
                kinds << QString(why).remove(QRegularExpression("\\d|north|south|east|west|-"));
            }
        }
        QVERIFY2(kinds.size() >= 6, qPrintable(kinds.values().join('\n')));
    }

    void aLiveEditKeepsTheWalkersOfWhatStillStands()
    {
        Scene scene = blankRomanCity();
        road(scene, {0, 5, 40, 1});
        place(scene, "clinic", {5, 4});
        place(scene, "barber", {9, 4});
        caesar3::CaesarRun run(city::CityGraph::of(scene));
        runFor(run, 300);
        caesar3::CaesarRun untouched = run;
        QCOMPARE(run.walkersOutNow(), 2);
        edit(scene, city::Demolish{{{5, 4, 1, 1}}});
        place(scene, "small_statue", {0, 0});
        Recorder recorder;
        run.moveTo(city::CityGraph::of(scene), 300, recorder);
        runFor(run, 200);
        runFor(untouched, 200);
        QCOMPARE(run.walkersOutNow(), 1);
        const caesar3::Walker barber = run.walkers().front();
        QCOMPARE(barber.id.text(), "walker:9,4,1");
        QVERIFY(barber.position() == untouched.findWalker(barber.id).value().position());
    }
};

ROAM_TEST(TestCaesarWalkers)
#include "test_caesar_walkers.moc"
