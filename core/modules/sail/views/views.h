#pragma once

/// \file
/// The parts of the module that users see, each made in a file of its own.

#include "core/sim/module.h"

namespace roam::sail {

/// What a plot shows while the race has no boats.
inline Message noBoatsHint()
{
    return msg("Place a boat on the water");
}

Backdrop chartBackdrop(const Scene& scene);
std::vector<Overlay> windOverlays(const Scene& scene);
std::vector<Overlay> raceOverlays(const Scene& scene);

std::vector<Brush> raceBrushes(const Scene& scene);
/// The buoys, corners, starts and waypoints of an entity.
std::vector<Handle> raceHandles(const Scene& scene, EntityId entity);
/// The edit that removes what lies in `area`, with those things crossed out.
Proposal eraseFromRace(const Scene& scene, std::span<const Box> area);

std::vector<Form> raceForms(const Scene& scene, EntityId entity);
Form weatherForm(const Scene& scene);
std::optional<Description> describeInRace(const ViewContext& context, EntityId entity);
Summary summariseRace(const ViewContext& context);
/// The wind and the current at a place; empty over painted land.
Message windText(const ViewContext& context, Point where);

PlotSource trackPlot();
std::vector<PlotSource> boatPlots();

/// Ranking, results and orders.
std::vector<PlotSource> raceTables();

/// What is wrong with the course, its boats or its weather.
std::vector<Problem> courseWarnings(const Scene& scene, const std::stop_token& stop);

/// Where boats that an edit adds or changes would sail.
EditPreview previewTracks(const Scene& before, const Scene& after, const std::stop_token& stop);

/// The box around the start, the gates, the boats' starts and their routes, in map units.
std::optional<Box> courseExtent(const Scene& scene);

} // namespace roam::sail
