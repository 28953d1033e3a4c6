#include "core/modules/city/zeus/advisor/trial_city.h"

#include "core/modules/city/model/commands.h"

namespace roam::zeus {

Scene supplied(Scene scene)
{
    ChangeSettings::of("supplied", true).apply(scene);
    return scene;
}

TrialCity::TrialCity(const Scene& scene, Search search)
    : m_original(scene), m_search(std::move(search)), m_state{scene}
{
    judge();
}

void TrialCity::make(const BuildPlan& change, const Message& reason)
{
    m_state.scene = change.builtOn(m_state.scene);
    m_state.changes.plan = m_state.changes.plan.with(change);
    m_state.changes.reasons.push_back(reason);
}

void TrialCity::takeBack(const BuildPlan& built, std::span<const Message> reasons)
{
    for (const Message& reason : reasons) {
        std::erase(m_state.changes.reasons, reason);
    }
    m_state.changes.plan = m_state.changes.plan.without(built);
    m_state.scene = m_state.changes.plan.builtOn(m_original);
    judge();
}

void TrialCity::step(const std::function<void()>& work)
{
    const std::size_t changes = m_state.changes.reasons.size();
    if (!m_search.isStopped()) {
        work();
    }
    if (m_state.changes.reasons.size() > changes) {
        judge();
    }
}

bool TrialCity::tryStep(const std::function<void()>& work, const std::function<bool()>& hasHelped)
{
    State kept = m_state;
    step(work);
    const bool keeps = hasHelped();
    if (!keeps) {
        m_state = std::move(kept);
    }
    return keeps;
}

void TrialCity::judge()
{
    CityAnalysis& analysis = m_state.analysis = CityAnalysis::started(scene());
    analysis.loads = zeusPlanRules().loadsOf(supplied(scene()).design<Design>(), *analysis.graph);
    const Seeds seeds = Seeds::forSearch(scene(), affordableRuns(*analysis.graph));
    analysis.measure(
        CoverageOptions{.firstSeed = seeds.first, .runs = seeds.count, .threads = m_search.threads},
        {});
    analysis.makePlan(scene());
}

} // namespace roam::zeus
