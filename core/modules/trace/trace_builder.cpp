#include "core/modules/trace/trace_builder.h"

#include "core/base/text.h"
#include "core/modules/trace/vocabulary.h"
#include "core/sim/interned.h"

#include <charconv>
#include <utility>

namespace roam::trace {
namespace {

/// The kind of an entity that is given none.
constexpr KindIndex plainKindIndex = 1;
/// Beyond this a double no longer holds a thousandth of a unit.
constexpr double farthestPlace = 1e12;

/// The 7 of "wolf-7".
std::optional<int> numberEnding(std::string_view id)
{
    const std::string_view digits = id.substr(id.find_last_not_of("0123456789") + 1);
    int number = 0;
    const auto read = std::from_chars(digits.data(), digits.data() + digits.size(), number);
    return read.ec == std::errc{} ? std::optional(number) : std::nullopt;
}

bool isTooFar(double coordinate)
{
    return std::abs(coordinate) > farthestPlace;
}

bool isTooFar(const std::optional<Rect>& rect)
{
    return rect && (isTooFar(rect->x) || isTooFar(rect->y) || isTooFar(rect->width) ||
                    isTooFar(rect->height));
}

void include(const Box& area, std::optional<Box>& bounds)
{
    if (!bounds || !bounds->contains(area.min) || !bounds->contains(area.max)) {
        bounds = bounds.value_or(area).united(area);
    }
}

bool isInsideOut(const std::optional<Rect>& rect)
{
    return rect && (rect->width < 0 || rect->height < 0);
}

} // namespace

Tick tickOf(double seconds)
{
    // printf writes the time of a 60th frame as 0.016667, which must not become the next tick.
    constexpr double roundingS = 6e-7;
    return static_cast<Tick>(std::ceil(std::max(seconds - roundingS, 0.0) * ticksPerSecond));
}

std::optional<std::uint16_t>
TraceBuilder::NameTable::indexOf(std::string_view spelling, std::span<const std::string_view> taken,
                                 std::size_t limit)
{
    if (const auto found = indices.find(spelling); found != indices.end()) {
        return found->second;
    }
    std::string name = typedName(spelling, taken);
    const auto index = static_cast<std::uint16_t>(std::ranges::find(names, name) - names.begin());
    if (index == limit) {
        return std::nullopt;
    }
    if (index == names.size()) {
        names.push_back(std::move(name));
    }
    indices.emplace(spelling, index);
    return index;
}

TraceBuilder::TraceBuilder(std::size_t chunkRecords) : m_chunkRecords(chunkRecords)
{
    m_kindNames.names = {"player", "entity"};
    for (const std::string& name : m_kindNames.names) {
        m_trace.kinds.push_back({&internEntityKind(name)});
    }
    m_fieldNames.names = {" "}; // The place of presenceField. No typedName() has a space.
}

Status TraceBuilder::check(const Row& row) const
{
    if (m_time && row.t < *m_time) {
        return fail(msg("t falls from %1 to %2", decimal(*m_time, 6), decimal(row.t, 6)));
    }
    if (std::abs(row.t) > static_cast<double>(longestRun) / ticksPerSecond) {
        return fail(msg("t is over ten years: it must count seconds from the start of the play"));
    }
    if (isTooFar(row.x.value_or(0)) || isTooFar(row.y.value_or(0)) || isTooFar(row.camera) ||
        isTooFar(row.rect)) {
        return fail(msg("a coordinate is beyond 1e12"));
    }
    if (isInsideOut(row.camera) || isInsideOut(row.rect)) {
        return fail(msg("a rectangle has a negative width or height"));
    }
    return {};
}

Status TraceBuilder::add(const Row& row)
{
    if (!m_isInInstant || row.t != m_time) {
        endInstant();
        m_time = row.t;
        m_now.tick = tickOf(row.t);
        m_isInInstant = true;
    }
    ++m_trace.rows;
    if (row.camera) {
        m_now.camera = row.camera;
        include(row.camera->box(), m_trace.bounds);
    }
    if (!row.metric.empty()) {
        if (Status status = addSample(row); !status) {
            return status;
        }
    }
    if (!row.event.empty()) {
        return addEvent(row);
    }
    return row.changesEntity() ? changeEntity(row) : Status();
}

void TraceBuilder::endInstant()
{
    if (!std::exchange(m_isInInstant, false)) {
        return;
    }
    beginStep();
    commitEntities();
    for (PendingEvent& event : m_events) {
        commit(event);
    }
    m_events.clear();
    m_draft.samples.insert(m_draft.samples.end(), m_samples.begin(), m_samples.end());
    m_samples.clear();
    m_now.rows = m_trace.rows;
    m_draft.steps.back() = m_now;
    m_isFirstInstant = false;
}

Trace TraceBuilder::trace() const
{
    Trace trace = m_trace;
    trace.fieldNames = m_fieldNames.names;
    trace.openTick = m_isInInstant ? std::optional(m_now.tick) : std::nullopt;
    if (trace.entityBounds) {
        include(*trace.entityBounds, trace.bounds);
    }
    if (!m_draft.steps.empty()) {
        trace.chunks.push_back(std::make_shared<const Chunk>(m_draft.sorted()));
    }
    return trace;
}

Status TraceBuilder::changeEntity(const Row& row)
{
    Entity* entity = touch(row.id);
    if (entity == nullptr) {
        return fail(msg("a trace has at most %1 ids", grouped(limits::entities)));
    }
    if (!row.kind.empty()) {
        const std::optional<KindIndex> kind = m_kindNames.indexOf(row.kind, {});
        if (!kind) {
            return fail(msg("a trace has at most %1 kinds", limits::names));
        }
        if (*kind == m_trace.kinds.size()) {
            m_trace.kinds.push_back({&internEntityKind(m_kindNames.names.back())});
        }
        entity->kind = *kind;
        if (*kind == playerIndex && !m_firstPlayer) {
            m_firstPlayer = entity - m_entities.data();
        }
    }
    if (const Point to{row.x.value_or(entity->at.x), row.y.value_or(entity->at.y)};
        (row.x || row.y) && to != entity->at) {
        entity->at = to;
        entity->hasMoved = true;
    }
    entity->awake = row.awake.value_or(entity->awake);
    entity->goes = entity->goes || row.gone;
    for (const RowField& field : row.fields) {
        if (Status status = setField(*entity, field); !status) {
            return status;
        }
    }
    return {};
}

TraceBuilder::Entity* TraceBuilder::touch(std::string_view id)
{
    auto found = m_entityIndices.find(id);
    if (found == m_entityIndices.end()) {
        if (m_entities.size() == limits::entities) {
            return nullptr;
        }
        found = m_entityIndices.emplace(id, static_cast<std::uint32_t>(m_entities.size())).first;
        m_entities.push_back({m_trace.texts.add(id)});
    }
    Entity& entity = m_entities[found->second];
    if (!entity.isTouched) {
        if (entity.presence == Presence::Gone) {
            entity = {.id = entity.id,
                      .name = entity.name,
                      .kind = plainKindIndex,
                      .at = {unknown, unknown}};
        }
        entity.isTouched = true;
        m_touched.push_back(found->second);
    }
    return &entity;
}

Status TraceBuilder::setField(Entity& entity, const RowField& given)
{
    const std::optional<FieldIndex> field =
        m_fieldNames.indexOf(given.name, commonFields, limits::names + 1);
    if (!field) {
        return fail(msg("a trace has at most %1 fields", limits::names));
    }
    const double number = given.type == CellType::Text ? textIndexOf(given.text) : given.number;
    const auto state = std::ranges::find(entity.fields, *field, &FieldState::field);
    if (state == entity.fields.end()) {
        entity.fields.push_back({*field, given.type, true, number});
    } else if (state->type != given.type || state->number != number) {
        *state = {*field, given.type, true, number};
    }
    return {};
}

Status TraceBuilder::addEvent(const Row& row)
{
    const std::optional<std::uint16_t> name =
        m_eventNames.indexOf(row.event, std::array{popIn.name, popOut.name});
    if (!name) {
        return fail(msg("a trace has at most %1 names of events", limits::names));
    }
    const Mark mark{.tick = m_now.tick,
                    .where = {row.x.value_or(unknown), row.y.value_or(unknown)},
                    .rect = row.rect,
                    .value = row.value.value_or(0),
                    .text = textIndexOf(row.text)};
    m_events.push_back({mark, std::string(row.id), *name, row.value.has_value()});
    return {};
}

Status TraceBuilder::addSample(const Row& row)
{
    const std::optional<std::uint16_t> index =
        m_metricNames.indexOf(row.metric, std::array{entitiesAwake.name, entitiesAsleep.name});
    if (!index) {
        return fail(msg("a trace has at most %1 metrics", limits::names));
    }
    if (*index == m_trace.metrics.size()) {
        const std::string& name = m_metricNames.names.back();
        m_trace.metrics.push_back(&intern(Metric{name, verbatim(name), verbatim(name), {}, true}));
    }
    if (row.value) {
        m_samples.push_back({m_now.tick, m_trace.metrics[*index], *row.value});
    }
    return {};
}

TextIndex TraceBuilder::textIndexOf(std::string_view text)
{
    if (text.empty()) {
        return 0;
    }
    if (const auto found = m_textIndices.find(text); found != m_textIndices.end()) {
        return found->second;
    }
    return m_textIndices.emplace(text, m_trace.texts.add(text)).first->second;
}

void TraceBuilder::beginStep()
{
    constexpr std::size_t recordsPerCheckpointRecord = 32;
    if (!m_draft.steps.empty() && m_draft.steps.back().tick == m_now.tick) {
        return;
    }
    const bool isFull = m_draft.size() >=
                        std::max(m_chunkRecords, recordsPerCheckpointRecord * m_checkpointRecords);
    if (isFull) {
        m_trace.chunks.push_back(std::make_shared<const Chunk>(m_draft.sorted()));
        m_draft.clear();
    }
    m_draft.steps.push_back(m_now);
    if (!isFull) {
        return;
    }
    for (Entity& entity : m_entities) {
        if (entity.presence != Presence::Gone) {
            writeWhole(entity);
        }
    }
    m_checkpointRecords = m_draft.size();
}

void TraceBuilder::commitEntities()
{
    // Those that need a number go in order of id, and ids that end in a number choose first.
    const auto unnamed = std::ranges::partition(m_touched, [&](std::uint32_t index) {
        const Entity& entity = m_entities[index];
        return entity.name && entity.name->kind == entity.kind;
    });
    std::ranges::sort(unnamed, {}, [&](std::uint32_t index) {
        const std::string_view id = m_trace.texts[m_entities[index].id];
        return std::pair(id.back() < '0' || id.back() > '9', id);
    });
    const auto firstPop = std::ssize(m_draft.marks);
    for (const std::uint32_t index : m_touched) {
        commit(m_entities[index]);
    }
    m_touched.clear();
    std::ranges::sort(m_draft.marks.begin() + firstPop, m_draft.marks.end(), {},
                      [&](const Mark& mark) {
                          return std::pair(m_trace.kinds[mark.entity->kind].entityKind->name,
                                           mark.entity->number);
                      });
}

void TraceBuilder::commit(Entity& entity)
{
    using enum Presence;
    const Presence staying = entity.awake ? Awake : Asleep;
    const Presence before = std::exchange(entity.presence, entity.goes ? Gone : staying);
    // A name has the kind in it, so an entity that changes its kind moves to another track.
    const bool keepsTrack = before != Gone && !entity.goes && entity.name->kind == entity.kind;
    entity.isTouched = false;
    if (keepsTrack) {
        writeChanges(entity, false);
        if (entity.presence != before) {
            writePresence(entity, entity.presence);
        }
    } else {
        if (before != Gone) {
            writeEnd(entity);
        }
        if (!entity.goes) {
            entity.name = nameFor(entity);
            writeWhole(entity);
        }
    }
    if (entity.presence != before) {
        countAndJudge(entity, before);
    }
}

void TraceBuilder::countAndJudge(const Entity& entity, Presence before)
{
    using enum Presence;
    const bool wakes = entity.presence == Awake;
    const bool stops = before == Awake;
    Counts& counts = m_now.counts;
    counts.entities += (before == Gone ? 1 : 0) - (entity.presence == Gone ? 1 : 0);
    counts.awake += (wakes ? 1 : 0) - (stops ? 1 : 0);

    if (wakes && before == Asleep && m_firstPlayer && entity.kind != playerIndex) {
        if (const Point away = entity.at - m_entities[*m_firstPlayer].at; isKnown(away)) {
            m_trace.meanWakeDistance +=
                (away.length() - m_trace.meanWakeDistance) / static_cast<double>(++m_trace.wakes);
        }
    }

    const bool isOnScreen = m_now.camera && m_now.camera->contains(entity.at);
    if ((wakes || stops) && isOnScreen && entity.kind != playerIndex && !m_isFirstInstant) {
        ++(wakes ? counts.popIns : counts.popOuts);
        m_draft.marks.push_back({m_now.tick, wakes ? &popIn : &popOut, entity.name, entity.at});
    }
}

void TraceBuilder::commit(PendingEvent& event)
{
    Mark& mark = event.mark;
    if (mark.rect) {
        include(mark.rect->box(), m_trace.bounds);
        mark.where = mark.rect->box().centre();
    }
    if (const auto found = m_entityIndices.find(event.id);
        found != m_entityIndices.end() && m_entities[found->second].name) {
        const Entity& entity = m_entities[found->second];
        mark.entity = entity.name;
        mark.where = isKnown(mark.where) ? mark.where : entity.at;
    } else if (!event.id.empty()) {
        // The id names no entity, so it is kept as text.
        mark.text =
            textIndexOf(mark.text == 0 ? event.id : event.id + ": " + m_trace.texts[mark.text]);
    }
    mark.kind = &eventKindFor(event);
    if (event.name == m_trace.events.size()) {
        m_trace.events.push_back(mark.kind);
    }
    m_draft.marks.push_back(mark);
    ++m_now.counts.events;
}

Name TraceBuilder::nameFor(const Entity& entity)
{
    const auto [entry, isNew] = m_numbers.try_emplace({entity.kind, entity.id});
    if (isNew) {
        std::optional<int> number = numberEnding(m_trace.texts[entity.id]);
        while (!number || !m_takenNames.insert({entity.kind, *number}).second) {
            number = ++m_lastFreeNumbers[entity.kind];
        }
        entry->second = *number;
        ++m_trace.kinds[entity.kind].count;
    }
    return {entity.kind, entry->second};
}

/// An Event has no text, so the log gets the text from the label of its kind. Kinds are never
/// freed, and so only so many have one.
const EventKind& TraceBuilder::eventKindFor(const PendingEvent& event)
{
    constexpr std::size_t maxLabels = 4096;
    constexpr std::size_t maxLabelBytes = 200;
    std::tuple key(event.name, event.hasValue, event.mark.text);
    if (!m_eventKinds.contains(key) && (m_eventKinds.size() >= maxLabels ||
                                        m_trace.texts[event.mark.text].size() > maxLabelBytes)) {
        std::get<TextIndex>(key) = 0;
    }
    const EventKind*& kind = m_eventKinds[key];
    if (kind == nullptr) {
        const std::string& name = m_eventNames.names[event.name];
        const std::string& text = m_trace.texts[std::get<TextIndex>(key)];
        kind = &intern(EventKind{name, verbatim(text.empty() ? name : name + ": " + text),
                                 event.hasValue ? msg("value") : Message(), true, true});
    }
    return *kind;
}

void TraceBuilder::writeWhole(Entity& entity)
{
    entity.track = m_draft.trackOf(*entity.name, entity.id);
    writePresence(entity, entity.presence);
    writeChanges(entity, true);
}

void TraceBuilder::writeChanges(Entity& entity, bool writesAll)
{
    if (std::exchange(entity.hasMoved, false) || writesAll) {
        m_draft.move(entity.track, entity.at);
        if (isKnown(entity.at)) {
            include({entity.at, entity.at}, m_trace.entityBounds);
        }
    }
    for (FieldState& state : entity.fields) {
        if (std::exchange(state.isChanged, false) || writesAll) {
            m_draft.change(entity.track, state.field, state.type, state.number);
            m_trace.kinds[entity.name->kind].hasField.set(state.field);
        }
    }
}

void TraceBuilder::writePresence(const Entity& entity, Presence presence)
{
    m_draft.change(entity.track, presenceField, CellType::Number, static_cast<int>(presence));
}

/// The fields are emptied too, since the id may come back.
void TraceBuilder::writeEnd(const Entity& entity)
{
    writePresence(entity, Presence::Gone);
    for (const FieldState& state : entity.fields) {
        m_draft.change(entity.track, state.field, CellType::None, 0);
    }
}

} // namespace roam::trace
