#pragma once

#include "core/modules/city/zeus/walker_speed.h"
#include "core/modules/city/zeus/way_choice.h"

namespace roam::zeus {

enum class Phase : std::uint8_t {
    Patrolling,
    Turning,  ///< The patrol is over, and no frame has moved the walker homeward yet.
    Stranded, ///< It came out on a tile with no open side.
    Returning,
    Travelling, ///< A trainee on its way to a venue.
    Gone
};

constexpr std::array<std::string_view, 6> namesOf(Phase /*phase*/)
{
    return {translatable("patrolling"), translatable("turning"),    translatable("stranded"),
            translatable("returning"),  translatable("travelling"), translatable("gone")};
}

/// A list of headings in a fixed space, so that a walker is plain bytes to copy.
template <std::size_t Words>
struct HeadingList {
    static constexpr int capacity = 32 * Words;

    std::array<std::uint64_t, Words> words{};

    constexpr Heading at(int index) const { return words[index / 32] >> (index % 32 * 2) & 3; }
    /// Each index is set once.
    constexpr void set(int index, Heading heading)
    {
        words[index / 32] |= std::uint64_t{heading} << (index % 32 * 2);
    }
};

/// A choice of way, kept so that it can be explained.
struct PastChoice {
    Node node = noNode;
    Crossing crossing;
    WayChoice choice;
};

struct Walker {
    /// No patrol takes more steps from tile to tile: a long one at value 1 takes this many.
    using Trail = HeadingList<2>;
    using Route = HeadingList<1>;

    int frame = 0; ///< 1 on the frame that it comes out.
    WalkProgress progress;
    Phase phase = Phase::Patrolling;
    std::uint8_t offset = 0; ///< Subdivisions past the centre of `node`, towards `heading`.
    /// The city's frames, modulo 256, that it has been brought up to and that it is next due on.
    /// See walker_schedule.h. They are not hashed.
    std::uint8_t updatedAt = 0;
    std::uint8_t dueAt = 0;

    Node node = noNode;
    int spawner = 0;
    int serial = 0; ///< Counts from 1 at its building.
    Node start = noNode;
    int venue = 0;        ///< The building that a trainee walks to.
    int patrolFrames = 0; ///< 0 until it turns round.
    /// Its spawner's walker and service, copied here so that a frame need not read the spawner.
    std::uint8_t type = 0;
    std::uint8_t service = 0;
    Heading heading = 0;
    std::uint8_t steps = 0; ///< From tile to tile, on patrol.
    /// Where the patrol ended, in subdivisions past the centre that it hopped to, and facing where.
    std::int8_t hop = 0;
    Heading hopHeading = 0;
    /// The next stretch of its shortest way. This is a cache, and is not hashed.
    std::uint8_t routeNext = 0;
    std::uint8_t routeEnd = 0;
    Route route;
    Trail trail;
    TurnState turnState;
    PastChoice lastChoice; ///< Plain road, with one way in and one way on, is no choice.

    bool isOut() const { return phase != Phase::Gone; }
    bool countsAsOnNextTile() const { return offset >= firstSubdivisionOfNextTile; }
    bool followsRoute() const { return phase == Phase::Returning || phase == Phase::Travelling; }
    /// The tiles of its patrol so far, the start tile included.
    int patrolTiles() const { return steps + (!followsRoute() && countsAsOnNextTile() ? 2 : 1); }
    int framesOnPatrol() const { return patrolFrames > 0 ? patrolFrames : frame; }
};

} // namespace roam::zeus
