#include "core/document/document.h"
#include "core/document/open.h"
#include "core/engine/simulation.h"
#include "core/io/json.h"
#include "tests/support/built_in.h"
#include "tests/support/random_edits.h"
#include "tests/support/test.h"

using namespace roam;
using namespace roam::test;

class TestLiveEdits : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// Systems defer part of the work of an edit until their state is read.
    void lookingInBetweenChangesNothing()
    {
        for (const std::string example : {"polis", "island"}) {
            for (std::uint64_t seed = 0; seed < 6; ++seed) {
                RandomStream random{seed};
                Scenario scenario = must(openScenario("example:" + example));
                Scene edited = scenario.scene;
                for (int edit = 0; edit < 30; ++edit) {
                    edited.tick += random.below(4) == 0 ? random.below(200) : random.below(2);
                    const Command command = randomEdit(edited, random);
                    command.applyTo(edited);
                    scenario.addInput(edited.tick, command);
                }
                const Tick end = edited.tick + 300;
                Simulation inOneGo(scenario);
                inOneGo.runTo(end);
                Simulation watched(scenario);
                for (Tick tick = 1; tick <= end; ++tick) {
                    watched.runTo(tick);
                }
                QCOMPARE(watched.hash(), inOneGo.hash());
            }
        }
    }

    void aLogKeepsItsOrderAndLeavesItsCopies()
    {
        const Scene scene = must(openScenario("example:polis")).scene;
        RandomStream random{3};
        const Command command = randomEdit(scene, random);
        InputLog log;
        std::vector<Tick> expected;
        for (int i = 0; i < 1000; ++i) {
            const InputLog before = log;
            const Tick tick = random.below(3) == 0 ? random.below(i + 1) : i;
            log.add({tick, command});
            expected.insert(std::ranges::upper_bound(expected, tick), tick);
            QCOMPARE(before.size() + 1, log.size());
        }
        QVERIFY(std::ranges::equal(log.toVector(), expected, {}, &Input::tick));
        QCOMPARE(
            log.countUpTo(500),
            static_cast<std::size_t>(std::ranges::upper_bound(expected, 500) - expected.begin()));
    }

    void tooManyPaintedTilesAreRefusedOnOpening()
    {
        const auto painted = [](int edits) {
            Value document = must(parseJson(R"({"format": "roamscope", "version": 1, "map": "tiles",
                "tiles": {"width": 2048, "height": 2048}})"));
            const Value input = must(parseJson(R"({"tick": 1, "command": "paint_land",
                "with": {"land": 2, "area": [[0, 0, 2048, 2048]]}})"));
            document.set("inputs", Value::List(edits, input));
            return failureOf(scenarioFromValue(document, "/"));
        };
        QCOMPARE(painted(16), "(no error)");
        ROAM_CONTAINS(painted(17), "inputs[16]");
    }
};

ROAM_TEST(TestLiveEdits)
#include "test_live_edits.moc"
