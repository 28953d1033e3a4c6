#pragma once

#include "core/base/result.h"

namespace roam::fauna {

/// The values that a setting may take, ends included. Files, forms and `pages` share these.
struct Limit {
    double min;
    double max;

    /// The error has `field` as its place.
    Status check(double value, std::string_view field = {}) const;
};

namespace limits {
inline constexpr Limit sizeM{1, 1 << 20};
inline constexpr Limit leafM{1, 10'000};
inline constexpr Limit radius{0, 64};
inline constexpr Limit hysteresisM{0, 10'000};
inline constexpr Limit viewM{1, 100'000};
inline constexpr Limit costUs{0, 1'000'000};
inline constexpr Limit budgetMs{0.01, 1000};
inline constexpr Limit animals{0, 1'000'000};
inline constexpr Limit herd{1, 100};
inline constexpr Limit wildHerds{0, 64};
inline constexpr Limit species{0, 200};
inline constexpr Limit speedTilesS{0.1, 20};
inline constexpr Limit sightTiles{0, 16};
inline constexpr Limit rangeTiles{1, 1000};
} // namespace limits

} // namespace roam::fauna
