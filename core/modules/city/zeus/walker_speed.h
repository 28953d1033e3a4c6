#pragma once

/// \file
/// How far a walker moves on each frame, and for how long, whichever way the road goes.

#include "core/modules/city/model/tuning.h"
#include "core/modules/city/zeus/city_names.h"

#include <array>
#include <cstdint>
#include <vector>

namespace roam::zeus {

inline constexpr int subdivisionsPerTile = 15;
/// From this subdivision on, a walker counts as being on the next tile.
inline constexpr int firstSubdivisionOfNextTile = 9;
inline constexpr int fastestSpeedValue = 18;

/// The subdivisions moved on each frame, over and over.
struct SpeedPattern {
    std::uint8_t frames = 1;
    std::array<std::uint8_t, 4> steps{};

    constexpr int subdivisions() const { return steps[0] + steps[1] + steps[2] + steps[3]; }
    constexpr double subdivisionsPerFrame() const { return 1.0 * subdivisions() / frames; }
};

/// By speed value.
inline constexpr std::array<SpeedPattern, fastestSpeedValue + 1> speedPatterns{{
    {1, {0}},          {4, {0, 0, 0, 1}}, {3, {0, 0, 1}},    {2, {1, 0}},       {3, {1, 1, 0}},
    {4, {1, 1, 1, 0}}, {1, {1}},          {4, {1, 1, 1, 2}}, {3, {1, 1, 2}},    {2, {1, 2}},
    {3, {2, 2, 1}},    {4, {2, 2, 2, 1}}, {1, {2}},          {4, {2, 2, 2, 3}}, {3, {2, 2, 3}},
    {2, {3, 2}},       {3, {3, 3, 2}},    {4, {3, 3, 3, 2}}, {1, {3}},
}};

inline constexpr std::array patrolClasses{PatrolClass::Short, PatrolClass::Medium,
                                          PatrolClass::Long};

constexpr int budgetOf(PatrolClass patrol)
{
    constexpr std::array budgets{2304, 3072, 3840};
    return budgets[static_cast<std::size_t>(patrol)];
}

/// For how many frames a walker shows on a road tile that leads nowhere.
constexpr int framesOnLoneTile(PatrolClass patrol)
{
    return patrol == PatrolClass::Short ? 3 : 2;
}

/// A walker's place in its speed pattern, and what is left of its budget.
struct WalkProgress {
    std::int16_t budget = 0;
    std::uint8_t speedValue = 0;
    std::uint8_t beat = 0; ///< Index into the pattern.
    PatrolClass patrol = PatrolClass::Short;

    static constexpr WalkProgress fresh(int speedValue, PatrolClass patrol)
    {
        return {static_cast<std::int16_t>(budgetOf(patrol)), static_cast<std::uint8_t>(speedValue),
                0, patrol};
    }

    constexpr bool isSpent() const { return budget <= 0; }
    constexpr bool isHalfSpent() const { return 2 * budget <= budgetOf(patrol); }
    constexpr bool movesNextFrame() const { return speedPatterns[speedValue].steps[beat] > 0; }

    /// One frame by the pattern: gives the subdivisions moved.
    constexpr int walk()
    {
        const SpeedPattern& pattern = speedPatterns[speedValue];
        const int steps = pattern.steps[beat];
        beat = beat + 1 < pattern.frames ? beat + 1 : 0;
        return steps;
    }

    /// One frame of a patrol. It costs the speed value, not the distance, which is why reach
    /// varies with speed. On the frame that finds the budget spent, short walkers stand still.
    constexpr int walkOnPatrol()
    {
        if (isSpent()) {
            return patrol == PatrolClass::Short ? 0 : walk();
        }
        budget -= speedValue;
        return walk();
    }
};

/// The tiles that a walker has been on after so many subdivisions, its start tile included.
constexpr int tilesAfter(int subdivisions)
{
    return (subdivisions + subdivisionsPerTile - firstSubdivisionOfNextTile) / subdivisionsPerTile +
           1;
}

/// The number, 1 to 15, of the subdivision so far from a tile centre. A centre is 15.
constexpr int subdivisionNumber(int subdivisions)
{
    return (subdivisions + subdivisionsPerTile - 1) % subdivisionsPerTile + 1;
}

/// A whole patrol on a road that never ends.
struct PatrolPlan {
    /// The subdivisions walked by the end of each frame. Empty at value 0, which never ends.
    std::vector<int> walked;
    /// The first tile centre that is reached with half the budget spent; the start is 0.
    int halfSpentCentre = 0;

    static const PatrolPlan& of(int speedValue, PatrolClass patrol);
    /// `tuning` must be complete, as the settings in force are.
    static const PatrolPlan& of(const Tuning& tuning)
    {
        return of(*tuning.speedValue, *tuning.patrol);
    }

    int frames() const { return static_cast<int>(walked.size()); }
    int tiles() const { return tilesAfter(walked.empty() ? 0 : walked.back()); }
    /// The frames shown at each distance from the start, over the first `frameCount` frames.
    std::vector<int> occupancy(int frameCount) const;
};

/// The frames shown on each subdivision, from the first that shows one.
struct Motif {
    std::vector<int> initial; ///< Empty when the period starts at once.
    std::vector<int> periodic;

    static Motif of(int speedValue);
};

} // namespace roam::zeus
