#pragma once

/// \file
/// A stretch of a trace. It starts with a checkpoint of every entity and is sorted by entity, so
/// the state at any tick is found by binary search, with nothing to replay.

#include "core/modules/trace/row.h"
#include "core/sim/record.h"

#include <map>

namespace roam::trace {

using KindIndex = std::uint16_t;
using FieldIndex = std::uint16_t;
using TextIndex = std::uint32_t;
using StepIndex = std::uint32_t;

/// What users call "wolf:7".
struct Name {
    KindIndex kind = 0;
    int number = 0;

    auto operator<=>(const Name&) const = default;
};

enum class Presence : std::uint8_t { Gone, Asleep, Awake };

/// An entity's Presence is stored as the number in this field.
inline constexpr FieldIndex presenceField = 0;

/// A field's value from one step on.
struct Change {
    StepIndex step = 0;
    FieldIndex field = 0;
    CellType type = CellType::None;
    double number = 0; ///< For a text, its TextIndex.
};

struct Counts {
    std::int64_t entities = 0;
    std::int64_t awake = 0;
    std::int64_t popIns = 0; ///< Since the start, as are the next two.
    std::int64_t popOuts = 0;
    std::int64_t events = 0; ///< The game's own.
};

/// A tick that has at least one instant, as the last of them leaves it.
struct Step {
    Tick tick = 0;
    std::optional<Rect> camera;
    Counts counts;
    std::int64_t rows = 0; ///< Since the start.
};

/// An event of the game's, a pop-in or a pop-out.
struct Mark {
    Tick tick = 0;
    const EventKind* kind = nullptr;
    std::optional<Name> entity;
    Point where{unknown, unknown};
    std::optional<Rect> rect;
    double value = 0;
    TextIndex text = 0;
};

/// Where one entity's moves and changes are in its chunk.
struct Track {
    Name name;
    TextIndex id = 0;
    std::uint32_t firstMove = 0;
    std::uint32_t endMove = 0;
    std::uint32_t firstChange = 0;
    std::uint32_t endChange = 0;
};

struct Chunk {
    std::vector<Step> steps; ///< Never empty.
    std::vector<Mark> marks;
    std::vector<Sample> samples;
    std::vector<Track> tracks; ///< Sorted by name.
    /// The moves, by track and then by step. They are two lists so that a move takes 20 bytes.
    std::vector<StepIndex> moveSteps;
    std::vector<Point> movePlaces;
    std::vector<Change> changes; ///< By track, then by field, then by step.

    const Track* find(Name name) const;
    Presence presenceAt(const Track& track, StepIndex step) const;
    Point placeAt(const Track& track, StepIndex step) const;
    /// The last change of each of the game's fields that has a value.
    std::vector<Change> fieldsAt(const Track& track, StepIndex step) const;
};

/// The chunk that is still being written, in order of time.
class ChunkDraft {
public:
    using TrackIndex = std::uint32_t;

    std::vector<Step> steps;
    std::vector<Mark> marks;
    std::vector<Sample> samples;

    TrackIndex trackOf(Name name, TextIndex id);
    /// These two take effect at the last of `steps`.
    void move(TrackIndex track, Point to) { m_moves.push_back({track, lastStep(), to}); }
    void change(TrackIndex track, FieldIndex field, CellType type, double number)
    {
        m_changes.push_back({track, {lastStep(), field, type, number}});
    }

    /// How many records it holds.
    std::size_t size() const;
    Chunk sorted() const;
    void clear();

private:
    struct TrackMove {
        TrackIndex track;
        StepIndex step;
        Point to;
    };
    struct TrackChange {
        TrackIndex track;
        Change change;
    };

    StepIndex lastStep() const { return static_cast<StepIndex>(steps.size() - 1); }

    std::map<Name, TrackIndex> m_trackIndices;
    std::vector<Track> m_tracks;
    std::vector<TrackMove> m_moves;
    std::vector<TrackChange> m_changes;
};

} // namespace roam::trace
