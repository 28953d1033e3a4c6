#include "core/modules/city/caesar3/forecast.h"

#include "core/modules/city/analysis/coverage.h"
#include "core/modules/city/caesar3/caesar_run.h"

namespace roam::caesar3 {

Forecast::Forecast(const std::shared_ptr<const CityGraph>& graph, ServiceMask services,
                   const std::stop_token& stop)
    : m_houses(graph->houses().size())
{
    const Timing timing = graph->rules().timing();
    const int days = CoverageOptions().measuredCycles(timing);
    m_services.resize(m_houses * days);
    CaesarRun city(graph, services);
    Recorder nobody(Recorder::Mode::Discard);
    for (int day = -timing.cyclesPerYear; day < days && m_houses > 0 && !stop.stop_requested();
         ++day) {
        do {
            city.advance(nobody, nullptr);
        } while (city.clock() != job::judgeHouses);
        for (ServiceMask left = day >= 0 ? services : 0; left != 0; left &= left - 1) {
            const int index = std::countr_zero(left);
            const std::span<const std::uint8_t> daysLeft = city.cyclesLeft(index);
            for (ServiceMask* mask = &m_services[day * m_houses];
                 const int house : graph->houses()) {
                *mask++ |= ServiceMask{daysLeft[house] > 0} << index;
            }
        }
    }
}

void Forecast::add(const Forecast& other)
{
    std::ranges::transform(m_services, other.m_services, m_services.begin(), std::bit_or());
}

std::vector<Spell> Forecast::spellsOf(std::size_t house) const
{
    std::vector<Spell> spells;
    for (std::size_t index = house; index < m_services.size(); index += m_houses) {
        if (spells.empty() || spells.back().services != m_services[index]) {
            spells.push_back({m_services[index]});
        }
        ++spells.back().days;
    }
    return spells;
}

std::array<ServiceMask, 2> Forecast::halves()
{
    const ServiceMask first = maskOf(service::Prefect) | servicesFor(Need::Education);
    return {first, (maskOf(service::Labour) - 1) & ~first};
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
