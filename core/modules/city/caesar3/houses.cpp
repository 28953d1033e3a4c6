#include "core/modules/city/caesar3/houses.h"

#include "core/modules/city/caesar3/desirability.h"

#include <bit>

namespace roam::caesar3 {
namespace {

using namespace service;

int entertainmentOf(ServiceMask services)
{
    const auto points = [&](Index venue, int alone, Index second, int withSecond) {
        const int shown = (services & maskOf(second)) != 0 ? withSecond : alone;
        return (services & maskOf(venue)) != 0 ? shown : 0;
    };
    return points(Theatre, 10, Theatre, 10) + points(Amphitheatre, 10, AmphitheatreSecondShow, 15) +
           points(Colosseum, 15, ColosseumSecondShow, 25) + points(Hippodrome, 30, Hippodrome, 30);
}

int educationOf(ServiceMask services)
{
    const int basics = std::popcount(services & maskOf(School, Library));
    return basics + int{basics == 2 && (services & maskOf(Academy)) != 0};
}

} // namespace

ServiceMask servicesFor(Need need)
{
    switch (need) {
    case Need::Entertainment:
        return maskOf(Theatre, Amphitheatre, AmphitheatreSecondShow, Colosseum, ColosseumSecondShow,
                      Hippodrome);
    case Need::Education: return maskOf(School, Library, Academy);
    case Need::Baths: return maskOf(Baths);
    case Need::Gods: return maskOf(Ceres, Neptune, Mercury, Mars, Venus);
    case Need::Barber: return maskOf(Barber);
    case Need::Health: return maskOf(Clinic, Hospital);
    case Need::Food:
    case Need::Pottery:
    case Need::Oil:
    case Need::Furniture:
    case Need::Wine: return maskOf(Market);
    default: return 0;
    }
}

HouseJudge::HouseJudge(const Town& town, const Site& house)
    : m_town(town),
      m_house(house),
      m_level(house.level().value_or(0)),
      m_desirability(desirabilityOf(house, town.desirability(), town.ground())),
      m_water(town.water().scoreOf(house.tiles))
{
}

NeedAmounts HouseJudge::amountsWith(ServiceMask services) const
{
    const auto count = [&](Need need) { return std::popcount(services & servicesFor(need)); };
    std::array<std::int16_t, HouseRecord::StockCount> stock{};
    if (m_house.record != nullptr && m_house.record->house) {
        stock = m_house.record->house->stock;
    } else if (count(Need::Food) > 0) {
        stock.fill(2);
    }
    const auto has = [&](HouseRecord::Stock goods) { return int{stock[goods] != 0}; };
    const auto foods = std::ranges::count_if(std::span(stock).first(HouseRecord::Wine),
                                             [](int amount) { return amount != 0; });
    return {m_water,
            m_town.choices().entertainment + entertainmentOf(services),
            static_cast<int>(foods),
            educationOf(services),
            count(Need::Baths),
            has(HouseRecord::Pottery),
            count(Need::Gods),
            count(Need::Barber),
            count(Need::Health),
            has(HouseRecord::Oil),
            has(HouseRecord::Furniture),
            stock[HouseRecord::Wine]};
}

Verdict HouseJudge::verdictWith(ServiceMask services, Judge judge) const
{
    const std::span levels(m_town.data().levels);
    const LevelFigures& own = levels[m_level];
    if (m_desirability <= own.devolveAt) {
        return {Trend::Falling, Need::Desirability};
    }
    const NeedAmounts has = amountsWith(services);
    if (const std::optional<Need> unmet = firstUnmet(m_level, has, judge)) {
        return {Trend::Falling, unmet};
    }
    if (!own.evolveAt) {
        return {Trend::Top};
    }
    if (m_desirability < *own.evolveAt) {
        return {Trend::Held, Need::Desirability};
    }
    if (const std::optional<Need> unmet = firstUnmet(m_level + 1, has, judge)) {
        return {Trend::Held, unmet};
    }
    const int nextSize = levels[m_level + 1].size;
    return nextSize > own.size && !hasRoomFor(nextSize) ? Verdict{Trend::Held, Need::Room}
                                                        : Verdict{Trend::Rising};
}

int HouseJudge::levelSupportedBy(ServiceMask services) const
{
    const NeedAmounts has = amountsWith(services);
    const auto rises = [&](int level) {
        const std::optional<int> evolveAt = m_town.data().levels[level].evolveAt;
        return evolveAt && m_desirability >= *evolveAt &&
               !firstUnmet(level + 1, has, Judge::Houses);
    };
    int level = 0;
    while (rises(level)) {
        ++level;
    }
    return level;
}

std::optional<Need> HouseJudge::firstUnmet(int level, const NeedAmounts& has, Judge judge) const
{
    const NeedAmounts& needs = m_town.data().levels[level].needs;
    for (std::size_t index = 0; index < needs.size(); ++index) {
        const auto need = static_cast<Need>(index);
        const bool isPanel = judge == Judge::Panel;
        const bool isOverlooked =
            (need == Need::Gods && needs[index] == 4) ||
            (need == Need::Education && isPanel && needs[index] == 2 && has[index] == 0) ||
            (need == Need::Wine && !isPanel && has[index] > 0);
        if (has[index] < needs[index] && !isOverlooked) {
            return need;
        }
    }
    return amountOf(needs, Need::Wine) > 1 && !m_town.choices().hasSecondWine
               ? std::optional(Need::SecondWine)
               : std::nullopt;
}

bool HouseJudge::hasRoomFor(int size) const
{
    const auto isUsable = [&](const TileRect& square) {
        for (const Tile tile : square) {
            if (!m_town.ground().bounds().contains(tile)) {
                return false;
            }
            const Site* other = m_town.siteAt(tile);
            const bool givesWay = other != nullptr && other->isInUse &&
                                  other->level().value_or(levelCount) <= m_level;
            if (!givesWay && !m_town.ground().has(tile, terrain::Clear | terrain::Garden)) {
                return false;
            }
        }
        return true;
    };
    return std::ranges::any_of(
        std::array{Tile{0, 0}, Tile{-1, -1}, Tile{-1, 0}, Tile{0, -1}}, [&](Tile shift) {
            return isUsable({m_house.tiles.x + shift.x, m_house.tiles.y + shift.y, size, size});
        });
}

} // namespace roam::caesar3
