/// \file
/// The buildings that store and sell goods.

#include "app/render/art/props.h"
#include "app/render/art/roman/blueprints.h"
#include "app/render/art/roman/fittings.h"
#include "app/render/art/roman/masonry.h"

namespace roam::render::art::roman {

using namespace pigment;

namespace {

void marketStall(Model& m, const Plot& plot, Colour stripe, Colour left, Colour right)
{
    awning(m, plot, 0.52, stripe);
    basket(m, plot.at(0.25, 1) + Vec{0, 0.13}, 0.12, left);
    basket(m, plot.at(0.75, 1) + Vec{0, 0.13}, 0.12, right);
}

void market(Model& m, const Site& site)
{
    const Colour accent = accentOf(site);
    paving(m, site.plot);
    const Plot eaves = block(m, {0.16, 0.16, 1.68, 0.5},
                             {.wall = firedBrick, .base = tufa, .storey = 0.66, .arcaded = true});
    gabledRoof(m, eaves, Ridge::AlongX, accent, firedBrick);
    marketStall(m, {0.16, 1.05, 0.72, 0.55}, accent, crimson, lawn);
    marketStall(m, {1.12, 1.05, 0.72, 0.55}, crimson, wheat, tyrian);
    emblem(m, eaves.middle().up(0.48), 0.62, Emblem::Amphora, terracotta);
}

/// Four stores stand in the corners. A loft on arches covers the crossing of the paths between
/// them.
void granary(Model& m, const Site& site)
{
    const Colour roof = accentOf(site);
    const auto store = [&](double x, double y) {
        const Plot plot{x + 0.14, y + 0.14, 0.72, 0.72};
        hippedRoof(m, block(m, plot, {.wall = firedBrick, .base = tufa, .storey = 0.5}), roof);
    };
    yard(m, site.plot, earth);
    paving(m, {1, 0, 1, 3});
    m.floor(Plot{0.03, 1.06, 2.94, 0.88}.corners(), flagstone);
    store(0, 0);
    const Archway vault{.pier = 0.04, .crown = 1, .height = 1.12};
    crossingArches(m, site.plot.inset(0.88), 0.15, vault,
                   [&](const Plot& post) { m.box(post, vault.height, firedBrick); });
    const Plot loft = m.box({0.86, 0.86, 1.28, 1.28, vault.height}, 0.06, travertine).inset(0.04);
    const Plot eaves = block(
        m, loft, {.wall = yellowPlaster, .base = yellowPlaster, .storey = 0.36, .arcaded = true});
    emblem(m, hippedRoof(m, eaves, roof).up(0.34), 0.8, Emblem::Wheat, gold);
    store(2, 0);
    store(0, 2);
    store(2, 2);
}

void warehouse(Model& m, const Site& site)
{
    yard(m, site.plot, tufa);
    for (const Tile bay : TileRect{0, 0, 3, 3}) {
        m.floor(Plot{bay.x + 0.1, bay.y + 0.1, 0.8, 0.8}.corners(), lighter(tufa, 0.5));
    }
    const Plot eaves =
        block(m, {0.14, 0.14, 0.74, 0.74},
              {.wall = firedBrick, .base = tufa, .storeys = 2, .storey = 0.44, .arcaded = true});
    hippedRoof(m, eaves, accentOf(site));
    const auto bay = [&](double x, double y, const auto& addGoods) {
        m.posed(Pose::at({x + 0.2, y + 0.2}, 0.75), addGoods);
    };
    bay(1, 0, [&] { crates(m, {}); });
    bay(2, 0, [&] { logPile(m, {0, 0, 0.8, 0.8}, 4); });
    bay(0, 1, [&] { jars(m, {0.1, 0.25}); });
    bay(1, 1, [&] { blockPile(m, {0, 0.1, 0.85, 0.6}, 2, 0.26, marble); });
    bay(2, 1, [&] { blockPile(m, {0, 0.1, 0.85, 0.6}, 3, 0.11, slate); });
    bay(0, 2, [&] {
        for (const Tile place : TileRect{0, 0, 2, 2}) {
            basket(m, {0.18 + 0.45 * place.x, 0.18 + 0.45 * place.y}, 0.21, wheat);
        }
    });
    bay(1, 2, [&] {
        for (const Vec end : {Vec{0.2, 0.1, 0.19}, {0.6, 0.1, 0.19}}) {
            roller(m, end, end + Vec{0, 0.6}, 0.19, darkWood, wood);
        }
    });
}
constexpr std::array tradeBlueprints{
    square("roman_market", 2, market),
    square("roman_granary", 3, granary),
    square("roman_warehouse", 3, warehouse),
};

} // namespace

std::span<const Blueprint> trade()
{
    return tradeBlueprints;
}

} // namespace roam::render::art::roman
