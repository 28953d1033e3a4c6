#pragma once

/// \file
/// The entries of the tool palette, as data: each turns a stroke into a command and its ghost.

#include "core/sim/command.h"
#include "core/sim/drawing/draw_list.h"

#include <functional>
#include <variant>

namespace roam {

enum class Gesture {
    Click, ///< The stroke is the pointer alone.
    Drag,  ///< The stroke is the press and the pointer.
    Paint, ///< The stroke is every point passed. Shift+click joins it to the last one.
};

/// What the user is doing with a brush. While they only hover, there is one point.
struct Stroke {
    std::vector<Point> points; ///< In map units; never empty.
    int quarterTurns = 0;      ///< Clockwise, 0 to 3; applied after the flips.
    bool flipX = false;
    bool flipY = false;
    int size = 1; ///< Across, in tiles, for brushes that have a size.
    double pixelsPerUnit = 1;
    EntityId selection;

    Tile firstTile() const { return Tile::containing(points.front()); }
    Tile lastTile() const { return Tile::containing(points.back()); }

    /// The tiles within `bounds` that a round tip of this size covers along the points, sorted.
    std::vector<Tile> paintedTiles(const TileRect& bounds) const;
};

/// What a stroke would do. The editor checks the command, and shows any refusal over the ghost.
struct Proposal {
    std::optional<Command> command;
    DrawList ghost;
    Message hint;    ///< Beside the pointer: "14 tiles".
    EntityId select; ///< To be selected once the command is applied.
};

/// A bootstrap-icons name, which must be listed in resources/icons.txt.
struct Icon {
    std::string name;
};

/// A patch of ground as it is drawn on the map.
struct GroundPatch {
    Land land = Land::Grass;
    std::uint32_t structure = structure::none;
};

using Thumbnail = std::variant<Icon, GroundPatch, Sprite>;

struct Brush {
    std::string id; ///< "city.fountain"
    Message label;
    Message group; ///< The palette's heading.
    Message tip;
    Message synonyms; ///< Other words by which the palette's search finds it.
    Thumbnail thumbnail;
    Gesture gesture = Gesture::Click;
    bool sized = false;      ///< It uses Stroke::size.
    bool turns = false;      ///< It uses the stroke's turns and flips.
    bool alwaysLive = false; ///< Its edits are logged at the cursor even in Design mode.
    /// Runs at each move of the pointer.
    std::function<Proposal(const Scene&, const Stroke&)> propose;
};

/// Something that can be dragged while its entity is selected.
struct Handle {
    /// Where its grip is drawn. With none, the entity itself is the grip.
    std::optional<Point> grip;
    /// For a thing that is moved by taking it away and placing it again: the edit that takes it
    /// away, and what the two edits are called together.
    std::optional<Command> removal;
    Message label;
    /// The stroke is the press and the pointer. The scene has had `removal` applied.
    std::function<Proposal(const Scene&, const Stroke&)> propose;
};

/// The north corner for something of this size that the pointer holds by its middle.
constexpr Tile cornerFor(Tile pointer, int width, int height)
{
    return pointer - Tile{(width - 1) / 2, (height - 1) / 2};
}

/// Sorted tiles as few rectangles: one for each unbroken stretch of a row.
std::vector<TileRect> rowsOf(std::span<const Tile> sortedTiles);

} // namespace roam
