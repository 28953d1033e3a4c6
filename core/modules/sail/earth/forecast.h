#pragma once

/// \file
/// The wind and the currents of one forecast file, or of several that are joined.

#include "core/base/fields.h"
#include "core/modules/sail/earth/flow_field.h"

namespace roam::sail {

/// Why there is no wind, as a sentence without its full stop; empty for Cover::Covered.
Message coverText(Cover cover);
/// The same for a current.
Message currentCoverText(Cover cover);

struct Wind {
    double speedKn = 0;
    double fromDeg = 0;
    Cover cover = Cover::Covered;

    /// If this is false, the speed and direction mean nothing.
    bool isKnown() const { return cover <= Cover::Held; }
    /// The true wind angle of a heading: positive with the wind on the port side.
    double angleOf(double headingDeg) const { return wrap180(headingDeg - fromDeg); }
};

struct Current {
    Point flowKn; ///< East and north. It is still water unless the current is known.
    Cover cover = Cover::Covered;

    bool isKnown() const { return cover == Cover::Covered; }
    double speedKn() const { return flowKn.length(); }
    /// The direction that it flows to.
    double towardsDeg() const;
};

/// The direction that the wind comes from, given its velocity as (east, north).
double sourceDeg(Point flow);

enum class Interpolation { Hybrid, Uv };

constexpr std::array<std::string_view, 2> namesOf(Interpolation /*interpolation*/)
{
    return {translatable("hybrid"), translatable("uv")};
}

class Forecast {
public:
    /// There is at least one grid. Within each list, no two share geometry, run, time and member.
    Forecast(FlowGrids winds, FlowGrids currents, std::vector<Message> warnings = {});

    /// One forecast from at least one. Where two have the same grid, run and time, the later in the
    /// list is used. The result is kept, so joining the same parts again costs next to nothing.
    static std::shared_ptr<const Forecast>
    joined(const std::vector<std::shared_ptr<const Forecast>>& parts);

    bool hasWind() const { return !wind().isEmpty(); }
    bool hasCurrents() const { return !m_currents.isEmpty(); }
    /// Member 0 is an ensemble's control, else its mean, else its first member. The others follow
    /// by number, without the mean. A model that has no such member gives its member 0.
    const FlowField& wind(int member = 0) const { return m_members[member]; }
    int memberCount() const { return static_cast<int>(m_members.size()); }
    const FlowField& currents() const { return m_currents; }

    /// These three are the wind's or, if there is none, the currents'.
    UtcSeconds firstTime() const { return mainField().firstTime(); }
    UtcSeconds lastTime() const { return mainField().lastTime(); }
    Box area() const { return mainField().area(); }

    /// What the files hold that could not be used.
    const std::vector<Message>& warnings() const { return m_warnings; }
    /// A hash of every value that a race sails in.
    std::uint64_t digest() const { return m_digest; }

    Wind at(LatLon place, UtcSeconds time, Interpolation interpolation, int member = 0) const;
    /// The latest wind at that place up to `time`, marked as held.
    Wind lastBefore(LatLon place, UtcSeconds time, Interpolation interpolation,
                    int member = 0) const;
    Current currentAt(LatLon place, UtcSeconds time) const;

private:
    class JoinCache;

    const FlowField& mainField() const { return hasWind() ? wind() : m_currents; }

    FlowGrids m_windGrids; ///< Of all members.
    FlowGrids m_currentGrids;
    std::vector<FlowField> m_members;
    FlowField m_currents;
    std::vector<Message> m_warnings;
    std::uint64_t m_digest = 0;
    std::shared_ptr<JoinCache> m_joins; ///< Those of which this is the first part.
};

} // namespace roam::sail
