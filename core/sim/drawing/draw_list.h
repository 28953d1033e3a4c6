#pragma once

/// \file
/// What overlays and ghosts draw, in map units and with no toolkit. It is painted in this order:
/// shapes, on the ground; sprites, back to front; markers; labels. Whatever carries an entity can
/// be clicked.

#include "core/base/message.h"
#include "core/sim/drawing/colours.h"
#include "core/sim/entity.h"

#include <deque>

namespace roam {

struct Style {
    Colour fill;
    Colour stroke;
    double width = 1; ///< Of the stroke, in pixels. Over 1 is many times slower to paint.
    bool dashed = false;
    bool hatched = false;   ///< The fill is drawn as stripes.
    bool underLand = false; ///< On a chart, it is painted on the sea alone.
};

/// Lines and polygons in one style.
struct ShapeBatch {
    struct Shape {
        std::size_t first;
        std::size_t count;
        bool closed;
        EntityId entity;
    };

    Style style;
    std::vector<Point> points;
    std::vector<Shape> shapes;

    void line(std::span<const Point> through, EntityId entity = {});
    void line(Point from, Point to, EntityId entity = {});
    void polygon(std::span<const Point> corners, EntityId entity = {});
    void box(const Box& area, EntityId entity = {});
    void tile(Tile place, EntityId entity = {}) { box(TileRect::of(place).box(), entity); }
    /// The border of a set of tiles, without the lines between them.
    void outline(std::span<const Tile> tiles);

    std::span<const Point> pointsOf(const Shape& shape) const
    {
        return std::span(points).subspan(shape.first, shape.count);
    }
};

enum class Figure {
    Building,
    Walker,
    Animal,
    Boat,
    Player,
    Tile, ///< A tile of the game's own art. Its name is its tileset's and its id: "animals:12".
};

/// How tall a building is drawn. A lower one hides less of what is behind it.
enum class Relief : std::uint8_t { Full, Low, Footprint };

/// Art that stands on a tile world's ground and grows with the zoom.
struct Sprite {
    Figure figure = Figure::Building;
    /// Which one: a building's, walker's or species' picture, by its name in the catalogue.
    std::string spriteName;
    Point at;       ///< The middle of its footprint, or its feet.
    int width = 1;  ///< A building's footprint along x...
    int height = 1; ///< ...and along y.
    /// Where it faces, clockwise from the top of the isometric view: see MapFrame.
    double headingDeg = 0;
    /// Walkers, animals and the player: the frame of the walk cycle, from 0 to `frames` - 1.
    int frame = 0;
    int frames = 12;
    /// Buildings: picks among looks. Animals: 0 head up, 1 grazing. Boats: the true wind angle.
    int variant = 0;
    Colour tint; ///< A walker's tunic, a boat's sail, a coat, or a building's accent.
    double opacity = 1;
    Relief relief = Relief::Full;
    bool hasRoad = false; ///< A road runs through the building, so a footprint would hide it.
    EntityId entity;
};

enum class Glyph { Dot, Ring, Square, Diamond, Triangle, Cross, Check, Arrow, Flag, Hull, Barb };

/// A symbol whose size on the screen does not depend on the zoom.
struct Marker {
    Point at;
    Glyph glyph = Glyph::Dot;
    Colour colour;
    double sizePx = 12;
    /// Arrow and Hull: where it points. Barb: where the wind comes from. A compass bearing.
    double bearingDeg = 0;
    /// Barb: knots, negative south of the equator, where the feathers are mirrored.
    double value = 0;
    double liftTiles = 0; ///< Height above the ground, to float over a roof.
    EntityId entity;
};

/// Plain text beside a place. A label that finds no room beside the earlier ones is left out.
struct Label {
    Point at;
    Message text;
    Colour colour = colours::white;
    double liftTiles = 0;
    /// It is a short figure that lies on a tile, and is left out while tiles are too small for it.
    bool isOnTile = false;
};

struct DrawList {
    std::deque<ShapeBatch> batches;
    std::vector<Sprite> sprites;
    std::vector<Marker> markers;
    std::vector<Label> labels;

    /// Starts a batch, above the earlier ones. References to those stay valid.
    ShapeBatch& shapes(const Style& style) { return batches.emplace_back(ShapeBatch{style}); }

    void append(const DrawList& other);
};

} // namespace roam
