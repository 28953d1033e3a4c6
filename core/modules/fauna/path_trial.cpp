#include "core/modules/fauna/path_trial.h"

#include "core/base/random.h"
#include "core/modules/fauna/setting_limits.h"

namespace roam::fauna {
namespace {

/// Positions are counted in 256ths of a leaf, so that a leaf of any size in metres is exact.
constexpr int unitsPerLeaf = 256;
/// Absorbs rounding error, which could put a position that is exactly on a border, such as 3.3 with
/// a leaf of 1.1, on the wrong side of it.
constexpr double epsilonUnits = 1e-6;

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
      m_sizeUnits(
          static_cast<int>(std::ceil(settings.sizeM / m_leafM * unitsPerLeaf - epsilonUnits))),
      m_pager({m_sizeUnits, m_sizeUnits, unitsPerLeaf}, static_cast<int>(settings.radius))
{
    RandomStream random{noise(settings.seed)};
    std::vector<SubtilePosition> animals(settings.animals);
    std::ranges::generate(animals, [&] {
        return SubtilePosition{random.below(m_sizeUnits), random.below(m_sizeUnits)};
    });
    // Sorting by position lets each descent reuse pages that are still in the CPU cache.
    std::ranges::sort(animals, {}, [](SubtilePosition position) { return position.tile(); });
    for (const SubtilePosition animal : animals) {
        m_pager.addAnimal(animal);
    }
}

PathTrial::Step PathTrial::moveTo(Point placeM)
{
    const auto toUnits = [&](double metres) {
        return std::min(static_cast<int>(metres / m_leafM * unitsPerLeaf + epsilonUnits),
                        m_sizeUnits - 1);
    };
    const SubtilePosition player{toUnits(placeM.x), toUnits(placeM.y)};
    const Lookup lookup = m_pager.update(player);
    return {m_pager.grid().cellOf(player), lookup, m_pager.awake().size()};
}

} // namespace roam::fauna
