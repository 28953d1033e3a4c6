#pragma once

#include "core/engine/input_log.h"
#include "core/sim/module.h"

namespace roam {

/// The event for a logged edit that no longer passes its check. Its value is the input's index.
inline const EventKind inputSkipped{translatable("input_skipped"),
                                    msg("A logged edit no longer fits, and is skipped"),
                                    msg("input")};

/// A scenario at one tick. It is synchronous, and a value: a copy is a keyframe.
class Simulation {
public:
    struct RunningModule {
        const Module* module;
        std::unique_ptr<System> system;
    };

    /// Starts every module that is on in the scenario, at tick 0.
    explicit Simulation(const Scenario& scenario);
    /// Starts only `modules`, and reports what happens at tick 0.
    Simulation(const Scenario& scenario, const std::vector<const Module*>& modules,
               Recorder& recorder);

    Simulation(const Simulation& other);
    Simulation(Simulation&&) noexcept = default;
    Simulation& operator=(const Simulation& other);
    Simulation& operator=(Simulation&&) noexcept = default;
    ~Simulation() = default;

    Tick tick() const { return m_scene.tick; }
    /// With the inputs up to now applied.
    const Scene& scene() const { return m_scene; }
    const std::vector<RunningModule>& runningModules() const { return m_running; }
    /// Null when the module is not running.
    const System* system(std::string_view module) const;

    /// The next tick at which anything happens, or `never`.
    Tick nextDue() const;

    /// The latest tick at which anything happened: the systems are as they were then.
    Tick lastDue() const { return m_lastDue; }
    /// The tick of the first input that has not been applied, or `never`.
    Tick nextInputTick() const;

    /// Runs on to `target`, jumping over ticks at which nothing is due. The modules are shared
    /// among up to `threads` threads, which changes neither the state nor the order of reports.
    void runTo(Tick target, Recorder& recorder, int threads = 1);
    void runTo(Tick target);

    /// Carries on with another input log, which must agree with the old one on what has been
    /// applied so far. New inputs of the present tick are applied now.
    void setInputs(InputLog inputs, Recorder& recorder);

    /// Carries on with a longer recorded play, which must agree with the old one up to now.
    void setPlay(std::shared_ptr<const RecordedPlay> play);

    /// The state of the map and of every running module.
    std::uint64_t hash() const;
    static std::uint64_t hashOf(const System& system);

private:
    void advanceModules(Tick target, Recorder& recorder, int threads);
    void applyDueInputs(Recorder& recorder);
    void catchUp();

    Scene m_scene;
    InputLog m_inputs;
    std::size_t m_inputsApplied = 0;
    Tick m_lastDue = 0;
    std::vector<RunningModule> m_running;
};

} // namespace roam
