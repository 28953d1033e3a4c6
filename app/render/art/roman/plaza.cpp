#include "app/render/art/roman/plaza.h"

#include "app/render/art/roman/pigments.h"

namespace roam::render::art::roman {

using namespace pigment;

void plaza(Model& model, const Scenery& tile, double scale)
{
    constexpr Colour slab = Colour::rgb(0xf6f0e2);
    constexpr Colour inlay = Colour::rgb(0xdcc0ac);
    // A side that joins reaches a little into the next tile, so that no seam shows.
    const auto outline = [&](double half, double overlapPx) {
        const auto reach = [&](int side) {
            return tile.joinsSide(side) ? 0.5 + overlapPx / scale : half;
        };
        return Plot{-reach(3), -reach(0), reach(3) + reach(1), reach(0) + reach(2)}.corners();
    };
    const auto diamond = [&](double half, Colour colour) {
        model.floor({{0, -half}, {half, 0}, {0, half}, {-half, 0}}, colour);
    };
    model.floor(outline(0.49, 0.4), darker(inlay, 0.22));
    model.floor(outline(0.43, 1), darker(slab, 0.08));
    if (scale >= 11) {
        for (const Tile quarter : TileRect{0, 0, 2, 2}) {
            model.floor(
                Plot{0.425 * quarter.x - 0.41, 0.425 * quarter.y - 0.41, 0.395, 0.395}.corners(),
                slab);
        }
    }
    diamond(0.36, inlay);
    diamond(0.23, slab);
    diamond(0.12, lighter(slate, 0.4));
}

} // namespace roam::render::art::roman
