#pragma once

/// \file
/// The language of breakpoints and of `run --break`:
///
///     EVENT [of ENTITY]               turn_around of walker:12,7
///     ENTITY.FIELD OP NUMBER          house.water_carrier <= 0
///     ENTITY.FIELD changes            boat:2.mode changes
///     ENTITY enters CORNER CORNER     player enters 10,10 19,14
///     MODULE.TOTAL OP NUMBER          fauna.animals_awake > 10
///     MODULE.TOTAL changes            sail.finished changes
///
/// These clauses can be joined by "and" and "or", and grouped by brackets.
/// ENTITY is a kind, and may go on with all or the first numbers of a key. A corner is a tile or,
/// on a chart, LAT,LON. The event "event" stands for any and, over a trace, "event NAME" for one
/// that the game may have yet to write.

#include "core/sim/record.h"
#include "core/sim/scene.h"

#include <variant>

namespace roam {

/// One entity, or all of a kind whose keys start alike. The default matches anything.
struct EntityPattern {
    EntityId id;
    int numbersGiven = 0;

    static EntityPattern only(EntityId entity);

    bool matches(EntityId entity) const;
    bool operator==(const EntityPattern&) const = default;
    bool namesOne() const { return id && numbersGiven == id.kind->keyLength; }
};

/// One test of a condition.
struct Clause {
    enum class Comparison { Less, AtMost, Equal, Unequal, AtLeast, Greater };

    struct Happens {
        std::string event; ///< Empty for any.
    };
    /// Fires when the comparison becomes true, not for as long as it is.
    struct Crosses {
        std::string field;
        Comparison comparison = Comparison::Equal;
        double threshold = 0;

        bool holdsFor(double value) const;
    };
    struct Changes {
        std::string field;
    };
    struct Enters {
        Box area;
    };

    EntityPattern entity;
    std::variant<Happens, Crosses, Changes, Enters> test;
    std::string_view totalOf; ///< If not empty, the field is a total of the module with this name.

    /// The field that it compares or watches for a change; empty for the other tests.
    std::string_view field() const;
};

/// Fires when all the clauses of any alternative hold, and one of them has only just begun to. An
/// event or a change holds only at the moment that it happens. Clauses that name the same kind of
/// entity must hold for the same one.
struct Condition {
    static constexpr std::size_t maxClauses = 64;

    std::string text;
    std::vector<std::vector<Clause>> alternatives;

    static Condition of(Clause clause) { return {.alternatives = {{std::move(clause)}}}; }
    /// The clauses of all the alternatives.
    std::vector<Clause> clauses() const;
};

/// An error gives the column, and lists the names that would have been right there.
Result<Condition> parseCondition(std::string_view text, const Scene& scene);

/// Reads one entity's id, such as "house:12,7".
Result<EntityId> parseEntity(std::string_view text, const Scene& scene);

/// The same condition for a map whose tiles have all moved by `shift`.
std::string shiftedCondition(std::string_view text, const Scene& scene, Tile shift);

/// "10,10 19,14": the corners of `area` as a condition spells them.
std::string areaText(const Box& area, const MapFrame& frame);

} // namespace roam
