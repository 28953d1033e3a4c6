#include "core/document/open.h"
#include "core/engine/simulation.h"
#include "tests/support/built_in.h"
#include "tests/support/test.h"

using namespace roam;
using namespace roam::test;

/// The state hash of every example at two ticks. A change that only reorganises the code must leave
/// these values alone; one that corrects a rule replaces them, and says so in the changelog.
class TestPinnedHashes : public QObject {
    Q_OBJECT

    struct Pin {
        const char* example;
        const char* after40Seconds;
        const char* after10Minutes;
    };

    static constexpr std::array<Pin, 10> pins{{
        {"brest-race", "bf1d33bb0e942a5a", "d9e0f38fd0731e12"},
        {"island", "d597876dec5effcb", "ffa19325db2a04d9"},
        {"linear-city", "f05317f392e92250", "d7771900b9c8c68d"},
        {"meadow", "ab17e1bd194c98bc", "6b68a497358aa81a"},
        {"ocean-race", "8899896492d70dbb", "13e2893782b3863a"},
        {"open-world", "eab17f9dd155df63", "9e1557cc676029a7"},
        {"polis", "96e384bb57b1385f", "7303e39f5cdc0ab8"},
        {"roman-town", "d9faf4ddf5906442", "39812ee5b1bb3947"},
        {"round-the-cape", "1b46b7b842cd6640", "05b170d59d0ce746"},
        {"speed-lab", "f850dd064d8aa4ca", "e300d4bc796dbaae"},
    }};

private Q_SLOTS:
    void everyExampleIsPinned()
    {
        QVERIFY(std::ranges::equal(exampleNames(), pins, {}, {},
                                   [](const Pin& pin) { return std::string(pin.example); }));
    }

    void examplesReachTheirPins_data()
    {
        QTest::addColumn<QString>("after40Seconds");
        QTest::addColumn<QString>("after10Minutes");
        for (const Pin& pin : pins) {
            QTest::newRow(pin.example) << pin.after40Seconds << pin.after10Minutes;
        }
    }

    void examplesReachTheirPins()
    {
        Simulation simulation(
            must(openScenario(std::string("example:") + QTest::currentDataTag())));
        const auto hashAt = [&](Tick seconds) {
            simulation.runTo(seconds * ticksPerSecond);
            return QStringLiteral("%1").arg(simulation.hash(), 16, 16, QChar('0'));
        };
        QTEST(hashAt(40), "after40Seconds");
        QTEST(hashAt(600), "after10Minutes");
    }
};

ROAM_TEST(TestPinnedHashes)
#include "test_pinned_hashes.moc"
