#pragma once

/// \file
/// What the advisor answers. A *gain* is in houses: one house that goes from never having a service
/// to always having it is a gain of 1, and so are two that get it for half of the time.

#include "core/modules/city/model/city_graph.h"

namespace roam::city {

/// The one type that can be asked for that is not a building.
inline constexpr std::string_view roadblockType = "roadblock";
/// Anything less is no gain at all.
inline constexpr double minGain = 0.05;
/// A house counts as gaining or losing a service when its share of the time changes by this much.
inline constexpr double notableShare = 0.1;

/// Things to be built.
struct BuildPlan {
    std::vector<Building> buildings;
    std::vector<Tile> roadblocks;
    std::vector<Tile> roads;
    /// The north corners of what is taken away first. None is a house, or has a road of its own.
    std::vector<Tile> removed;

    bool isEmpty() const { return buildings.empty() && roadblocks.empty() && roads.empty(); }
    /// Where the first thing stands. There must be one.
    Tile firstCorner() const;
    /// The rectangle round all that it builds.
    TileRect extent(const Catalogue& catalogue) const;
    BuildPlan with(const BuildPlan& more) const;
    BuildPlan without(const BuildPlan& some) const;
    /// "Fountain at 12, 7", "3 fountains, 1 infirmary, 2 roadblocks"
    Message text(const Catalogue& catalogue) const;

    std::vector<Command> commands() const;
    Scene builtOn(Scene scene) const;

    bool operator==(const BuildPlan&) const = default;
};

/// Seeds that follow one another.
struct Seeds {
    std::int64_t first = 1;
    int count = 0;

    /// The largest seed is followed by the smallest.
    std::int64_t at(int index) const
    {
        return static_cast<std::int64_t>(static_cast<std::uint64_t>(first) + index);
    }
    /// The first that a search uses, far from those that coverage is measured on.
    static Seeds forSearch(const Scene& scene, int count);

    bool operator==(const Seeds&) const = default;

    static void fields(auto& self, auto& visit)
    {
        visit({"first"}, self.first);
        visit({"count"}, self.count);
    }
};

/// What the simulation showed of a plan. Buildings are given by their north corners.
struct Effect {
    double gain = 0;
    std::vector<Tile> gained;
    std::vector<Tile> lost;
    /// The houses in the question that are still at times without a service in the question.
    std::vector<Tile> unserved;
    /// The new buildings whose entry is farther from their exit than a patrol is long.
    std::vector<Tile> longWaysHome;

    bool operator==(const Effect&) const = default;
};

struct Suggestion {
    BuildPlan plan;
    double expectedGain = 0;        ///< The estimate of the search.
    std::optional<Effect> effect;   ///< Once it is confirmed, on seeds that the search did not use.
    std::vector<Message> reasons;   ///< If the search gives any: what each change is for.
    std::vector<Message> obstacles; ///< What still keeps houses down, once it is built.

    bool operator==(const Suggestion&) const = default;
};

/// A legal place, and the gain that is estimated for it.
struct Place {
    TileRect tiles;
    int turn = 0;
    double gain = 0;

    bool operator==(const Place&) const = default;
};

struct Advice {
    std::vector<Place> heat;             ///< Row by row; none for a district.
    std::vector<Suggestion> suggestions; ///< The best first.
    Seeds searched;
    Seeds confirmed;      ///< None until the end.
    bool isExact = false; ///< It was confirmed, under rules that leave nothing to chance.

    bool operator==(const Advice&) const = default;
};

/// A sentence that says how the advice was confirmed.
Message confirmationText(const Advice& advice);

/// Receives the best advice so far, on the thread that began the search. It may be empty.
using OnAdvice = std::function<void(const Advice&)>;

} // namespace roam::city
