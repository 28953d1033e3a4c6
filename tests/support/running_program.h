#pragma once

#include "tests/support/files.h"

#include <sys/types.h>

#include <optional>
#include <vector>

namespace roam::test {

/// One of the programs that were built beside this test; killed if it is still running at the end.
///
/// UI tests use this and not QProcess, whose way of forking ThreadSanitizer takes for the end of
/// this process's threads.
class RunningProgram {
public:
    RunningProgram(const QString& name, std::vector<std::string> arguments);
    ~RunningProgram();
    Q_DISABLE_COPY_MOVE(RunningProgram)

    bool hasEnded();
    /// Waits for the exit status, which is -1 after a crash or a failure to start.
    int wait();

    /// What it has written so far.
    QString out() const { return QString::fromUtf8(m_scratch.read("out")); }
    QString err() const { return QString::fromUtf8(m_scratch.read("err")); }

private:
    void collect(int waitOptions);

    Scratch m_scratch;
    pid_t m_child = 0;
    std::optional<int> m_status;
};

} // namespace roam::test
