#pragma once

#include "core/base/copy_on_write.h"
#include "core/base/value.h"
#include "core/modules/trace/chunk.h"
#include "core/sim/recorded_play.h"

#include <bitset>
#include <functional>
#include <memory>

namespace roam::trace {

/// The first of a trace's kinds, so the players' tracks lead each chunk.
inline constexpr KindIndex playerIndex = 0;

/// Ids and the texts of fields and events. It only grows, and copies share its full pages.
class TextTable {
public:
    TextTable() { add({}); } ///< Index 0 is the empty text.

    const std::string& operator[](TextIndex index) const
    {
        return (*m_pages[index / pageSize])[index % pageSize];
    }
    TextIndex add(std::string_view text);

private:
    static constexpr TextIndex pageSize = 1024;

    std::vector<CopyOnWrite<std::vector<std::string>>> m_pages;
    TextIndex m_size = 0;
};

struct Kind {
    const EntityKind* entityKind = nullptr;
    std::int64_t count = 0; ///< How many entities have been of this kind.
    std::bitset<limits::names + 1> hasField;
};

/// An entity that exists at some moment.
struct Pose {
    Name name;
    TextIndex id = 0;
    Point at; ///< See isKnown().
    bool awake = true;
};

/// The state of a trace at one tick. It points into the trace.
class Moment {
public:
    /// Before the first row.
    Moment() = default;
    Moment(const Chunk& chunk, StepIndex step) : m_chunk(&chunk), m_step(step) {}

    const Step& step() const;
    /// The moment of the next step, if that is in the same chunk.
    std::optional<Moment> nextInChunk() const;
    std::span<const Mark> marks() const;
    std::span<const Sample> samples() const;

    /// In order of name.
    std::vector<Pose> poses() const;
    std::optional<Pose> poseOf(Name name) const;
    std::vector<Change> fieldsOf(Name name) const;
    /// The first one that has a place.
    std::optional<Pose> player() const { return playerNear({unknown, unknown}); }
    /// The nearest one, in a game that has several.
    std::optional<Pose> playerNear(Point place) const;

private:
    std::optional<Pose> poseOn(const Track& track) const;

    const Chunk* m_chunk = nullptr;
    StepIndex m_step = 0;
};

struct Trace;

/// A trace's file, which may still be growing. It may be called from any thread.
class TraceSource {
public:
    virtual ~TraceSource() = default;
    /// Null if there is nothing newer than `held`.
    virtual Result<std::shared_ptr<const Trace>> readOn(const Trace& held) = 0;
};

/// A game's recorded run. It never changes, and a longer trace from the same TraceBuilder shares
/// all but the last of its chunks.
struct Trace final : RecordedPlay {
    std::shared_ptr<TraceSource> source; ///< Null if it cannot grow.
    int run = 0;              ///< Counts the times that the game has begun the file again.
    std::int64_t version = 0; ///< Counts the traces that the source has given.
    /// The tick of an instant that has begun, and is left out because it may not be whole.
    std::optional<Tick> openTick;

    double unitsPerTile = 1;
    std::string map; ///< As the header gives it.
    std::int64_t rows = 0;
    std::int64_t badLines = 0;
    /// What the reader left out, and why.
    std::vector<Message> warnings;

    std::vector<Kind> kinds;
    std::vector<std::string> fieldNames;  ///< By FieldIndex.
    std::vector<const EventKind*> events; ///< One for each name of the game's.
    std::vector<const Metric*> metrics;
    TextTable texts;
    /// Holds every place and rectangle.
    std::optional<Box> bounds;
    std::optional<Box> entityBounds; ///< Holds the places of the entities alone.
    std::int64_t wakes = 0;      ///< How often a sleeping entity has woken while there is a player.
    double meanWakeDistance = 0; ///< From the first player, at those times.
    std::vector<std::shared_ptr<const Chunk>> chunks;

    Moment at(Tick tick) const;
    /// Visits the marks up to `tick`, the latest first, for as long as `visit` returns true.
    void forEachMarkBefore(Tick tick, const std::function<bool(const Mark&)>& visit) const;

    /// The metric's latest value up to `tick`.
    std::optional<double> sampleAt(const Metric& metric, Tick tick) const;

    EntityId entityOf(std::optional<Name> name) const;
    std::optional<Name> nameOf(EntityId entity) const;
    Value valueOf(const Change& change) const;

    Tick lastTick() const override { return at(never).step().tick; }
    Tick nextTick(Tick tick) const override;
    std::optional<Point> playerAt(Tick tick) const override;
    std::optional<Box> cameraAt(Tick tick) const override;
    std::vector<Actor> actorsAt(Tick tick) const override;
    std::int64_t popInsBy(Tick tick) const override { return at(tick).step().counts.popIns; }
    double tileInUnits() const override { return unitsPerTile; }

    Result<std::shared_ptr<const RecordedPlay>> readOn() const override;
    bool hasSameSource(const RecordedPlay& other) const override;
    bool isSameRun(const RecordedPlay& other) const override;
    Tick firstChange(const RecordedPlay& other) const override;
    bool hasSameOutline(const RecordedPlay& other) const override;
    Tick settledTick() const override { return std::min(lastTick(), openTick.value_or(never) - 1); }

    Point inTiles(Point place) const { return {place.x / unitsPerTile, place.y / unitsPerTile}; }
};

} // namespace roam::trace
