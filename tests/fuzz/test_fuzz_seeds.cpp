#include "tests/fuzz/targets.h"
#include "tests/support/test.h"

using namespace roam;

/// A seed that is refused would leave the fuzzer outside the parser's door.
class TestFuzzSeeds : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everySeedIsAccepted_data()
    {
        QTest::addColumn<int>("index");
        for (int index = 0; const fuzz::Target& target : fuzz::allTargets()) {
            QTest::newRow(std::string(target.name).c_str()) << index++;
        }
    }
    void everySeedIsAccepted()
    {
        QFETCH(int, index);
        const fuzz::Target target = fuzz::allTargets()[index];
        const fuzz::Seeds seeds = target.seeds();
        QVERIFY(!seeds.empty());
        for (const std::string& seed : seeds) {
            QVERIFY2(target.run(seed), seed.c_str());
        }
    }
};

ROAM_TEST(TestFuzzSeeds)
#include "test_fuzz_seeds.moc"
