#pragma once

/// \file
/// The streaming module's overlays, plots, descriptions, brushes and forms.

#include "core/modules/streaming/chunk.h"
#include "core/sim/module.h"

namespace roam::streaming {

std::vector<Overlay> chunkOverlays(const LayerTable& layers);
std::vector<PlotSource> chunkPlots(const Scene& scene);
Form settingsForm(const Scene& scene);
Description describeChunk(const ViewContext& context, ChunkKey key);

std::vector<Overlay> layerOverlays();
std::vector<Brush> layerBrushes();
std::string layerBrushAt(const World& world, Tile tile);
Proposal eraseLayers(const World& world, std::span<const Box> area);
Form cellForm(const World& world, Tile tile);
Description describeCell(const World& world, const LayerTable& layers, Tile tile);

} // namespace roam::streaming
