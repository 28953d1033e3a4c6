#include "probe/roamscope_probe.h"
#include "tests/core/modules/trace/played.h"
#include "tests/support/run_cli.h"

#include <QStandardPaths>

using namespace roam;
using namespace roam::test;

/// The C probe runs here, and the Lua probe in LÖVE.
class TestProbes : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    static bool hasLove()
    {
        return !QStandardPaths::findExecutable("love").isEmpty() &&
               !QStandardPaths::findExecutable("xvfb-run").isEmpty();
    }

    /// Makes the calls of tests/data/probe/main.lua.
    QByteArray writtenInC() const
    {
        constexpr std::array<double, 4> rect{1, 2, 3, 4};
        constexpr double value = 1e-7;
        roamscope_probe* probe =
            roamscope_open(m_scratch.path("c.trace").c_str(), 0.5, "level 1.tmx");
        for (int frame = 0; frame < 6; ++frame) {
            roamscope_frame(probe, frame / 60.0);
            roamscope_camera(probe, 0, 0, 10, 10);
            if (frame == 4) {
                roamscope_gone(probe, "w1");
                roamscope_event(probe, "howl", "w1", rect.data(), &value, "loud");
                roamscope_metric(probe, "ms", std::numeric_limits<double>::infinity());
            }
            roamscope_entity(probe, "w1", "wolf", frame < 2 ? 1.25 : 3, 0.5, frame > 0 ? 1 : 0);
            roamscope_number(probe, "w1", "hp", frame < 3 ? 12 : std::nan(""));
            roamscope_flag(probe, "w1", "angry", 1);
            roamscope_text(probe, "w1", "says", "\"é\\\n\xe9");
        }
        return roamscope_close(probe) == 1 ? m_scratch.read("c.trace") : QByteArray();
    }

    Outcome playMeadow(const std::string& wakeRadius) const
    {
        const std::string meadow = ROAMSCOPE_SOURCE_DIR "/probe/meadow";
        const std::string play = m_scratch.path("meadow.trace");
        const Outcome game = runProgram(
            "/usr/bin/env", {"xvfb-run", "-a", "love", meadow, "--autoplay", "10", "--speed", "100",
                             "--wake-radius", wakeRadius, "--trace", play});
        if (game.status != 0) {
            abortTest(game.out + game.err);
        }
        return runCli({"run", play, "--for", "10s", "--break", "pop_in", "--json"});
    }

private Q_SLOTS:
    void whatIsReportedIsReadBack()
    {
        const Played play(writtenInC());
        QCOMPARE(play.warnings.size(), 1);
        ROAM_CONTAINS(play.warnings.first(), "level 1.tmx: there is no such file");
        QCOMPARE(play.field("wolf:1", "x", 1), Value(1.25));
        QCOMPARE(play.field("wolf:1", "x", 2), Value(3.0));
        QCOMPARE(play.field("wolf:1", "hp", 2), Value(12.0));
        QCOMPARE(play.field("wolf:1", "hp", 3), Value());
        QCOMPARE(play.field("wolf:1", "angry", 4), Value());
        QCOMPARE(play.field("wolf:1", "angry", 5), Value(true));
        QCOMPARE(play.field("wolf:1", "says", 0), Value("\"é\\\né"));
        QCOMPARE(play.events(),
                 QStringList({"1 wolf:1 pops in on screen", "4 wolf:1 pops out on screen",
                              "4 wolf:1 howl: loud (value: 0)", "5 wolf:1 pops in on screen"}));
    }

    void onlyChangesAreWrittenAndOnceAFrame()
    {
        roamscope_probe* probe = roamscope_open(m_scratch.path("still.trace").c_str(), 1, nullptr);
        for (int frame = 0; frame < 3; ++frame) {
            roamscope_frame(probe, frame);
            for (int i = 0; i < 1000; ++i) {
                const std::string id = std::to_string(i);
                roamscope_entity(probe, id.c_str(), "ant", i, 0, 1);
                roamscope_text(probe, id.c_str(), "state", "idle");
            }
            const QByteArray written = m_scratch.read("still.trace");
            QVERIFY(written.endsWith('\n'));
            QCOMPARE(written.count('\n'), frame == 0 ? 1 : 2001);
        }
        QCOMPARE(roamscope_close(probe), 1);
    }

    void aProbeThatCannotWriteDoesNothing()
    {
        roamscope_probe* probe = roamscope_open(m_scratch.path("no/folder").c_str(), 1, nullptr);
        QVERIFY(probe == nullptr);
        roamscope_frame(probe, 1);
        roamscope_entity(probe, "a", "ant", 0, 0, 1);
        roamscope_number(probe, "a", "hp", 1);
        QCOMPARE(roamscope_close(probe), 0);
    }

    void luaWritesTheSameBytes()
    {
        if (!hasLove()) {
            QSKIP("love or xvfb-run is not installed");
        }
        const Outcome game =
            runProgram("/usr/bin/env", {"love", dataFile("probe"), m_scratch.path("lua.trace")});
        QVERIFY2(game.status == 0, qPrintable(game.out + game.err));
        QCOMPARE(m_scratch.read("lua.trace"), writtenInC());
    }

    void theGamesBugIsCaught()
    {
        if (!hasLove()) {
            QSKIP("love or xvfb-run is not installed");
        }
        // The wolf is 298.5 pixels ahead of a player who makes 1.5 a frame. It wakes at under 200,
        // and the screen reaches 240.
        const Outcome buggy = playMeadow("200");
        QCOMPARE(buggy.status, 1);
        QCOMPARE(buggy.json()["tick"], Value(66));
        QCOMPARE(buggy.json()["stopped_entity"], Value("wolf:1"));

        // The corners of the screen are 275.4 from the player.
        const Outcome mended = playMeadow("280");
        QCOMPARE(mended.err, "");
        QCOMPARE(mended.status, 0);
    }
};

ROAM_TEST(TestProbes)
#include "test_probes.moc"
