#pragma once

#include "core/modules/streaming/layer_edits.h"
#include "core/sim/drawing/colours.h"

namespace roam::streaming {

/// The layers whose ids are only painted by the user or the generator, from the top down.
inline constexpr std::array paintedLayers{LayerId::Effect, LayerId::Roof, LayerId::Resource};

/// An id that has a name and a brush. A layer may also store ids that have neither.
struct Paint {
    LayerId layer;
    std::uint16_t id;
    std::string_view name;
    std::string_view icon;
    Colour colour;
};

inline constexpr std::array<Paint, 10> paints{{
    {LayerId::Resource, 1, translatable("timber"), "tree", colours::green},
    {LayerId::Resource, 2, translatable("stone"), "hexagon", colours::white},
    {LayerId::Resource, 3, translatable("iron"), "nut", colours::blue},
    {LayerId::Resource, 4, translatable("gold"), "gem", colours::yellow},
    {LayerId::Roof, 1, translatable("thatch_roof"), "house", colours::orange},
    {LayerId::Roof, 2, translatable("tile_roof"), "house-fill", colours::vermilion},
    {LayerId::Roof, 3, translatable("slate_roof"), "house-door-fill", colours::blue},
    {LayerId::Effect, 1, translatable("fire"), "fire", colours::vermilion},
    {LayerId::Effect, 2, translatable("fog"), "cloud-fog2", colours::white},
    {LayerId::Effect, 3, translatable("mud"), "droplet-half", colours::ink},
}};

inline const Paint* findPaint(LayerId layer, int id)
{
    const auto* found = std::ranges::find_if(
        paints, [&](const Paint& paint) { return paint.layer == layer && paint.id == id; });
    return found != paints.end() ? found : nullptr;
}

/// The id on a tile. `layer` must be one of `paintedLayers`.
inline int idAt(const World& world, LayerId layer, Tile tile)
{
    return layer == LayerId::Resource ? world.resource.at(tile).id
           : layer == LayerId::Roof   ? world.roof.at(tile)
                                      : world.effect.at(tile);
}

} // namespace roam::streaming
