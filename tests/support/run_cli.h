#pragma once

#include "core/base/value.h"

#include <QString>

namespace roam::test {

struct Outcome {
    int status = -1; ///< -1 after a crash.
    QString out;
    QString err;

    /// The output as JSON; null if it is not.
    Value json() const;
};

/// Runs one of the programs that were built beside this test.
Outcome runProgram(const QString& name, const std::vector<std::string>& arguments);

inline Outcome runCli(const std::vector<std::string>& arguments)
{
    return runProgram("roamscope-cli", arguments);
}

} // namespace roam::test
