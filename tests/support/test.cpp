#include "tests/support/test.h"

#include <map>

namespace roam::test {
namespace {

std::map<QString, Factory>& registry()
{
    static std::map<QString, Factory> factories;
    return factories;
}

struct TestAborted : std::runtime_error {
    TestAborted(const QString& why, const std::source_location& place)
        : std::runtime_error(why.toStdString()), where(place)
    {
    }

    std::source_location where;
};

} // namespace

void abortTest(const QString& why, const std::source_location& where)
{
    throw TestAborted(why, where);
}

void runAbortable(const std::function<void()>& testFunction)
{
    try {
        testFunction();
    } catch (const TestAborted& aborted) {
        QTest::qFail(aborted.what(), aborted.where.file_name(),
                     static_cast<int>(aborted.where.line()));
    }
}

bool registerTest(const char* name, Factory make)
{
    return registry().emplace(QString::fromLatin1(name), std::move(make)).second;
}

int runTests(QStringList arguments)
{
    const bool named = arguments.size() > 1 && registry().contains(arguments[1]);
    const QString only = named ? arguments.takeAt(1) : QString();
    // Qt 6.4's crash handler can loop for ever after a crash, in place of ending the program.
    arguments.insert(1, "-nocrashhandler");
    int failures = 0;
    for (const auto& [name, make] : registry()) {
        if (!named || name == only) {
            failures += QTest::qExec(make().get(), arguments);
        }
    }
    return failures == 0 ? 0 : 1;
}

} // namespace roam::test
