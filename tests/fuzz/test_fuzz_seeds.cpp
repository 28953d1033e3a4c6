#include "tests/fuzz/targets.h"
#include "tests/support/test.h"

using namespace roam;

/// Checks that every seed is valid, since the fuzzer would not get far into a parser from a bad
/// one.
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
