#include "core/modules/trace/trace_system.h"

#include "core/sim/scene.h"

namespace roam::trace {
namespace {

Value coordinateValue(double coordinate)
{
    return std::isnan(coordinate) ? Value() : Value(coordinate);
}

} // namespace

TraceSystem::TraceSystem(const Scene& scene, Recorder& recorder)
    : m_placed(PlacedTrace::of(scene)), m_moment(trace().at(0))
{
    report(0, recorder);
    sampleCounts(0, recorder);
}

std::optional<Pose> TraceSystem::poseOf(EntityId entity) const
{
    const std::optional<Name> name = trace().nameOf(entity);
    return name ? m_moment.poseOf(*name) : std::nullopt;
}

Tick TraceSystem::nextDue(const Scene& /*scene*/, Tick now) const
{
    const std::optional<Moment> next = m_moment.nextInChunk();
    return next ? next->step().tick : trace().nextTick(now);
}

void TraceSystem::advance(const Scene& /*scene*/, Tick now, Recorder& recorder)
{
    const Counts& before = m_moment.step().counts;
    const std::optional<Moment> next = m_moment.nextInChunk();
    m_moment = next ? *next : trace().at(now);
    report(now, recorder);
    if (const Counts& after = m_moment.step().counts;
        after.awake != before.awake || after.entities != before.entities) {
        sampleCounts(now, recorder);
    }
}

void TraceSystem::onSceneEdited(const Scene& scene, Recorder& /*recorder*/)
{
    m_placed = PlacedTrace::of(scene);
    m_moment = trace().at(scene.tick);
}

void TraceSystem::catchUp(const Scene& scene)
{
    if (scene.replay->play != m_placed.trace) {
        Recorder nothingDue;
        onSceneEdited(scene, nothingDue);
    }
}

std::unique_ptr<System> TraceSystem::snapshot() const
{
    return std::make_unique<TraceSystem>(*this);
}

void TraceSystem::hash(Hasher& hasher) const
{
    // A sum, because the order of kinds follows that of the rows within an instant.
    std::uint64_t sum = 0;
    for (const Pose& pose : m_moment.poses()) {
        Hasher own;
        own.addText(trace().entityOf(pose.name).text());
        own.addText(trace().texts[pose.id]);
        hashInto(own, pose.at);
        hashInto(own, pose.awake);
        for (const Field& field : gameFieldsOf(pose.name)) {
            own.addText(field.name);
            hashInto(own, field.value.number());
            own.addText(field.value.number() ? std::string() : field.value.text());
        }
        sum += own.digest();
    }
    hasher.addWord(sum);
    const auto& [tick, camera, counts, rows] = m_moment.step();
    hashInto(hasher, camera ? std::optional(camera->box()) : std::nullopt);
    hashInto(hasher, std::array{tick, counts.popIns, counts.popOuts, counts.events});
}

std::vector<EntityId> TraceSystem::entities() const
{
    const std::vector<Pose> poses = m_moment.poses();
    std::vector<EntityId> all;
    all.reserve(poses.size());
    for (const Pose& pose : poses) {
        all.push_back(trace().entityOf(pose.name));
    }
    return all;
}

std::vector<Field> TraceSystem::fields(const Scene& /*scene*/, Tick /*now*/, EntityId entity) const
{
    const std::optional<Pose> pose = poseOf(entity);
    if (!pose) {
        return {};
    }
    std::vector<Field> own = gameFieldsOf(pose->name);
    std::vector<Field> all;
    all.reserve(commonFields.size() + own.size());
    for (std::size_t i = 0; i < commonFields.size(); ++i) {
        Value value = commonField(*pose, i);
        const bool applies = !value.isNull();
        all.push_back(
            {.name = std::string(commonFields[i]), .value = std::move(value), .applies = applies});
    }
    for (Field& field : own) {
        field.label = verbatim(field.name);
        all.push_back(std::move(field));
    }
    return all;
}

bool TraceSystem::visitField(const Scene& /*scene*/, Tick /*now*/, const EntityKind& kind,
                             std::string_view field, const FieldVisitor& visit) const
{
    const auto indexIn = [&](const auto& names) {
        return static_cast<std::size_t>(std::ranges::find(names, field) - names.begin());
    };
    const std::size_t common = indexIn(commonFields);
    const std::size_t own = indexIn(trace().fieldNames);
    const auto valueFor = [&](const Pose& pose) {
        if (common < commonFields.size()) {
            return commonField(pose, common);
        }
        const std::vector<Change> changes = m_moment.fieldsOf(pose.name);
        const auto change = std::ranges::find(changes, own, &Change::field);
        return change != changes.end() ? trace().valueOf(*change) : Value();
    };
    for (const Pose& pose : m_moment.poses()) {
        if (const EntityId entity = trace().entityOf(pose.name); entity.is(kind)) {
            visit(entity, valueFor(pose));
        }
    }
    return true;
}

Value TraceSystem::commonField(const Pose& pose, std::size_t index) const
{
    const std::optional<Rect>& camera = m_moment.step().camera;
    using enum CommonField;
    switch (static_cast<CommonField>(index)) {
    case Id: return trace().texts[pose.id];
    case X: return coordinateValue(pose.at.x);
    case Y: return coordinateValue(pose.at.y);
    case Awake: return pose.awake;
    case OnScreen: return camera ? Value(camera->contains(pose.at)) : Value();
    default:
        const std::optional<Pose> player = m_moment.playerNear(pose.at);
        return player ? coordinateValue((pose.at - player->at).length()) : Value();
    }
}

Value TraceSystem::summary() const
{
    const Counts& counts = m_moment.step().counts;
    return Value::Record{{std::string(translatable("entities")), counts.entities},
                         {std::string(translatable("awake")), counts.awake},
                         {std::string(translatable("pop_ins")), counts.popIns},
                         {std::string(translatable("pop_outs")), counts.popOuts},
                         {std::string(translatable("events")), counts.events}};
}

void TraceSystem::report(Tick now, Recorder& recorder) const
{
    if (!recorder.isKeeping()) {
        return;
    }
    const std::optional<Rect>& camera = m_moment.step().camera;
    // An Event must have a place, and the view is where the player was looking.
    const Point anywhere = camera ? camera->box().centre() : Point();
    for (const Mark& mark : m_moment.marks()) {
        recorder.event(now, *mark.kind, trace().entityOf(mark.entity),
                       m_placed.toMap(isKnown(mark.where) ? mark.where : anywhere), mark.value);
    }
    for (const Sample& sample : m_moment.samples()) {
        recorder.sample(now, *sample.metric, sample.value);
    }
}

void TraceSystem::sampleCounts(Tick now, Recorder& recorder) const
{
    const Counts& counts = m_moment.step().counts;
    recorder.sample(now, entitiesAwake, static_cast<double>(counts.awake));
    recorder.sample(now, entitiesAsleep, static_cast<double>(counts.entities - counts.awake));
}

std::vector<Field> TraceSystem::gameFieldsOf(Name name) const
{
    std::vector<Change> changes = m_moment.fieldsOf(name);
    std::ranges::sort(changes, {}, [&](const Change& change) {
        return std::string_view(trace().fieldNames[change.field]);
    });
    std::vector<Field> own;
    own.reserve(changes.size());
    for (const Change& change : changes) {
        own.push_back({trace().fieldNames[change.field], {}, trace().valueOf(change)});
    }
    return own;
}

} // namespace roam::trace
