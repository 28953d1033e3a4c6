#include "core/modules/fauna/path_trial.h"

#include "core/base/random.h"
#include "core/modules/fauna/setting_limits.h"

namespace roam::fauna {
namespace {

/// Places are counted in parts of a leaf, so that a leaf of any size in metres is exact.
constexpr int spotsPerLeaf = 256;
/// Division can leave a place that was typed on a border, such as 3.3 with a leaf of 1.1, a hair
/// to one side of it.
constexpr double hairSpots = 1e-6;

} // namespace

Status PathTrial::check(const Settings& settings)
{
    return limits::sizeM.check(settings.sizeM, "size")
        .and_then([&] { return limits::leafM.check(settings.leafM, "leaf"); })
        .and_then([&] { return limits::radius.check(settings.radius, "radius"); })
        .and_then([&] { return limits::animals.check(settings.animals, "animals"); });
}

PathTrial::PathTrial(const Settings& settings)
    : m_leafM(settings.leafM),
      m_sizeSpots(static_cast<int>(std::ceil(settings.sizeM / m_leafM * spotsPerLeaf - hairSpots))),
      m_pager({m_sizeSpots, m_sizeSpots, spotsPerLeaf}, static_cast<int>(settings.radius))
{
    RandomStream random{noise(settings.seed)};
    std::vector<SubtilePosition> animals(settings.animals);
    std::ranges::generate(animals, [&] {
        return SubtilePosition{random.below(m_sizeSpots), random.below(m_sizeSpots)};
    });
    // In order of place, one descent finds most of its pages in the cache from the one before.
    std::ranges::sort(animals, {}, [](SubtilePosition spot) { return spot.tile(); });
    for (const SubtilePosition animal : animals) {
        m_pager.addAnimal(animal);
    }
}

PathTrial::Step PathTrial::moveTo(Point placeM)
{
    const auto spots = [&](double metres) {
        return std::min(static_cast<int>(metres / m_leafM * spotsPerLeaf + hairSpots),
                        m_sizeSpots - 1);
    };
    const SubtilePosition player{spots(placeM.x), spots(placeM.y)};
    const Lookup lookup = m_pager.update(player);
    return {m_pager.grid().cellOf(player), lookup, m_pager.awake().size()};
}

} // namespace roam::fauna
