#include "tests/support/test.h"

using namespace roam;
using namespace roam::test;

class TestMust : public QObject {
    Q_OBJECT

    QStringList m_reached;

private Q_SLOTS:
    void anErrorFailsTheTestAndLeavesIt()
    {
        m_reached << "before";
        QEXPECT_FAIL("", "This is the failure under test", Continue);
        must(Status(fail(verbatim("no such thing"))));
        m_reached << "after";
    }

    void theNextTestStillRuns() { QCOMPARE(m_reached, QStringList{"before"}); }
};

ROAM_TEST(TestMust)
#include "test_must.moc"
