#pragma once

#include "tests/support/files.h"
#include "tests/support/run_cli.h"
#include "tests/support/test.h"

namespace roam::test {

inline std::string caseFile(const std::string& name)
{
    return dataFile("cases/" + name);
}

inline double numberOf(const Value& value)
{
    return value.number().value_or(std::numeric_limits<double>::quiet_NaN());
}

/// Returns the kinds of problem that the `check` command lists, separated by spaces.
inline QString problemKinds(const std::string& file)
{
    const Value found = runCli({"check", file, "--json"}).json();
    QStringList kinds;
    for (const Value& problem : *found["problems"].as<Value::List>()) {
        kinds << asQString(problem["kind"].text());
    }
    return kinds.join(' ');
}

} // namespace roam::test
