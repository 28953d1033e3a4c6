#include "tests/support/running_program.h"

#include <QCoreApplication>
#include <QDir>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>

namespace roam::test {

RunningProgram::RunningProgram(const QString& name, std::vector<std::string> arguments)
{
    arguments.insert(arguments.begin(),
                     QDir(QCoreApplication::applicationDirPath()).filePath(name).toStdString());
    std::vector<char*> argv(arguments.size() + 1);
    std::ranges::transform(arguments, argv.begin(), [](std::string& word) { return word.data(); });

    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, m_scratch.write("out", {}).c_str(),
                                     O_WRONLY, 0);
    posix_spawn_file_actions_addopen(&files, STDERR_FILENO, m_scratch.write("err", {}).c_str(),
                                     O_WRONLY, 0);
    if (posix_spawn(&m_child, argv[0], &files, nullptr, argv.data(), environ) != 0) {
        m_status = -1;
    }
    posix_spawn_file_actions_destroy(&files);
}

RunningProgram::~RunningProgram()
{
    if (!hasEnded()) {
        kill(m_child, SIGKILL);
        wait();
    }
}

bool RunningProgram::hasEnded()
{
    collect(WNOHANG);
    return m_status.has_value();
}

int RunningProgram::wait()
{
    collect(0);
    return m_status.value_or(-1);
}

void RunningProgram::collect(int waitOptions)
{
    int status = 0;
    if (!m_status && waitpid(m_child, &status, waitOptions) == m_child) {
        m_status = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    }
}

} // namespace roam::test
