#pragma once

#include "core/modules/city/advisor/advice.h"
#include "core/modules/city/zeus/plan/zeus_plan.h"
#include "core/sim/search.h"

namespace roam::zeus {

/// The same city, with the rest of a city taken to supply it.
Scene supplied(Scene scene);

/// A city on which the advisor tries changes, with those that it has made and their reasons.
/// Agoras count as stocked, since no change to a block can make up for a city with no farm.
class TrialCity {
public:
    TrialCity(const Scene& scene, Search search);

    const Scene& original() const { return m_original; }
    /// With all the changes so far.
    const Scene& scene() const { return m_state.scene; }
    /// Of the scene as it was at the end of the last step.
    const CityAnalysis& analysis() const { return m_state.analysis; }
    const Suggestion& changes() const { return m_state.changes; }

    void make(const BuildPlan& change, const Message& reason);
    /// Takes back things that were built, with the reasons that were given for them.
    void takeBack(const BuildPlan& built, std::span<const Message> reasons);

    /// Runs `work`, and the city again if that made a change.
    void step(const std::function<void()>& work);
    /// The same, but undoes the step unless `hasHelped` then gives true. Gives that.
    bool tryStep(const std::function<void()>& work, const std::function<bool()>& hasHelped);

private:
    struct State {
        Scene scene;
        CityAnalysis analysis;
        Suggestion changes;
    };

    void judge();

    const Scene& m_original;
    Search m_search;
    State m_state;
};

} // namespace roam::zeus
