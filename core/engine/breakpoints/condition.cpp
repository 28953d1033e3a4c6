#include "core/engine/breakpoints/condition.h"

#include "core/base/text.h"
#include "core/engine/entities.h"
#include "core/engine/modules.h"

#include <fmt/core.h>

#include <charconv>

namespace roam {
namespace {

using Comparison = Clause::Comparison;

/// Longest first, so that "<=" is not read as "<".
constexpr std::array<std::pair<std::string_view, Comparison>, 7> comparisons{{
    {"<=", Comparison::AtMost},
    {">=", Comparison::AtLeast},
    {"==", Comparison::Equal},
    {"!=", Comparison::Unequal},
    {"<", Comparison::Less},
    {">", Comparison::Greater},
    {"=", Comparison::Equal},
}};

constexpr std::string_view anyEvent = "event";

using Alternatives = std::vector<std::vector<Clause>>;

/// Multiplies out "(a or b) and (c or d)".
Alternatives bothOf(const Alternatives& left, const Alternatives& right)
{
    Alternatives product;
    for (const std::vector<Clause>& first : left) {
        for (const std::vector<Clause>& second : right) {
            std::ranges::copy(second, std::back_inserter(product.emplace_back(first)));
        }
    }
    return product;
}

class Parser {
public:
    Parser(std::string_view text, const Scene& scene)
        : m_typed(text), m_text(lowered(text)), m_scene(scene), m_vocabulary(vocabularyOf(scene))
    {
    }

    Result<Condition> parse()
    {
        return disjunction().and_then([&](Alternatives&& alternatives) {
            return (atEnd() ? Status() : refuse(msg(R"(expected "and", "or" or the end)")))
                .map([&] { return Condition{m_typed, std::move(alternatives)}; });
        });
    }

    Result<EntityId> parseEntity()
    {
        return entity()
            .and_then([&] {
                return atEnd() && m_clause.entity.namesOne()
                           ? Status()
                           : refuse(plural("expected %n number(s) after a colon",
                                           m_kind->kind->keyLength));
            })
            .map([&] { return m_clause.entity.id; });
    }

    /// It goes word by word, since a condition may name what a trace has yet to bring.
    std::string shifted(Tile shift)
    {
        std::string result;
        std::size_t copied = 0;
        const auto shiftPlace = [&] {
            for (const int step : {shift.x, shift.y}) {
                if (double value = 0; number(value)) {
                    result += m_typed.substr(copied, m_token - copied) + decimal(value + step, 6);
                    copied = m_next;
                    take(",");
                }
            }
        };
        while (!atEnd()) {
            const std::string name = word();
            const Vocabulary::Entity* entity = kindNamed(name);
            if (name == "enters") {
                shiftPlace();
                shiftPlace();
            } else if (entity != nullptr && entity->kind->isNamedByTile && take(":")) {
                shiftPlace();
            } else if (name.empty()) {
                ++m_next;
            }
        }
        return result + m_typed.substr(copied);
    }

private:
    Result<Alternatives> disjunction()
    {
        Result<Alternatives> all = conjunction();
        while (all && (takeWord("or") || take("||"))) {
            all = conjunction().and_then([&](const Alternatives& more) {
                std::ranges::copy(more, std::back_inserter(*all));
                return withinLimit(*all);
            });
        }
        return all;
    }

    Result<Alternatives> conjunction()
    {
        Result<Alternatives> all = operand();
        while (all && (takeWord("and") || take("&&"))) {
            all = operand().and_then(
                [&](const Alternatives& more) { return withinLimit(bothOf(*all, more)); });
        }
        return all;
    }

    Result<Alternatives> operand()
    {
        if (!take("(")) {
            return clause().map([&] { return Alternatives{{m_clause}}; });
        }
        if (++m_brackets > Condition::maxClauses) {
            return refuse(msg("too many brackets"));
        }
        return disjunction().and_then([&](Alternatives&& inner) -> Result<Alternatives> {
            if (!take(")")) {
                return refuse(msg("expected a closing bracket"));
            }
            return std::move(inner);
        });
    }

    Result<Alternatives> withinLimit(const Alternatives& alternatives) const
    {
        if (Condition{.alternatives = alternatives}.clauses().size() > Condition::maxClauses) {
            return refuse(
                msg("a condition has at most %1 clauses, once its brackets are multiplied out",
                    Condition::maxClauses));
        }
        return alternatives;
    }

    Status clause()
    {
        m_clause = {};
        const std::size_t start = m_next;
        const std::string name = word();
        const bool hasDot = take(".");
        for (const Module* module : modulesOf(m_scene)) {
            if (hasDot && module->name() == name && kindNamed(name) == nullptr) {
                return totalTest(*module);
            }
        }
        // An event and a kind of entity may share a name, as "gate" does.
        const bool isEntity =
            hasDot || take(":") || take("enters") || (kindNamed(name) != nullptr && !isEvent(name));
        m_next = start;
        return isEntity ? entityTest() : eventTest();
    }

    Status totalTest(const Module& module)
    {
        const std::vector<std::string> totals = module.vocabulary(m_scene).totals;
        std::string path = word();
        if (std::ranges::count(totals, path) == 0 && m_text.compare(m_next, 1, ".") == 0) {
            ++m_next;
            path += "." + word();
        }
        if (std::ranges::count(totals, path) == 0) {
            return refuse(unknownName(msg("total"), path, totals));
        }
        m_clause.totalOf = module.name();
        return valueTest(path);
    }

    Status eventTest()
    {
        const std::string name = word();
        const std::vector<std::string> known = eventNames(m_vocabulary);
        if (name.empty()) {
            return refuse(msg("expected an event (%1) or ENTITY.FIELD OP NUMBER", join(known)));
        }
        if (!isEvent(name) && name != anyEvent) {
            const Message unknown = unknownName(msg("event"), name, known);
            return refuse(m_scene.replay
                              ? msg("%1; to wait for one that the game has yet to write, "
                                    "say \"event %2\"",
                                    unknown, name)
                              : unknown);
        }
        m_clause.test = Clause::Happens{name == anyEvent ? awaitedEvent() : name};
        return take("of ") ? entity() : Status();
    }

    /// The name after "event", which nothing can check. Empty if there is none.
    std::string awaitedEvent()
    {
        const std::size_t start = m_next;
        std::string name = word();
        if (m_scene.replay && name != "of" && name != "and" && name != "or") {
            return name;
        }
        m_next = start;
        return {};
    }

    Status entityTest()
    {
        return entity().and_then([&]() -> Status {
            if (take(".")) {
                return fieldTest();
            }
            if (take("enters")) {
                return areaTest();
            }
            return refuse(
                msg("expected \"enters\", or a dot and a field (%1)", join(m_kind->fields)));
        });
    }

    Status entity()
    {
        const std::string name = word();
        m_kind = kindNamed(name);
        if (m_kind == nullptr) {
            std::vector<std::string> known;
            known.reserve(m_vocabulary.entities.size());
            for (const Vocabulary::Entity& candidate : m_vocabulary.entities) {
                known.emplace_back(candidate.kind->name);
            }
            return refuse(unknownName(msg("entity"), name, known));
        }
        EntityPattern& pattern = m_clause.entity = {{m_kind->kind}};
        for (bool more = take(":"); more; more = take(",")) {
            if (pattern.numbersGiven == m_kind->kind->keyLength) {
                return refuse(
                    plural("the key of \"%1\" has %n number(s)", pattern.numbersGiven, name));
            }
            if (Status status = number(pattern.id.key[pattern.numbersGiven++]); !status) {
                return status;
            }
        }
        return {};
    }

    Status fieldTest()
    {
        std::string path = word();
        if (std::ranges::find(m_kind->fields, path) == m_kind->fields.end()) {
            return refuse(unknownName(msg("field"), path, m_kind->fields));
        }
        if (take(".")) {
            const std::vector<std::string> parts{"x", "y", "lat", "lon"};
            const std::string part = word();
            if (std::ranges::find(parts, part) == parts.end()) {
                return refuse(unknownName(msg("part of a position"), part, parts));
            }
            path += "." + part;
        }
        return valueTest(path);
    }

    Status valueTest(const std::string& path)
    {
        if (take("changes")) {
            m_clause.test = Clause::Changes{path};
            return {};
        }
        for (const auto& [symbol, comparison] : comparisons) {
            if (take(symbol)) {
                m_clause.test = Clause::Crosses{path, comparison};
                return number(std::get<Clause::Crosses>(m_clause.test).threshold);
            }
        }
        return refuse(msg("expected <, <=, ==, !=, >= or > and a number, or \"changes\""));
    }

    Status areaTest()
    {
        std::array<Point, 2> corners;
        for (Point& corner : corners) {
            Status status = number(corner.x).and_then(
                [&] { return take(",") ? number(corner.y) : refuse(msg("expected a comma")); });
            if (!status) {
                return status;
            }
        }
        Box area = Box::around(corners);
        if (m_scene.frame.kind == MapKind::Chart) {
            const Point first = m_scene.frame.toMap({corners[0].x, corners[0].y});
            const Point second = m_scene.frame.toMap({corners[1].x, corners[1].y});
            area = Box::around(std::array{first, m_scene.frame.copyNear(second, first)});
        } else {
            area = TileRect::covering(area).box();
        }
        m_clause.test = Clause::Enters{area};
        return {};
    }

    bool isEvent(std::string_view name) const
    {
        return std::ranges::count(m_vocabulary.events, name, &EventKind::name) > 0;
    }

    const Vocabulary::Entity* kindNamed(std::string_view name) const
    {
        const auto found = std::ranges::find(m_vocabulary.entities, name,
                                             [](const auto& entity) { return entity.kind->name; });
        return found != m_vocabulary.entities.end() ? &*found : nullptr;
    }

    /// Moves to the start of the next token.
    bool atEnd()
    {
        m_token = m_next = std::min(m_text.find_first_not_of(" \t", m_next), m_text.size());
        return m_next == m_text.size();
    }

    bool take(std::string_view token)
    {
        const bool found = !atEnd() && m_text.compare(m_next, token.size(), token) == 0;
        m_next += found ? token.size() : 0;
        return found;
    }

    bool takeWord(std::string_view wanted)
    {
        const std::size_t start = m_next;
        const bool found = word() == wanted;
        m_next = found ? m_next : start;
        return found;
    }

    std::string word()
    {
        atEnd();
        m_next = std::min(m_text.find_first_of(" \t.:,<>=!()&|", m_next), m_text.size());
        return m_text.substr(m_token, m_next - m_token);
    }

    template <class Number>
    Status number(Number& into)
    {
        atEnd();
        const char* text = m_text.data();
        const auto [end, error] = std::from_chars(text + m_next, text + m_text.size(), into);
        m_next = static_cast<std::size_t>(end - text);
        return error == std::errc{} && std::isfinite(into) ? Status()
                                                           : refuse(msg("expected a number"));
    }

    tl::unexpected<Error> refuse(Message cause) const
    {
        return fail(std::move(cause),
                    msg("\"%1\", column %2", fmt::format("{:.80}", m_typed), m_token + 1));
    }

    std::string m_typed;
    std::string m_text; ///< In lower case.
    const Scene& m_scene;
    Vocabulary m_vocabulary;
    std::size_t m_token = 0;
    std::size_t m_next = 0;
    std::size_t m_brackets = 0;
    const Vocabulary::Entity* m_kind = nullptr;
    Clause m_clause;
};

} // namespace

EntityPattern EntityPattern::only(EntityId entity)
{
    return {entity, entity ? entity.kind->keyLength : 0};
}

bool EntityPattern::matches(EntityId entity) const
{
    return !id || (entity.kind == id.kind &&
                   std::equal(id.key.begin(), id.key.begin() + numbersGiven, entity.key.begin()));
}

bool Clause::Crosses::holdsFor(double value) const
{
    switch (comparison) {
    case Comparison::Less: return value < threshold;
    case Comparison::AtMost: return value <= threshold;
    case Comparison::Equal: return value == threshold;
    case Comparison::Unequal: return value != threshold;
    case Comparison::AtLeast: return value >= threshold;
    case Comparison::Greater: return value > threshold;
    }
    return false;
}

std::string_view Clause::field() const
{
    if (const auto* crosses = std::get_if<Crosses>(&test)) {
        return crosses->field;
    }
    const auto* changes = std::get_if<Changes>(&test);
    return changes != nullptr ? changes->field : std::string_view();
}

std::vector<Clause> Condition::clauses() const
{
    std::vector<Clause> all;
    for (const std::vector<Clause>& alternative : alternatives) {
        std::ranges::copy(alternative, std::back_inserter(all));
    }
    return all;
}

Result<Condition> parseCondition(std::string_view text, const Scene& scene)
{
    return Parser(trimmed(text), scene).parse();
}

Result<EntityId> parseEntity(std::string_view text, const Scene& scene)
{
    return Parser(trimmed(text), scene).parseEntity();
}

std::string shiftedCondition(std::string_view text, const Scene& scene, Tile shift)
{
    return Parser(text, scene).shifted(shift);
}

std::string areaText(const Box& area, const MapFrame& frame)
{
    const auto corner = [&](Point point) {
        if (frame.kind == MapKind::Chart) {
            const LatLon place = frame.toLatLon(point);
            return decimal(place.lat, 5) + "," + decimal(place.lon, 5);
        }
        const Tile tile = Tile::containing(point);
        return fmt::format("{},{}", tile.x, tile.y);
    };
    return corner(area.min) + " " + corner(area.max);
}

} // namespace roam
