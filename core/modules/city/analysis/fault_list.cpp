#include "core/modules/city/analysis/fault_list.h"

#include <array>

namespace roam::city {

Problem problemAt(const PlacedBuilding& building, std::string_view kind, const Message& text)
{
    return {.kind = kind,
            .text = text,
            .where = building.footprint.tiles.box().centre(),
            .entity = building.id(),
            .cause = text.english()};
}

void FaultList::add(const PlacedBuilding& building, const Fault& fault)
{
    const auto [found, isNew] = m_indices.emplace(fault.text.english(), m_problems.size());
    if (isNew) {
        const std::array sentence{building.definiteName().capitalized(), fault.text};
        m_problems.push_back(problemAt(building, fault.kind, join(sentence, verbatim(" "))));
        m_problems.back().remedy = fault.remedy;
        m_faults.push_back(fault);
    } else {
        m_problems[found->second].otherEntities.push_back(building.id());
    }
}

void FaultList::moveTo(std::vector<Problem>& problems)
{
    for (std::size_t i = 0; i < m_problems.size(); ++i) {
        Problem& problem = m_problems[i];
        if (const std::size_t others = problem.otherEntities.size(); others > 0) {
            problem.text = m_faults[i].textForMany
                               ? m_faults[i].textForMany(others + 1)
                               : msg("%1 (and %2 more like it)", problem.text, others);
        }
        problems.push_back(std::move(problem));
    }
}

} // namespace roam::city
