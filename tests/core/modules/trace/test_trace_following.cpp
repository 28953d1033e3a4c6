#include "core/engine/history/timeline.h"
#include "tests/core/modules/trace/random_walk.h"

using namespace roam;
using namespace roam::test;

namespace {

std::vector<Event> eventsOf(const Timeline& timeline)
{
    const EventLog& log = timeline.recording().events();
    std::vector<Event> events;
    for (std::size_t number = log.first(); number < log.end(); ++number) {
        events.push_back(log.at(number));
    }
    return events;
}

} // namespace

class TestTraceFollowing : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    void append(const QByteArray& bytes) const
    {
        QFile file(asQString(m_scratch.path("live")));
        QVERIFY(file.open(QIODevice::Append));
        file.write(bytes);
    }

    static Revision readOn(const Revision& revision)
    {
        const std::shared_ptr<const RecordedPlay> next = must(revision.play()->readOn());
        return next ? revision.withPlay(next) : revision;
    }

    /// The last instant is taken once the file has been quiet for a moment.
    static Revision readUpTo(Revision revision, Tick tick)
    {
        if (!QTest::qWaitFor(
                [&] { return (revision = readOn(revision)).play()->settledTick() == tick; })) {
            abortTest("The trace never reached its end");
        }
        return revision;
    }

private Q_SLOTS:
    void aTraceThatIsFollowedEqualsOneThatIsOpened()
    {
        for (std::uint64_t seed = 1; seed <= 4; ++seed) {
            RandomStream random{seed};
            const RandomWalk walk(seed);
            qsizetype written = walk.bytes.indexOf('\n') + 1 + random.below(2) * qsizetype{900};
            const std::string file = m_scratch.write("live", walk.bytes.first(written));
            Timeline live{Revision(must(withTrace(RandomWalk::map(), file)))};
            while (written < walk.bytes.size()) {
                const QByteArray piece = walk.bytes.mid(written, random.between(1, 9000));
                append(piece);
                written += piece.size();
                const Tick shown = live.tick();
                live.setRevision(readOn(live.revision()));
                // The user follows, rewinds, or runs on past the end.
                const Tick end = live.revision().play()->lastTick();
                live.seek(std::array{end, random.below(1 + static_cast<int>(end)) + Tick(),
                                     end + 50, shown}[random.below(4)]);
            }
            const Tick end = walk.frames.back().tick;
            live.setRevision(readUpTo(live.revision(), end));

            Timeline opened{Revision(must(withTrace(RandomWalk::map(), file)))};
            for (const Tick tick : {end + 50, end, Tick{301}, Tick{77}, Tick{0}}) {
                live.seek(tick);
                opened.seek(tick);
                QCOMPARE(live.now().hash(), opened.now().hash());
            }
            QVERIFY(eventsOf(live) == eventsOf(opened));
        }
    }

    void growthKeepsTheHistory()
    {
        const QByteArray bytes =
            traceOf({"{`t`: 0, `id`: `a`, `x`: 1, `y`: 1}", "{`t`: 5, `id`: `a`, `x`: 2}"});
        const Revision before(must(openScenario(m_scratch.write("live", bytes))));
        append(QByteArray("{'t': 7, 'id': 'a', 'x': 3").replace('\'', '"'));
        QVERIFY(readOn(before).firstChange(before) >= 300);
        append("}\n");
        const Revision after = readUpTo(before, 420);
        QCOMPARE(after.firstChange(before), 420);
        QCOMPARE(after.firstEdit(before), never);
        QVERIFY(after.hasSameDesign(before));

        append("{\"t\": 8, \"id\": \"a\", \"x\": -500, \"hp\": 1}\n");
        const Scene far = readUpTo(after, 480).scene();
        QVERIFY(far.world.bounds().box().contains(far.replay->play->actorsAt(480).at(0).at +
                                                  far.replay->origin));
        QVERIFY(parseCondition("entity.hp < 3", far));
    }

    void aShorterOrAnotherFileIsANewRun()
    {
        const auto playTo = [](const QByteArray& seconds, const QByteArray& more) {
            return traceOf({"{`t`: 0, `id`: `a`, `x`: 1, `y`: 1" + more + '}',
                            "{`t`: " + seconds + ", `id`: `a`, `x`: 2}"});
        };
        const Revision first(must(openScenario(m_scratch.write("live", playTo("50", "")))));
        m_scratch.write("live", {});
        QVERIFY(readOn(first).play() == first.play()); // It has no header yet.
        m_scratch.write("live", playTo("1", ""));
        const Revision second = readUpTo(first, 60);
        QVERIFY(!second.play()->isSameRun(*first.play()));
        QCOMPARE(second.firstChange(first), 0);
        m_scratch.write("live", playTo("2", ", `longer`: true"));
        QVERIFY(!readUpTo(second, 120).play()->isSameRun(*second.play()));
    }

    void aLimitEndsTheFollowingUntilTheNextRun()
    {
        const QByteArray bytes = traceOf({"{`t`: 1, `id`: `a`, `x`: 1, `y`: 1}"});
        const Revision revision(must(openScenario(m_scratch.write("live", bytes))));
        append(QByteArray(2 << 20, 'x'));
        ROAM_CONTAINS(failureOf(revision.play()->readOn()), "line 3: a line of a trace is at most");
        m_scratch.write("live", bytes);
        QCOMPARE(readUpTo(readOn(revision), 60).play()->actorsAt(60).size(), 1U);
    }
};

ROAM_TEST(TestTraceFollowing)
#include "test_trace_following.moc"
