#pragma once

#include "core/base/copy_on_write.h"
#include "core/base/fields.h"
#include "core/world/block.h"
#include "core/world/climate.h"

namespace roam {

/// A generated map depends only on this and on its size. The tiles that a version generates must
/// never change, because documents hold only the edits made to them.
struct Recipe {
    static constexpr int latestVersion = 1;

    int version = latestVersion;
    std::int64_t seed = 1;

    /// Refuses a version that this release does not have.
    Status check() const;

    static void fields(auto& self, auto& visit)
    {
        visit({"version"}, self.version);
        visit({"seed"}, self.seed);
    }
};

/// Makes the untouched tiles of a map, each from the recipe and its place alone.
class Generator {
public:
    /// The shares of the Earth's 510 million square kilometres.
    static constexpr double oceanShare = 362.0 / 510;
    static constexpr double townShareOfLand = 4.44 / 148;
    /// The side of a square of 510 billion square metres, in tiles of a metre.
    static constexpr int referenceTilesAcross = 714'143;

    struct Ground {
        Land land = Land::Grass;
        bool inTown = false;
    };

    struct Sample {
        Ground ground;
        double altitude = 0; ///< Above the sea, in the units of ClimateMap::roughness().
    };

    /// Sets the sea and the towns at the levels that give them their shares, for any seed.
    Generator(const Recipe& recipe, int width, int height);

    const Recipe& recipe() const { return m_recipe; }
    const ClimateMap& climate() const { return m_climate; }

    /// Nothing when every cell of it is empty.
    template <LayerId Id>
    std::optional<CopyOnWrite<BlockOf<Id>>> block(Tile corner) const;

    /// A place at a low level of detail, without the features narrower than `finestTiles`.
    Sample sample(Point place, double finestTiles) const;

private:
    class Site;

    Ground groundOf(const Climate& climate) const;
    bool suitsTown(double height) const { return height >= m_beachTop && height < m_hillFoot; }

    Recipe m_recipe;
    ClimateMap m_climate;
    double m_seaLevel = 0;
    double m_shelfFoot = 0;
    double m_beachTop = 0;
    double m_hillFoot = 0;
    double m_treeLine = 0;
    double m_townLevel = 0;
};

} // namespace roam
