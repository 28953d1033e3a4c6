#include "core/modules/city/zeus/plan/house_levels.h"

#include "core/modules/city/zeus/plan/city_settings.h"

namespace roam::zeus {
namespace {

/// The needs that a level's figures ask for, in the order in which they are told.
constexpr std::array askedNeeds{Need::Culture, Need::Food,   Need::Water,
                                Need::Fleece,  Need::Oil,    Need::Wine,
                                Need::Armour,  Need::Horses, Need::StadiumOrMuseum};

constexpr Level lowestOf(bool isElite)
{
    return isElite ? Level::Abandoned : Level::Hut;
}

constexpr Level below(Level level)
{
    return static_cast<Level>(indexOf(level) - 1);
}

} // namespace

LevelRules LevelRules::of(const Design& design)
{
    constexpr int aphroditesBonus = 10;
    constexpr std::string_view sanctuary = "sanctuary_aphrodite";
    const bool isBlessed = design.catalogue->find(sanctuary)->isBuiltIn &&
                           std::ranges::count(design.buildings, sanctuary, &Building::type) > 0;
    return LevelRules(settingsOf(design).model(), isBlessed ? aphroditesBonus : 0);
}

Level LevelRules::reached(const HouseState& house) const
{
    Level level = lowestOf(house.isElite);
    while (const std::optional<Level> next = nextAfter(level)) {
        if (house.appeal < appealToReach(*next) || !areNeedsMet(*next, house)) {
            break;
        }
        level = *next;
    }
    return level;
}

Level LevelRules::held(const HouseState& house) const
{
    Level level = topOf(house.isElite);
    while (level != lowestOf(house.isElite) &&
           (house.appeal < appealToKeep(level) || !areNeedsMet(level, house))) {
        level = below(level);
    }
    return level;
}

std::vector<Lack> LevelRules::lacksFor(Level level, const HouseState& house) const
{
    std::vector<Lack> lacks;
    if (!house.hasRoad) {
        lacks.push_back({Need::Road});
    }
    if (house.appeal < appealToReach(level)) {
        lacks.push_back({Need::Appeal, appealToReach(level) - house.appeal});
    }
    for (const Need need : askedNeeds) {
        if (!isMet(need, level, house)) {
            lacks.push_back(
                {need, need == Need::Culture ? m_model.of(level).culture - house.culture : 0});
        }
    }
    return lacks;
}

int LevelRules::appealToGrowInto(Level level) const
{
    int appeal = std::numeric_limits<int>::min();
    for (; level != lowestOf(isElite(level)); level = below(level)) {
        appeal = std::max(appeal, appealToReach(level));
    }
    return appeal;
}

int LevelRules::peopleAt(Level level) const
{
    return level == Level::Abandoned ? 0 : std::max(0, m_model.of(level).capacity);
}

std::optional<Level> LevelRules::nextAfter(Level level)
{
    return level != topOf(isElite(level)) ? std::optional(static_cast<Level>(indexOf(level) + 1))
                                          : std::nullopt;
}

int LevelRules::appealToKeep(Level level) const
{
    return m_model.of(level).fallsAtOrBelow + 1 - m_appealBonus;
}

int LevelRules::appealToReach(Level level) const
{
    // An abandoned house becomes a residence on needs alone, and stays one if it can keep that.
    return level == Level::Residence
               ? appealToKeep(level)
               : std::max(appealToKeep(level),
                          m_model.of(below(level)).risesAtOrAbove - m_appealBonus);
}

bool LevelRules::isMet(Need need, Level level, const HouseState& house) const
{
    const LevelFigures& figures = m_model.of(level);
    const int amount = figures.amountOf(need);
    switch (need) {
    case Need::Culture: return house.culture >= figures.culture;
    case Need::Water: return amount <= 0 || house.hasWater;
    case Need::StadiumOrMuseum: return amount <= 0 || house.hasStadiumOrMuseum;
    default: return amount <= 0 || (goodsFor(need, amount) & ~house.goods) == 0;
    }
}

bool LevelRules::areNeedsMet(Level level, const HouseState& house) const
{
    return house.hasRoad &&
           std::ranges::all_of(askedNeeds, [&](Need need) { return isMet(need, level, house); });
}

} // namespace roam::zeus
