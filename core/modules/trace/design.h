#pragma once

#include "core/base/fields.h"
#include "core/modules/trace/trace.h"
#include "core/modules/trace/vocabulary.h"

namespace roam::trace {

/// What the document holds, and the trace that it refers to.
struct Design {
    static constexpr std::string_view module = moduleName;

    std::string file;
    /// The tile at whose corner the game's 0, 0 lies. A map has no negative tiles, and a game may.
    Point origin;
    std::shared_ptr<const Trace> trace;
    /// The trace's warnings were given when it was opened, so a run need not repeat them.
    bool hasWarned = false;

    Point toMap(Point place) const
    {
        return Point{place.x / trace->unitsPerTile, place.y / trace->unitsPerTile} + origin;
    }
    Box toMap(const Box& area) const { return {toMap(area.min), toMap(area.max)}; }
    Point toGame(Point place) const { return (place - origin) * trace->unitsPerTile; }

    static void fields(auto& self, auto& visit)
    {
        visit({"file"}, self.file);
        visit(defaulted("origin", "tiles"), self.origin);
    }
};

/// The ground for a trace that has no map, in tiles from the game's 0, 0. It starts there if it
/// can, so that the map's tiles are the game's.
Box groundFor(const Trace& trace);

} // namespace roam::trace
