#include "core/modules/city/caesar3/forecast.h"

#include "core/modules/city/analysis/coverage.h"
#include "core/modules/city/caesar3/caesar_run.h"

namespace roam::caesar3 {

std::vector<std::vector<Spell>> forecastServices(const std::shared_ptr<const CityGraph>& graph,
                                                 const std::stop_token& stop)
{
    const Timing timing = graph->rules().timing();
    CaesarRun city(graph);
    const std::vector<Site>& sites = city.town().sites();
    std::vector<std::vector<Spell>> spells(sites.size());
    Recorder nobody(Recorder::Mode::Discard);
    for (int day = 0; day < CoverageOptions().totalCycles(timing) && !stop.stop_requested();
         ++day) {
        do {
            city.advance(nobody, nullptr);
        } while (city.clock() != job::judgeHouses);
        for (std::size_t index = 0; day >= timing.cyclesPerYear && index < sites.size(); ++index) {
            if (!sites[index].isHouse) {
                continue;
            }
            const ServiceMask services = city.servicesOf(sites[index].building);
            if (spells[index].empty() || spells[index].back().services != services) {
                spells[index].push_back({services});
            }
            ++spells[index].back().days;
        }
    }
    return spells;
}

Outlook Outlook::of(const HouseJudge& judge, std::span<const Spell> spells)
{
    // A house goes down on the third day running, so a shorter lapse costs it nothing.
    constexpr int daysThatCount = 3;
    Outlook outlook;
    std::map<Verdict, Spell> byVerdict;
    Trend worst = Trend::Top;
    std::array<int, 3> daysRunning{}; // At or below each trend.
    int allDays = 0;
    for (const Spell& spell : spells) {
        const Verdict verdict = judge.verdictWith(spell.services, Judge::Houses);
        byVerdict.try_emplace(verdict, Spell{spell.services}).first->second.days += spell.days;
        for (const Trend trend : {Trend::Falling, Trend::Held, Trend::Rising}) {
            int& running = daysRunning[static_cast<std::size_t>(trend)];
            running = verdict.trend <= trend ? running + spell.days : 0;
            worst = running >= daysThatCount ? std::min(worst, trend) : worst;
        }
        outlook.always &= spell.services;
        outlook.ever |= spell.services;
        allDays += spell.days;
    }
    int days = 0;
    int mostDays = 0;
    for (const auto& [verdict, spell] : byVerdict) {
        days += verdict.trend == worst ? spell.days : 0;
        if (verdict.trend == worst && spell.days > mostDays) {
            mostDays = spell.days;
            outlook.verdict = verdict;
            outlook.during = spell.services;
        }
    }
    outlook.share = static_cast<double>(days) / std::max(allDays, 1);
    return outlook;
}

} // namespace roam::caesar3
