#pragma once

#include "core/modules/fauna/design.h"
#include "core/sim/command.h"

namespace roam::fauna {

/// Adds herds. Each replaces any herd that has the same home.
struct PlaceHerds {
    static constexpr std::string_view name = "place_herds";

    std::vector<Herd> herds;

    std::string label() const { return herds.size() == 1 ? "Place herd" : "Scatter herds"; }
    CheckResult check(const Scene& scene) const;
    void apply(Scene& scene) const;

    static void fields(auto& self, auto& visit) { visit({"herds"}, self.herds); }
};

struct RemoveHerds {
    static constexpr std::string_view name = "remove_herds";

    std::vector<Tile> homes;

    std::string label() const { return homes.size() == 1 ? "Remove herd" : "Remove herds"; }
    CheckResult check(const Scene& scene) const;
    void apply(Scene& scene) const;

    static void fields(auto& self, auto& visit) { visit({"homes"}, self.homes); }
};

/// Changes the settings that it gives, and leaves the other.
struct SetPaging {
    static constexpr std::string_view name = "set_paging";

    std::optional<double> leafM;
    std::optional<int> radius;

    std::string label() const { return leafM ? "Set leaf size" : "Set paging radius"; }
    CheckResult check(const Scene& scene) const;
    void apply(Scene& scene) const;

    static void fields(auto& self, auto& visit)
    {
        visit({"leaf_m", "m"}, self.leafM);
        visit({"radius", "pages"}, self.radius);
    }
};

/// Made Live, it bears only on the cells that have not been visited yet.
struct SetWildlife {
    static constexpr std::string_view name = "set_wildlife";

    int wildHerds = 0;

    std::string label() const { return "Set wildlife"; }
    CheckResult check(const Scene& scene) const;
    void apply(Scene& scene) const { scene.editDesign<Design>().wildHerds = wildHerds; }

    static void fields(auto& self, auto& visit) { visit({"wild_herds"}, self.wildHerds); }
};

/// Adds a species to the map's catalogue, or replaces the one of its name.
struct DefineSpecies {
    static constexpr std::string_view name = "define_species";

    Species species;

    std::string label() const { return "Define species"; }
    CheckResult check(const Scene& scene) const;
    void apply(Scene& scene) const;

    static void fields(auto& self, auto& visit) { visit({"species"}, self.species); }
};

} // namespace roam::fauna
