#include "core/document/open.h"
#include "core/engine/entities.h"
#include "core/engine/history/difference.h"
#include "core/engine/modules.h"
#include "core/sim/player_commands.h"
#include "core/sim/terrain.h"
#include "tests/support/built_in.h"
#include "tests/support/random_edits.h"
#include "tests/support/test.h"

using namespace roam;
using namespace roam::test;

namespace {

std::vector<Event> eventsOf(const EventLog& log)
{
    std::vector<Event> events;
    for (std::size_t number = log.first(); number < log.end(); ++number) {
        events.push_back(log.at(number));
    }
    return events;
}

/// Simulates a user. Each action is one thing that the window lets them do.
class User {
public:
    User(const Scenario& scenario, std::uint64_t seed)
        : m_revisions{Revision(scenario)},
          m_timeline(m_revisions.front()),
          m_length(static_cast<int>(usefulLength(scenario))),
          m_random{seed}
    {
    }

    const Timeline& timeline() const { return m_timeline; }

    void act()
    {
        Tick cursor = m_timeline.tick();
        const Revision revision = m_revisions[m_present];
        switch (m_random.below(8)) {
        case 0: cursor += m_random.below(m_length / 10); break;
        case 1: cursor = m_random.below(m_length); break;
        case 2: commit(*revision.withDesignEdit(randomEdit(revision.scene(), m_random))); break;
        case 3:
        case 4:
            commit(revision.withLiveEdit(cursor, randomEdit(m_timeline.now().scene(), m_random)));
            break;
        case 5: m_present -= std::min<std::size_t>(m_present, m_random.between(1, 2)); break;
        case 6: m_present = std::min(m_present + 1, m_revisions.size() - 1); break;
        default: m_timeline.setBudget(m_random.below(3) * std::size_t{400'000});
        }
        m_timeline.setRevision(m_revisions[m_present]);
        if (m_random.below(4) == 0) {
            m_timeline.seek(m_length, [] { return false; }); // A seek that is cancelled at once.
        }
        m_timeline.seek(cursor);
    }

private:
    void commit(const Revision& revision)
    {
        m_revisions.resize(++m_present);
        m_revisions.push_back(revision);
    }

    std::vector<Revision> m_revisions;
    std::size_t m_present = 0;
    Timeline m_timeline;
    int m_length;
    RandomStream m_random;
};

} // namespace

class TestTimeline : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anyMixOfActsEndsAsAStraightRun_data()
    {
        QTest::addColumn<QString>("example");
        QTest::addColumn<int>("seed");
        for (const std::string& example : exampleNames()) {
            for (const int seed : {1, 2, 3}) {
                QTest::addRow("%s %d", example.c_str(), seed) << asQString(example) << seed;
            }
        }
    }
    void anyMixOfActsEndsAsAStraightRun()
    {
        QFETCH(const QString, example);
        QFETCH(const int, seed);
        User user(openForRandomEdits(example.toStdString()), seed);
        for (int i = 1; i <= 60; ++i) {
            user.act();
            if (i % 10 != 0) {
                continue;
            }
            const Timeline& timeline = user.timeline();
            const Scenario scenario = timeline.revision().scenario();
            Recorder reports;
            Simulation straight(scenario, modulesOf(scenario.scene), reports);
            straight.runTo(timeline.tick(), reports);
            QCOMPARE(timeline.now().hash(), straight.hash());
            straight.runTo(timeline.horizon(), reports);
            QVERIFY(eventsOf(timeline.recording().events()) == reports.events);
        }
    }

    void historyKeepsToItsBudget()
    {
        constexpr std::size_t budget = 300'000;
        Timeline timeline(Revision(must(openScenario("example:island"))), budget);
        timeline.seek(20'000);
        QVERIFY(timeline.historyBytes() - timeline.recording().bytes() <= budget);
        QVERIFY(timeline.historyBytes() - timeline.recording().bytes() > budget / 2);
    }

    void aLiveEditInThePastKeepsLaterInputsAndSkipsWhatNoLongerFits()
    {
        Revision revision(must(newTileWorld(16, 16, {"city"})));
        revision = revision.withLiveEdit(100, TeleportPlayer{{3, 3}});
        revision = revision.withLiveEdit(200, TeleportPlayer{{9, 9}});
        Timeline timeline(revision);
        timeline.seek(300);
        QVERIFY((timeline.now().scene().player->positionAt(300).tile() == Tile{9, 9}));

        timeline.setRevision(revision.withLiveEdit(150, PaintLand{Land::Water, {{9, 9, 1, 1}}}));
        QVERIFY(timeline.tick() < 150);
        timeline.seek(300);
        QCOMPARE(timeline.revision().inputs().size(), 3U);
        QVERIFY((timeline.now().scene().player->positionAt(300).tile() == Tile{3, 3}));
        QCOMPARE(timeline.recording().skippedInputs(), std::vector<std::size_t>{2});

        timeline.setRevision(revision);
        timeline.seek(300);
        QVERIFY(timeline.recording().skippedInputs().empty());
    }

    void aProbeIsRecordedFromTheStart()
    {
        const Scenario scenario = must(openScenario("example:island"));
        Timeline timeline{Revision(scenario)};
        timeline.seek(400);
        timeline.setProbes({{playerId, "x"}});
        timeline.seek(400);
        const auto& readings = timeline.recording().series("player.x")->readings();
        QCOMPARE(readings.front().tick, 0);
        QCOMPARE(readings.back().tick, 400);
        for (const auto& [tick, value] : readings) {
            QCOMPARE(value, scenario.scene.player->positionAt(tick).point().x);
        }
    }

    void twoRunsPartWhereTheirInputsDo()
    {
        const Scenario first = must(openScenario("example:island"));
        QVERIFY(!nextDifference(Simulation(first), Simulation(first), 300));

        Scenario second = first;
        second.addInput(123, WalkPlayer());
        const auto difference = nextDifference(Simulation(first), Simulation(second), 300);
        QVERIFY(difference);
        QCOMPARE(difference->tick, 123);
        QVERIFY(difference->entity == playerId);
        QCOMPARE(difference->field, "speed_mps");
        QCOMPARE(difference->second.number(), 0.0);
    }
};

ROAM_TEST(TestTimeline)
#include "test_timeline.moc"
