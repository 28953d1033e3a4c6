#pragma once

#include "core/modules/trace/trace.h"

#include <set>
#include <unordered_map>

namespace roam::trace {

/// The first tick at or after a time in seconds, as far as six decimals can tell.
Tick tickOf(double seconds);

/// Makes a Trace of rows. It gathers the rows of one instant, and then judges and stores what they
/// have changed, so that their order does not matter.
class TraceBuilder {
public:
    /// A chunk is closed once it has `chunkRecords` records and is far larger than its checkpoint.
    explicit TraceBuilder(std::size_t chunkRecords = 1 << 16);

    /// Says what is wrong with a row that has to be skipped.
    Status check(const Row& row) const;
    /// Takes a row that has passed check(). After a failure, which is a limit, it takes no more.
    Status add(const Row& row);
    /// Ends the last instant. A row with a later time does that too.
    void endInstant();
    /// The instants that have ended. It costs one chunk, however long the trace is.
    Trace trace() const;

private:
    struct TextHash : std::hash<std::string_view> {
        using is_transparent = void;
    };
    template <class T>
    using ByText = std::unordered_map<std::string, T, TextHash, std::equal_to<>>;

    /// The names of one sort, under each spelling that the trace has used.
    struct NameTable {
        std::vector<std::string> names;
        ByText<std::uint16_t> indices;

        /// Nothing for a name past the limit.
        std::optional<std::uint16_t> indexOf(std::string_view spelling,
                                             std::span<const std::string_view> taken,
                                             std::size_t limit = limits::names);
    };

    struct FieldState {
        FieldIndex field = 0;
        CellType type = CellType::None;
        bool isChanged = false;
        double number = 0;
    };

    struct Entity {
        TextIndex id = 0;
        // As the last instant that has ended left it.
        std::optional<Name> name;
        Presence presence = Presence::Gone;
        ChunkDraft::TrackIndex track = 0;
        // As the rows so far leave it.
        KindIndex kind = 0;
        bool isTouched = false;
        bool hasMoved = false;
        bool awake = true;
        bool goes = false;
        Point at;
        std::vector<FieldState> fields;
    };

    struct PendingEvent {
        Mark mark;
        std::string id;
        std::uint16_t name = 0;
        bool hasValue = false;
    };

    Status changeEntity(const Row& row);
    Entity* touch(std::string_view id);
    Status setField(Entity& entity, const RowField& given);
    Status addEvent(const Row& row);
    Status addSample(const Row& row);
    TextIndex textIndexOf(std::string_view text);

    void beginStep();
    void commitEntities();
    void commit(Entity& entity);
    void countAndJudge(const Entity& entity, Presence before);
    void commit(PendingEvent& event);
    Name nameFor(const Entity& entity);
    const EventKind& eventKindFor(const PendingEvent& event);
    void writeWhole(Entity& entity);
    void writeChanges(Entity& entity, bool writesAll);
    void writePresence(const Entity& entity, Presence presence);
    void writeEnd(const Entity& entity);

    std::size_t m_chunkRecords;
    Trace m_trace; ///< With the closed chunks.
    ChunkDraft m_draft;
    std::size_t m_checkpointRecords = 0;

    std::optional<double> m_time;
    bool m_isInInstant = false;
    bool m_isFirstInstant = true;
    Step m_now;
    std::vector<std::uint32_t> m_touched;
    std::vector<PendingEvent> m_events;
    std::vector<Sample> m_samples;

    std::vector<Entity> m_entities;
    std::optional<std::size_t> m_firstPlayer;
    ByText<std::uint32_t> m_entityIndices;
    ByText<TextIndex> m_textIndices;
    NameTable m_kindNames;
    NameTable m_fieldNames;
    NameTable m_eventNames;
    NameTable m_metricNames;
    std::map<std::pair<KindIndex, TextIndex>, int> m_numbers;
    std::set<Name> m_takenNames;
    std::map<KindIndex, int> m_lastFreeNumbers;
    std::map<std::tuple<std::uint16_t, bool, TextIndex>, const EventKind*> m_eventKinds;
};

} // namespace roam::trace
