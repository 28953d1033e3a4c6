#include "core/modules/city/model/city_run.h"

namespace roam::city {

void CityRun::finishCycle(VisitObserver* observer)
{
    Recorder nobody(Recorder::Mode::Discard);
    do {
        advance(nobody, observer);
    } while (!isAtEndOfCycle());
}

int CityRun::housesServedBy(int service) const
{
    const std::span<const std::uint8_t> left = cyclesLeft(service);
    return static_cast<int>(
        std::ranges::count_if(graph().houses(), [&](int house) { return left[house] > 0; }));
}

} // namespace roam::city
