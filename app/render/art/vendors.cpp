#include "app/render/art/buildings.h"
#include "app/render/art/figures.h"
#include "app/render/art/kit.h"
#include "app/render/art/props.h"

namespace roam::render::art {

using namespace pigment;

namespace {

/// Flagstones with no border, so that plots side by side make one pavement.
void vendorPlot(Model& m, const Site& site)
{
    // The overlap hides the seam between two plots.
    m.floor(site.plot.inset(-0.015).corners(), flagstone);
    for (const Tile cell : TileRect{0, 0, 4, 4}) {
        const Vec middle{0.25 + 0.5 * cell.x, 0.25 + 0.5 * cell.y};
        m.floor(circle(middle, 0.25, 4), darker(flagstone, 0.05));
    }
    m.floor(circle(site.plot.middle(), 0.17, 4), lighter(terracotta, 0.35));
    m.floor(site.faced(Plot{0, 1.88, 2, 0.08}).corners(), lighter(terracotta, 0.35));
}

/// Adds a booth at the rear of the plot. `addGoods` is called with the strip along the road.
void stall(Model& m, const Site& site, Colour cloth, Emblem sign, Colour signColour,
           const auto& addGoods)
{
    const auto booth = [&] {
        const Pose mirrored{{0, site.plot.depth}, {1, 0, 0}, {0, -1, 0}};
        m.posed(site.facesAway ? mirrored : Pose{}, [&] {
            m.sorted([&] {
                m.box({0.3, 0.2, 1.4, 0.12}, 0.5, darker(cloth, 0.15));
                m.box({0.3, 0.75, 1.4, 0.25}, 0.28, wood);
            });
            awning(m, {0.22, 0.18, 1.56, 0.78}, 0.68, cloth);
        });
    };
    vendorPlot(m, site);
    site.addRows({booth, [&] { addGoods(site.faced(Plot{0.15, 1.2, 1.7, 0.6})); }});
    emblem(m, site.faced(Vec{site.facesAway ? 0.65 : 1, 0.52, 1.15}), 0.72, sign, signColour);
}

void foodVendor(Model& m, const Site& site)
{
    stall(m, site, crimson, Emblem::Wheat, wheat, [&](const Plot& strip) {
        basket(m, strip.at(0.16, 0.5), 0.23, lawn);
        basket(m, strip.at(0.5, 0.5), 0.23, flame);
        basket(m, strip.at(0.84, 0.5), 0.23, crimson);
    });
}

void fleeceVendor(Model& m, const Site& site)
{
    stall(m, site, aegean, Emblem::Sheep, marble, [&](const Plot& strip) {
        const Plot table = m.box(strip.inset(0.05), 0.14, darkWood);
        for (int bale = 0; bale < 4; ++bale) {
            const double across = 0.14 + 0.24 * bale;
            m.limb(table.at(across, 0.25).up(0.12), table.at(across, 0.75).up(0.12), 0.14,
                   bale == 2 ? lighter(aegean, 0.5) : marble);
        }
    });
}

void oilVendor(Model& m, const Site& site)
{
    stall(m, site, leaf, Emblem::Amphora, gold, [&](const Plot& strip) {
        for (int index = 0; index < 4; ++index) {
            jar(m, strip.at(0.12 + 0.25 * index, 0.5), 0.58, index % 2 == 0 ? oliveLeaf : wheat);
        }
    });
}

void wineVendor(Model& m, const Site& site)
{
    stall(m, site, tyrian, Emblem::Grapes, lighter(tyrian, 0.3), [&](const Plot& strip) {
        for (const double across : {0.14, 0.4}) {
            roller(m, strip.at(across, 0.1).up(0.2), strip.at(across, 0.9).up(0.2), 0.2, darkWood,
                   wood);
        }
        jar(m, strip.at(0.68, 0.5), 0.58, tyrian);
        jar(m, strip.at(0.9, 0.5), 0.58, tyrian);
    });
}

void armsVendor(Model& m, const Site& site)
{
    stall(m, site, basalt, Emblem::Helmet, gold, [&](const Plot& strip) {
        const Plot rack = m.box(strip.inset(0.1), 0.08, darkWood);
        for (const double across : {0.15, 0.5, 0.85}) {
            m.rod(rack.at(across, 0.2), rack.at(across, 0.2).up(0.7), 0.016, darkWood);
            m.drum(rack.at(across, 0.2).up(0.7), 0.045, 0, 0.17, silver);
            shield(m, rack.at(across, 0.7).up(0.23), 0.23, crimson);
        }
    });
}

void horseTrainer(Model& m, const Site& site)
{
    stall(m, site, flame, Emblem::Horseshoe, silver, [&](const Plot& strip) {
        m.floor(strip.corners(), thatch);
        livestock(m, Pose::at(strip.at(0.52, 0.5), 0.95), "horse", false);
    });
}

void chariotVendor(Model& m, const Site& site)
{
    stall(m, site, verdigris, Emblem::Wheel, gold,
          [&](const Plot& strip) { chariot(m, Pose::at(strip.at(0.42, 0.5), 1.2), crimson); });
}

using Stalls = std::array<void (*)(Model&, const Site&), 3>;
constexpr Stalls commonStalls{foodVendor, fleeceVendor, oilVendor};

void stallRow(Model& m, const Stalls& stalls, double y, bool facesAway)
{
    Vec corner{0, y};
    for (const auto addStall : stalls) {
        m.posed(Pose::at(corner),
                [&] { addStall(m, {.plot = {0, 0, 2, 2}, .facesAway = facesAway}); });
        corner.x += 2;
    }
}

void commonAgora(Model& m, const Site& site)
{
    stallRow(m, commonStalls, site.facesAway ? 1 : 0, site.facesAway);
}

void grandAgora(Model& m, const Site& /*site*/)
{
    stallRow(m, commonStalls, 0, false);
    stallRow(m, {wineVendor, armsVendor, horseTrainer}, 3, true);
}

constexpr std::array vendorBlueprints{
    Blueprint{"common_agora", 6, 3, commonAgora, 1, Orientation::FacesHeading},
    Blueprint{"grand_agora", 6, 5, grandAgora},
    Blueprint{"vendor_plot", 2, 2, vendorPlot, 1, Orientation::FacesHeading},
    Blueprint{"food_vendor", 2, 2, foodVendor, 1, Orientation::FacesHeading},
    Blueprint{"fleece_vendor", 2, 2, fleeceVendor, 1, Orientation::FacesHeading},
    Blueprint{"oil_vendor", 2, 2, oilVendor, 1, Orientation::FacesHeading},
    Blueprint{"wine_vendor", 2, 2, wineVendor, 1, Orientation::FacesHeading},
    Blueprint{"arms_vendor", 2, 2, armsVendor, 1, Orientation::FacesHeading},
    Blueprint{"horse_trainer", 2, 2, horseTrainer, 1, Orientation::FacesHeading},
    Blueprint{"chariot_vendor", 2, 2, chariotVendor, 1, Orientation::FacesHeading},
};

} // namespace

std::span<const Blueprint> vendors()
{
    return vendorBlueprints;
}

} // namespace roam::render::art
