#pragma once

#include "core/modules/city/model/design.h"

namespace roam::city {

enum class RoadKind { Road, Avenue, Boulevard, Plaza };

constexpr std::array<std::string_view, 4> namesOf(RoadKind /*kind*/)
{
    return {translatable("road"), translatable("avenue"), translatable("boulevard"),
            translatable("plaza")};
}

/// Lays road on `area`, keeping any roadblocks and plazas, and side strips on those of `strips`
/// that are free. A plaza also paves the roads that are there, apart from bridges and buildings'
/// roads.
struct BuildRoad {
    static constexpr std::string_view name = "build_road";

    std::vector<TileRect> area;
    RoadKind kind = RoadKind::Road;
    std::vector<TileRect> strips;

    Message label() const;
    CheckResult check(const Scene& scene) const;
    void apply(Scene& scene) const;

    static void fields(auto& self, auto& visit)
    {
        visit({"area"}, self.area);
        visit(defaulted("kind"), self.kind);
        visit(defaulted("strips"), self.strips);
    }
};

/// Puts a roadblock on a road, or takes it off and leaves the road.
struct SetRoadblock {
    static constexpr std::string_view name = "set_roadblock";

    Tile at;
    bool present = true;

    Message label() const { return present ? msg("Place roadblock") : msg("Remove roadblock"); }
    CheckResult check(const Scene& scene) const;
    void apply(Scene& scene) const;

    static void fields(auto& self, auto& visit)
    {
        visit({"at"}, self.at);
        visit(defaulted("present"), self.present);
    }
};

struct PlaceBuildings {
    static constexpr std::string_view name = "place_buildings";

    std::vector<Building> buildings;

    Message label() const;
    CheckResult check(const Scene& scene) const;
    void apply(Scene& scene) const;

    static void fields(auto& self, auto& visit) { visit({"buildings"}, self.buildings); }
};

/// Clears `area` of roads and strips, and takes away every building that has a tile in it.
struct Demolish {
    static constexpr std::string_view name = "demolish";

    std::vector<TileRect> area;

    Message label() const { return msg("Demolish"); }
    CheckResult check(const Scene& scene) const;
    void apply(Scene& scene) const;

    /// The north corners of the buildings that would go, sorted.
    std::vector<Tile> buildingsIn(const Design& design) const;

    static void fields(auto& self, auto& visit) { visit({"area"}, self.area); }
};

/// Replaces one building's own settings.
struct TuneBuilding {
    static constexpr std::string_view name = "tune_building";

    Tile at;
    Tuning tuning;

    Message label() const { return msg("Change building"); }
    CheckResult check(const Scene& scene) const;
    void apply(Scene& scene) const;

    static void fields(auto& self, auto& visit)
    {
        visit({"at"}, self.at);
        Tuning::fields(self.tuning, visit);
    }
};

/// Replaces the vendors of a market.
struct SetVendors {
    static constexpr std::string_view name = "set_vendors";

    Tile at;
    std::vector<std::string> vendors;

    Message label() const { return msg("Change vendors"); }
    CheckResult check(const Scene& scene) const;
    void apply(Scene& scene) const;

    static void fields(auto& self, auto& visit)
    {
        visit({"at"}, self.at);
        visit({"vendors"}, self.vendors);
    }
};

/// Changes those of the GameSettings that a record names.
struct ChangeSettings {
    static constexpr std::string_view name = "change_city_settings";

    Value settings;

    static ChangeSettings of(std::string key, Value value)
    {
        return {Value::Record{{std::move(key), std::move(value)}}};
    }

    Message label() const { return msg("Change city settings"); }
    CheckResult check(const Scene& scene) const;
    void apply(Scene& scene) const;

    static void fields(auto& self, auto& visit) { visit({"settings"}, self.settings); }
};

/// Replaces the settings of each sort of walker that is listed.
struct TuneWalkers {
    static constexpr std::string_view name = "tune_walkers";

    std::vector<WalkerTuning> walkers;

    Message label() const { return msg("Change walkers"); }
    CheckResult check(const Scene& scene) const;
    void apply(Scene& scene) const;

    static void fields(auto& self, auto& visit) { visit({"walkers"}, self.walkers); }
};

/// Replaces the list of the map's own building types. Those in use must keep their footprints.
struct SetOwnTypes {
    static constexpr std::string_view name = "set_own_types";

    std::vector<BuildingType> types;

    Message label() const { return msg("Change building types"); }
    CheckResult check(const Scene& scene) const;
    void apply(Scene& scene) const;

    static void fields(auto& self, auto& visit) { visit({"types"}, self.types); }
};

} // namespace roam::city
