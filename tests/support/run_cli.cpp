#include "tests/support/run_cli.h"

#include "core/formats/json.h"
#include "tests/support/files.h"

#include <QCoreApplication>
#include <QDir>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

namespace roam::test {

Value Outcome::json() const
{
    return parseJson(out.toStdString()).value_or(Value());
}

Outcome runProgram(const QString& name, const std::vector<std::string>& arguments)
{
    // Not QProcess: ThreadSanitizer takes its way of forking for the end of this process's threads.
    std::vector<std::string> words = arguments;
    words.insert(words.begin(),
                 QDir(QCoreApplication::applicationDirPath()).filePath(name).toStdString());
    std::vector<char*> argv(words.size() + 1);
    std::ranges::transform(words, argv.begin(), [](std::string& word) { return word.data(); });

    const Scratch scratch;
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, scratch.write("out", {}).c_str(),
                                     O_WRONLY, 0);
    posix_spawn_file_actions_addopen(&files, STDERR_FILENO, scratch.write("err", {}).c_str(),
                                     O_WRONLY, 0);
    pid_t child = 0;
    int status = 0;
    const bool ended = posix_spawn(&child, argv[0], &files, nullptr, argv.data(), environ) == 0 &&
                       waitpid(child, &status, 0) == child && WIFEXITED(status);
    posix_spawn_file_actions_destroy(&files);
    return {ended ? WEXITSTATUS(status) : -1, QString::fromUtf8(scratch.read("out")),
            QString::fromUtf8(scratch.read("err"))};
}

} // namespace roam::test
