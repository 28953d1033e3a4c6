#pragma once

/// \file
/// The fauna's overlays, plots, descriptions, brushes and forms.

#include "core/modules/fauna/fauna_system.h"
#include "core/sim/module.h"

namespace roam::fauna {

Sprite spriteOf(const Animal& animal, const Species& species, const MapFrame& frame);

/// "x 41.2 ≥ left 40: yes", and the like for the right, top and bottom edges.
std::array<Message, 4> comparisonTexts(SubtilePosition position, const Edges& edges);

std::vector<Overlay> faunaOverlays(const Scene& scene);
/// Empty unless the ring is thrashing.
Message thrashingWarning(const ViewContext& context);
std::vector<PlotSource> faunaPlots(const Scene& scene);
std::optional<Description> describeEntity(const ViewContext& context, EntityId entity);
Summary summariseFauna(const ViewContext& context);

std::string brushIdOf(std::string_view species);
std::vector<Brush> herdBrushes(const Design& design);
/// A grip on the herd's home. If one of its animals is selected, that can be dragged too.
std::vector<Handle> herdHandles(const Herd& herd);
Proposal eraseHerds(const Design& design, std::span<const Box> area);
Form pagingForm(const Scene& scene);
/// All the module's own settings.
std::vector<Form> faunaForms(const Scene& scene);
/// The forms of the wild herd whose home is `home`; empty if there is no such herd.
std::vector<Form> wildForms(const Scene& scene, Tile home);
std::vector<Form> herdForms(const Scene& scene, const Herd& herd);

/// The search for the cheapest paging with no pop-in.
Solver tuningSolver(const Scene& scene);

} // namespace roam::fauna
