#pragma once

#include "core/modules/trace/trace.h"
#include "core/modules/trace/vocabulary.h"
#include "core/sim/command.h"

namespace roam::trace {

/// The trace itself and its place on the map are in the scene's Replay, where other modules see
/// them.
struct Design {
    static constexpr std::string_view module = moduleName;

    std::string file;
    /// The map is plain ground that was made for the trace, and grows with it.
    bool hasOwnGround = false;
    /// The trace's warnings were given when it was opened, so a run need not repeat them.
    bool hasWarned = false;
};

/// A scene's trace, and where it lies on the map.
struct PlacedTrace {
    std::shared_ptr<const Trace> trace;
    Point origin; ///< Where the game's 0, 0 lies. A map has no negative tiles, and a game may.

    static PlacedTrace of(const Scene& scene);

    Point toMap(Point place) const { return trace->inTiles(place) + origin; }
    Box toMap(const Box& area) const { return {toMap(area.min), toMap(area.max)}; }
    Point toGame(Point place) const { return (place - origin) * trace->unitsPerTile; }
};

Status loadDesign(const Value& section, Scene& scene);
Value sectionOf(const Scene& scene);

/// The asset for a file that cannot be read yet: a trace with no rows, which follows that file.
struct AwaitedTrace {
    Trace trace;
};

/// Replaces the world with plain ground that holds the trace.
void makeOwnGround(Scene& scene);
/// What such ground must cover now. Empty for any other map.
TileRect groundNeeded(const Scene& scene);

inline Message traceFileFilter()
{
    return msg("Traces (*.trace *.jsonl *.csv)");
}

// These edits change the whole run, so they are never Live, and no file holds them.

/// Lays a trace over the map, in place of any other.
struct AttachTrace {
    static constexpr std::string_view name = "attach_trace";
    std::string file;

    /// Reads the file afresh, and gives its warnings.
    static Result<Command> read(const Scene& scene, const std::string& file, const Warn& warn);

    Message label() const { return msg("Attach trace"); }
    CheckResult check(const Scene& scene) const;
    void apply(Scene& scene) const;
    static void fields(auto& self, auto& visit) { visit({"file"}, self.file); }
};

struct PlaceTrace {
    static constexpr std::string_view name = "place_trace";
    Point origin;
    bool drivesPaging = false;
    std::optional<std::vector<std::string>> ignoredKinds;

    static PlaceTrace of(const Scene& scene);

    Message label() const { return msg("Change the trace's settings"); }
    CheckResult check(const Scene& scene) const;
    void apply(Scene& scene) const;
    static void fields(auto& self, auto& visit)
    {
        visit(defaulted("origin", "tiles"), self.origin);
        visit(addedFlag("drives_paging"), self.drivesPaging);
        visit({"ignored_kinds"}, self.ignoredKinds);
    }
};

struct DetachTrace {
    static constexpr std::string_view name = "detach_trace";

    Message label() const { return msg("Detach trace"); }
    CheckResult check(const Scene& /*scene*/) const { return {}; }
    void apply(Scene& scene) const;
    static void fields(auto& /*self*/, auto& /*visit*/) {}
};

} // namespace roam::trace
