#include "core/engine/simulation.h"

#include "core/base/parallel.h"
#include "core/engine/modules.h"

namespace roam {
namespace {

/// Gives the last tick at which the system advanced, or 0.
Tick runSystem(System& system, const Scene& scene, Tick target, Recorder& recorder)
{
    Tick last = 0;
    for (Tick due = system.nextDue(scene, scene.tick); due <= target;
         due = system.nextDue(scene, due)) {
        system.advance(scene, due, recorder);
        last = due;
    }
    return last;
}

/// Adds `more` to the reports from `first` on, keeping them in order of tick. Within a tick, those
/// of `more` come last.
template <class Report>
void mergeReports(std::vector<Report>& reports, std::size_t first, const std::vector<Report>& more)
{
    const auto middle = reports.insert(reports.end(), more.begin(), more.end());
    std::ranges::inplace_merge(reports.begin() + static_cast<std::ptrdiff_t>(first), middle,
                               reports.end(), {}, &Report::tick);
}

Simulation startWithoutReports(const Scenario& scenario)
{
    Recorder discarding(Recorder::Mode::Discard);
    return {scenario, modulesOf(scenario.scene), discarding};
}

} // namespace

Simulation::Simulation(const Scenario& scenario) : Simulation(startWithoutReports(scenario)) {}

Simulation::Simulation(const Scenario& scenario, const std::vector<const Module*>& modules,
                       Recorder& recorder)
    : m_scene(scenario.scene), m_inputs(scenario.inputs)
{
    m_running.reserve(modules.size());
    for (const Module* module : modules) {
        m_running.push_back({module, module->start(m_scene, recorder)});
    }
    applyDueInputs(recorder);
    catchUp();
}

Simulation::Simulation(const Simulation& other)
    : m_scene(other.m_scene),
      m_inputs(other.m_inputs),
      m_inputsApplied(other.m_inputsApplied),
      m_lastDue(other.m_lastDue)
{
    m_running.reserve(other.m_running.size());
    for (const RunningModule& running : other.m_running) {
        m_running.push_back({running.module, running.system->snapshot()});
    }
}

Simulation& Simulation::operator=(const Simulation& other)
{
    return *this = Simulation(other);
}

const System* Simulation::system(std::string_view module) const
{
    const auto running = std::ranges::find(
        m_running, module, [](const RunningModule& each) { return each.module->name(); });
    return running != m_running.end() ? running->system.get() : nullptr;
}

Tick Simulation::nextDue() const
{
    Tick due = nextInputTick();
    for (const RunningModule& running : m_running) {
        due = std::min(due, running.system->nextDue(m_scene, tick()));
    }
    return due;
}

void Simulation::runTo(Tick target, Recorder& recorder, int threads)
{
    // The scene is constant between inputs, so each module can run that far without the others.
    while (tick() < target) {
        const Tick until = std::min(target, nextInputTick());
        advanceModules(until, recorder, threads);
        m_scene.tick = until;
        applyDueInputs(recorder);
    }
    catchUp();
}

void Simulation::runTo(Tick target)
{
    Recorder discarding(Recorder::Mode::Discard);
    runTo(target, discarding);
}

void Simulation::setInputs(InputLog inputs, Recorder& recorder)
{
    m_inputs = std::move(inputs);
    applyDueInputs(recorder);
    catchUp();
}

void Simulation::setPlay(std::shared_ptr<const RecordedPlay> play)
{
    m_scene.replay->play = std::move(play);
    catchUp();
}

std::uint64_t Simulation::hash() const
{
    Hasher hasher;
    hashInto(hasher, tick());
    m_scene.hash(hasher);
    for (const RunningModule& running : m_running) {
        hasher.addWord(hashOf(*running.system));
    }
    return hasher.digest();
}

std::uint64_t Simulation::hashOf(const System& system)
{
    Hasher hasher;
    system.hash(hasher);
    return hasher.digest();
}

void Simulation::advanceModules(Tick target, Recorder& recorder, int threads)
{
    const Recorder blank(recorder.isKeeping() ? Recorder::Mode::Keep : Recorder::Mode::Discard);
    std::vector<Recorder> reports(m_running.size(), blank);
    std::vector<Tick> lastDues(m_running.size());
    forEachInParallel(std::ssize(m_running), threads, [&](std::int64_t running, int /*thread*/) {
        lastDues[running] =
            runSystem(*m_running[running].system, m_scene, target, reports[running]);
    });

    for (const Tick due : lastDues) {
        m_lastDue = std::max(m_lastDue, due);
    }
    const std::size_t firstEvent = recorder.events.size();
    const std::size_t firstSample = recorder.samples.size();
    for (const Recorder& report : reports) {
        mergeReports(recorder.events, firstEvent, report.events);
        mergeReports(recorder.samples, firstSample, report.samples);
    }
}

void Simulation::applyDueInputs(Recorder& recorder)
{
    for (; nextInputTick() <= tick(); ++m_inputsApplied) {
        m_lastDue = tick();
        const Command& command = m_inputs[m_inputsApplied].command;
        if (const CheckResult checkResult = command.applyTo(m_scene)) {
            for (const RunningModule& running : m_running) {
                if (!running.system->absorb(command, m_scene, recorder)) {
                    running.system->onSceneEdited(m_scene, recorder);
                }
            }
        } else {
            const Point where =
                checkResult.tiles.empty() ? Point() : checkResult.tiles.front().centre();
            recorder.event(tick(), inputSkipped, {}, where, static_cast<double>(m_inputsApplied));
        }
    }
}

void Simulation::catchUp()
{
    for (const RunningModule& running : m_running) {
        running.system->catchUp(m_scene);
    }
}

Tick Simulation::nextInputTick() const
{
    return m_inputsApplied < m_inputs.size() ? m_inputs[m_inputsApplied].tick : never;
}

} // namespace roam
