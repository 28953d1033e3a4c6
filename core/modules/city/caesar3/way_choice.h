#pragma once

#include "core/modules/city/caesar3/ground.h"

namespace roam::caesar3 {

/// How a walker chose its last step, with all that is needed to explain it.
struct WayChoice {
    enum class Rule : std::uint8_t {
        None,     ///< It has not chosen yet.
        OnRoute,  ///< The next heading of its route.
        NoWay,    ///< No side was open.
        DeadEnd,  ///< One side was open.
        Street,   ///< Two were.
        Junction, ///< Three or four were.
    };

    Rule rule = Rule::None;
    Tile at;
    std::uint8_t taken = 0;
    std::uint8_t tried = 0;  ///< Where it faced first, or where a junction's sum pointed.
    std::uint8_t count = 0;  ///< The walker's, at that moment.
    bool isWideRoad = false; ///< It kept to one axis of a wide road.
    bool wasTriedBack = false;
    bool tookBearings = false;
};

/// The choice of a free walker at a tile's centre. It changes the walker's heading, hand and
/// patience, and does not step.
WayChoice chooseWay(const Ground& ground, Motion& walker);

} // namespace roam::caesar3
