#pragma once

#include "core/modules/city/advisor/district.h"
#include "core/modules/city/advisor/needs.h"

namespace roam::city {

/// Estimates what one building's patrols would give, quickly enough to try every place on the map.
/// An estimator is used by one thread at a time.
class PatrolEstimator {
public:
    /// A road tile, and the fraction of the patrols that passed it.
    struct Passage {
        Node node;
        float walks;
    };

    virtual ~PatrolEstimator() = default;

    /// The estimator's own copy of the roads, on which roadblocks can be tried.
    virtual RoadGraph& roads() = 0;
    /// What the spawner's patrols give to houses. A venue is assumed to get enough trainees.
    virtual std::vector<NeedCoverage> patrols(const WalkerSpawner& spawner) = 0;
    /// The tiles that the last call of patrols() walked, without the ways home.
    virtual std::vector<Passage> passages() const = 0;
};

/// The optional part of a rule set that the advisor needs.
class AdvisorRules {
public:
    virtual ~AdvisorRules() = default;

    /// Makes an estimator whose effort suits a search that calls patrols() about `estimates` times.
    /// A `cautious` one allows for bad luck: it gives less to a house that some patrols miss.
    /// `graph` must outlive the estimator.
    virtual std::unique_ptr<PatrolEstimator>
    makeEstimator(const CityGraph& graph, std::size_t estimates, bool cautious) const = 0;
    /// The sets of services whose walkers affect each other's routes, and so must be run together.
    virtual std::vector<Services> coupledServices(const Catalogue& catalogue) const = 0;
    /// The building types that a district's plan uses by default, even if the city has none yet.
    virtual std::vector<std::string> basicTypes() const = 0;
    /// The services that one kind of house has no use for.
    virtual Services needlessServices(const Catalogue& catalogue, bool isElite) const = 0;
    /// Whether raiseHouses() may be called.
    virtual bool canRaiseHouses() const { return false; }
    /// Plans few changes that bring a district's houses to their top level, with the reason for
    /// each. The question's types are services to add besides. Nothing once the search is stopped.
    virtual std::optional<Suggestion> raiseHouses(const Scene& /*scene*/,
                                                  const DistrictQuestion& /*question*/,
                                                  const Search& /*search*/) const
    {
        return std::nullopt;
    }
};

/// Refuses a rule set that has no advisor. The advisor's searches must not be run on one.
Status checkHasAdvisor(const RuleSet& rules);

} // namespace roam::city
