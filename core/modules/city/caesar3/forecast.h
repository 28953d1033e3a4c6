#pragma once

#include "core/modules/city/caesar3/houses.h"

#include <stop_token>

namespace roam::caesar3 {

/// The services of one house on consecutive days.
struct Spell {
    ServiceMask services = 0;
    int days = 0;
};

/// By site: the spells of a house over two years of the frozen city, after one year in which the
/// saved days run out. These are the years in which coverage is measured. Incomplete once `stop` is
/// requested.
std::vector<std::vector<Spell>> forecastServices(const std::shared_ptr<const CityGraph>& graph,
                                                 const std::stop_token& stop);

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
