#pragma once

/// \file
/// The recorded play seam: a game's own run, as the other modules and the window see it.

#include "core/base/time.h"
#include "core/sim/entity.h"

#include <memory>

namespace roam {

/// An entity of a recorded play, other than a player.
struct Actor {
    std::int64_t key = 0; ///< The same at every tick.
    EntityId entity;
    Point at;
    bool awake = true; ///< In the game.
};

/// It never changes. When its file grows, readOn() gives another. Places are in tiles from the
/// game's 0, 0.
class RecordedPlay {
public:
    virtual ~RecordedPlay() = default;

    virtual Tick lastTick() const = 0;
    /// The first tick after `tick` at which anything is recorded, or `never`.
    virtual Tick nextTick(Tick tick) const = 0;
    /// The first player, in a game that has several.
    virtual std::optional<Point> playerAt(Tick tick) const = 0;
    virtual std::optional<Box> cameraAt(Tick tick) const = 0;
    /// Those that have a place, in order of key.
    virtual std::vector<Actor> actorsAt(Tick tick) const = 0;
    /// How many of its own the game has had up to then.
    virtual std::int64_t popInsBy(Tick tick) const = 0;
    /// The width of a tile in the game's own units.
    virtual double tileInUnits() const = 0;

    /// The play as its file now has it, or null if that is this one. It reads only what is new.
    virtual Result<std::shared_ptr<const RecordedPlay>> readOn() const = 0;
    /// Whether readOn() leads from one to the other, even through a new run of the game.
    virtual bool hasSameSource(const RecordedPlay& other) const = 0;
    /// Whether one is the other with more at its end.
    virtual bool isSameRun(const RecordedPlay& other) const = 0;
    /// The first tick at which the two may differ, or `never`.
    virtual Tick firstChange(const RecordedPlay& other) const = 0;
    /// Whether they have the same kinds, fields, events, metrics and warnings.
    virtual bool hasSameOutline(const RecordedPlay& other) const = 0;
    /// The last tick whose rows have probably all been written.
    virtual Tick settledTick() const = 0;

protected:
    RecordedPlay() = default;
    RecordedPlay(const RecordedPlay&) = default;
    RecordedPlay& operator=(const RecordedPlay&) = default;
};

/// A recorded play, laid on a map.
struct Replay {
    std::shared_ptr<const RecordedPlay> play; ///< Never null.
    Point origin;                             ///< Where the game's 0, 0 lies on the map.
    /// Its player and actors take the place of the scene's own player and animals.
    bool drivesPaging = false;
    std::vector<std::string> ignoredKinds; ///< Actors of these kinds are not paged.
};

} // namespace roam
