#include "core/modules/city/caesar3/sending.h"

namespace roam::caesar3 {

std::optional<Show> showOf(const WalkerTraits& performer, const Site& venue)
{
    struct Act {
        int venue;
        int performer;
        Show show;
    };
    constexpr std::array<Act, 6> acts{{{number::theatre, WalkerTraits::Actor, ShowA},
                                       {number::amphitheatre, WalkerTraits::Gladiator, ShowA},
                                       {number::amphitheatre, WalkerTraits::Actor, ShowB},
                                       {number::colosseum, WalkerTraits::LionTamer, ShowA},
                                       {number::colosseum, WalkerTraits::Gladiator, ShowB},
                                       {number::hippodrome, WalkerTraits::Charioteer, ShowA}}};
    const auto* found = std::ranges::find_if(acts, [&](const Act& act) {
        return act.venue == venue.number && act.performer == performer.number;
    });
    return found != acts.end() ? std::optional(found->show) : std::nullopt;
}

std::optional<int> delayOf(const Town& town, const Site& site)
{
    constexpr std::array minStaffing{100, 75, 50, 25, 1};
    if (site.number == number::missionPost) {
        return town.hasPeople() ? std::optional(site.traits->delays.front()) : std::nullopt;
    }
    for (std::size_t band = 0; band < minStaffing.size(); ++band) {
        if (site.staffingPercent >= minStaffing[band]) {
            return site.traits->delays[band];
        }
    }
    return std::nullopt;
}

bool wantsLabourSeeker(const Town& town, const Site& site, const SendingState& state)
{
    const bool hasTwoShows =
        site.number == number::amphitheatre || site.number == number::colosseum;
    const bool isDark = site.isVenue() && state.showDays[ShowA] == 0 &&
                        (!hasTwoShows || state.showDays[ShowB] == 0);
    return town.hasPeople() && site.traits->seekerAt &&
           (state.contacts <= *site.traits->seekerAt || isDark);
}

const WalkerTraits& nextWalkerOf(const Town& town, const Site& site, const SendingState& state)
{
    if (state.showDays[ShowA] == 0 && site.number == number::amphitheatre) {
        return *town.data().walkerNumbered(WalkerTraits::Actor);
    }
    if (state.showDays[ShowA] == 0 && site.number == number::colosseum) {
        return *town.data().walkerNumbered(WalkerTraits::Gladiator);
    }
    return *site.walker;
}

} // namespace roam::caesar3
