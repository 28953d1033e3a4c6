#include "core/modules/city/zeus/plan/balance.h"

#include "core/modules/city/zeus/plan/house_levels.h"
#include "core/modules/city/zeus/sending.h"

#include <cmath>
#include <map>

namespace roam::zeus {
namespace {

constexpr int monthsAYear = 12;
constexpr int unitsALoad = 100;
constexpr int loadsAStore = 32;
constexpr int farmsAGranary = 4;

constexpr std::int64_t dividedUp(std::int64_t number, std::int64_t divisor)
{
    return (number + divisor - 1) / divisor;
}

/// What one full house uses in a month.
int monthlyUse(Need need, const LevelFigures& level, int people)
{
    constexpr int peopleAUnitOfFood = 4;
    const int amount = std::max(0, level.amountOf(need));
    if (need != Need::Food) {
        return 2 * amount;
    }
    return (amount > 0 ? people / peopleAUnitOfFood : 0) +
           (level.amountOf(Need::Horses) > 0 ? 1 : 0);
}

/// Counts what is built by type, each in proportion to its staffing.
class Producers {
public:
    Producers(const Design& design, std::span<const Building* const> built) : m_design(design)
    {
        for (const Building* building : built) {
            if (const BuildingType& type = design.typeOf(*building); type.isBuiltIn) {
                m_percents[&type] += building->tuning.staffingPercent.value_or(fullStaffing);
            }
        }
    }

    std::int64_t count(std::string_view type) const { return percentOf(type) / fullStaffing; }
    /// How many of a type make so many units in a year.
    std::int64_t neededFor(std::int64_t units, std::string_view type) const
    {
        return dividedUp(units, std::llround(unitsALoad * traitsOf(typeNamed(type)).loadsAYear));
    }
    /// How many of a tree or an animal one keeper works.
    int herdOf(std::string_view type) const
    {
        return traitsOf(typeNamed(type)).herd.value_or(settingsOf(m_design).choices().treesALodge);
    }

    std::int64_t foodAsFarms() const
    {
        double loads = 0;
        for (auto [type, percent] : m_percents) {
            const BuildingTraits& traits = traitsOf(*type);
            if (traits.keeper) {
                percent = std::min(percent, percentOf(*traits.keeper) * herdOf(type->name));
            }
            if (traits.makes && isFood(*traits.makes)) {
                loads += traits.loadsAYear * static_cast<double>(percent) / fullStaffing;
            }
        }
        return std::llround(unitsALoad * loads) /
               std::llround(unitsALoad * traitsOf(typeNamed("wheat_farm")).loadsAYear);
    }

private:
    const BuildingType& typeNamed(std::string_view name) const
    {
        return *m_design.catalogue->findBuiltIn(name);
    }
    std::int64_t percentOf(std::string_view type) const
    {
        const auto found = m_percents.find(&typeNamed(type));
        return found != m_percents.end() ? found->second : 0;
    }

    const Design& m_design;
    std::map<const BuildingType*, std::int64_t> m_percents;
};

} // namespace

int workingPercent(const CityChoices& choices)
{
    constexpr std::array byDifficulty{50, 45, 40, 37, 35};
    constexpr std::array byWage{-10, -6, -3, 0, 3, 5};
    constexpr std::array healthSteps{20, 35, 65, 80};
    const auto steps =
        std::ranges::upper_bound(healthSteps, choices.healthPercent) - healthSteps.begin();
    return byDifficulty[static_cast<std::size_t>(choices.difficulty)] +
           byWage[static_cast<std::size_t>(choices.wage)] + static_cast<int>(steps) - 2;
}

int taxPercent(TaxRate rate)
{
    constexpr std::array percents{0, 3, 7, 9, 11, 15, 20};
    return percents[static_cast<std::size_t>(rate)];
}

Balance Balance::of(const Census& census, const CitySettings& settings)
{
    Balance balance{.jobs = census.jobs};
    std::array<std::int64_t, 2> taxable{}; // Of common houses, and of elite ones.
    for (const Level level : allLevels) {
        const LevelFigures& figures = settings.model().of(level);
        const int people = LevelRules(settings.model()).peopleAt(level);
        const std::int64_t houses = census.houses[indexOf(level)];
        (isElite(level) ? balance.nobles : balance.commoners) += houses * people;
        taxable[isElite(level) ? 1 : 0] +=
            census.taxed[indexOf(level)] * people * figures.taxMultiplier;
        for (const Need need : soldNeeds) {
            const bool isKept = need == Need::Armour || need == Need::Horses;
            balance.used[static_cast<std::size_t>(need)] +=
                houses * (isKept ? int{figures.amountOf(need) > 0}
                                 : monthsAYear * monthlyUse(need, figures, people));
        }
    }
    const CityChoices& choices = settings.choices();
    for (const std::int64_t sum : taxable) {
        balance.tax += monthsAYear * (taxPercent(choices.tax) * sum / 100);
    }
    constexpr std::array wageRates{0, 20, 26, 30, 34, 40};
    constexpr int workersARate = 120;
    balance.workers = balance.commoners * workingPercent(choices) / 100;
    balance.wages = monthsAYear * (wageRates[static_cast<std::size_t>(choices.wage)] *
                                   std::min(balance.workers, balance.jobs) / workersARate);
    return balance;
}

std::vector<Requirement> requirementsOf(const Balance& balance, const Design& design,
                                        std::span<const Building* const> built)
{
    const Producers has(design, built);
    const std::int64_t fleece = balance.usedOf(Need::Fleece);
    const std::int64_t oil = balance.usedOf(Need::Oil);
    const std::int64_t wine = balance.usedOf(Need::Wine);
    const std::int64_t farms = has.neededFor(balance.usedOf(Need::Food), "wheat_farm");
    const std::int64_t sheep = has.neededFor(fleece, "sheep");
    const std::int64_t trees = has.neededFor(oil, "olive_tree");
    const std::int64_t vines = has.neededFor(wine, "grapevine");
    const auto oneFor = [&](Need need) { return std::min<std::int64_t>(balance.usedOf(need), 1); };
    return {
        {translatable("farms"), msg("Farms"), farms, has.foodAsFarms()},
        {translatable("granaries"), msg("Granaries"), dividedUp(farms, farmsAGranary),
         has.count("granary")},
        {translatable("carding_sheds"), msg("Sheds"), dividedUp(sheep, has.herdOf("sheep")),
         has.count("carding_shed")},
        {translatable("sheep"), msg("Sheep"), sheep, has.count("sheep")},
        {translatable("olive_presses"), msg("Presses"), has.neededFor(oil, "olive_press"),
         has.count("olive_press")},
        {translatable("olive_trees"), msg("Olive trees"), trees, has.count("olive_tree")},
        {translatable("wineries"), msg("Wineries"), has.neededFor(wine, "winery"),
         has.count("winery")},
        {translatable("vines"), msg("Vines"), vines, has.count("grapevine")},
        {translatable("growers_lodges"), msg("Lodges"),
         dividedUp(std::max(trees, vines), has.herdOf("olive_tree")), has.count("growers_lodge")},
        {translatable("storehouses"), msg("Storehouses"),
         dividedUp(fleece + oil + wine, std::int64_t{loadsAStore} * unitsALoad),
         has.count("storehouse")},
        {translatable("armouries"), msg("Armouries"), oneFor(Need::Armour), has.count("armoury")},
        {translatable("horse_ranches"), msg("Ranches"), oneFor(Need::Horses),
         has.count("horse_ranch")}};
}

} // namespace roam::zeus
