#include "core/modules/city/zeus/advisor/garden_planter.h"

#include "core/modules/city/model/layout.h"
#include "core/modules/city/zeus/designer/design_brief.h"
#include "core/modules/city/zeus/plan/placement.h"

#include <map>
#include <numeric>
#include <set>

namespace roam::zeus {
namespace {

/// A step counts for this many points of appeal.
constexpr int stepWorth = 20;
constexpr int largestGarden = 4;

class GardenPlanter {
public:
    GardenPlanter(Scene scene, const AppealMap& appeal, std::span<const AppealTarget> targets,
                  std::span<const Building> spared)
        : m_scene(std::move(scene)), m_appeal(appeal), m_targets(targets)
    {
        for (const std::string& name : usualAllowedTypes(design())) {
            if (const BuildingType* type = design().catalogue->find(name); !type->sends) {
                m_types.push_back(type);
            }
        }
        std::ranges::transform(spared, std::inserter(m_spared, m_spared.end()), &Building::at);
    }

    void raise(const AppealTarget& target)
    {
        const std::vector<const AppealTarget*> near =
            targetsNear(target.tiles.grown(AppealRings::maxCount + largestGarden));
        while (readBy(target, {}) < target.steps.back()) {
            const std::optional<Trial> best = bestFor(target, near);
            if (!best) {
                break;
            }
            m_scene = best->change.builtOn(m_scene);
            m_spared.insert(best->change.buildings.front().at);
            spread(best->sources, 1);
            m_made.push_back(*best);
        }
    }

    /// Takes back, last first, each planting without which no target is a step lower.
    std::vector<Planting> finish()
    {
        std::vector<Planting> plantings;
        for (const Trial& made : m_made | std::views::reverse) {
            const std::vector<const AppealTarget*> near =
                targetsNear(made.sources.front().tiles.grown(largestGarden));
            const std::vector<int> with = stepsOf(near);
            spread(made.sources, -1);
            const std::vector<int> without = stepsOf(near);
            const int helped = std::transform_reduce(with.begin(), with.end(), without.begin(), 0,
                                                     std::plus(), std::greater());
            const bool isBuiltOver = std::ranges::any_of(
                made.sources | std::views::drop(1), [&](const AppealSource& old) {
                    return std::ranges::any_of(plantings, [&](const Planting& later) {
                        return !design()
                                    .footprintOf(later.change.buildings.front())
                                    .tiles.intersected(old.tiles)
                                    .isEmpty();
                    });
                });
            if (helped > 0 || isBuiltOver) {
                spread(made.sources, 1);
                plantings.push_back({made.change, helped});
            }
        }
        std::ranges::reverse(plantings);
        return plantings;
    }

private:
    struct Trial {
        BuildPlan change;
        std::vector<AppealSource>
            sources; ///< The new garden, then those that go, with rings negated.
    };

    const Design& design() const { return m_scene.design<Design>(); }

    AppealSource sourceOf(const Building& building, int sign) const
    {
        const BuildingType& type = design().typeOf(building);
        AppealSource source{Footprint::of(type, building).tiles,
                            AppealRings::of(settingsOf(design()).figuresOf(type).appeal)};
        std::ranges::for_each(source.rings.values, [sign](int& value) { value *= sign; });
        return source;
    }

    std::vector<const AppealTarget*> targetsNear(const TileRect& area) const
    {
        std::vector<const AppealTarget*> near;
        for (const AppealTarget& target : m_targets) {
            if (!target.tiles.intersected(area.grown(AppealRings::maxCount)).isEmpty()) {
                near.push_back(&target);
            }
        }
        return near;
    }

    void spread(std::span<const AppealSource> sources, int sign)
    {
        for (const AppealSource& source : sources) {
            for (const Tile tile : source.tiles.grown(source.rings.count)) {
                m_added[tile] += sign * source.givenTo(tile);
            }
        }
    }

    int readBy(const AppealTarget& target, std::span<const AppealSource> more) const
    {
        int best = std::numeric_limits<int>::min();
        for (const Tile tile : target.tiles) {
            const auto added = m_added.find(tile);
            int appeal = m_appeal.at(tile) + (added != m_added.end() ? added->second : 0);
            for (const AppealSource& source : more) {
                appeal += source.givenTo(tile);
            }
            best = std::max(best, appeal);
        }
        return best;
    }

    static int stepAt(const AppealTarget& target, int appeal)
    {
        return static_cast<int>(std::ranges::upper_bound(target.steps, appeal) -
                                target.steps.begin());
    }

    std::vector<int> stepsOf(std::span<const AppealTarget* const> targets) const
    {
        std::vector<int> steps;
        for (const AppealTarget* target : targets) {
            steps.push_back(stepAt(*target, readBy(*target, {})));
        }
        return steps;
    }

    /// Nothing if anything but smaller gardens is in the way.
    std::optional<Trial> trialOf(const BuildingType& type, Tile corner) const
    {
        const Building garden = Building::of(type, corner);
        Trial trial{{{garden}}, {sourceOf(garden, 1)}};
        const TileRect tiles = trial.sources.front().tiles;
        for (const Tile tile : tiles) {
            if (obstacleToBuilding(m_scene.world, tile).empty()) {
                continue;
            }
            const std::uint32_t id =
                m_scene.world.contains(tile) ? m_scene.world.building.at(tile).id : structure::none;
            const auto old = std::ranges::find(m_types, id, &BuildingType::id);
            if (old == m_types.end() || (*old)->width > type.width || *old == &type) {
                return std::nullopt;
            }
        }
        for (const Building* old : design().touching(tiles)) {
            if (m_spared.contains(old->at) ||
                std::ranges::count(m_types, old->type, &BuildingType::name) == 0) {
                return std::nullopt;
            }
            trial.change.removed.push_back(old->at);
            trial.sources.push_back(sourceOf(*old, -1));
        }
        return checkGround(m_scene.world, design(), garden) ? std::optional(trial) : std::nullopt;
    }

    /// Nothing if some target would be a step lower.
    std::optional<int> gainOf(const Trial& trial, std::span<const AppealTarget* const> near,
                              std::span<const int> reads) const
    {
        int gain = 0;
        const TileRect reached =
            trial.sources.front().tiles.grown(AppealRings::maxCount + largestGarden);
        for (std::size_t i = 0; i < near.size(); ++i) {
            const AppealTarget& target = *near[i];
            const int after = target.tiles.intersected(reached).isEmpty()
                                  ? reads[i]
                                  : readBy(target, trial.sources);
            const int steps = stepAt(target, after) - stepAt(target, reads[i]);
            if (steps < 0) {
                return std::nullopt;
            }
            const int top = target.steps.back();
            gain += target.isWanted
                        ? stepWorth * steps + std::min(after, top) - std::min(reads[i], top)
                        : 0;
        }
        return gain;
    }

    std::optional<Trial> bestFor(const AppealTarget& target,
                                 std::span<const AppealTarget* const> near) const
    {
        std::vector<int> reads;
        std::ranges::transform(near, std::back_inserter(reads),
                               [&](const AppealTarget* each) { return readBy(*each, {}); });
        const int now = readBy(target, {});
        std::optional<Trial> best;
        std::pair<double, int> bestRank;
        for (const BuildingType* type : m_types) {
            const BuildingFigures& figures = settingsOf(design()).figuresOf(*type);
            const TileRect reach = target.tiles.grown(AppealRings::of(figures.appeal).count);
            for (const Tile corner :
                 reach.united(shifted(reach, {1 - type->width, 1 - type->height}))) {
                const std::optional<Trial> trial = trialOf(*type, corner);
                const std::optional<int> gain = trial && readBy(target, trial->sources) > now
                                                    ? gainOf(*trial, near, reads)
                                                    : std::nullopt;
                // Taking a garden away is a change too.
                const std::pair rank(gain.value_or(0) /
                                         (trial ? static_cast<double>(trial->sources.size()) : 1),
                                     -figures.cost);
                if (rank.first > 0 && (!best || rank > bestRank)) {
                    best = trial;
                    bestRank = rank;
                }
            }
        }
        return best;
    }

    Scene m_scene;
    const AppealMap& m_appeal;
    std::span<const AppealTarget> m_targets;
    std::vector<const BuildingType*> m_types;
    std::set<Tile> m_spared;
    std::map<Tile, int> m_added;
    std::vector<Trial> m_made;
};

} // namespace

std::vector<Planting> plantGardens(const Scene& scene, const AppealMap& appeal,
                                   std::span<const AppealTarget> targets,
                                   std::span<const Building> spared, const std::stop_token& stop)
{
    GardenPlanter planter(scene, appeal, targets, spared);
    for (const AppealTarget& target : targets) {
        if (target.isWanted && !stop.stop_requested()) {
            planter.raise(target);
        }
    }
    return planter.finish();
}

} // namespace roam::zeus
