#include "core/modules/city/views/service_changes.h"

#include "core/modules/city/views/patrol_overlay.h"

namespace roam::city {
namespace {

/// A way in which a house's access to a service can change.
struct Change {
    Sentence sentence;
    Services (*services)(const Access& before, const Access& after);
    Glyph glyph;
    Colour colour;
};

/// Where several apply to a house, it is marked with the first.
constexpr std::array<Change, 4> changes{{
    {[](int houses, const Message& services) {
         return plural("%n (house loses|houses lose) %1", houses, services);
     },
     [](const Access& old, const Access& now) { return old.possible & ~now.possible; },
     Glyph::Cross, lackColour},
    {[](int houses, const Message& services) {
         return plural("%n (house gains|houses gain) %1", houses, services);
     },
     [](const Access& old, const Access& now) { return now.possible & ~old.possible; },
     Glyph::Check, colours::green},
    {[](int houses, const Message& services) {
         return plural("%n (house is|houses are) no longer sure of %1", houses, services);
     },
     [](const Access& old, const Access& now) { return old.certain & ~now.certain & now.possible; },
     Glyph::Triangle, colours::yellow},
    {[](int houses, const Message& services) {
         return plural("%n (house becomes|houses become) sure of %1", houses, services);
     },
     [](const Access& old, const Access& now) { return now.certain & ~old.certain & old.possible; },
     Glyph::Diamond, colours::skyBlue},
}};

} // namespace

void Tally::add(Services services)
{
    for (int service = 0; services.any(); ++service, services >>= 1) {
        m_houses[service] += services[0] ? 1 : 0;
    }
}

void Tally::tell(const Catalogue& catalogue, Sentence sentence, std::vector<Message>& lines) const
{
    constexpr std::size_t maxLines = 3;
    std::map<int, std::vector<Message>, std::greater<>> byCount;
    for (int service = 0; service < catalogue.serviceCount(); ++service) {
        if (m_houses[service] > 0) {
            byCount[m_houses[service]].push_back(catalogue.services()[service].nounText());
        }
    }
    std::size_t told = 0;
    for (const auto& [houses, services] : byCount) {
        if (++told == maxLines && byCount.size() > maxLines) {
            lines.push_back(msg("Up to %1", sentence(houses, msg("other services"))));
            break;
        }
        lines.push_back(sentence(houses, join(services)));
    }
}

void tellServiceChanges(const ServedCity& before, const ServedCity& after, EditPreview& preview)
{
    std::array<Tally, changes.size()> tallies;
    const std::vector<std::optional<int>> oldBuildings = after.graph.buildingsIn(before.graph);
    for (const int house : after.graph.houses()) {
        const std::optional<int> old = oldBuildings[house];
        if (!old) {
            continue;
        }
        bool marked = false;
        for (std::size_t i = 0; i < changes.size(); ++i) {
            const Services services = changes[i].services(before.access[*old], after.access[house]);
            tallies[i].add(services);
            if (services.any() && !std::exchange(marked, true)) {
                preview.drawing.markers.push_back(houseMarker(after.graph.buildings()[house],
                                                              changes[i].glyph, changes[i].colour));
            }
        }
    }
    for (std::size_t i = 0; i < changes.size(); ++i) {
        tallies[i].tell(after.graph.catalogue(), changes[i].sentence, preview.lines);
    }
}

} // namespace roam::city
