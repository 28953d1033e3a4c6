#include "tests/support/test.h"

#include <QApplication>
#include <QTemporaryDir>

int main(int argc, char** argv)
{
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    // Settings and recovery copies go to a folder of this run's own, which the programs that it
    // starts share.
    std::optional<QTemporaryDir> home;
    if (qEnvironmentVariableIsEmpty("ROAMSCOPE_TEST_HOME")) {
        qputenv("ROAMSCOPE_TEST_HOME", QFile::encodeName(home.emplace().path()));
    }
    qputenv("XDG_CONFIG_HOME", qgetenv("ROAMSCOPE_TEST_HOME") + "/config");
    qputenv("XDG_DATA_HOME", qgetenv("ROAMSCOPE_TEST_HOME") + "/data");
    qputenv("LANGUAGE", "en");
    const QApplication application(argc, argv);
    return roam::test::runTests(QCoreApplication::arguments());
}
