#include "core/document/open.h"
#include "core/modules/city/formats/stamps.h"
#include "core/modules/city/model/commands.h"
#include "tests/core/modules/city/plan/plan_fixtures.h"
#include "tests/support/built_in.h"

using namespace roam;
using namespace roam::city;
using namespace roam::test;
using namespace roam::zeus;

class TestShippedCities : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void polisFeedsItself()
    {
        const Scene polis = must(openScenario("example:polis")).scene;
        QVERIFY(!polis.design<Design>().isSupplied());
        QCOMPARE(problemLines(polis), QStringList());
        const ZeusPlan plan = measuredPlan(polis);
        QVERIFY(plan.houses().size() > 250);
        for (const PlannedHouse& house : plan.houses()) {
            QCOMPARE(house.reached, LevelRules::topOf(house.state.isElite));
        }
    }

    void theIslandHasNoProblem()
    {
        QCOMPARE(problemLines(must(openScenario("example:island")).scene), QStringList());
    }

    void blocksKeepTheirPromiseHoweverTheyLie()
    {
        const StampLibrary library = must(readStamps(builtInRegistry(), ":/stamps"));
        QVERIFY(library.stamps.size() >= 12);
        for (const Stamp& stamp : library.stamps) {
            const QString promised = asQString(stamp.tip).section(' ', 1, 1).chopped(1);
            for (int pose = 0; pose < 8; ++pose) {
                Scene scene = blankCity(48, 48);
                choose(scene, "supplied", true);
                edit(scene, PasteLayout{{5, 5},
                                        transformed(stamp.layout, pose / 2, pose % 2 == 1, false)});
                const ZeusPlan plan = measuredPlan(scene);
                const auto kept = std::ranges::count_if(plan.houses(), [&](const auto& house) {
                    return asQString(nameOf(house.reached)) == promised;
                });
                QVERIFY2(kept == std::stol(stamp.tip), stamp.name.c_str());
                for (int index = 0; index < std::ssize(plan.graph().buildings()); ++index) {
                    QVERIFY2(!plan.riskOf(index), stamp.name.c_str());
                }
            }
        }
    }
};

ROAM_TEST(TestShippedCities)
#include "test_shipped_cities.moc"
