#pragma once

/// \file
/// The parts that buildings are made of. A part that can support another returns its top surface.

#include "app/render/art/emblems.h"
#include "app/render/art/pigments.h"

namespace roam::render::art {

constexpr Plot transposed(const Plot& plot)
{
    return {plot.y, plot.x, plot.depth, plot.width, plot.z};
}

/// Calls `add` for the front of a box, then for its side, as if that were its front.
void onBothWalls(Model& model, const Plot& plot, const auto& add)
{
    add(plot, true);
    model.posed(Pose::transposed(), [&] { add(transposed(plot), false); });
}

/// yard() adds plain ground with a darker border, and paving() adds flagstones to that.
void yard(Model& model, const Plot& plot, Colour colour);
void paving(Model& model, const Plot& plot, Colour colour = pigment::flagstone);
Plot steps(Model& model, const Plot& plot, int count, Colour colour = pigment::marble);

/// Adds walls with a darker band at the base, a front door and rows of windows.
Plot hall(Model& model, const Plot& plot, double height, Colour wall, Colour trim);
/// Adds a rectangle to the front of a box. `across` places its centre, as a fraction of the box's
/// width.
void frontPanel(Model& model, const Plot& plot, double across, double width, double height,
                Colour colour);

/// A slope, with its rows of tiles running up from the eaves a-b to the ridge d-c.
void tiledSlope(Model& model, Vec a, Vec b, Vec c, Vec d, Colour tiles);
enum class Ridge { AlongX, AlongY };
void gabledRoof(Model& model, const Plot& eaves, Ridge ridge, Colour tiles = pigment::terracotta,
                Colour gable = pigment::plaster);
/// Returns the middle of its ridge.
Vec hippedRoof(Model& model, const Plot& eaves, Colour tiles = pigment::terracotta);
Plot flatRoof(Model& model, const Plot& eaves, Colour wall);
Vec dome(Model& model, Vec foot, double radius, Colour colour);
/// A tapering tower with battlements.
Plot battlement(Model& model, const Plot& plot, double height, Colour stone);

Vec column(Model& model, Vec foot, double height, Colour colour = pigment::marble);
/// Adds a row of columns, including both ends. `from` must be the end farther from the viewer.
void colonnade(Model& model, Vec from, Vec to, double height, Colour colour = pigment::marble);

struct Scheme {
    Colour roof = pigment::terracotta;
    Colour trim = pigment::aegean; ///< The frieze and the pediment.
    Colour wall = pigment::plaster;
    Colour stone = pigment::marble;
};

/// Adds beams with a frieze, and a roof with a pediment in front. Returns the peak of the pediment.
Vec templeRoof(Model& model, const Plot& beams, double beamHeight, const Scheme& scheme);
/// Adds a temple: a chamber surrounded by columns, on steps, with a pediment in front. Returns the
/// peak of the pediment.
Vec temple(Model& model, const Plot& plot, double height, const Scheme& scheme);
/// Adds columns under a pediment, for the front of a hall.
void portico(Model& model, const Plot& plot, double height, const Scheme& scheme);
/// A long, roofed colonnade with a wall behind it.
void stoa(Model& model, const Plot& plot, double height, const Scheme& scheme);
/// A ring of columns under a dome. Returns the top of the dome.
Vec tholos(Model& model, Vec foot, double radius, double height, const Scheme& scheme);

/// pool() and basin() add water inside a stone rim, and return the water's surface.
Plot pool(Model& model, const Plot& plot);
Vec basin(Model& model, Vec foot, double radius, double height);
/// Water that leaps from `spout`, and lands `reach` away at height `landing`.
void splash(Model& model, Vec spout, double reach, double landing);

/// Striped cloth on poles, sloping down to the front.
void awning(Model& model, const Plot& plot, double height, Colour stripe);
void flag(Model& model, Vec foot, double height, Colour colour);
void fire(Model& model, Vec foot, double size, Colour colour = pigment::flame);
void brazier(Model& model, Vec foot, double size = 1, Colour colour = pigment::flame);
void smoke(Model& model, Vec chimney);
void jar(Model& model, Vec foot, double height = 0.4, Colour colour = pigment::terracotta);
void bench(Model& model, const Plot& plot);
/// Adds a statue on a pedestal, at `size` times life size.
void statue(Model& model, Vec foot, double size, Colour colour = pigment::marble);

} // namespace roam::render::art
