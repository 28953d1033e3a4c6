#pragma once

/// \file
/// Drawing code that is shared by the overlays, the brushes' ghosts and the plots.

#include "core/modules/sail/race/course.h"
#include "core/sim/drawing/overlay.h"

namespace roam::sail {

inline constexpr Colour landColour = Colour::rgb(0xf0e2bd);
inline constexpr Colour seaColour = Colour::rgb(0xcfe6f3);
inline constexpr Colour shorelineColour = Colour::rgb(0x7d7259);
inline constexpr Style zoneStyle{
    .fill = colours::vermilion.withAlpha(0.35), .stroke = colours::vermilion, .hatched = true};

Colour boatColour(int number);

/// For lines that must stand out from the water: a chart's is pale, and painted water is dark.
Colour lineColour(const MapFrame& frame);

/// Draws at places on the Earth. A chart repeats every 360 degrees, so it uses the copy nearest to
/// a given point.
class Canvas {
public:
    Canvas(const MapFrame& frame, Point near, DrawList& drawing)
        : list(drawing), m_frame(frame), m_near(near)
    {
    }

    Point at(LatLon place) const { return m_frame.copyNear(m_frame.toMap(place), m_near); }
    /// The places as map points, with no jump where they cross 180 degrees.
    std::vector<Point> path(std::span<const LatLon> places) const;
    void line(const Style& style, std::span<const LatLon> places, EntityId entity = {}) const;
    void mark(LatLon place, Glyph glyph, Colour colour, double sizePx, EntityId entity = {}) const;
    void label(LatLon place, Message text) const;

    /// Adds a drawing of one line and its marks, moved to the copy of the chart that is in view.
    void append(DrawList drawing) const;

    void boat(LatLon place, double headingDeg, double twaDeg, int number, double opacity = 1) const;
    void gate(const Gate& gate, bool isFinish, EntityId entity = {}) const;
    void zone(const ZoneArea& zone, EntityId entity = {}) const;
    void start(LatLon place) const;

    DrawList& list;

private:
    const MapFrame& m_frame;
    Point m_near;
};

} // namespace roam::sail
