#include "core/modules/city/zeus/designer/designed_block.h"

#include "core/base/sorted.h"
#include "core/modules/city/advisor/advice.h"

namespace roam::zeus {
namespace {

constexpr int searchRuns = 24;
constexpr int maxRetries = 3;

PasteLayout pasteOf(const Site& site, const PieceSet& pieces, const Streets& streets,
                    std::span<const Item> items)
{
    const std::vector<std::pair<Tile, Paving>> paving = streets.paving();
    TileRect bounds = site.area();
    for (const Tile tile : std::views::keys(paving)) {
        bounds = bounds.united(TileRect::of(tile));
    }
    Layout layout{
        .width = bounds.width, .height = bounds.height, .catalogue = site.design().catalogue};
    for (const auto& [tile, kind] : paving) {
        extend(layout.roads, tile - bounds.corner(), kind);
    }
    for (const Item item : items) {
        Building& building =
            layout.buildings.emplace_back(pieces[item.piece].at(site, item.corner));
        building.at = building.at - bounds.corner();
    }
    std::ranges::sort(layout.buildings, {}, &Building::at);
    return {bounds.corner() + site.origin(), std::move(layout)};
}

/// The city without the walkers and houses that do not bear on the site, which is quicker to run.
Scene neighbourhoodOf(const Site& site)
{
    Scene scene = site.scene();
    auto& design = scene.editDesign<Design>();
    const TileRect near = site.brief().area.grown(AppealRings::maxCount);
    std::erase_if(design.buildings, [&](const Building& building) {
        const BuildingType& type = design.typeOf(building);
        const bool isCitywide =
            traitsOf(type).limit || (type.sends && sortOf(type) == Standing::Others);
        return !isCitywide && Footprint::of(type, building).tiles.intersected(near).isEmpty();
    });
    return scene;
}

/// Those of a block's buildings that fall short of the programme or are at risk, by their indices.
std::vector<std::size_t> failuresIn(const Site& site, const ZeusPlan& plan,
                                    const PasteLayout& paste)
{
    Services wanted;
    for (const BuildingType* type : site.programme().services) {
        wanted.set(site.design().catalogue->serviceOf(*type->sends));
    }
    std::vector<std::size_t> failures;
    for (std::size_t i = 0; i < paste.layout.buildings.size(); ++i) {
        const int building = *plan.graph().buildingAt(paste.at + paste.layout.buildings[i].at);
        const PlannedHouse* house = plan.houseOf(building);
        if (plan.riskOf(building) ||
            (house != nullptr &&
             (house->reached < site.programme().level || (wanted & ~house->services).any()))) {
            failures.push_back(i);
        }
    }
    return failures;
}

/// Nothing if the block does not fit, or once `stop` is requested.
std::optional<ZeusPlan> planWith(Scene scene, const PasteLayout& paste, int runs,
                                 const std::stop_token& stop)
{
    if (!Command(paste).applyTo(scene)) {
        return std::nullopt;
    }
    CityAnalysis analysis = CityAnalysis::started(scene);
    const CoverageOptions options{.firstSeed = Seeds::forSearch(scene, runs).first, .runs = runs};
    return analysis.measure(options, stop) ? std::optional<ZeusPlan>(std::in_place, scene, analysis)
                                           : std::nullopt;
}

/// Adds the failures of a block that stands alone, in each of its turns and flips.
void addFailuresWhenTurned(const Site& site, const Layout& layout,
                           std::vector<std::size_t>& failures, const std::stop_token& stop)
{
    constexpr int poses = 8;
    Scene bare = site.scene();
    const int side = std::max(layout.width, layout.height);
    bare.world = *World::create(side, side);
    bare.editDesign<Design>().buildings.clear();
    for (int pose = 0; pose < poses; ++pose) {
        const auto turned = [pose](const Layout& some) {
            return transformed(some, pose / 2, pose % 2 != 0, false);
        };
        PasteLayout paste{{}, turned(layout)};
        // Turning sorts the buildings anew, and failures are told by the first order.
        std::ranges::transform(
            layout.buildings, paste.layout.buildings.begin(), [&](const Building& one) {
                return turned({layout.width, layout.height, {}, {}, {one}, layout.catalogue})
                    .buildings.front();
            });
        if (const std::optional<ZeusPlan> plan = planWith(bare, paste, searchRuns / 2, stop)) {
            std::ranges::copy(failuresIn(site, *plan, paste), std::back_inserter(failures));
        }
    }
    sortUnique(failures);
}

int housesAtLevel(const Site& site, const PlanTotals& totals)
{
    int houses = 0;
    for (const Level level : allLevels) {
        const Level wanted = site.programme().level;
        houses += level >= wanted && isElite(level) == isElite(wanted)
                      ? totals.levels[indexOf(level)]
                      : 0;
    }
    return houses;
}

} // namespace

std::vector<Command> DesignedBlock::commands(const Site& site) const
{
    std::vector<Command> all{paste};
    if (site.clearing()) {
        all.insert(all.begin(), *site.clearing());
    }
    return all;
}

bool isBetter(const PlanTotals& one, const PlanTotals& other, Aim aim)
{
    const auto rankOf = [aim](const PlanTotals& own, const PlanTotals& rival) {
        const std::int64_t burden = aim == Aim::FewestWorkers ? own.balance.jobs : own.cost;
        // Each burden is multiplied by the other's people, which compares them a head.
        return std::tuple(aim == Aim::MostPeople ? 0 : burden * rival.balance.people(),
                          -own.balance.people(), own.balance.jobs, own.cost);
    };
    return rankOf(one, other) < rankOf(other, one);
}

std::optional<DesignedBlock> judgeDraft(const Site& site, const PieceSet& pieces,
                                        const Streets& streets, std::span<const Item> items,
                                        const std::stop_token& stop)
{
    const Scene neighbourhood = neighbourhoodOf(site);
    PasteLayout paste = pasteOf(site, pieces, streets, items);
    for (int attempt = 0; attempt < maxRetries; ++attempt) {
        const std::optional<ZeusPlan> plan = planWith(neighbourhood, paste, searchRuns, stop);
        if (!plan) {
            break;
        }
        std::vector<std::size_t> failures = failuresIn(site, *plan, paste);
        if (failures.empty() && site.brief().worksInAnyTurn) {
            addFailuresWhenTurned(site, paste.layout, failures, stop);
        }
        if (failures.empty()) {
            const PlanTotals totals = plan->totalsOf(site.brief().area);
            const int houses = housesAtLevel(site, totals);
            return houses > 0 ? std::optional(DesignedBlock{
                                    paste, totals, plan->summarise(site.brief().area), houses})
                              : std::nullopt;
        }
        std::vector<Building>& buildings = paste.layout.buildings;
        for (const std::size_t failure : failures | std::views::reverse) {
            if (buildings[failure].type != site.programme().house->name) {
                return std::nullopt;
            }
            buildings.erase(buildings.begin() + static_cast<std::ptrdiff_t>(failure));
        }
    }
    return std::nullopt;
}

bool confirm(const Site& site, const DesignedBlock& block, const std::stop_token& stop)
{
    Scene scene = site.scene();
    block.paste.apply(scene);
    CityAnalysis analysis = CityAnalysis::started(scene);
    return analysis.measure(scene, stop) &&
           failuresIn(site, ZeusPlan(scene, analysis), block.paste).empty();
}

} // namespace roam::zeus
