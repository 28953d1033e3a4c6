#pragma once

#include "core/modules/city/analysis/access.h"

namespace roam::city {

/// Says what happens to some houses: "6 houses gain water".
using Sentence = Message (*)(int houses, const Message& services);

/// Counts houses by service, and words the counts with one line for services that have the same.
class Tally {
public:
    void add(Services services);
    void tell(const Catalogue& catalogue, Sentence sentence, std::vector<Message>& lines) const;

private:
    std::array<int, maxServices> m_houses{};
};

/// A city, with the services that get to each of its buildings.
struct ServedCity {
    const CityGraph& graph;
    std::span<const Access> access;
};

/// Marks the houses that gain or lose a service by an edit, and says how many do.
void tellServiceChanges(const ServedCity& before, const ServedCity& after, EditPreview& preview);

} // namespace roam::city
