#pragma once

#include "core/base/result.h"
#include "core/modules/fauna/pager.h"

namespace roam::fauna {

/// Runs the pager by itself for the `pages` command, on an empty square map whose animals stand
/// still.
class PathTrial {
public:
    struct Settings {
        double sizeM = 0;
        double leafM = 0;
        std::int64_t radius = 0;
        std::int64_t animals = 0;
        std::int64_t seed = 1;
    };

    struct Step {
        Tile page;
        Lookup lookup;
        std::size_t activeAnimals = 0;
    };

    /// An error's place is the setting's name: "size", "leaf", "radius" or "animals".
    static Status check(const Settings& settings);

    /// Spreads the animals evenly at random. The settings must pass check().
    explicit PathTrial(const Settings& settings);

    /// `placeM` is from 0 to the size. The far edges belong to the last pages.
    Step moveTo(Point placeM);

private:
    double m_leafM;
    int m_sizeUnits;
    Pager m_pager;
};

} // namespace roam::fauna
