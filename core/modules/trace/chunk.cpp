#include "core/modules/trace/chunk.h"

#include <utility>

namespace roam::trace {
namespace {

std::span<const Change> changesOf(const Chunk& chunk, const Track& track)
{
    return std::span(chunk.changes).subspan(track.firstChange, track.endChange - track.firstChange);
}

/// The last of the leading field's changes up to `step`; null if it has had none yet.
const Change* latestChange(std::span<const Change> changes, StepIndex step)
{
    const auto after = std::ranges::partition_point(changes, [&](const Change& change) {
        return change.field == changes.front().field && change.step <= step;
    });
    return after != changes.begin() ? &*std::prev(after) : nullptr;
}

} // namespace

const Track* Chunk::find(Name name) const
{
    const auto found = std::ranges::lower_bound(tracks, name, {}, &Track::name);
    return found != tracks.end() && found->name == name ? &*found : nullptr;
}

Presence Chunk::presenceAt(const Track& track, StepIndex step) const
{
    // Every track has a presence, and that field sorts first.
    const Change* change = latestChange(changesOf(*this, track), step);
    return change != nullptr ? static_cast<Presence>(static_cast<int>(change->number))
                             : Presence::Gone;
}

Point Chunk::placeAt(const Track& track, StepIndex step) const
{
    const auto first = moveSteps.begin() + track.firstMove;
    const auto after = std::upper_bound(first, moveSteps.begin() + track.endMove, step);
    return after != first ? movePlaces[after - moveSteps.begin() - 1] : Point{unknown, unknown};
}

std::vector<Change> Chunk::fieldsAt(const Track& track, StepIndex step) const
{
    std::vector<Change> fields;
    for (std::span<const Change> rest = changesOf(*this, track); !rest.empty();) {
        if (const Change* change = latestChange(rest, step);
            change != nullptr && change->field != presenceField && change->type != CellType::None) {
            fields.push_back(*change);
        }
        rest = {std::ranges::upper_bound(rest, rest.front().field, {}, &Change::field), rest.end()};
    }
    return fields;
}

ChunkDraft::TrackIndex ChunkDraft::trackOf(Name name, TextIndex id)
{
    const auto [entry, isNew] =
        m_trackIndices.try_emplace(name, static_cast<TrackIndex>(m_tracks.size()));
    if (isNew) {
        m_tracks.push_back({name, id});
    }
    return entry->second;
}

std::size_t ChunkDraft::size() const
{
    return steps.size() + marks.size() + samples.size() + m_moves.size() + m_changes.size();
}

Chunk ChunkDraft::sorted() const
{
    // A counting sort: each track's ends first count its records, and then move along as they
    // are filled in.
    std::vector<Track> tracks = m_tracks;
    for (const TrackMove& each : m_moves) {
        ++tracks[each.track].endMove;
    }
    for (const TrackChange& each : m_changes) {
        ++tracks[each.track].endChange;
    }
    std::uint32_t moveCount = 0;
    std::uint32_t changeCount = 0;
    for (Track& track : tracks) {
        track.firstMove = moveCount;
        moveCount += std::exchange(track.endMove, moveCount);
        track.firstChange = changeCount;
        changeCount += std::exchange(track.endChange, changeCount);
    }

    Chunk chunk{steps, marks, samples};
    chunk.moveSteps.resize(moveCount);
    chunk.movePlaces.resize(moveCount);
    chunk.changes.resize(changeCount);
    for (const TrackMove& each : m_moves) {
        const std::uint32_t index = tracks[each.track].endMove++;
        chunk.moveSteps[index] = each.step;
        chunk.movePlaces[index] = each.to;
    }
    for (const TrackChange& each : m_changes) {
        chunk.changes[tracks[each.track].endChange++] = each.change;
    }
    for (const Track& track : tracks) {
        std::ranges::stable_sort(chunk.changes.begin() + track.firstChange,
                                 chunk.changes.begin() + track.endChange, {}, &Change::field);
    }
    std::ranges::sort(tracks, {}, &Track::name);
    chunk.tracks = std::move(tracks);
    return chunk;
}

void ChunkDraft::clear()
{
    steps.clear();
    marks.clear();
    samples.clear();
    m_trackIndices.clear();
    m_tracks.clear();
    m_moves.clear();
    m_changes.clear();
}

} // namespace roam::trace
