#pragma once

#include "core/base/fields.h"

namespace roam {

inline constexpr std::int64_t maxRuns = 100'000;

/// A setting that an experiment varies.
struct Factor {
    std::string setting; ///< "city.speed_value", or "sail.pilot.mode of boat:2".
    Value values;        ///< A list, or text as users type it: "4, 6, 8" or "0..100 step 25".

    bool operator==(const Factor&) const = default;

    static void fields(auto& self, auto& visit)
    {
        visit({"setting"}, self.setting);
        visit({"values"}, self.values);
    }
};

/// One map, run once for each combination of its factors' values. This is what the user wrote:
/// Sweep::plan() checks it.
struct Experiment {
    std::string map; ///< A path, or "example:NAME".
    std::string duration;
    std::optional<std::string> warmUp;
    std::vector<Factor> vary;
    /// Names of measures. With none, the modules' headline figures are collected.
    std::vector<std::string> collect;
    /// Where relative paths start, in `map`, `trace` and values. It is not saved.
    std::string folder;
    std::optional<std::string> trace; ///< The path of a game's trace to lay over the map.

    bool operator==(const Experiment&) const = default;

    static void fields(auto& self, auto& visit)
    {
        visit({"map"}, self.map);
        visit({"trace"}, self.trace);
        visit({"for"}, self.duration);
        visit({"warm_up"}, self.warmUp);
        visit(defaulted("vary"), self.vary);
        visit(defaulted("collect"), self.collect);
    }
};

} // namespace roam
