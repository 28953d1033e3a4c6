#include "core/modules/city/caesar3/walker.h"

namespace roam::caesar3 {
namespace {

using Milestone = Surroundings::Milestone;

constexpr int aimDistance = 8;
constexpr int aimSearchRange = 6;

Tile fineOf(Tile tile)
{
    return {tile.x * beatsPerTile, tile.y * beatsPerTile};
}

void startGlide(Walker& walker, Tile to)
{
    const Tile gap = fineOf(to) - walker.fine;
    const auto [shorter, longer] = std::minmax({std::abs(gap.x), std::abs(gap.y)});
    walker.phase = Phase::Gliding;
    walker.goal = to;
    walker.glide = {.target = fineOf(to),
                    .leftX = static_cast<std::int16_t>(std::abs(gap.x)),
                    .leftY = static_cast<std::int16_t>(std::abs(gap.y)),
                    .error =
                        static_cast<std::int16_t>(longer == shorter ? 0 : 2 * shorter - longer),
                    .isAlongY = std::abs(gap.y) > std::abs(gap.x)};
}

/// Moves one fine unit along a line. False if the glide was over.
bool glideOn(Walker& walker)
{
    Glide& glide = walker.glide;
    const auto move = [&](bool alongY) {
        int& place = alongY ? walker.fine.y : walker.fine.x;
        place += std::clamp((alongY ? glide.target.y : glide.target.x) - place, -1, 1);
        --(alongY ? glide.leftY : glide.leftX);
    };
    const int longLeft = glide.isAlongY ? glide.leftY : glide.leftX;
    const int shortLeft = glide.isAlongY ? glide.leftX : glide.leftY;
    const bool goesOn = longLeft + shortLeft > 0;
    if (goesOn) {
        glide.error = static_cast<std::int16_t>(
            glide.error + 2 * (shortLeft - (glide.error >= 0 ? longLeft : 0)));
        move(glide.isAlongY);
        if (glide.error >= 0) {
            move(!glide.isAlongY);
        }
    }
    return goesOn;
}

/// One tick of one walker.
class Mover {
public:
    Mover(const Town& town, Surroundings& city, Walker& walker)
        : m_town(town), m_city(city), m_walker(walker)
    {
    }

    void run()
    {
        switch (m_walker.phase) {
        case Phase::New: comeOut(); break;
        case Phase::Gliding: glide(); break;
        case Phase::Roaming: roam(); break;
        case Phase::Returning: goHome(); break;
        case Phase::Travelling: travel(); break;
        }
    }

private:
    enum class Outcome { None, Arrived, Lost, Blocked };

    std::optional<Tile> homeTile() const
    {
        return m_walker.home != nullptr ? m_walker.home->homeTile : std::nullopt;
    }

    void vanish(Milestone how)
    {
        if (!std::exchange(m_walker.isGone, true)) {
            m_city.reach(m_walker, how);
        }
    }

    void comeOut()
    {
        if (const std::optional<Tile> road = homeTile()) {
            startGlide(m_walker, *road);
        } else {
            vanish(Milestone::Lost);
        }
    }

    void glide()
    {
        const bool goesOn = glideOn(m_walker);
        const Tile under{m_walker.fine.x / beatsPerTile, m_walker.fine.y / beatsPerTile};
        // A damaged file may hold a fine position that does not go with its tile.
        m_walker.at = m_town.ground().bounds().contains(under) ? under : m_walker.at;
        if (goesOn) {
            return;
        }
        if (m_walker.type->family == Family::Performer) {
            leaveForVenue();
        } else if (m_walker.home->tiles.contains(m_walker.at)) {
            vanish(Milestone::Home);
        } else {
            setOut(m_town, m_city, m_walker);
        }
    }

    void leaveForVenue()
    {
        m_walker.venue = m_city.chooseVenue(m_walker);
        if (m_walker.venue == nullptr || !m_walker.venue->homeTile) {
            vanish(Milestone::Lost);
            return;
        }
        m_walker.phase = Phase::Travelling;
        m_walker.goal = *m_walker.venue->homeTile;
        m_walker.age = 0;
    }

    void roam()
    {
        const bool isOver = ++m_walker.age >= m_walker.roamingLimit();
        const std::optional<Tile> road = homeTile();
        const bool turnsBack = isOver && road && m_walker.type->family != Family::Child;
        if (turnsBack) {
            m_walker.phase = Phase::Returning;
            m_walker.goal = *road;
            m_walker.route = m_walker.type->dropsRoute ? nullptr : m_walker.route;
            m_city.reach(m_walker, Milestone::TurnedBack);
        }
        if (!m_walker.isFree) {
            walkFirstLeg();
        }
        if (m_walker.isFree) {
            walkFreely();
        }
        if (isOver && !turnsBack) {
            vanish(m_walker.type->family == Family::Child ? Milestone::Home : Milestone::Lost);
        }
    }

    void walkFirstLeg()
    {
        constexpr int firstPatience = 100;
        const Outcome outcome = followRoute(true);
        if (outcome != Outcome::None) {
            m_walker.isFree = true;
            m_walker.patience = firstPatience;
            m_walker.heading = m_walker.lastHeading;
            m_walker.age = outcome == Outcome::Arrived ? std::int16_t{0} : m_walker.age;
            m_city.reach(m_walker, Milestone::FirstLegOver);
        }
    }

    void walkFreely()
    {
        for (int beats = m_walker.type->speed; beats > 0 && !m_walker.isGone; --beats) {
            if (!beatReachesCentre()) {
                continue;
            }
            ++m_walker.count;
            note(chooseWay(m_town.ground(), m_walker));
            if (m_walker.lastChoice.rule == WayChoice::Rule::NoWay) {
                m_walker.age = static_cast<std::int16_t>(m_walker.type->ageLimit);
                return;
            }
            step();
        }
    }

    void goHome()
    {
        const Outcome outcome = followRoute(false);
        if (outcome == Outcome::Arrived && m_walker.type->family == Family::Glider) {
            startGlide(m_walker, m_walker.home->at());
        } else if (outcome != Outcome::None) {
            vanish(outcome == Outcome::Arrived ? Milestone::Home : Milestone::Lost);
        }
    }

    void travel()
    {
        ++m_walker.age;
        const Outcome outcome = followRoute(false);
        if (outcome == Outcome::Arrived) {
            vanish(Milestone::AtVenue);
        } else if (outcome == Outcome::Lost || m_walker.age >= Walker::maxTravelTicks) {
            vanish(Milestone::Lost);
        } else if (outcome == Outcome::Blocked) {
            m_walker.route = nullptr;
        }
    }

    /// Any outcome ends the tick's beats.
    Outcome followRoute(bool stopsAtGates)
    {
        for (int beats = m_walker.type->speed; beats > 0; --beats) {
            if (!beatReachesCentre()) {
                continue;
            }
            if (const Outcome outcome = faceAlongRoute(stopsAtGates); outcome != Outcome::None) {
                return outcome;
            }
            note({.rule = WayChoice::Rule::OnRoute,
                  .at = m_walker.at,
                  .taken = static_cast<std::uint8_t>(m_walker.heading)});
            step();
        }
        return Outcome::None;
    }

    Outcome faceAlongRoute(bool stopsAtGates)
    {
        if (!m_walker.route) {
            m_walker.route = m_town.route(m_walker.at, m_walker.goal);
            m_walker.cursor = 0;
        }
        if (!m_walker.route) {
            return m_walker.at == m_walker.goal ? Outcome::Arrived : Outcome::Lost;
        }
        if (m_walker.cursor >= m_walker.route->size()) {
            m_walker.route = nullptr;
            return Outcome::Arrived;
        }
        m_walker.heading = (*m_walker.route)[m_walker.cursor] - '0';
        const unsigned barriers =
            stopsAtGates ? terrain::Obstacle | terrain::Gate : terrain::Obstacle;
        return m_town.ground().has(m_walker.at + steps[m_walker.heading], barriers)
                   ? Outcome::Blocked
                   : Outcome::None;
    }

    /// The walker serves if it does.
    bool beatReachesCentre()
    {
        if (++m_walker.progress < beatsPerTile) {
            return false;
        }
        m_walker.progress = beatsPerTile;
        m_city.serve(m_walker);
        return true;
    }

    void note(const WayChoice& choice)
    {
        m_walker.choices +=
            int{choice.rule == WayChoice::Rule::Junction || choice.taken != m_walker.lastHeading};
        m_walker.lastChoice = choice;
    }

    void step()
    {
        const Tile ahead = steps[m_walker.heading];
        // Only a sweep that finds no way can point off the map.
        if (!m_town.ground().bounds().contains(m_walker.at + ahead)) {
            vanish(Milestone::Lost);
            return;
        }
        ++m_walker.cursor;
        m_walker.lastHeading = m_walker.heading;
        m_walker.progress = 0;
        m_walker.at = m_walker.at + ahead;
        m_walker.fine = m_walker.fine + fineOf(ahead);
    }

    const Town& m_town;
    Surroundings& m_city;
    Walker& m_walker;
};

} // namespace

Walker Walker::sentFrom(const Site& home, const WalkerTraits& type)
{
    Walker walker;
    walker.type = &type;
    walker.home = &home;
    walker.at = walker.goal = *home.door;
    walker.fine = fineOf(walker.at);
    return walker;
}

Point Walker::position() const
{
    if (phase < Phase::Roaming) {
        return Point{1.0 * fine.x, 1.0 * fine.y} * (1.0 / beatsPerTile) + Tile().centre();
    }
    const double shortBy = std::max(0, beatsPerTile - 1 - progress) / double{beatsPerTile};
    return at.centre() - Point{shortBy * steps[heading].x, shortBy * steps[heading].y};
}

void setOut(const Town& town, Surroundings& city, Walker& walker)
{
    const TileRect& map = town.ground().bounds();
    const Direction aim = city.takeAim(*walker.home);
    const Tile far{
        std::clamp(walker.home->tiles.x + aimDistance * steps[aim].x, 0, map.width - 1),
        std::clamp(walker.home->tiles.y + aimDistance * steps[aim].y, 0, map.height - 1)};
    const std::optional<Tile> road = town.ground().nearestRoad(TileRect::of(far), aimSearchRange);
    walker.phase = Phase::Roaming;
    walker.aim = aim;
    walker.goal = road.value_or(walker.goal);
    walker.isFree = !road;
    walker.progress = beatsPerTile;
    walker.hand = 2;
    walker.patience = -1;
    walker.age = 0;
}

void advanceWalker(const Town& town, Surroundings& city, Walker& walker)
{
    Mover(town, city, walker).run();
}

} // namespace roam::caesar3
