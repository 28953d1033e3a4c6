#include "core/modules/fauna/commands.h"

#include "core/modules/fauna/setting_limits.h"
#include "core/sim/check_result_of.h"

#include <set>

namespace roam::fauna {
namespace {

CheckResult checkHome(const World& world, Tile home, Medium medium)
{
    if (canLiveOn(world, home, medium)) {
        return {};
    }
    if (!world.isOnMap(home)) {
        return CheckResult::refuse(msg("Off the map"), {home});
    }
    if (medium == Medium::Water) {
        return CheckResult::refuse(msg("This species lives in water"), {home});
    }
    if (world.building.at(home).id != structure::none) {
        return CheckResult::refuse(msg("Animals cannot stand in a building"), {home});
    }
    const Land land = world.land.at(home);
    return CheckResult::refuse(isWater(land)         ? msg("Animals cannot stand on water")
                               : land == Land::Marsh ? msg("Animals cannot stand in a marsh")
                                                     : msg("Animals cannot stand on rock"),
                               {home});
}

/// Refuses an edit if `result` is an error, and names the setting by its label in the window.
template <class T>
CheckResult checkResultFor(const Message& setting, const Result<T>& result)
{
    return result ? CheckResult()
                  : CheckResult::refuse(Error{result.error().cause, setting}.text());
}

} // namespace

CheckResult PlaceHerds::check(const Scene& scene) const
{
    const auto& design = scene.design<Design>();
    std::int64_t animals = design.animalCount + animalsIn(herds);
    for (const Herd& herd : herds) {
        // A herd whose home was flooded or built on can still be edited.
        if (const Herd* replaced = design.herdAt(herd.at)) {
            animals -= replaced->count;
        } else if (const Result<int> species = design.catalogue.indexOf(herd.species)) {
            if (CheckResult checkResult =
                    checkHome(scene.world, herd.at, design.catalogue[*species].medium());
                !checkResult) {
                return checkResult;
            }
        }
    }
    if (CheckResult checkResult = checkResultOf(checkedHerds(herds, design.catalogue, scene.world));
        !checkResult) {
        return checkResult;
    }
    if (!limits::animals.check(animals)) {
        return CheckResult::refuse(msg("A map holds at most %1 animals", limits::animals.max));
    }
    return herds.empty() ? CheckResult::refuse(msg("There is no herd to place")) : CheckResult();
}

void PlaceHerds::apply(Scene& scene) const
{
    auto& design = scene.editDesign<Design>();
    const std::vector<Herd> placed = *checkedHerds(herds, design.catalogue, scene.world);
    std::vector<Herd>& all = design.herds.edit();
    const auto first = std::ranges::lower_bound(all, placed.front().at, {}, &Herd::at);
    std::vector<Herd> merged;
    std::ranges::set_union(placed, std::span(first, all.end()), std::back_inserter(merged), {},
                           &Herd::at, &Herd::at);
    design.animalCount += animalsIn(merged) - animalsIn(std::span(first, all.end()));
    all.erase(first, all.end());
    std::ranges::move(merged, std::back_inserter(all));
    ++design.herdEdits;
}

CheckResult RemoveHerds::check(const Scene& scene) const
{
    const auto isHome = [&](Tile tile) { return scene.design<Design>().herdAt(tile) != nullptr; };
    return std::ranges::any_of(homes, isHome)
               ? CheckResult()
               : CheckResult::refuse(msg("No herd lives here"), homes);
}

void RemoveHerds::apply(Scene& scene) const
{
    const std::set<Tile> removed(homes.begin(), homes.end());
    auto& design = scene.editDesign<Design>();
    std::erase_if(design.herds.edit(), [&](const Herd& herd) { return removed.contains(herd.at); });
    design.animalCount = animalsIn(*design.herds);
    ++design.herdEdits;
}

CheckResult SetPaging::check(const Scene& scene) const
{
    const auto& design = scene.design<Design>();
    for (const CheckResult& each :
         {checkResultFor(msg("Leaf size"), limits::leafM.check(leafM.value_or(design.leafM))),
          checkResultFor(msg("Radius"), limits::radius.check(radius.value_or(design.radius))),
          checkResultFor(msg("Hysteresis"), limits::hysteresisM.check(hysteresisM.value_or(0)))}) {
        if (!each) {
            return each;
        }
    }
    return {};
}

void SetPaging::apply(Scene& scene) const
{
    auto& design = scene.editDesign<Design>();
    design.leafM = leafM.value_or(design.leafM);
    design.radius = radius.value_or(design.radius);
    design.hysteresisM = hysteresisM.value_or(design.hysteresisM);
}

CheckResult SetView::check(const Scene& /*scene*/) const
{
    return checkResultFor(msg("View"), checkView(viewM));
}

CheckResult SetCosts::check(const Scene& /*scene*/) const
{
    return checkResultOf(costs.check());
}

CheckResult SetWildlife::check(const Scene& scene) const
{
    return scene.world.generator() != nullptr
               ? checkResultFor(msg("Wild herds"), limits::wildHerds.check(wildHerds))
               : CheckResult::refuse(msg("Only a generated map has wildlife"));
}

CheckResult DefineSpecies::check(const Scene& scene) const
{
    return checkResultFor(msg("Species"), scene.design<Design>().catalogue.with({species}));
}

void DefineSpecies::apply(Scene& scene) const
{
    auto& design = scene.editDesign<Design>();
    design.catalogue = *design.catalogue.with({species});
}

CheckResult RemoveSpecies::check(const Scene& scene) const
{
    const auto& design = scene.design<Design>();
    const auto herd = std::ranges::find(*design.herds, species, &Herd::species);
    return herd == design.herds->end()
               ? CheckResult()
               : CheckResult::refuse(
                     msg("A herd of them lives at %1: remove it first", herd->at.text()),
                     {herd->at});
}

void RemoveSpecies::apply(Scene& scene) const
{
    auto& design = scene.editDesign<Design>();
    std::vector<Species> others = design.catalogue.all();
    std::erase_if(others, [&](const Species& other) { return other.name == species; });
    for (Species& other : others) {
        std::erase(other.prey, species);
    }
    design.catalogue = *design.builtIn.with(others);
}

} // namespace roam::fauna
