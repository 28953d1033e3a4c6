#pragma once

#include "core/modules/fauna/design.h"
#include "core/sim/command.h"

namespace roam::fauna {

/// Adds herds. Each replaces any herd that has the same home.
struct PlaceHerds {
    static constexpr std::string_view name = "place_herds";

    std::vector<Herd> herds;

    Message label() const { return herds.size() == 1 ? msg("Place herd") : msg("Scatter herds"); }
    CheckResult check(const Scene& scene) const;
    void apply(Scene& scene) const;

    static void fields(auto& self, auto& visit) { visit({"herds"}, self.herds); }
};

struct RemoveHerds {
    static constexpr std::string_view name = "remove_herds";

    std::vector<Tile> homes;

    Message label() const { return homes.size() == 1 ? msg("Remove herd") : msg("Remove herds"); }
    CheckResult check(const Scene& scene) const;
    void apply(Scene& scene) const;

    static void fields(auto& self, auto& visit) { visit({"homes"}, self.homes); }
};

/// Changes the paging settings. A setting that is not given keeps its value.
struct SetPaging {
    static constexpr std::string_view name = "set_paging";

    std::optional<double> leafM;
    std::optional<int> radius;
    std::optional<double> hysteresisM;

    Message label() const
    {
        return leafM    ? msg("Set leaf size")
               : radius ? msg("Set paging radius")
                        : msg("Set hysteresis");
    }
    CheckResult check(const Scene& scene) const;
    void apply(Scene& scene) const;

    static void fields(auto& self, auto& visit)
    {
        visit({"leaf_m", "m"}, self.leafM);
        visit({"radius", "pages"}, self.radius);
        visit({"hysteresis_m", "m"}, self.hysteresisM);
    }
};

struct SetView {
    static constexpr std::string_view name = "set_view";
    std::optional<Point> viewM; ///< As in the Design.

    Message label() const { return msg("Set the game's view"); }
    CheckResult check(const Scene& scene) const;
    void apply(Scene& scene) const { scene.editDesign<Design>().viewM = viewM; }
    static void fields(auto& self, auto& visit) { visit({"view_m", "m"}, self.viewM); }
};

struct SetCosts {
    static constexpr std::string_view name = "set_costs";
    Costs costs;

    Message label() const { return msg("Set the game's costs"); }
    CheckResult check(const Scene& scene) const;
    void apply(Scene& scene) const { scene.editDesign<Design>().costs = costs; }
    static void fields(auto& self, auto& visit) { Costs::fields(self.costs, visit); }
};

/// Sets the density of wild herds. As a Live edit, it affects only cells not yet visited.
struct SetWildlife {
    static constexpr std::string_view name = "set_wildlife";

    int wildHerds = 0;

    Message label() const { return msg("Set wildlife"); }
    CheckResult check(const Scene& scene) const;
    void apply(Scene& scene) const { scene.editDesign<Design>().wildHerds = wildHerds; }

    static void fields(auto& self, auto& visit) { visit({"wild_herds"}, self.wildHerds); }
};

/// Adds a species to the map's catalogue, or replaces the one with the same name.
struct DefineSpecies {
    static constexpr std::string_view name = "define_species";

    Species species;

    Message label() const { return msg("Define species"); }
    CheckResult check(const Scene& scene) const;
    void apply(Scene& scene) const;

    static void fields(auto& self, auto& visit) { visit({"species"}, self.species); }
};

/// Removes one of the map's own species. Running animals refer to species by index, so this is
/// never a Live edit.
struct RemoveSpecies {
    static constexpr std::string_view name = "remove_species";
    std::string species;

    Message label() const { return msg("Remove species"); }
    CheckResult check(const Scene& scene) const;
    void apply(Scene& scene) const;
    static void fields(auto& self, auto& visit) { visit({"species"}, self.species); }
};

} // namespace roam::fauna
