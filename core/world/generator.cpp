#include "core/world/generator.h"

#include "core/base/random.h"

namespace roam {
namespace {

/// The climate is worked out at every fourth tile, and interpolated in between.
constexpr int latticeTiles = 4;
constexpr int nodesAcross = blockSize / latticeTiles + 1;

/// A town is a grid of lanes two tiles wide, with cottages along them and gardens behind.
constexpr int townGridTiles = 12;

/// The value that has `count` of the others below it.
double rankedValue(std::vector<double> values, double count)
{
    if (values.empty()) {
        return std::numeric_limits<double>::infinity();
    }
    const auto rank = std::clamp<std::ptrdiff_t>(std::llround(count), 0, std::ssize(values) - 1);
    std::ranges::nth_element(values, values.begin() + rank);
    return values[rank];
}

} // namespace

/// One block, with what each layer holds there.
class Generator::Site {
public:
    Site(const Generator& generator, Tile corner) : m_generator(generator), m_corner(corner)
    {
        constexpr TileRect lattice{0, 0, nodesAcross, nodesAcross};
        const auto placeOf = [&](Tile node) {
            return (corner + Tile{node.x * latticeTiles, node.y * latticeTiles}).centre();
        };
        for (const Tile node : lattice) {
            const double height = generator.m_climate.heightAt(placeOf(node));
            m_nodes[node.y][node.x].height = height;
            m_hasLand = m_hasLand || height >= generator.m_seaLevel;
        }
        for (const Tile node : m_hasLand ? lattice : TileRect()) {
            Climate& climate = m_nodes[node.y][node.x];
            climate = generator.m_climate.at(placeOf(node), climate.height);
            m_hasTown = m_hasTown || climate.settlement > generator.m_townLevel;
        }
    }

    bool mayHold(LayerId layer) const
    {
        const bool built = layer == LayerId::Building || layer == LayerId::Roof;
        return layer == LayerId::Land || (built ? m_hasTown : m_hasLand);
    }

    Land land(Tile tile) const { return groundAt(tile).land; }

    ResourceCell resource(Tile tile) const
    {
        constexpr std::uint16_t timber = 1;
        constexpr std::array<std::uint16_t, 8> ores{2, 2, 2, 2, 2, 3, 3, 4}; // Stone, iron, gold.
        RandomStream random = randomAt(tile, LayerId::Resource);
        const Land ground = random.below(12) == 0 ? land(tile) : Land::Grass;
        if (ground != Land::Forest && ground != Land::Rock) {
            return {};
        }
        const std::uint16_t id = ground == Land::Forest ? timber : ores[random.below(ores.size())];
        return {id, static_cast<std::uint32_t>(random.between(20, 500))};
    }

    BuildingCell building(Tile tile) const
    {
        const Tile lot{tile.x & ~1, tile.y & ~1};
        for (const Tile part : TileRect{lot.x, lot.y, 2, 2}) {
            if (!groundAt(part).inTown) {
                return {};
            }
        }
        const Tile within{lot.x % townGridTiles, lot.y % townGridTiles};
        if (within.x == 0 || within.y == 0) {
            return {structure::lane};
        }
        const auto facesLane = [](int along) { return along == 2 || along == townGridTiles - 2; };
        RandomStream random = randomAt(lot, LayerId::Building);
        if ((facesLane(within.x) || facesLane(within.y)) && random.below(4) > 0) {
            return {structure::cottage, static_cast<std::uint32_t>(random.between(40, 100))};
        }
        return {};
    }

    RoofId roof(Tile tile) const
    {
        constexpr std::array<RoofId, 6> roofs{1, 2, 2, 2, 2, 3}; // Thatch, tiles, slate.
        RandomStream random = randomAt({tile.x & ~1, tile.y & ~1}, LayerId::Roof);
        return building(tile).id == structure::cottage ? roofs[random.below(roofs.size())] : 0;
    }

    /// Fog lies on ponds, and mud round them.
    EffectId effect(Tile tile) const
    {
        constexpr EffectId fog = 2;
        constexpr EffectId mud = 3;
        Climate climate = climateAt(tile);
        const auto isPond = [&] {
            return climate.height >= m_generator.m_beachTop &&
                   isWater(m_generator.groundOf(climate).land);
        };
        if (isPond()) {
            return fog;
        }
        climate.patch -= 0.04;
        return isPond() ? mud : 0;
    }

private:
    Climate climateAt(Tile tile) const
    {
        const Tile inside = tile - m_corner;
        const auto alongRow = [&](int row) {
            const int column = inside.x / latticeTiles;
            return Climate::between(m_nodes[row][column], m_nodes[row][column + 1],
                                    1.0 * (inside.x % latticeTiles) / latticeTiles);
        };
        const int row = inside.y / latticeTiles;
        return Climate::between(alongRow(row), alongRow(row + 1),
                                1.0 * (inside.y % latticeTiles) / latticeTiles);
    }

    Ground groundAt(Tile tile) const { return m_generator.groundOf(climateAt(tile)); }

    RandomStream randomAt(Tile tile, LayerId layer) const
    {
        return {noise(m_generator.m_recipe.seed, layer, tile.x, tile.y)};
    }

    const Generator& m_generator;
    Tile m_corner;
    std::array<std::array<Climate, nodesAcross>, nodesAcross> m_nodes{};
    bool m_hasLand = false;
    bool m_hasTown = false;
};

Status Recipe::check() const
{
    if (version < 1 || version > latestVersion) {
        return fail(
            msg("this Roamscope has generators up to version %1, not %2", latestVersion, version),
            "version");
    }
    return {};
}

Generator::Generator(const Recipe& recipe, int width, int height)
    : m_recipe(recipe), m_climate(recipe.seed, width, height)
{
    constexpr int samplesAcross = 320;
    std::vector<Point> places;
    std::vector<double> heights;
    for (const Tile sample : TileRect{0, 0, samplesAcross, samplesAcross}) {
        const Point share = sample.centre() * (1.0 / samplesAcross);
        places.push_back({share.x * width, share.y * height});
        heights.push_back(m_climate.heightAt(places.back()));
    }
    const double samples = samplesAcross * samplesAcross;
    const double onLand = samples * (1 - oceanShare);
    m_seaLevel = rankedValue(heights, samples - onLand);
    m_shelfFoot = m_seaLevel - 0.3 * m_climate.roughness(m_climate.continentTiles() / 12);
    m_beachTop = m_seaLevel + 0.16 * m_climate.roughness(16);
    m_hillFoot = rankedValue(heights, samples - 0.35 * onLand);
    m_treeLine = rankedValue(heights, samples - 0.06 * onLand);

    std::vector<double> settlements;
    for (std::size_t i = 0; i < places.size(); ++i) {
        if (suitsTown(heights[i])) {
            settlements.push_back(m_climate.at(places[i], heights[i]).settlement);
        }
    }
    m_townLevel = rankedValue(settlements,
                              static_cast<double>(settlements.size()) - townShareOfLand * onLand);
}

Generator::Ground Generator::groundOf(const Climate& climate) const
{
    if (climate.height < m_seaLevel) {
        return {climate.height < m_shelfFoot ? Land::DeepWater : Land::Water};
    }
    if (climate.height < m_beachTop) {
        return {Land::Sand};
    }
    if (suitsTown(climate.height) && climate.settlement > m_townLevel) {
        return {Land::Grass, true};
    }
    // Outcrops grow and join as the ground rises towards the tree line.
    const double belowTreeLine = (m_treeLine - climate.height) / (m_treeLine - m_seaLevel);
    if (climate.patch > std::min(0.56, 4 * belowTreeLine)) {
        return {Land::Rock};
    }
    if (climate.patch < -0.54 && climate.moisture > -0.1) {
        return {Land::Water};
    }
    const double lushness = climate.moisture + 0.6 * climate.patch;
    return {lushness > 0.13    ? Land::Forest
            : lushness > -0.12 ? Land::Grass
            : lushness > -0.36 ? Land::Meadow
                               : Land::Sand};
}

Generator::Sample Generator::sample(Point place, double finestTiles) const
{
    const double height = m_climate.heightAt(place, finestTiles);
    return {
        groundOf(height < m_seaLevel ? Climate{height} : m_climate.at(place, height, finestTiles)),
        height - m_seaLevel};
}

template <LayerId Id>
std::optional<CopyOnWrite<BlockOf<Id>>> Generator::block(Tile corner) const
{
    using Cell = BlockOf<Id>::Cell;
    constexpr auto cellAt = std::get<indexOf(Id)>(
        std::tuple(&Site::land, &Site::resource, &Site::building, &Site::roof, &Site::effect));
    const Site site(*this, corner);
    std::optional<CopyOnWrite<BlockOf<Id>>> made;
    if (Id == LayerId::Land) {
        made.emplace(); // An all-grass block is still made, since the fill may be other land.
    }
    for (const Tile tile : site.mayHold(Id) ? blockTiles(corner) : TileRect()) {
        if (const Cell cell = (site.*cellAt)(tile); cell != Cell{}) {
            (made ? *made : made.emplace()).edit().set(cellIndex(tile), cell);
        }
    }
    return made;
}

template std::optional<CopyOnWrite<BlockOf<LayerId::Land>>>
    Generator::block<LayerId::Land>(Tile) const;
template std::optional<CopyOnWrite<BlockOf<LayerId::Resource>>>
    Generator::block<LayerId::Resource>(Tile) const;
template std::optional<CopyOnWrite<BlockOf<LayerId::Building>>>
    Generator::block<LayerId::Building>(Tile) const;
template std::optional<CopyOnWrite<BlockOf<LayerId::Roof>>>
    Generator::block<LayerId::Roof>(Tile) const;
template std::optional<CopyOnWrite<BlockOf<LayerId::Effect>>>
    Generator::block<LayerId::Effect>(Tile) const;

} // namespace roam
