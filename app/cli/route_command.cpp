#include "app/cli/output.h"
#include "app/cli/subcommands.h"
#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/document/convert.h"
#include "core/document/named_files.h"
#include "core/document/open.h"
#include "core/engine/calendars.h"
#include "core/io/files.h"
#include "core/modules/sail/fleet/route_job.h"
#include "core/modules/sail/formats/race_replay.h"
#include "core/modules/sail/formats/route_export.h"
#include "core/modules/sail/race/edits.h"
#include "core/modules/sail/race/vocabulary.h"
#include "core/registry/built_in_registry.h"

#include <fmt/core.h>

#include <climits>

namespace roam::cli {
namespace {

struct RouteArguments {
    std::string file;
    std::optional<std::int64_t> boat;
    std::optional<std::string> depart;
    std::optional<std::string> at;
    std::optional<std::string> quality;
    std::optional<std::int64_t> tackCostS;
    std::optional<std::int64_t> gybeCostS;
    std::optional<std::string> polarPercent;
    std::optional<std::string> marginNm;
    std::optional<std::string> maxUpwindKn;
    std::optional<std::string> maxDownwindKn;
    std::int64_t threads = coreCount();
    std::vector<std::string> outs;
    bool json = false;
};

/// One run of the command.
class RouteCommand {
public:
    RouteCommand(const RouteArguments& arguments, Scenario scenario)
        : m_arguments(arguments), m_scenario(std::move(scenario))
    {
    }

    Status run()
    {
        if (!m_scenario.scene.hasModule(sail::RaceDesign::module)) {
            return fail(Error{msg("sailing is not on in this document")}.inFile(m_arguments.file));
        }
        return checkThreads(m_arguments.threads)
            .and_then([&] { return checkOutputs(); })
            .and_then([&] { return moveStart(); })
            .and_then([&] { return readDeparture(); })
            .and_then([&] { return applySettings(); })
            .and_then([&] { return job(); })
            .and_then([&](sail::RouteJob job) { return route(std::move(job)); });
    }

private:
    /// After Live edits, the command's own must be Live too, or those would undo them.
    bool editsLive() const { return m_tick > 0 && !m_scenario.inputs.empty(); }
    Scene editedScene() const
    {
        return editsLive() ? sail::raceAt(m_scenario, m_tick).scene() : m_scenario.scene;
    }

    Status apply(const Command& command)
    {
        const CheckResult checked = command.check(editedScene());
        if (checked && editsLive()) {
            m_scenario.addInput(m_tick, command);
        } else if (checked) {
            command.applyTo(m_scenario.scene);
        }
        return checked ? Status() : fail(checked.reason);
    }

    Status readDeparture()
    {
        if (!m_arguments.at) {
            return {};
        }
        return parseDuration(*m_arguments.at, m_scenario.scene)
            .map([&](Tick tick) { m_tick = tick; })
            .map_error([](const Error& error) { return error.under("--at"); });
    }

    Status checkOutputs() const
    {
        const Registry& registry = *m_scenario.scene.registry;
        for (const std::string& out : m_arguments.outs) {
            const FileFormat* format =
                suffixOf(out) == "csv" ? nullptr : formatForName(registry, out);
            const bool isDocument = format != nullptr && format->isDocument;
            if (!isDocument && suffixOf(out) != "gpx" && suffixOf(out) != "csv") {
                return fail(
                    msg("the name must end in %1",
                        msg("%1 or %2", verbatim(".roam, .roamdb, .gpx"), verbatim(".csv"))),
                    "--out");
            }
            std::vector<std::string> inputs = filesNamedBy(m_scenario, m_arguments.file);
            if (!isDocument) {
                inputs.push_back(m_arguments.file);
            }
            if (Status status = checkOutputOption("--out", out, format, inputs); !status) {
                return status;
            }
        }
        return {};
    }

    /// The settings go into the race, so that a saved copy sails as it was routed.
    Status applySettings()
    {
        const sail::RaceDesign design = editedScene().design<sail::RaceDesign>();
        sail::Rules rules = design.rules;
        sail::RoutingSettings routing = design.routing;
        for (const auto& [name, text, number] :
             {std::tuple("--polar-percent", &m_arguments.polarPercent, &rules.polarPercent),
              {"--margin", &m_arguments.marginNm, &routing.marginNm},
              {"--max-upwind", &m_arguments.maxUpwindKn, &routing.maxUpwindKn},
              {"--max-downwind", &m_arguments.maxDownwindKn, &routing.maxDownwindKn}}) {
            const Result<double> given = *text ? parseNumber(**text) : *number;
            if (!given) {
                return fail(given.error().under(name));
            }
            *number = *given;
        }
        const auto narrowed = [](std::int64_t seconds) {
            return static_cast<int>(std::clamp<std::int64_t>(seconds, INT_MIN, INT_MAX));
        };
        rules.tackCostS = narrowed(m_arguments.tackCostS.value_or(rules.tackCostS));
        rules.gybeCostS = narrowed(m_arguments.gybeCostS.value_or(rules.gybeCostS));
        return (rules == design.rules ? Status() : apply(sail::edit(sail::SetRules{rules})))
            .and_then([&] {
                return routing == design.routing ? Status()
                                                 : apply(sail::edit(sail::SetRouting{routing}));
            });
    }

    Status moveStart()
    {
        if (!m_arguments.depart) {
            return {};
        }
        return parseUtc(*m_arguments.depart)
            .and_then([&](UtcSeconds time) { return apply(sail::startAt(m_scenario.scene, time)); })
            .map_error([](const Error& error) { return error.under("--depart"); });
    }

    Result<sail::RouteJob> job() const
    {
        const std::int64_t number = m_arguments.boat.value_or(0);
        const EntityId selection =
            m_arguments.boat ? sail::boatId(static_cast<int>(number)) : EntityId();
        return (m_tick > 0 ? sail::RouteJob::underWay(
                                 sail::fleetOf(sail::raceAt(m_scenario, m_tick)), selection, m_tick)
                           : sail::RouteJob::fromStart(m_scenario.scene, selection))
            .and_then([&](const sail::RouteJob& found) {
                return m_arguments.boat && found.entrant().number != number
                           ? fail(msg("There is no boat %1", number), "--boat")
                           : Result<sail::RouteJob>(found);
            });
    }

    Status route(sail::RouteJob job)
    {
        if (m_arguments.quality) {
            job.request.race.design.edit().routing.quality =
                *fromValue<sail::Quality>(lowered(*m_arguments.quality));
        }
        const auto showShare = [shown = -1](double done) mutable {
            if (const auto percent = static_cast<int>(100 * done);
                std::exchange(shown, percent) != percent) {
                showProgress(fmt::format("{} % searched", percent));
            }
        };
        sail::Route route =
            *sail::findRoute(job.request, {static_cast<int>(m_arguments.threads), {}, showShare});
        showProgress({});
        return giveOrders(job, route)
            .and_then([&] { return writeOutputs(job, route); })
            .and_then([&] {
                printResult(resultOf(job, route), m_arguments.json);
                if (route.voyage.pastPolarKn > 0) {
                    warn(msg("The wind goes %1 kn past the polar's last column",
                             fixed(route.voyage.pastPolarKn, 1)));
                }
                return route.failure ? fail(Error{msg("no route: %1", route.failure->text)}.inFile(
                                           m_arguments.file))
                                     : Status();
            });
    }

    /// The router sees no Live edit that comes after the departure, so a run must confirm its time.
    Status giveOrders(const sail::RouteJob& job, sail::Route& route)
    {
        for (const Command& command :
             route.orders.empty() ? std::vector<Command>() : job.editsFor(route)) {
            if (Status status = apply(command); !status) {
                return status;
            }
        }
        if (!m_scenario.inputs.empty() && !route.failure) {
            const Simulation race = sail::raceAt(m_scenario, route.voyage.boat.updatedAt);
            const std::optional<std::size_t> index =
                sail::fleetOf(race).indexOf(sail::boatId(job.entrant().number));
            if (!index ||
                sail::fleetOf(race).boats()[*index].finishS != route.voyage.boat.finishS) {
                route.failure = {sail::NoRoute::Cause::LiveEdits,
                                 msg("Live edits change the race under the route: route with --at "
                                     "a time after the last of them"),
                                 job.request.boat.at};
            }
        }
        return {};
    }

    Status writeOutputs(const sail::RouteJob& job, const sail::Route& route) const
    {
        if (route.failure && !m_arguments.outs.empty()) {
            warn(route.orders.empty()
                     ? msg("there is not even a part of a route, so nothing is written")
                     : msg("what is written goes only part of the way"));
        }
        for (const std::string& out :
             route.orders.empty() ? std::vector<std::string>() : m_arguments.outs) {
            Status status;
            if (suffixOf(out) == "gpx") {
                status = writeFile(out, sail::routeGpx(job.request.race, route.voyage,
                                                       job.entrant().title().english()));
            } else if (suffixOf(out) == "csv") {
                status = writeFile(out, sail::legsCsv(job.request.race, route.voyage));
            } else {
                status = saveScenario(m_scenario, out, warn, m_arguments.file);
            }
            if (!status) {
                return status;
            }
        }
        return {};
    }

    static Value resultOf(const sail::RouteJob& job, const sail::Route& route)
    {
        const sail::Boat& boat = route.voyage.boat;
        const std::optional<sail::NoRoute>& failure = route.failure;
        const UtcSeconds start = job.request.race.wind.startUtc;
        return Value::Record{
            {"finished", !failure},
            {"race_time_s", failure ? Value() : boat.finishS},
            {"distance_nm", route.voyage.lengthNm},
            {"tacks", route.voyage.tacks},
            {"gybes", route.voyage.gybes},
            {"cause", failure ? failure->text.english() : Value()},
            {"cause_kind", failure ? nameOf(failure->cause) : Value()},
            {"boat", job.entrant().number},
            {"orders", route.orders.size()},
            {"start", utcText(start)},
            {"arrival", failure ? Value() : utcText(start + std::llround(boat.finishS))},
            {"lat", boat.at.lat},
            {"lon", boat.at.lon},
            {"margin_waived_nm", route.waiverNm},
            {"held_wind", boat.sailedInHeldWind}};
    }

    const RouteArguments& m_arguments;
    Scenario m_scenario;
    Tick m_tick = 0; ///< When the route sets out.
};

} // namespace

Subcommand routeCommand()
{
    const auto arguments = std::make_shared<RouteArguments>();
    return {
        .name = "route",
        .summary = "Find a boat's fastest way to the finish, and exit with 1 if there is none",
        .example = "example:round-the-cape --json",
        .options =
            {fileOption(arguments->file),
             {"--boat", "N",
              "The boat's number (the first that is routed or has only orders, or else the first)",
              &arguments->boat},
             {"--depart", "TIME", "Start the race at this time, in UTC", &arguments->depart},
             {"--at", "DURATION", "Route on from where the boat is at this time of the race",
              &arguments->at},
             {"--quality",
              "NAME",
              "How finely to search (the race's setting)",
              &arguments->quality,
              false,
              {"fast", "normal", "best"}},
             {"--tack-cost", "S", "The seconds that a tack costs", &arguments->tackCostS},
             {"--gybe-cost", "S", "The seconds that a gybe costs", &arguments->gybeCostS},
             {"--polar-percent", "N", "The share of the polar's speed at which boats sail",
              &arguments->polarPercent},
             {"--margin", "NM", "Keep this far off the shore, except near the start and the gates",
              &arguments->marginNm},
             {"--max-upwind", "KN", "The most wind in which to sail upwind; 0 is no limit",
              &arguments->maxUpwindKn},
             {"--max-downwind", "KN", "The same downwind", &arguments->maxDownwindKn},
             {"--threads", "N", "The route is the same for any number (one for each core)",
              &arguments->threads},
             {"--out", "FILE",
              "Write the race with the route as orders (.roam, .roamdb), the route (.gpx) "
              "or its legs (.csv); may be repeated",
              &arguments->outs},
             jsonOption(arguments->json)},
        .run = [arguments] {
            return openScenario(builtInRegistry(), arguments->file, warn)
                .and_then([&](Scenario scenario) {
                    return RouteCommand(*arguments, std::move(scenario)).run();
                });
        }};
}

} // namespace roam::cli
