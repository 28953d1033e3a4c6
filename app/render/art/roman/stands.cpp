#include "app/render/art/roman/stands.h"

#include "app/render/art/roman/masonry.h"
#include "core/base/random.h"

namespace roam::render::art::roman {

using namespace pigment;

namespace {

bool facesViewer(const Model& model, const Stands& shape, std::size_t segment)
{
    const Vec along = shape.outer[segment + 1] - shape.outer[segment];
    return model.nearness({along.y, -along.x}) > 0;
}

/// Adds one segment of one tier. The tier above the seats is the top of the outer wall.
void seats(Model& model, const Stands& shape, std::size_t segment, int tier)
{
    const int rings = shape.tiers + 1;
    const auto at = [&](std::size_t corner, double ring, int level) {
        const double height =
            level < 0 ? 0 : std::lerp(0.2, shape.height(), 1.0 * level / shape.tiers);
        return (shape.inner[corner] + (shape.outer[corner] - shape.inner[corner]) * (ring / rings))
            .up(height);
    };
    const std::size_t next = segment + 1;
    if (!facesViewer(model, shape, segment)) {
        model.cloth({at(segment, tier, tier - 1), at(next, tier, tier - 1), at(next, tier, tier),
                     at(segment, tier, tier)},
                    tier == 0 ? shape.accent : darker(tufa, 0.1));
    }
    const bool isRim = tier == shape.tiers;
    model.cloth({at(segment, tier, tier), at(next, tier, tier), at(next, tier + 1, tier),
                 at(segment, tier + 1, tier)},
                isRim ? shape.accent : darker(travertine, 0.05 * (tier % 2)));
    constexpr std::array tunics{crimson, aegean, yellowPlaster, leaf, porphyry};
    RandomStream random{noise(segment, tier)};
    if (!isRim && random.below(5) < 3) {
        const Vec left = at(segment, tier + 0.5, tier);
        const Vec seat = left + (at(next, tier + 0.5, tier) - left) * random.real(0.2, 0.8);
        model.rod(seat.up(0.02), seat.up(0.06), 0.032, tunics[random.below(tunics.size())]);
        model.rod(seat.up(0.12), seat.up(0.12), 0.024, skin);
    }
}

void outerWall(Model& model, const Stands& shape, std::size_t segment)
{
    const Vec left = shape.outer[segment];
    const Vec right = shape.outer[segment + 1];
    const auto stripe = [&](double low, double high) {
        return Ring{left.up(low), right.up(low), right.up(high), left.up(high)};
    };
    if (!facesViewer(model, shape, segment)) {
        model.shadow(stripe(0, shape.height()));
        return;
    }
    model.sheet(stripe(0, shape.height()), shape.wall);
    for (int level = 0; level < shape.storeys; ++level) {
        const double sill = level * shape.storey;
        framedArch(model, left.up(sill), right.up(sill), 0.88 * shape.storey);
        model.face(stripe(sill + shape.storey - 0.03, sill + shape.storey),
                   darker(shape.wall, 0.2));
    }
    model.face(stripe(shape.height() - 0.07, shape.height()), shape.accent);
}

} // namespace

Ring arc(Vec middle, double radius, double fromDeg, double toDeg, int segments)
{
    Ring points;
    for (int corner = 0; corner <= segments; ++corner) {
        points.push_back(middle.around(radius, std::lerp(fromDeg, toDeg, 1.0 * corner / segments)));
    }
    return points;
}

void stands(Model& model, const Stands& shape, const std::function<void()>& addInside)
{
    const std::size_t segments = shape.outer.size() - 1;
    const auto addSide = [&](bool isNear) {
        for (int tier = 0; tier <= shape.tiers; ++tier) {
            for (std::size_t segment = 0; segment < segments; ++segment) {
                if (facesViewer(model, shape, segment) == isNear) {
                    seats(model, shape, segment, tier);
                }
            }
        }
    };
    model.floor(shape.outer, sand);
    addSide(false);
    addInside();
    addSide(true);
    for (std::size_t segment = 0; segment < segments; ++segment) {
        outerWall(model, shape, segment);
    }
}

} // namespace roam::render::art::roman
