#include "tests/support/test.h"

#include <map>

namespace roam::test {
namespace {

std::map<QString, Factory>& registry()
{
    static std::map<QString, Factory> factories;
    return factories;
}

} // namespace

bool registerTest(const char* name, Factory make)
{
    return registry().emplace(QString::fromLatin1(name), std::move(make)).second;
}

int runTests(QStringList arguments)
{
    const bool named = arguments.size() > 1 && registry().contains(arguments[1]);
    const QString only = named ? arguments.takeAt(1) : QString();
    int failures = 0;
    for (const auto& [name, make] : registry()) {
        if (!named || name == only) {
            failures += QTest::qExec(make().get(), arguments);
        }
    }
    return failures == 0 ? 0 : 1;
}

} // namespace roam::test
