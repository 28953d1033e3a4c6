#pragma once

/// \file
/// A fuzz target for each of the project's parsers.

#include "core/engine/scenario.h"

#include <source_location>

namespace roam::fuzz {

using Seeds = std::vector<std::string>;

struct Target {
    std::string_view name;
    /// Returns valid inputs that together use all of the syntax.
    Seeds (*seeds)();
    /// Parses any bytes, uses the result as the programs would, and returns whether they were
    /// accepted. It aborts if an invariant fails, such as that a saved file can be read again.
    bool (*run)(std::string_view bytes);
};

std::vector<Target> allTargets();

std::vector<Target> caesarTargets();
std::vector<Target> documentTargets();
std::vector<Target> experimentTargets();
std::vector<Target> sailTargets();
std::vector<Target> textTargets();
std::vector<Target> tiledTargets();
std::vector<Target> traceTargets();
std::vector<Target> zeusTargets();

void require(bool condition, std::source_location where = std::source_location::current());

/// The bytes of a built-in resource, or of a file under tests/data.
std::string sample(const std::string& path);
/// Writes the bytes to a file, for readers that take a path. The file lasts until the next call.
std::string fileHolding(std::string_view bytes);
/// Removes and returns the text before the first `separator`, or all of it if there is none.
std::string_view takeUntil(std::string_view& text, char separator);

/// A small world with every module on.
const Scenario& smallWorld();
const Scenario& smallChart();

} // namespace roam::fuzz
