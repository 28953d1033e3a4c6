#include "core/base/random.h"
#include "core/document/document.h"
#include "core/document/open.h"
#include "core/io/json.h"
#include "core/modules/city/model/commands.h"
#include "core/modules/fauna/commands.h"
#include "core/modules/sail/race/design.h"
#include "core/sim/player_commands.h"
#include "core/sim/terrain.h"
#include "tests/support/built_in.h"
#include "tests/support/files.h"
#include "tests/support/test.h"

#include <QProcess>

using namespace roam;
using namespace roam::test;

namespace {

using Work = std::function<void(Scenario&)>;

Work edits(const std::vector<Command>& commands)
{
    return [commands](Scenario& scenario) {
        for (const Command& command : commands) {
            const CheckResult checkResult = command.applyTo(scenario.scene);
            QVERIFY2(checkResult, checkResult.reason.english().c_str());
        }
    };
}

Command building(const std::string& type, Tile at)
{
    return city::PlaceBuildings{{{at, type}}};
}

/// A pond, a street, a house and a herd, within 12 tiles of `at`.
Work hamlet(Tile at)
{
    return edits({PaintLand{Land::Water, {{at.x, at.y, 4, 3}}},
                  city::BuildRoad{{{at.x, at.y + 4, 10, 1}}}, building("house", at + Tile{2, 5}),
                  fauna::PlaceHerds{{{at + Tile{8, 8}, "sheep", 3}}}});
}

Scenario emptyWorld()
{
    return must(newTileWorld(128, 128, {"city", "sail", "fauna", "streaming"}));
}

sail::RaceDesign& raceOf(Scenario& scenario)
{
    return scenario.scene.editDesign<sail::RaceDesign>();
}

/// A git repository that holds one document.
class Repository {
public:
    explicit Repository(Scenario base) : m_base(std::move(base))
    {
        git({"init", "--initial-branch=base"});
        must(saveScenario(m_base, path()));
        git({"add", "."});
        git({"commit", "-m", "base"});
    }

    std::string path() const { return m_folder.path("map.roam"); }
    const Scratch& folder() const { return m_folder; }

    QString git(const QStringList& arguments) const
    {
        QProcess process;
        process.setWorkingDirectory(asQString(m_folder.path("")));
        process.setEnvironment({"PATH=" + qEnvironmentVariable("PATH"), "GIT_CONFIG_NOSYSTEM=1"});
        process.start("git",
                      QStringList{"-c", "user.name=test", "-c", "user.email=test"} + arguments);
        if (!process.waitForFinished()) {
            abortTest("git: " + process.errorString());
        }
        return process.readAllStandardOutput();
    }

    void commitOnBranch(const QString& branch, const Work& work) const
    {
        git({"checkout", "-b", branch, "base"});
        Scenario scenario = must(openScenario(path()));
        work(scenario);
        must(saveScenario(scenario, path()));
        git({"commit", "-a", "-m", branch});
    }

    /// What went wrong; empty if the merge holds what one person doing both would have made.
    QString merge(const Work& ours, const Work& theirs) const
    {
        commitOnBranch("theirs", theirs);
        commitOnBranch("ours", ours);
        git({"merge", "--no-edit", "theirs"});
        const Result<Scenario> merged = openScenario(path());
        if (!merged) {
            return failureOf(merged);
        }
        Scenario both = m_base;
        ours(both);
        theirs(both);
        return scenarioToValue(*merged, "/") == scenarioToValue(both, "/") ? "" : "not both edits";
    }

private:
    Scratch m_folder;
    Scenario m_base;
};

} // namespace

class TestMerging : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void bothAddToEmptyLists()
    {
        QCOMPARE(Repository(emptyWorld()).merge(hamlet({10, 10}), hamlet({100, 100})), "");
        // On the same rows of the map.
        QCOMPARE(Repository(emptyWorld()).merge(hamlet({70, 50}), hamlet({40, 50})), "");
    }

    void bothAddAfterTheOnlyBuilding()
    {
        Scenario base = emptyWorld();
        edits({building("fountain", {2, 2})})(base);
        QCOMPARE(Repository(base).merge(edits({building("house", {10, 20})}),
                                        edits({building("house", {100, 120})})),
                 "");
    }

    void oneDemolishesTheLastBuildingAndTheOtherAddsOne()
    {
        Scenario base = emptyWorld();
        edits({building("fountain", {2, 2}), building("house", {2, 40})})(base);
        QCOMPARE(Repository(base).merge(edits({city::Demolish{{{2, 40, 1, 1}}}}),
                                        edits({building("house", {50, 40})})),
                 "");
    }

    void workInAnyTwoPartsOfTheMapMerges()
    {
        RandomStream random{7};
        for (int round = 0; round < 12; ++round) {
            const auto hamletIn = [&](int part) {
                return hamlet({part % 4 * 32 + random.below(20), part / 4 * 32 + random.below(20)});
            };
            const int ours = random.below(16);
            const int theirs = (ours + 1 + random.below(15)) % 16;
            Scenario base = emptyWorld();
            for (int part = 0; part < 16; ++part) {
                if (part != ours && part != theirs && random.below(2) == 0) {
                    hamletIn(part)(base);
                }
            }
            const Work mine = hamletIn(ours);
            QCOMPARE(Repository(base).merge(mine, hamletIn(theirs)), "");
        }
    }

    void neighbouringSectionsAndBoatsMerge()
    {
        const Work ours = [](Scenario& scenario) {
            scenario.addInput(60, TeleportPlayer{{76, 68}});
            raceOf(scenario).rules.laps = 2;
            raceOf(scenario).boats[0].name = "Ours";
            scenario.scene.name = "Our island";
        };
        const Work theirs = [](Scenario& scenario) {
            scenario.breakpoints.push_back({"turn_around"});
            raceOf(scenario).weather.speedKn = 20;
            raceOf(scenario).boats[1].name = "Theirs";
            edits({building("fountain", {78, 76})})(scenario);
        };
        QCOMPARE(Repository(must(openScenario("example:island"))).merge(ours, theirs), "");
    }

    void aConflictOnTheMapIsResolvedByKeepingBothSides()
    {
        const Work ours = hamlet({2, 2});
        const Work theirs = hamlet({16, 16});
        ROAM_CONTAINS(Repository(emptyWorld()).merge(ours, theirs), "merge conflict");

        const Repository keepingBoth(emptyWorld());
        keepingBoth.folder().write(".gitattributes", "*.roam merge=union\n");
        QCOMPARE(keepingBoth.merge(ours, theirs), "");
    }

    void movingABuildingIsOneLineOutAndOneIn()
    {
        const Repository repository(must(openScenario("example:island")));
        repository.commitOnBranch(
            "moved", edits({city::Demolish{{{68, 68, 1, 1}}}, building("college", {78, 76})}));
        QCOMPARE(repository.git({"diff", "--numstat", "base"}), "1\t1\tmap.roam\n");
    }
};

ROAM_TEST(TestMerging)
#include "test_merging.moc"
