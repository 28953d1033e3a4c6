#pragma once

/// \file
/// The time and memory that a whole run of another program takes.

#include "tests/bench/measure.h"

#include <QtGlobal>

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <string>

namespace roam::bench {

struct Cost {
    double seconds = 0;
    double mebibytes = 0; ///< The peak resident size.
};

/// A program's peak size is never reported as less than that of the process that starts it.
inline Cost costOfOneRun(std::vector<std::string> words)
{
    std::vector<char*> argv(words.size() + 1);
    std::ranges::transform(words, argv.begin(), [](std::string& word) { return word.data(); });
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    rusage usage{};
    int status = -1;
    const double seconds = secondsOf([&] {
        if (pid_t child = 0;
            posix_spawnp(&child, argv[0], &files, nullptr, argv.data(), environ) == 0) {
            wait4(child, &status, 0, &usage);
        }
    });
    posix_spawn_file_actions_destroy(&files);
    if (status != 0) {
        qFatal("%s failed", argv[0]);
    }
    return {seconds, static_cast<double>(usage.ru_maxrss) / 1024};
}

/// Gives the cost of the run with the median time.
inline Cost costOf(int runs, const std::vector<std::string>& words)
{
    std::vector<Cost> costs(runs);
    std::ranges::generate(costs, [&] { return costOfOneRun(words); });
    std::ranges::sort(costs, {}, &Cost::seconds);
    return costs[runs / 2];
}

inline void reportCost(const std::string& what, const Cost& cost)
{
    report(what, cost.seconds, fmt::format("s, {:.0f} MiB", cost.mebibytes));
}

} // namespace roam::bench
