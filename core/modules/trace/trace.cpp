#include "core/modules/trace/trace.h"

namespace roam::trace {
namespace {

/// The first chunk that begins after `tick`.
auto chunkAfter(const Trace& trace, Tick tick)
{
    return std::ranges::upper_bound(trace.chunks, tick, {},
                                    [](const auto& chunk) { return chunk->steps.front().tick; });
}

template <class Record>
std::span<const Record> recordsAt(const std::vector<Record>& records, Tick tick)
{
    const auto found = std::ranges::equal_range(records, tick, {}, &Record::tick);
    return {found.begin(), found.end()};
}

} // namespace

TextIndex TextTable::add(std::string_view text)
{
    if (m_size % pageSize == 0) {
        m_pages.emplace_back();
    }
    m_pages.back().edit().emplace_back(text);
    return m_size++;
}

const Step& Moment::step() const
{
    static constexpr Step beforeTheFirst;
    return m_chunk != nullptr ? m_chunk->steps[m_step] : beforeTheFirst;
}

std::optional<Moment> Moment::nextInChunk() const
{
    if (m_chunk == nullptr || m_step + 1 == m_chunk->steps.size()) {
        return std::nullopt;
    }
    return Moment(*m_chunk, m_step + 1);
}

std::span<const Mark> Moment::marks() const
{
    return m_chunk != nullptr ? recordsAt(m_chunk->marks, step().tick) : std::span<const Mark>();
}

std::span<const Sample> Moment::samples() const
{
    return m_chunk != nullptr ? recordsAt(m_chunk->samples, step().tick)
                              : std::span<const Sample>();
}

std::vector<Pose> Moment::poses() const
{
    std::vector<Pose> all;
    if (m_chunk == nullptr) {
        return all;
    }
    all.reserve(static_cast<std::size_t>(step().counts.entities));
    for (const Track& track : m_chunk->tracks) {
        if (const std::optional<Pose> pose = poseOn(track)) {
            all.push_back(*pose);
        }
    }
    return all;
}

std::optional<Pose> Moment::poseOf(Name name) const
{
    const Track* track = m_chunk != nullptr ? m_chunk->find(name) : nullptr;
    return track != nullptr ? poseOn(*track) : std::nullopt;
}

std::vector<Change> Moment::fieldsOf(Name name) const
{
    const Track* track = m_chunk != nullptr ? m_chunk->find(name) : nullptr;
    return track != nullptr ? m_chunk->fieldsAt(*track, m_step) : std::vector<Change>();
}

std::optional<Pose> Moment::playerNear(Point place) const
{
    std::optional<Pose> nearest;
    if (m_chunk == nullptr) {
        return nearest;
    }
    for (const Track& track : m_chunk->tracks) {
        if (track.name.kind != playerIndex) {
            break;
        }
        if (const std::optional<Pose> player = poseOn(track);
            player && isKnown(player->at) &&
            (!nearest || (player->at - place).length() < (nearest->at - place).length())) {
            nearest = player;
        }
    }
    return nearest;
}

std::optional<Pose> Moment::poseOn(const Track& track) const
{
    const Presence presence = m_chunk->presenceAt(track, m_step);
    if (presence == Presence::Gone) {
        return std::nullopt;
    }
    return Pose{track.name, track.id, m_chunk->placeAt(track, m_step), presence == Presence::Awake};
}

Moment Trace::at(Tick tick) const
{
    const auto after = chunkAfter(*this, tick);
    if (after == chunks.begin()) {
        return {};
    }
    const Chunk& chunk = **std::prev(after);
    const auto next = std::ranges::upper_bound(chunk.steps, tick, {}, &Step::tick);
    return {chunk, static_cast<StepIndex>(next - chunk.steps.begin() - 1)};
}

Tick Trace::nextTick(Tick tick) const
{
    const auto after = chunkAfter(*this, tick);
    if (after != chunks.begin()) {
        const std::vector<Step>& steps = (*std::prev(after))->steps;
        if (steps.back().tick > tick) {
            return std::ranges::upper_bound(steps, tick, {}, &Step::tick)->tick;
        }
    }
    return after != chunks.end() ? (*after)->steps.front().tick : never;
}

void Trace::forEachMarkBefore(Tick tick, const std::function<bool(const Mark&)>& visit) const
{
    for (auto chunk = chunkAfter(*this, tick); chunk != chunks.begin();) {
        const std::vector<Mark>& marks = (*--chunk)->marks;
        for (auto mark = std::ranges::upper_bound(marks, tick, {}, &Mark::tick);
             mark != marks.begin();) {
            if (!visit(*--mark)) {
                return;
            }
        }
    }
}

std::optional<double> Trace::sampleAt(const Metric& metric, Tick tick) const
{
    for (auto chunk = chunkAfter(*this, tick); chunk != chunks.begin();) {
        const std::vector<Sample>& samples = (*--chunk)->samples;
        const std::reverse_iterator latest(
            std::ranges::upper_bound(samples, tick, {}, &Sample::tick));
        if (const auto found = std::ranges::find(latest, samples.rend(), &metric, &Sample::metric);
            found != samples.rend()) {
            return found->value;
        }
    }
    return std::nullopt;
}

EntityId Trace::entityOf(std::optional<Name> name) const
{
    return name ? EntityId{kinds[name->kind].entityKind, {name->number}} : EntityId();
}

std::optional<Name> Trace::nameOf(EntityId entity) const
{
    const auto kind = std::ranges::find(kinds, entity.kind, &Kind::entityKind);
    if (kind == kinds.end()) {
        return std::nullopt;
    }
    return Name{static_cast<KindIndex>(kind - kinds.begin()), entity.key[0]};
}

Value Trace::valueOf(const Change& change) const
{
    switch (change.type) {
    case CellType::Number: return change.number;
    case CellType::Flag: return change.number != 0;
    case CellType::Text: return texts[static_cast<TextIndex>(change.number)];
    case CellType::None: break;
    }
    return {};
}

} // namespace roam::trace
