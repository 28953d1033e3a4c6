#pragma once

#include "core/modules/city/model/city_graph.h"
#include "core/sim/view_context.h"

#include <functional>
#include <map>

namespace roam::city {

Problem problemAt(const PlacedBuilding& building, std::string_view kind, const Message& text);

/// What is wrong with one building.
struct Fault {
    std::string_view kind;
    Message text; ///< What follows the building's name: "never has water".
    /// The whole sentence for several buildings. If not set, they are counted after the first.
    std::function<Message(std::size_t count)> textForMany;
    std::optional<Remedy> remedy;
};

/// Makes one problem of all the buildings that have the same fault.
class FaultList {
public:
    void add(const PlacedBuilding& building, const Fault& fault);
    void moveTo(std::vector<Problem>& problems);

private:
    std::vector<Problem> m_problems;
    std::vector<Fault> m_faults; ///< One for each problem.
    std::map<std::string, std::size_t> m_indices;
};

} // namespace roam::city
