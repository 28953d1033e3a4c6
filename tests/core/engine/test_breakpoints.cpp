#include "core/base/random.h"
#include "core/document/open.h"
#include "core/engine/entities.h"
#include "core/engine/history/timeline.h"
#include "core/engine/modules.h"
#include "core/sim/player_commands.h"
#include "tests/support/built_in.h"
#include "tests/support/test.h"

#include <fmt/core.h>

#include <set>

using namespace roam;
using namespace roam::test;

namespace {

constexpr Tick length = 3000;

std::vector<Tick> hitsBetween(Timeline& timeline, const std::string& text, Tick from, Tick to)
{
    const std::vector conditions{must(parseCondition(text, timeline.revision().scene()))};
    timeline.seek(from);
    std::vector<Tick> ticks;
    while (const std::optional<Hit> hit = timeline.search(conditions, to)) {
        ticks.push_back(hit->tick == timeline.tick() ? hit->tick : -1);
    }
    std::ranges::sort(ticks);
    return timeline.tick() == to ? ticks : std::vector<Tick>();
}

/// The ticks at which some entity of a kind newly satisfies `holds`, by looking at every tick.
std::vector<Tick> bruteForce(const Scenario& scenario, std::string_view kind, const auto& holds)
{
    Simulation simulation(scenario);
    std::vector<Tick> ticks;
    std::set<std::string> before;
    for (Tick tick = 0; tick <= length; ++tick) {
        simulation.runTo(tick);
        std::set<std::string> now;
        for (const EntityId entity : entitiesOf(simulation)) {
            if (entity.kind->name == kind && holds(simulation, entity)) {
                now.insert(entity.text());
            }
        }
        if (tick > 0 && !std::ranges::includes(before, now)) {
            ticks.push_back(tick);
        }
        before = std::move(now);
    }
    return ticks;
}

} // namespace

class TestBreakpoints : public QObject {
    Q_OBJECT

    Scenario m_island = must(openScenario("example:island"));

    void checkBothWays(const Scenario& scenario, const std::string& text,
                       const std::vector<Tick>& expected)
    {
        QVERIFY(!expected.empty());
        Timeline timeline{Revision(scenario)};
        QCOMPARE(hitsBetween(timeline, text, 0, length), expected);
        QCOMPARE(hitsBetween(timeline, text, length + 1, 0), expected);
    }

private Q_SLOTS:
    void anEventStopsInBothDirections()
    {
        Recorder reports;
        Simulation(m_island, modulesOf(m_island.scene), reports).runTo(length, reports);
        std::set<Tick> ticks;
        for (const Event& event : reports.events) {
            if (event.kind->name == "turn_around") {
                ticks.insert(event.tick);
            }
        }
        checkBothWays(m_island, "turn_around", {ticks.begin(), ticks.end()});
    }

    void aCrossingFiresOnceForEachEntity()
    {
        checkBothWays(
            m_island, " Walker.Frame>=100",
            bruteForce(m_island, "walker", [](const Simulation& simulation, EntityId entity) {
                return fieldAt(fieldsOf(simulation, entity, simulation.tick()), "frame").number() >=
                       100;
            }));
    }

    void anAreaFiresOnEntering()
    {
        checkBothWays(
            m_island, "walker enters 60,73 62,78",
            bruteForce(m_island, "walker", [](const Simulation& simulation, EntityId entity) {
                return Box{{60, 73}, {63, 79}}.contains(
                    describe(simulation, entity)->where.centre());
            }));
    }

    void thePlayerIsWatchedEvenWhenNoModuleIsDue()
    {
        Scenario empty = must(newTileWorld(64, 64, {}));
        empty.addInput(0, TeleportPlayer{{0, 5}});
        empty.addInput(10, WalkPlayer{{{40, 5}}});
        // From x = 0.5 to 20 at 12/256 of a tile each tick takes 416 ticks.
        checkBothWays(empty, "player enters 20,0 30,9", {426});
        checkBothWays(empty, "player.x >= 20", {426});
        // The 40 tiles take 853.3 ticks.
        checkBothWays(empty, "player.moving changes", {10, 864});
    }

    void aTotalFiresWhenItCrosses()
    {
        Simulation simulation(m_island);
        std::vector<Tick> expected;
        bool held = true;
        for (Tick tick = 0; tick <= length; ++tick) {
            simulation.runTo(tick);
            const auto awake = std::ranges::count_if(entitiesOf(simulation), [&](EntityId entity) {
                return entity.kind->name == "animal" &&
                       fieldAt(fieldsOf(simulation, entity, tick), "awake") == Value(true);
            });
            if (!std::exchange(held, awake < 45) && held) {
                expected.push_back(tick);
            }
        }
        checkBothWays(m_island, "Fauna.animals_awake < 45", expected);
    }

    void clausesOnOneKindHoldForTheSameEntity()
    {
        RandomStream random{15};
        for (int trial = 0; trial < 3; ++trial) {
            const int frame = 50 + random.below(200);
            const int x = 55 + random.below(10);
            const auto expected =
                bruteForce(m_island, "walker", [&](const Simulation& now, EntityId walker) {
                    const std::vector<Field> fields = fieldsOf(now, walker, now.tick());
                    return *fieldAt(fields, "frame").number() > frame &&
                           *fieldAt(fields, "x").number() < x;
                });
            checkBothWays(m_island, fmt::format("walker.frame > {} and walker.x < {}", frame, x),
                          expected);
        }
    }

    void orFiresAtEitherAndBindsLessTightly()
    {
        Timeline timeline{Revision(m_island)};
        const auto hits = [&](const std::string& text) {
            return hitsBetween(timeline, text, 0, length);
        };
        std::vector<Tick> either;
        std::ranges::set_union(hits("turn_around"), hits("walker_sent"),
                               std::back_inserter(either));
        QVERIFY(either.size() > hits("turn_around").size());
        QCOMPARE(hits("turn_around or walker_sent"), either);
        QCOMPARE(hits("turn_around||walker_sent"), either);
        QCOMPARE(hits("turn_around OR walker_sent AND city.houses < 0"), hits("turn_around"));
        QVERIFY(hits("(turn_around or walker_sent) and city.houses < 0").empty());
        QCOMPARE(hits("(turn_around or walker_sent) && city.houses > 0"), either);
    }

    void anEventIsAboutTheEntityThatTheOtherClausesName()
    {
        Timeline timeline{Revision(m_island)};
        // Some walker is always past its first frame, but never the one that has just come out.
        QVERIFY(!hitsBetween(timeline, "walker_sent and walker.frame <= 1", 0, length).empty());
        QVERIFY(hitsBetween(timeline, "walker_sent and walker.frame > 1", 0, length).empty());
    }

    void aConditionThatMultipliesOutIsRefused() const
    {
        std::string text = "grounding";
        for (int i = 0; i < 40; ++i) {
            text += " and (finish or gate)";
        }
        ROAM_CONTAINS(failureOf(parseCondition(text, m_island.scene)), "at most 64 clauses");
        ROAM_CONTAINS(failureOf(parseCondition(std::string(100'000, '('), m_island.scene)),
                      "too many brackets");
    }

    void aBackwardSearchStopsAtItsLimit()
    {
        Timeline timeline{Revision(m_island)};
        const std::vector<Tick> all = hitsBetween(timeline, "turn_around", 0, length);
        QVERIFY(all.size() >= 3);
        QCOMPARE(hitsBetween(timeline, "turn_around", all[2], all[1]), std::vector{all[1]});
        QVERIFY(hitsBetween(timeline, "turn_around", all[2], all[1] + 1).empty());
        QCOMPARE(timeline.tick(), all[1] + 1);
    }

    void aMalformedConditionNamesThePlace_data()
    {
        QTest::addColumn<QString>("place");
        QTest::addColumn<QString>("cause");
        QTest::newRow("walker.frme > 3") << "column 8" << "did you mean \"frame\"? (known: ";
        QTest::newRow("walker.xyz > 3") << "column 8" << "subdivision";
        QTest::newRow("walkr.frame > 3") << "column 1" << "unknown entity \"walkr\"";
        QTest::newRow("turnaround") << "column 1" << "did you mean \"turn_around\"";
        QTest::newRow("walker.frame 3") << "column 14" << "expected <, <=";
        QTest::newRow("walker.frame > ten") << "column 16" << "expected a number";
        QTest::newRow("walker.frame > nan") << "column 16" << "expected a number";
        QTest::newRow("walker.frame > 1,5") << "column 17" << R"(expected "and", "or" or the end)";
        QTest::newRow("turn_around and") << "column 16" << "expected an event";
        QTest::newRow("(turn_around or grounding") << "column 26" << "closing bracket";
        QTest::newRow("fauna.animal_awake > 1") << "column 7" << "did you mean \"animals_awake\"";
        QTest::newRow("fauna.animals_awake") << "column 20" << "expected <, <=";
        QTest::newRow("walker > 3") << "column 8" << "frame";
        QTest::newRow("walker:1,2,3,4.frame > 3") << "column 13" << "has 3 numbers";
        QTest::newRow("player enters 1,2") << "column 18" << "expected a number";
        QTest::newRow("turn_around of boot") << "column 16" << "did you mean \"boat\"";
    }
    void aMalformedConditionNamesThePlace() const
    {
        QFETCH(const QString, place);
        QFETCH(const QString, cause);
        const QString message = failureOf(parseCondition(QTest::currentDataTag(), m_island.scene));
        ROAM_CONTAINS(message, place + ": ");
        ROAM_CONTAINS(message, cause);
    }

    void aNameMayBeBothAnEventAndAnEntity() const
    {
        const auto isEvent = [&](const char* text) {
            return std::holds_alternative<Clause::Happens>(
                must(parseCondition(text, m_island.scene)).clauses().front().test);
        };
        QVERIFY(isEvent("gate") && isEvent("gate of boat:1"));
        QVERIFY(!isEvent("gate:1 enters 0,0 5,5"));
    }

    void anAreaOnAChartMayCross180Degrees()
    {
        const Scene chart = must(newChart()).scene;
        const Condition condition = must(parseCondition("boat enters -10,179 -12,-179", chart));
        const Box area = std::get<Clause::Enters>(condition.clauses().front().test).area;
        ROAM_NEAR(area.width(), 2, 1e-9);
        QCOMPARE(areaText(area, chart.frame), "-10,179 -12,-179");
    }
};

ROAM_TEST(TestBreakpoints)
#include "test_breakpoints.moc"
