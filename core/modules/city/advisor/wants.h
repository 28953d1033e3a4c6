#pragma once

#include "core/modules/city/model/town.h"

namespace roam::city {

/// One house's want of one service, as an index. Houses count as in Town::houses(), which the
/// advisor's works never change.
using Want = int;

class Wants {
public:
    explicit Wants(const Town& town) : m_houses(static_cast<int>(town.houses().size())) {}

    int count() const { return m_houses * serviceCount; }
    Want of(int house, int service) const { return service * m_houses + house; }
    int houseOf(Want want) const { return want % m_houses; }
    int serviceOf(Want want) const { return want / m_houses; }

private:
    int m_houses;
};

/// The part of the time for which a want is met.
struct Share {
    Want want = 0;
    float time = 0;
};

} // namespace roam::city
