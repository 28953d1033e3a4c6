#pragma once

#include "app/cli/options.h"
#include "core/engine/scenario.h"

namespace roam::cli {

/// A document, and its city as it stands at one moment.
struct OpenedCity {
    Scenario scenario;
    Scene scene;
};

/// The options of the commands that judge a city as it stands.
struct CityFile {
    std::string file;
    std::optional<std::string> at;

    Option atOption();
    /// Without `at` it gives the design, and warns if Live edits go on to change that.
    Result<OpenedCity> open() const;
};

} // namespace roam::cli
