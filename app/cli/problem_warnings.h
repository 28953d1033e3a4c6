#pragma once

#include "app/cli/options.h"
#include "core/sim/module.h"

namespace roam::cli {

/// The map's problems, which the commands that run it print on standard error.
struct ProblemWarnings {
    bool isOff = false;

    Option option();
    void print(const Scene& scene, const std::vector<const Module*>& modules) const;
};

} // namespace roam::cli
