#include "core/modules/sail/sail_module.h"

#include "core/base/members.h"
#include "core/modules/sail/fleet/fleet.h"
#include "core/modules/sail/race/edits.h"
#include "core/modules/sail/race/route.h"
#include "core/modules/sail/race/vocabulary.h"
#include "core/modules/sail/race/weather_files.h"
#include "core/modules/sail/views/route_solver.h"
#include "core/modules/sail/views/views.h"
#include "core/sim/registry.h"

namespace roam::sail {
namespace {

class SailModule final : public Module {
public:
    std::string_view name() const override { return RaceDesign::module; }
    Message title() const override { return msg("Sailing"); }
    bool suits(MapKind /*kind*/) const override { return true; }
    std::vector<MapTemplate> mapTemplates(const Registry& /*registry*/) const override
    {
        return {{"chart", msg("&Earth chart: a race on real coasts"), MapTemplate::Ground::Chart}};
    }

    std::vector<Job> jobs(const Registry& /*registry*/) const override
    {
        return {{"race", msg("Route a boat"),
                 msg("Drop a GRIB forecast and a polar on the chart, click a start and a finish, "
                     "and press Route."),
                 "round-the-cape", "chart"}};
    }

    RealUnits realUnits() const override { return {.metres = true, .utc = true}; }

    PlaceKeys placeKeys() const override { return {{"at", "start", "from", "to", "corners"}}; }

    std::vector<CommandType> commands() const override { return raceCommandTypes(); }

    Vocabulary vocabulary(const Scene& /*scene*/) const override
    {
        Vocabulary words{.events = {&events::order, &events::superseded, &events::waypoint,
                                    &events::gate, &events::wrongWay, &events::gateLost,
                                    &events::finish, &events::grounding, &events::zoneEntered,
                                    &events::shoreMissed, &events::disqualified,
                                    &events::noForecast},
                         .metrics = {&metrics::underWay, &metrics::stopped, &metrics::finished},
                         .totals = {"groundings", "boats", "racing", "finished", "disqualified",
                                    "no_forecast", "held_wind"}};
        for (const EntityKind* kind : {&boatKind, &gateKind, &zoneKind, &startKind}) {
            words.entities.push_back({kind, Fleet::fieldNames(*kind)});
        }
        return words;
    }

    Status load(const Value& section, Scene& scene) const override
    {
        RaceDesign design = RaceDesign::emptyFor(scene.frame.kind);
        if (Status status = readValue(section, design); !status) {
            return status;
        }
        if (design.weather.file && section["weather"]["kind"].isNull()) {
            design.weather.kind = Weather::Kind::Forecast;
        }
        if (scene.isChart() && !design.rules.coast) {
            const auto best = loadBestCoast(*scene.assets);
            if (!best) {
                return fail(best.error());
            }
            design.rules.coast = (*best)->shores().resolution();
        }
        design.sort();
        return checkRace(scene, design).map([&] { scene.setDesign(std::move(design)); });
    }

    Value save(const Scene& scene, World& /*world*/) const override
    {
        const auto& design = scene.design<RaceDesign>();
        Value section = toValue(design);
        if (design.weather.file) {
            // The kind is always written here, because load() takes a file with no kind as a
            // forecast.
            findMember(section, "weather")->set("kind", nameOf(design.weather.kind));
        }
        return section;
    }

    Value contents(const Scene& scene) const override
    {
        const auto& design = scene.design<RaceDesign>();
        return Value::Record{{"boats", design.boats.size()},
                             {"gates", design.gates.size()},
                             {"zones", design.zones.size()},
                             {"laps", design.rules.laps},
                             {"update_s", design.rules.updateS},
                             {"weather", nameOf(design.weather.kind)},
                             {"shore", shoreOf(scene)->name().english()},
                             {"coast_rule", nameOf(design.rules.coastRule)}};
    }

    std::unique_ptr<System> start(const Scene& scene, Recorder& recorder) const override
    {
        return std::make_unique<Fleet>(scene, recorder);
    }

    std::vector<TimeStep> timeSteps(const Scene& scene) const override
    {
        const Tick ticks = scene.design<RaceDesign>().rules.updateTicks();
        return {{msg("Update"), static_cast<double>(ticks), ticks}};
    }

    std::vector<TimeSpan> timeSpans(const Scene& scene) const override
    {
        const Weather& weather = scene.design<RaceDesign>().weather;
        const WindField wind = loadWeather(scene, weather).value();
        std::vector<TimeSpan> spans;
        const auto add = [&](const Message& label, const FlowField& field) {
            for (const auto& [first, last] : field.stretches()) {
                spans.push_back({label, (first - scene.startUtc) * ticksPerSecond,
                                 (last - scene.startUtc) * ticksPerSecond});
            }
        };
        if (wind.forecast) {
            add(msg("Forecast"), wind.forecast->wind());
        }
        if (wind.currents) {
            add(msg("Currents"), wind.currents->currents());
        }
        return spans;
    }

    std::vector<Overlay> overlays(const Scene& scene) const override
    {
        std::vector<Overlay> all = windOverlays(scene);
        std::ranges::move(raceOverlays(scene), std::back_inserter(all));
        return all;
    }

    std::vector<PlotSource> plots(const Scene& scene) const override
    {
        std::vector<PlotSource> all{trackPlot()};
        std::ranges::move(raceTables(), std::back_inserter(all));
        std::ranges::move(boatPlots(), std::back_inserter(all));
        // A chart has no other module's plots to make room for.
        for (PlotSource& plot : all) {
            plot.openByDefault |= scene.isChart() && (plot.id == "ranking" || plot.id == "polar");
        }
        return all;
    }

    std::optional<Description> describe(const ViewContext& context, EntityId entity) const override
    {
        return describeInRace(context, entity);
    }

    Summary summarise(const ViewContext& context) const override { return summariseRace(context); }

    Message describePlace(const ViewContext& context, Point where) const override
    {
        return windText(context, where);
    }

    std::optional<Backdrop> backdrop(const Scene& scene) const override
    {
        return scene.isChart() ? std::optional(chartBackdrop(scene)) : std::nullopt;
    }

    std::optional<Box> extent(const Scene& scene) const override
    {
        const std::optional<Box> course = courseExtent(scene);
        if (!scene.isChart()) {
            return course;
        }
        if (course) {
            return course->grown(
                std::max(0.01, 0.08 * std::max(course->width(), course->height())));
        }
        const Race race = Race::of(scene);
        const auto& files = race.wind.forecast ? race.wind.forecast : race.wind.currents;
        const Box area = files ? files->area() : Box{{-180, -60}, {180, 72}};
        const auto southing = [](double lat) {
            return -mercatorNorthing(std::clamp(lat, -80.0, 80.0));
        };
        return Box{{area.min.x, southing(area.max.y)}, {area.max.x, southing(area.min.y)}};
    }

    std::vector<Brush> brushes(const Scene& scene) const override { return raceBrushes(scene); }

    std::vector<Form> forms(const Scene& scene, EntityId entity) const override
    {
        return raceForms(scene, entity);
    }

    Proposal erase(const Scene& scene, std::span<const Box> area) const override
    {
        return eraseFromRace(scene, area);
    }

    std::optional<Command> remove(const Scene& scene, EntityId entity) const override
    {
        const auto numberIf = [&](const EntityKind& kind) {
            return entity.is(kind) ? std::vector{entity.key[0]} : std::vector<int>();
        };
        const RemoveFromRace removal{numberIf(boatKind), numberIf(gateKind), numberIf(zoneKind),
                                     entity == startId};
        const bool isOurs =
            removal.start || entity.is(boatKind) || entity.is(gateKind) || entity.is(zoneKind);
        const Command command = edit(removal);
        return isOurs && command.check(scene) ? std::optional(command) : std::nullopt;
    }

    std::vector<Handle> handles(const Scene& scene, EntityId entity) const override
    {
        return raceHandles(scene, entity);
    }

    std::vector<Solver> solvers(const Scene& scene) const override
    {
        return {routeSolver(scene), departureSolver(), spreadSolver(scene)};
    }

    std::shared_ptr<const Analysis> analyse(const Scene& scene,
                                            const std::stop_token& stop) const override
    {
        auto analysis = std::make_shared<Analysis>();
        analysis->problems = courseWarnings(scene, stop);
        return stop.stop_requested() ? nullptr : analysis;
    }

    EditPreview previewEdit(const Scene& before, const Scene& after, const Analysis* /*analysis*/,
                            const std::stop_token& stop) const override
    {
        return previewTracks(before, after, stop);
    }
};

} // namespace

const Module& sailModule()
{
    static const SailModule module;
    return module;
}

void addToRegistry(Registry& registry)
{
    registry.add<Module>(sailModule());
    registry.addAssetReader<RouteCache>([](const std::string& /*name*/) { return RouteCache(); });
}

} // namespace roam::sail
