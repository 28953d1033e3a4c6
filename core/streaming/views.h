#pragma once

/// \file
/// What streaming shows, and the tools that edit it.

#include "core/sim/module.h"
#include "core/streaming/chunk.h"

namespace roam::streaming {

std::vector<Overlay> chunkOverlays();
std::vector<PlotSource> chunkPlots();
Description describeChunk(const Moment& moment, ChunkKey key);

/// Resources and effects are shown by default once painted. Roofs are not, as every town has them.
std::vector<Overlay> layerOverlays(const World& world);
std::vector<Brush> layerBrushes();
std::string layerBrushAt(const World& world, Tile tile);
Proposal eraseLayers(const World& world, std::span<const Box> area);
Form cellForm(const World& world, Tile tile);
Description describeCell(const World& world, Tile tile);

} // namespace roam::streaming
