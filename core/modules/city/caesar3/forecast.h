#pragma once

#include "core/modules/city/caesar3/houses.h"

#include <stop_token>

namespace roam::caesar3 {

/// The services of one house on consecutive days.
struct Spell {
    ServiceMask services = 0;
    int days = 0;
};

/// The services of every house on each day of two years of the frozen city, after one year in which
/// the saved days run out. These are the years in which coverage is measured.
class Forecast {
public:
    /// It runs only the walkers of these services. It is incomplete once `stop` is requested.
    Forecast(const std::shared_ptr<const CityGraph>& graph, ServiceMask services,
             const std::stop_token& stop);

    /// Adds a forecast of the same city for other services.
    void add(const Forecast& other);
    /// `house` is an index into CityGraph::houses().
    std::vector<Spell> spellsOf(std::size_t house) const;

    /// Two sets of services, which together are all that houses get, and whose walkers never affect
    /// each other. They take about as long to run.
    static std::array<ServiceMask, 2> halves();

private:
    std::size_t m_houses;
    std::vector<ServiceMask> m_services; ///< By day, then by house.
};

/// What becomes of a house over those years.
struct Outlook {
    /// The worst trend that lasts long enough to count, with its most frequent reason.
    Verdict verdict;
    double share = 1;       ///< Of the days, that have this trend.
    ServiceMask during = 0; ///< Its services on one of the days that have this verdict.
    ServiceMask always = ~ServiceMask();
    ServiceMask ever = 0;

    static Outlook of(const HouseJudge& judge, std::span<const Spell> spells);
};

} // namespace roam::caesar3
