#pragma once

#include "core/modules/city/caesar3/town.h"
#include "core/modules/city/caesar3/way_choice.h"

namespace roam::caesar3 {

struct Walker : Motion {
    static constexpr int maxTravelTicks = 3200;
    /// A trader of this age turns back if its market is empty.
    static constexpr int emptyMarketAge = 96;

    const WalkerTraits* type = nullptr;
    const Site* home = nullptr;  ///< Null if its building is gone.
    const Site* venue = nullptr; ///< Where a travelling performer is going.
    std::int16_t slot = 0;
    bool isGone = false;
    bool hasEmptyMarket = false;
    Route route;

    // The rest is only for views.
    EntityId id;
    std::optional<Direction>
        aim; ///< That it set out with, unless it was out when the city was saved.
    WayChoice lastChoice;
    int choices = 0; ///< How many turns and junctions it has had.

    /// A walker on the door of its building.
    static Walker sentFrom(const Site& home, const WalkerTraits& type);

    Point position() const;

    /// Most ticks only take a walker further between two centres. This is how many of the next do.
    int coastingTicks() const
    {
        const int toCentre =
            phase < Phase::Roaming ? 0 : (beatsPerTile - 1 - progress) / type->speed;
        const int limit = phase == Phase::Roaming ? roamingLimit() : maxTravelTicks;
        return std::max(0,
                        phase == Phase::Returning ? toCentre : std::min(toCentre, limit - age - 1));
    }

    /// Does at most coastingTicks() at once.
    void coast(int ticks)
    {
        progress += ticks * type->speed;
        age = static_cast<std::int16_t>(age + (phase == Phase::Returning ? 0 : ticks));
    }

    /// The age at which it stops roaming.
    int roamingLimit() const { return hasEmptyMarket ? emptyMarketAge + 1 : type->ageLimit; }
};

/// The city round a walker, as far as that changes. A run is one, and so is the tracing of one
/// walk.
class Surroundings {
public:
    enum class Milestone : std::uint8_t { FirstLegOver, TurnedBack, Home, AtVenue, Lost };

    virtual ~Surroundings() = default;

    /// The side towards which the walker sets out.
    virtual Direction takeAim(const Site& home) = 0;
    /// Null if there is none.
    virtual const Site* chooseVenue(const Walker& performer) = 0;
    /// The walker is at a tile's centre.
    virtual void serve(const Walker& walker) = 0;
    virtual void reach(const Walker& walker, Milestone milestone) = 0;
};

/// The value for Walker::hasEmptyMarket in a run.
inline bool hasEmptyMarket(const Walker& walker)
{
    return walker.type->number == WalkerTraits::Trader && walker.home != nullptr &&
           walker.home->record != nullptr && walker.home->record->isEmptyMarket;
}

/// Sends a walker that has a home towards its building's next aim, and makes it roam.
void setOut(const Town& town, Surroundings& city, Walker& walker);

/// Does one tick of the phase that a walker is in, which may leave it gone.
void advanceWalker(const Town& town, Surroundings& city, Walker& walker);

} // namespace roam::caesar3
