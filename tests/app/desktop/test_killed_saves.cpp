#include "core/base/random.h"
#include "core/document/open.h"
#include "core/engine/new_map.h"
#include "core/engine/simulation.h"
#include "core/registry/built_in_registry.h"
#include "tests/app/desktop/driver.h"
#include "tests/support/running_program.h"

#include <QElapsedTimer>

#include <thread>

using namespace roam;
using namespace roam::test;

/// Kills the real programs while they save. ROAMSCOPE_KILLS says how many times for each container.
class TestKilledSaves : public QObject {
    Q_OBJECT

    static constexpr const char* fileVariable = "ROAMSCOPE_TEST_KILLED_FILE";
    static constexpr TileRect paved{44, 44, 40, 40};

    Scratch m_scratch;
    RandomStream m_random{1};

    static int kills() { return std::max(2, qEnvironmentVariableIntValue("ROAMSCOPE_KILLS")); }

    static void addContainers()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("roam") << "killed.roam";
        QTest::newRow("roamdb") << "killed.roamdb";
    }

    static int roadsIn(const std::string& path)
    {
        const Scenario saved = must(openScenario(path));
        int roads = 0;
        for (const Tile tile : paved) {
            roads += saved.scene.world.building.at(tile).id == structure::road ? 1 : 0;
        }
        return roads;
    }

    void sleepUpTo(qint64 nanoseconds)
    {
        std::this_thread::sleep_for(
            std::chrono::nanoseconds(nanoseconds * m_random.below(1000) / 1000));
    }

private Q_SLOTS:
    /// The program that theWindowLosesNoSave() kills. Each line is a number of roads and a time.
    void paveAndSaveForEver()
    {
        const QString path = qEnvironmentVariable(fileVariable);
        if (path.isEmpty()) {
            QSKIP("theWindowLosesNoSave() runs this");
        }
        Driver user(path, desktop::Workspace::Design);
        QElapsedTimer timer;
        for (int roads = roadsIn(path.toStdString()); roads < paved.area(); ++roads) {
            user.build("road", paved.corner() + Tile{roads % paved.width, roads / paved.width});
            QTextStream(stderr) << "saving " << roads + 1 << '\n';
            timer.start();
            user.press(Qt::CTRL | Qt::Key_S);
            QTextStream(stderr) << "saved " << roads + 1 << " in " << timer.nsecsElapsed() << '\n';
        }
    }

    void theWindowLosesNoSave_data() { addContainers(); }
    void theWindowLosesNoSave()
    {
        QFETCH(QString, name);
        const std::string path = m_scratch.path(name);
        must(saveScenario(must(newTileWorld(builtInRegistry(), 128, 128, {"city"})), path));
        qputenv(fileVariable, path.c_str());
        const auto restore = qScopeGuard([] { qunsetenv(fileVariable); });
        const QRegularExpression saved(R"(saved (\d+) in (\d+)\n(saving \d+\n)?$)");
        for (int kill = 0; kill < kills(); ++kill) {
            std::optional<RunningProgram> window(
                std::in_place, "test_desktop",
                std::vector<std::string>{"TestKilledSaves", "paveAndSaveForEver"});
            QRegularExpressionMatch last;
            while (!last.hasCaptured(3)) {
                QVERIFY2(!window->hasEnded(), qPrintable(window->out()));
                std::this_thread::sleep_for(std::chrono::microseconds(200));
                last = saved.match(window->err());
            }
            sleepUpTo(last.captured(2).toLongLong());
            window.reset();
            QVERIFY(roadsIn(path) >= last.captured(1).toInt());
        }
    }

    void theCommandLineLeavesTheOldMapOrTheNew_data() { addContainers(); }
    void theCommandLineLeavesTheOldMapOrTheNew()
    {
        QFETCH(QString, name);
        const std::string path = m_scratch.path("converted-" + name);
        const auto hashOf = [](const std::string& file) {
            return Simulation(must(openScenario(file))).hash();
        };
        const std::array<std::string, 2> sources{"example:polis", "example:roman-town"};
        const std::array hashes{hashOf(sources[0]), hashOf(sources[1])};
        QElapsedTimer timer;
        timer.start();
        QCOMPARE(RunningProgram("roamscope-cli", {"convert", sources[0], path}).wait(), 0);
        const qint64 whole = timer.nsecsElapsed();
        for (int kill = 0; kill < kills(); ++kill) {
            const std::string& other = sources[hashOf(path) == hashes[0] ? 1 : 0];
            {
                const RunningProgram convert("roamscope-cli", {"convert", other, path});
                std::this_thread::sleep_for(std::chrono::nanoseconds(whole / 2)); // It reads first.
                sleepUpTo(whole / 2);
            }
            QCOMPARE(std::ranges::count(hashes, hashOf(path)), 1);
        }
    }
};

ROAM_TEST(TestKilledSaves)
#include "test_killed_saves.moc"
