#pragma once

#include "core/engine/scenario.h"
#include "core/modules/city/city_module.h"
#include "core/modules/city/city_system.h"
#include "core/modules/city/model/commands.h"
#include "core/modules/city/zeus/zeus_run.h"

namespace roam::test {

/// An empty city.
Scene blankCity(int width, int height);

/// The city that layout text shows, in the north corner of a map with room to spare.
Scene cityOf(std::string_view text);

/// Applies an edit that the test needs.
void edit(Scene& scene, const Command& command);
void road(Scene& scene, TileRect area);
void place(Scene& scene, const std::string& type, Tile at, const city::Tuning& tuning = {},
           int turn = 0);

/// A 2x2 building at 0, 0, and a road along y = 0 from x = 2.
Scene straightRoad(const std::string& type, int tiles, const city::Tuning& tuning = {});

/// A few crossing streets and roadblocks on 8 x 8 tiles, and perhaps one building of `type`.
Scene randomStreets(RandomStream& random, const std::string& type, const city::Tuning& tuning);

/// Crossing streets on 30 x 22 tiles, with houses along them and a few buildings of these types.
Scene randomCity(RandomStream& random, const std::vector<std::string>& types = {});

/// A built-in example, less all its buildings of these types.
Scene without(Scene scene, const std::vector<std::string>& types);
Scene exampleWithout(const std::string& name, const std::vector<std::string>& types);
/// 336 houses in blocks that roadblocks close off, each with every service.
Scene closedBlocksWithout(const std::vector<std::string>& types);

/// What `coverage` measures: by walker, then by house, the share of time served.
using Shares = std::map<std::string, std::vector<double>>;
Shares sharesIn(const Scene& scene, std::int64_t firstSeed, int runs);

/// Any edit of a city, which may well be refused.
Command randomEdit(RandomStream& random, const Scene& scene);

/// A city that is stepped by hand, with all its events kept.
struct SteppedCity {
    explicit SteppedCity(const Scene& scene) : city(city::CityGraph::of(scene), scene.seed) {}

    void run(int frames);
    /// Runs to the end of the next frame that has this event, and gives it.
    Event runTo(const EventKind& kind);
    std::vector<Event> eventsOf(const EventKind& kind) const;
    zeus::Walker firstWalker() const { return *city.walkers().begin(); }
    int cyclesLeft(Tile house, std::string_view walker) const;

    zeus::ZeusRun city;
    Recorder recorder;
};

/// All that the window would ask a module about: a scene, run for some frames, and its analysis.
struct CityView {
    explicit CityView(Scene shown, int frames = 0);

    Tick ticksPerFrame() const;
    ViewContext context(EntityId selection = {}) const;
    /// The sentences of an entity's description, joined.
    std::string why(EntityId entity) const;
    DrawList overlay(std::string_view id, EntityId selection = {}, double pixelsPerUnit = 20) const;
    Plot plot(std::string_view id, EntityId selection = {}) const;

    Scene scene;
    city::CitySystem system;
    std::shared_ptr<const Analysis> analysis;
};

inline EntityId houseAt(int x, int y)
{
    return {&city::houseKind, {x, y}};
}

inline EntityId buildingAt(int x, int y)
{
    return {&city::buildingKind, {x, y}};
}

/// What a brush proposes for a stroke from the centre of one tile to that of another.
Proposal stroke(const Scene& scene, std::string_view brush, Tile from, Tile to,
                int quarterTurns = 0);

/// A part of the map as layout text.
std::string textOf(const Scene& scene, TileRect area);

} // namespace roam::test
