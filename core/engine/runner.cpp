#include "core/engine/runner.h"

#include "core/engine/entities.h"
#include "core/engine/history/difference.h"

#include <ranges>

namespace roam {
namespace {

/// Reports are handed over at least this often, which bounds the memory that they take.
constexpr Tick ticksPerBatch = 60 * ticksPerSecond;

void warnOfSkippedInputs(const Scenario& scenario, std::span<const Event> events,
                         const RunOptions& options)
{
    for (const Event& event : events) {
        if (event.kind == &inputSkipped) {
            const Input& input = scenario.inputs[static_cast<std::size_t>(event.value)];
            options.onWarning(msg("the input \"%1\" at tick %2 no longer fits, and is skipped",
                                  input.command.name(), input.tick));
        }
    }
}

/// A particular entity that a condition names, which may not exist if its key was mistyped.
struct NamedEntity {
    std::string condition;
    EntityPattern pattern;
};

std::vector<NamedEntity> entitiesNamedBy(const std::vector<Condition>& conditions)
{
    std::vector<NamedEntity> named;
    for (const Condition& condition : conditions) {
        for (const Clause& clause : condition.clauses()) {
            if (clause.entity.numbersGiven > 0 || clause.entity.namesOne()) {
                named.push_back({condition.text, clause.entity});
            }
        }
    }
    return named;
}

bool isPresent(const EntityPattern& pattern, const Simulation& simulation,
               std::span<const Event> events)
{
    const auto matches = [&](EntityId entity) { return pattern.matches(entity); };
    return std::ranges::any_of(events, matches, &Event::entity) ||
           (pattern.namesOne()
                ? !fieldsOf(simulation, pattern.id, simulation.tick()).empty()
                : std::ranges::any_of(entitiesOf(simulation, *pattern.id.kind), matches));
}

Message mismatchText(const Scenario& scenario, const Simulation& scrubbed)
{
    Simulation straight(scenario);
    straight.runTo(scrubbed.tick());
    const std::vector<Difference> differences = differencesBetween(straight, scrubbed);
    return differences.empty()
               ? msg("the hash differs between the forward run and the backward scrub")
               : differences.front().text(msg("the forward run"), msg("the backward scrub"));
}

} // namespace

Result<RunOutcome> runScenario(const Scenario& scenario, const RunOptions& options)
{
    Recorder reports;
    Simulation simulation(scenario, options.modules, reports);
    BreakpointMonitor monitor(options.breaks, simulation);
    for (const std::string& condition : monitor.alreadyHolding()) {
        options.onWarning(
            msg("\"%1\" holds at the start; it fires only when it becomes true", condition));
    }
    std::vector<NamedEntity> unmet = entitiesNamedBy(options.breaks);
    for (;;) {
        std::erase_if(unmet, [&](const NamedEntity& named) {
            return isPresent(named.pattern, simulation, reports.events);
        });
        warnOfSkippedInputs(scenario, reports.events, options);
        if (const Status status = options.onEvents ? options.onEvents(reports.events) : Status();
            !status) {
            return fail(status.error());
        }
        std::optional<Hit> hit = monitor.check(simulation, reports.events);
        if (hit || simulation.tick() >= options.end) {
            for (const std::string& condition : monitor.notNumeric()) {
                options.onWarning(
                    msg(R"("%1" compares a field that is not a number; try "changes")", condition));
            }
            if (!hit && !unmet.empty()) {
                return fail(
                    msg("\"%1\" could not fire: it names an entity that never existed in this run",
                        unmet.front().condition),
                    "--break");
            }
            return RunOutcome{std::move(simulation), std::move(hit)};
        }
        reports = Recorder();
        const Tick due = std::min(options.end, monitor.nextCheck(simulation));
        if (options.breaks.empty()) {
            simulation.runTo(std::min(options.end, due + ticksPerBatch), reports, options.threads);
        } else {
            simulation.runTo(due, reports);
        }
    }
}

Result<int> verifyScenario(const Scenario& scenario, Tick end)
{
    constexpr Tick maxStates = 2000;
    const Tick spacing = end / maxStates + 1;

    Simulation straight(scenario);
    std::vector<std::pair<Tick, std::uint64_t>> states{{0, straight.hash()}};
    while (straight.tick() < end) {
        straight.runTo(std::min(end, std::max(straight.tick() + spacing, straight.nextDue())));
        states.emplace_back(straight.tick(), straight.hash());
    }

    Timeline timeline{Revision(scenario)};
    for (const auto& [tick, hash] : std::views::reverse(states)) {
        timeline.seek(tick);
        if (timeline.now().hash() != hash) {
            return fail(mismatchText(scenario, timeline.now()), msg("tick %1", tick));
        }
    }
    return static_cast<int>(states.size());
}

} // namespace roam
