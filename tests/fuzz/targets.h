#pragma once

/// \file
/// A fuzz target for each of the project's parsers.

#include "core/engine/scenario.h"

#include <source_location>

namespace roam::fuzz {

using Seeds = std::vector<std::string>;

struct Target {
    std::string_view name;
    /// Inputs that are accepted, and between them use all of the syntax.
    Seeds (*seeds)();
    /// Parses any bytes, uses the result as the programs would, and says whether they were
    /// accepted. It aborts if a promise is broken, such as that what is saved can be read again.
    bool (*run)(std::string_view bytes);
};

std::vector<Target> allTargets();

std::vector<Target> documentTargets();
std::vector<Target> experimentTargets();
std::vector<Target> sailTargets();
std::vector<Target> textTargets();
std::vector<Target> tiledTargets();

void require(bool promise, std::source_location where = std::source_location::current());

/// The bytes of a built-in resource, or of a file under tests/data.
std::string sample(const std::string& path);
/// For the readers that take a path. The file lasts until the next call.
std::string fileHolding(std::string_view bytes);
/// Cuts off and gives the text before the first `separator`, or all of it.
std::string_view takeUntil(std::string_view& text, char separator);

/// A small world with every module on.
const Scenario& smallWorld();
const Scenario& smallChart();

} // namespace roam::fuzz
