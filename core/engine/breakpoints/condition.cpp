#include "core/engine/breakpoints/condition.h"

#include "core/base/text.h"
#include "core/engine/entities.h"

#include <fmt/core.h>

#include <charconv>

namespace roam {
namespace {

using Comparison = Condition::Comparison;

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

class Parser {
public:
    Parser(std::string_view text, const Scene& scene)
        : m_text(lowered(text)), m_frame(scene.frame), m_vocabulary(vocabularyOf(scene))
    {
        m_condition.text = trimmed(text);
    }

    Result<Condition> parse()
    {
        const std::string name = word();
        // An event and a kind of entity may share a name, as "gate" does.
        const bool isEntity = take(".") || take(":") || take("enters") ||
                              (kindNamed(name) != nullptr && !isEvent(name));
        m_next = 0;
        return (isEntity ? entityTest() : eventTest())
            .and_then(
                [&] { return atEnd() ? Status() : refuse(msg("unexpected text at the end")); })
            .map([&] { return m_condition; });
    }

    Result<EntityId> parseEntity()
    {
        return entity()
            .and_then([&] {
                return atEnd() && m_condition.entity.namesOne()
                           ? Status()
                           : refuse(plural("expected %n number(s) after a colon",
                                           m_kind->kind->keyLength));
            })
            .map([&] { return m_condition.entity.id; });
    }

private:
    Status eventTest()
    {
        const std::string name = word();
        const std::vector<std::string> known = eventNames(m_vocabulary);
        if (name.empty()) {
            return refuse(msg("expected an event (%1) or ENTITY.FIELD OP NUMBER", join(known)));
        }
        if (!isEvent(name) && name != anyEvent) {
            return refuse(unknownName(msg("event"), name, known));
        }
        m_condition.test = Condition::Happens{name == anyEvent ? "" : name};
        return take("of ") ? entity() : Status();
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
        EntityPattern& pattern = m_condition.entity = {{m_kind->kind}};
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
        if (take("changes")) {
            m_condition.test = Condition::Changes{path};
            return {};
        }
        for (const auto& [symbol, comparison] : comparisons) {
            if (take(symbol)) {
                m_condition.test = Condition::Crosses{path, comparison};
                return number(std::get<Condition::Crosses>(m_condition.test).threshold);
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
        if (m_frame.kind == MapKind::Chart) {
            const Point first = m_frame.toMap({corners[0].x, corners[0].y});
            const Point second = m_frame.toMap({corners[1].x, corners[1].y});
            area = Box::around(std::array{first, m_frame.copyNear(second, first)});
        } else {
            area = TileRect::covering(area).box();
        }
        m_condition.test = Condition::Enters{area};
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

    std::string word()
    {
        atEnd();
        m_next = std::min(m_text.find_first_of(" \t.:,<>=!", m_next), m_text.size());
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

    Status refuse(Message cause) const
    {
        return fail(std::move(cause),
                    msg("\"%1\", column %2", fmt::format("{:.80}", m_condition.text), m_token + 1));
    }

    std::string m_text;
    MapFrame m_frame;
    Vocabulary m_vocabulary;
    std::size_t m_token = 0;
    std::size_t m_next = 0;
    const Vocabulary::Entity* m_kind = nullptr;
    Condition m_condition;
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

bool Condition::Crosses::holdsFor(double value) const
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

Result<Condition> parseCondition(std::string_view text, const Scene& scene)
{
    return Parser(trimmed(text), scene).parse();
}

Result<EntityId> parseEntity(std::string_view text, const Scene& scene)
{
    return Parser(trimmed(text), scene).parseEntity();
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
