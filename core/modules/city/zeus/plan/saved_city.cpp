#include "core/modules/city/zeus/plan/saved_city.h"

namespace roam::zeus {
namespace {

Status checkOnGameGrid(const auto& items, const auto& tileOf, std::string_view field)
{
    for (const auto& item : items) {
        if (const Tile tile = std::invoke(tileOf, item);
            !TileRect{0, 0, gameGridSide, gameGridSide}.contains(tile)) {
            return fail(msg("at %1: %2", tile.text(), msg("Off the map")), field);
        }
    }
    return {};
}

Status checkFindings(const ImportCheck& check)
{
    return checkOnGameGrid(check.differences, &AppealDifference::at, "differences")
        .and_then([&] { return checkOnGameGrid(check.houses, &CheckedHouse::at, "houses"); })
        .and_then([&] {
            return checkRange("compared_tiles", check.comparedTiles,
                              static_cast<int>(check.differences.size()),
                              gameGridSide * gameGridSide);
        })
        .map_error([](const Error& error) { return error.under("check"); });
}

} // namespace

int ImportCheck::lowerHouses() const
{
    return static_cast<int>(std::ranges::count_if(houses, &CheckedHouse::isLower));
}

int ImportCheck::higherHouses() const
{
    return static_cast<int>(std::ranges::count_if(houses, &CheckedHouse::isHigher));
}

Result<std::shared_ptr<const SavedGame>> SavedCity::read(const Value& saved)
{
    Contents contents;
    return readValue(saved, contents)
        .and_then([&] { return checkOnGameGrid(contents.landmarks, &Landmark::at, "landmarks"); })
        .and_then([&] { return contents.check ? checkFindings(*contents.check) : Status(); })
        .map([&]() -> std::shared_ptr<const SavedGame> {
            return std::make_shared<SavedCity>(std::move(contents));
        });
}

SavedCity::SavedCity(Contents contents) : m_contents(std::move(contents))
{
    int rank = -static_cast<int>(m_contents.buildingOrder.size());
    for (const Tile corner : m_contents.buildingOrder) {
        m_ranks.emplace(corner, rank++);
    }
}

int SavedCity::rankOf(Tile corner) const
{
    const auto found = m_ranks.find(corner);
    return found != m_ranks.end() ? found->second : 0;
}

const ImportCheck* importCheckOf(const Design& design)
{
    const SavedCity* city = savedCityOf(design);
    return city != nullptr && city->contents().check ? &*city->contents().check : nullptr;
}

} // namespace roam::zeus
