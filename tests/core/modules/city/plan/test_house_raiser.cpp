#include "core/document/open.h"
#include "core/modules/city/advisor/district.h"
#include "core/modules/city/model/commands.h"
#include "tests/core/modules/city/plan/plan_fixtures.h"
#include "tests/support/built_in.h"

using namespace roam;
using namespace roam::city;
using namespace roam::test;
using namespace roam::zeus;

class TestHouseRaiser : public QObject {
    Q_OBJECT

    static Suggestion adviceFor(const Scene& scene, const std::optional<TileRect>& area = {})
    {
        return raiseDistrict(scene, {.area = area}, {2}).value().suggestions.at(0);
    }

    static Scene builtByHand(Scene scene, const Suggestion& advice)
    {
        for (const Command& command : advice.plan.commands()) {
            edit(scene, command);
        }
        return scene;
    }

    static std::ptrdiff_t added(const Suggestion& advice, const std::string& type)
    {
        return std::ranges::count(advice.plan.buildings, type, &Building::type);
    }

    static int housesAt(const Scene& scene, Level level)
    {
        return measuredPlan(scene).totalsOf(std::nullopt).levels[indexOf(level)];
    }

    static Scene referenceBlock()
    {
        Scene scene = sceneIn("zeus/block_17x26.roam");
        choose(scene, "supplied", true);
        return scene;
    }

private Q_SLOTS:
    void gardensRaiseStuckHousesAndEachHasItsReason()
    {
        const Scene scene = without(referenceBlock(), {"gazebo", "fish_pond", "flower_garden"});
        const Suggestion advice = adviceFor(scene);
        const Scene raised = builtByHand(scene, advice);
        QVERIFY(housesAt(scene, Level::Townhouse) < 20);
        QVERIFY(housesAt(raised, Level::Townhouse) >= 38);
        QVERIFY(advice.reasons.size() >= advice.plan.buildings.size());
        QCOMPARE(added(advice, "house"), 0);
    }

    void aSoundCityNeedsNothing()
    {
        const Suggestion advice = adviceFor(must(openScenario("example:island")).scene);
        QVERIFY(advice.plan.isEmpty());
        QVERIFY(advice.obstacles.empty());
    }

    void venuesGetTheirSchools()
    {
        const Scene scene = sceneIn("cases/layouts/no-schools-advisor.roam");
        const Suggestion advice = adviceFor(scene);
        QVERIFY(added(advice, "college") + added(advice, "drama_school") > 0);
        QCOMPARE(problemLines(builtByHand(scene, advice)).filter("no_school"), QStringList());
    }

    void aVenueThatRunsOutOfShowsIsNamedAndMended()
    {
        Scene scene = must(openScenario("example:polis")).scene;
        edit(scene, Demolish{{{28, 94, 8, 4}, {28, 99, 8, 4}}});
        ROAM_CONTAINS(problemLines(scene).join('\n'),
                      "few_trainees: The theatre at 50, 70 runs out of shows");
        QVERIFY(added(adviceFor(scene, TileRect{39, 45, 26, 30}), "drama_school") > 0);
    }

    void noVenueIsAddedWithoutItsSchool()
    {
        const Scene scene = must(openScenario("example:linear-city")).scene;
        const Suggestion advice = adviceFor(scene);
        QVERIFY(added(advice, "maintenance_office") > 0);
        QCOMPARE(problemLines(builtByHand(scene, advice)).filter("no_school"), QStringList());
    }

    void eliteHousesGetNoWaterAndNoSecondStadium()
    {
        Scene scene = sceneIn("cases/layouts/elite-block.txt");
        choose(scene, "supplied", true);
        const Suggestion advice = adviceFor(scene);
        QCOMPARE(added(advice, "stadium") + added(advice, "fountain"), 0);
    }
};

ROAM_TEST(TestHouseRaiser)
#include "test_house_raiser.moc"
