#pragma once

#include "app/cli/options.h"
#include "core/sim/module.h"

namespace roam::cli {

/// Prints a map's problems as warnings before a command runs it, unless --no-problems is given.
struct ProblemWarnings {
    bool isOff = false;

    Option option();
    void print(const Scene& scene, const std::vector<const Module*>& modules) const;
};

/// Says on standard error what each module takes for granted.
void noteAssumptions(const Scene& scene);

} // namespace roam::cli
