#include "core/modules/city/caesar3/water.h"

namespace roam::caesar3 {
namespace {

constexpr int pipeRange = 10;
constexpr int wellRange = 2;

bool isCorner(const TileRect& tiles, Tile tile)
{
    return (tile.x == tiles.x || tile.x == tiles.endX() - 1) &&
           (tile.y == tiles.y || tile.y == tiles.endY() - 1);
}

} // namespace

WaterSupply::WaterSupply(const Ground& ground, std::span<const Site> sites, Climate climate)
    : m_bounds(ground.bounds()), m_flags(m_bounds)
{
    fillReservoirs(ground, sites);
    for (const Site& site : sites) {
        if (const int range = rangeOf(site, climate); range > 0 && !isDry(site)) {
            spread(site.tiles.grown(range), site.number == number::well ? Well : Fountain);
        }
    }
}

int WaterSupply::rangeOf(const Site& site, Climate climate)
{
    if (site.isInUse && site.number == number::fountain && site.staffingPercent > 0) {
        return climate == Climate::Desert ? 3 : 4;
    }
    return site.isInUse && site.number == number::well ? wellRange : 0;
}

bool WaterSupply::hasAny(const TileRect& tiles, Flag flag) const
{
    for (const Tile tile : tiles) {
        if (has(tile, flag)) {
            return true;
        }
    }
    return false;
}

bool WaterSupply::isDry(const Site& site) const
{
    switch (site.number) {
    case number::reservoir: return !has(site.at(), Wet);
    case number::fountain:
    case number::baths: return !hasAny(site.tiles, Piped);
    default: return false;
    }
}

int WaterSupply::scoreOf(const TileRect& tiles) const
{
    return hasAny(tiles, Fountain) ? 2 : int{hasAny(tiles, Well)};
}

void WaterSupply::fillReservoirs(const Ground& ground, std::span<const Site> sites)
{
    std::map<Tile, const Site*> inlets;
    std::vector<Tile> toWet;
    const auto fill = [&](const Site& reservoir) {
        spread(reservoir.tiles, Wet);
        spread(reservoir.tiles.grown(pipeRange), Piped);
        for (const Tile outlet : midSideOffsets) {
            toWet.push_back(reservoir.at() + outlet);
        }
    };
    for (const Site& site : sites) {
        if (!site.isInUse || site.number != number::reservoir) {
            continue;
        }
        for (const Tile tile : site.tiles) {
            inlets[tile] = isCorner(site.tiles, tile) ? nullptr : &site;
        }
        if (ground.hasAny(site.tiles.grown(1), terrain::Water)) {
            fill(site);
        }
    }
    while (!toWet.empty()) {
        const Tile tile = toWet.back();
        toWet.pop_back();
        if (!m_bounds.contains(tile) || !ground.has(tile, terrain::Aqueduct) || has(tile, Wet)) {
            continue;
        }
        m_flags[tile] |= Wet;
        for (const Tile step : edgeSteps) {
            toWet.push_back(tile + step);
            if (const auto inlet = inlets.find(tile + step);
                inlet != inlets.end() && inlet->second != nullptr && !has(tile + step, Wet)) {
                fill(*inlet->second);
            }
        }
    }
}

void WaterSupply::spread(const TileRect& area, Flag flag)
{
    for (const Tile tile : area.intersected(m_bounds)) {
        m_flags[tile] |= flag;
    }
}

} // namespace roam::caesar3
