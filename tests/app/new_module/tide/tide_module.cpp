#include "tests/app/new_module/tide/tide_module.h"

#include "core/sim/registry.h"
#include "tests/app/new_module/tide/calendar.h"
#include "tests/app/new_module/tide/design.h"
#include "tests/app/new_module/tide/rate_solver.h"

namespace roam::tide {
namespace {

constexpr EntityKind gaugeKind{"tide", translatable("gauge")};
constexpr EntityId theGauge{&gaugeKind, {1}};
const EventKind highWater{translatable("high_water"), msg("shows high water")};
const EventKind lowWater{translatable("low_water"), msg("shows low water")};
const Metric levelMetric{"level_cm", msg("Level"), msg("cm")};

/// What changes as time runs.
struct Gauge {
    int levelCm = 0;
    bool rising = true;

    static void fields(auto& self, auto& visit)
    {
        visit({translatable("level_cm"), translatable("cm")}, self.levelCm);
        visit({translatable("rising")}, self.rising);
    }
};

Point placeOfGauge(const Scene& scene)
{
    return scene.world.bounds().box().centre();
}

class TideSystem final : public System {
public:
    TideSystem(const Scene& scene, Recorder& recorder) : m_design(scene.design<Design>())
    {
        recorder.sample(scene.tick, levelMetric, m_gauge.levelCm);
    }

    const Gauge& gauge() const { return m_gauge; }

    Tick nextDue(const Scene& /*scene*/, Tick now) const override
    {
        return (now / ticksPerSecond + 1) * ticksPerSecond;
    }

    void advance(const Scene& scene, Tick now, Recorder& recorder) override
    {
        const int change = m_gauge.rising ? m_design.rateCm : -m_design.rateCm;
        m_gauge.levelCm = std::clamp(m_gauge.levelCm + change, 0, highWaterCm);
        recorder.sample(now, levelMetric, m_gauge.levelCm);
        if (m_gauge.levelCm == 0 || m_gauge.levelCm == highWaterCm) {
            recorder.event(now, m_gauge.rising ? highWater : lowWater, theGauge,
                           placeOfGauge(scene));
            m_gauge.rising = !m_gauge.rising;
        }
    }

    void onSceneEdited(const Scene& scene, Recorder& /*recorder*/) override
    {
        m_design = scene.design<Design>();
    }

    std::unique_ptr<System> snapshot() const override
    {
        return std::make_unique<TideSystem>(*this);
    }

    void hash(Hasher& hasher) const override
    {
        hashInto(hasher, m_design);
        hashInto(hasher, m_gauge);
    }

    std::size_t bytes() const override { return sizeof(*this); }
    std::vector<EntityId> entities() const override { return {theGauge}; }

    std::vector<Field> fields(const Scene& /*scene*/, Tick /*now*/, EntityId entity) const override
    {
        return entity == theGauge ? fieldsOf(m_gauge) : std::vector<Field>();
    }

    Value summary() const override { return toValue(m_gauge); }

private:
    Design m_design;
    Gauge m_gauge;
};

void drawGauge(const ViewContext& context, const Viewport& /*viewport*/, DrawList& list)
{
    const double share = context.systemAs<TideSystem>().gauge().levelCm / double{highWaterCm};
    list.shapes({.fill = colours::scale(share), .stroke = colours::white})
        .box(Box{placeOfGauge(context.scene), placeOfGauge(context.scene)}.grown(2), theGauge);
}

class TideModule final : public Module {
public:
    std::string_view name() const override { return Design::module; }
    Message title() const override { return msg("Tide"); }

    Vocabulary vocabulary(const Scene& /*scene*/) const override
    {
        return {{{&gaugeKind, {"level_cm", "rising"}}}, {&highWater, &lowWater}, {&levelMetric}};
    }

    std::vector<CommandType> commands() const override { return commandTypes<SetRate>(); }

    Status load(const Value& section, Scene& scene) const override
    {
        return fromValue<Design>(section).and_then([&](const Design& design) {
            const CheckResult checkResult = Command(SetRate{design.rateCm}).applyTo(scene);
            return checkResult ? Status() : fail(checkResult.reason, "rate_cm");
        });
    }

    Value save(const Scene& scene, World& /*world*/) const override { return contents(scene); }
    Value contents(const Scene& scene) const override { return toValue(scene.design<Design>()); }

    std::unique_ptr<System> start(const Scene& scene, Recorder& recorder) const override
    {
        return std::make_unique<TideSystem>(scene, recorder);
    }

    std::vector<Overlay> overlays(const Scene& /*scene*/) const override
    {
        return {{.id = "gauge",
                 .label = msg("Tide gauge"),
                 .shown = Overlay::Shown::Always,
                 .draw = drawGauge}};
    }

    std::vector<PlotSource> plots(const Scene& /*scene*/) const override
    {
        return {
            {.id = "tide", .title = msg("Tide"), .openByDefault = true, .metrics = {&levelMetric}}};
    }

    std::optional<Description> describe(const ViewContext& context, EntityId entity) const override
    {
        if (entity != theGauge) {
            return std::nullopt;
        }
        const Point at = placeOfGauge(context.scene);
        const bool rising = context.systemAs<TideSystem>().gauge().rising;
        const int rateCm = context.scene.design<Design>().rateCm;
        return Description{msg("Tide gauge"),
                           {at, at},
                           {rising ? msg("The water rises by %1 cm a second.", rateCm)
                                   : msg("The water falls by %1 cm a second.", rateCm)}};
    }

    const Calendar* calendar(const Scene& /*scene*/) const override { return &watchCalendar(); }
    std::vector<Solver> solvers(const Scene& /*scene*/) const override { return {rateSolver()}; }

    std::vector<TimeStep> timeSteps(const Scene& /*scene*/) const override
    {
        return {{msg("Reading"), ticksPerSecond, ticksPerSecond}};
    }

    std::vector<Form> forms(const Scene& scene, EntityId /*entity*/) const override
    {
        return {{"tide",
                 msg("Tide"),
                 {Setting::integer("rate_cm", msg("Rate"), scene.design<Design>().rateCm, 1,
                                   highWaterCm, [](int rate) { return SetRate{rate}; })
                      .withUnit(msg("cm a second"))}}};
    }
};

} // namespace

void addToRegistry(Registry& registry)
{
    static const TideModule module;
    registry.add<Module>(module);
}

} // namespace roam::tide
