#include "core/base/split.h"
#include "core/base/text.h"
#include "core/modules/tiled/description.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <utility>

namespace roam::tiled {
namespace {

tl::unexpected<Error> expected(const Message& what, const Value& given)
{
    constexpr std::size_t maxQuoted = 40;
    return fail(msg("expected %1, not \"%2\"", what, given.text().substr(0, maxQuoted)));
}

Result<Value> asNumber(const Value& given, bool whole)
{
    constexpr double largestExact = 0x1p53;
    const auto* text = given.as<std::string>();
    const Result<double> number =
        text != nullptr ? parseNumber(*text)
                        : (given.number() ? Result<double>(*given.number()) : fail(Error()));
    if (number && std::abs(*number) < largestExact && *number == std::floor(*number)) {
        return static_cast<std::int64_t>(*number);
    }
    if (number && !whole) {
        return *number;
    }
    return expected(whole ? msg("a whole number") : msg("a number"), given);
}

Result<Value> asFlag(const Value& given)
{
    const std::string text = lowered(trimmed(given.text()));
    if (given == Value(true) || text == "1" || text == "true") {
        return true;
    }
    if (given == Value(false) || text == "0" || text == "false") {
        return false;
    }
    return expected(msg("true or false"), given);
}

Result<Value> asText(Value given)
{
    if (given.as<std::string>() != nullptr) {
        return given;
    }
    return given.number() ? Result<Value>(given.text()) : expected(msg("text"), given);
}

Result<Value> asPoints(const Value& given)
{
    Value::List points;
    const auto add = [&](const Value& x, const Value& y) {
        const Result<Value> across = asNumber(x, false);
        const Result<Value> down = asNumber(y, false);
        if (across && down) {
            points.emplace_back(Value::Record{{"x", *across}, {"y", *down}});
        }
        return across && down;
    };
    for (const Value& point : itemsOf(given)) {
        if (!add(point["x"], point["y"])) {
            return expected(msg("a point"), point);
        }
    }
    for (const std::string_view point : splitAt(textOf(given), " \t\n")) {
        const std::vector<std::string_view> halves = splitAt(point, ",");
        if (!point.empty() && (halves.size() != 2 || !add(halves[0], halves[1]))) {
            return expected(msg("a point such as 8,4"), point);
        }
    }
    return points;
}

Result<Value> asNumbers(const Value& given)
{
    const std::string_view text = textOf(given);
    Value::List numbers(itemsOf(given).begin(), itemsOf(given).end());
    if (text.starts_with("0x")) { // Before Tiled 1.5, a Wang id is 8 hex digits in reverse.
        std::uint32_t digits = 0;
        std::from_chars(text.data() + 2, text.data() + text.size(), digits, 16);
        for (int shift = 0; shift < 32; shift += 4) {
            numbers.emplace_back(digits >> shift & 0xF);
        }
    } else if (!text.empty()) {
        for (const std::string_view word : splitAt(text, ",")) {
            numbers.push_back(word.empty() ? Value(-1) : Value(word));
        }
    }
    for (Value& number : numbers) {
        Result<Value> whole = asNumber(number, true);
        if (!whole) {
            return whole;
        }
        number = std::move(*whole);
    }
    return numbers;
}

/// A value that does not suit its property's type stays as it was written.
Result<Value> asScalar(Value given, std::string_view type)
{
    if (given.as<Value::List>() != nullptr || given.as<Value::Record>() != nullptr) {
        return expected(msg("a single value"), given);
    }
    if (type == "int" || type == "float" || type == "object") {
        return asNumber(given, type != "float").value_or(given);
    }
    return type == "bool" ? asFlag(given).value_or(given) : given;
}

Result<Value> asKind(Value given, Key::Kind kind)
{
    switch (kind) {
    case Key::Kind::Integer: return asNumber(given, true);
    case Key::Kind::Real: return asNumber(given, false);
    case Key::Kind::Flag:
    case Key::Kind::Mark: return asFlag(given);
    case Key::Kind::Points: return asPoints(given);
    case Key::Kind::Numbers: return asNumbers(given);
    default: return asText(std::move(given));
    }
}

class Checker {
public:
    explicit Checker(std::set<std::string>& unknown) : m_unknown(unknown) {}

    Result<Value> record(Value given, Part part, int depth)
    {
        const Value line = takeMember(given, lineKey);
        return members(std::move(given), part, depth).map_error([&](const Error& error) {
            if (line.isNull() || std::exchange(m_errorHasLine, true)) {
                return error;
            }
            return Error{error.text(), msg("line %1", line.text())};
        });
    }

private:
    /// Adds `step` to the error's path, unless it already has a line number, which is more useful.
    Error locate(const Error& error, std::string_view step) const
    {
        return m_errorHasLine ? error : error.under(step);
    }

    Result<Value> members(Value given, Part part, int depth)
    {
        if (given.as<Value::Record>() == nullptr) {
            return expected(msg("a record"), given);
        }
        if (depth > deepestNesting) {
            return fail(msg("nested deeper than the limit of %1", deepestNesting));
        }
        part = exactPart(part, given);
        if (part == Part::AnyLayer) {
            return fail(unknownName(msg("layer type"), textOf(given["type"]),
                                    {"tilelayer", "objectgroup", "imagelayer", "group"}));
        }
        Value checked = Value::Record();
        for (const Key& key : keysOf(part)) {
            Value member = takeMember(given, key.name);
            // Some programs write an empty attribute for a number that they do not have.
            const bool isNumber = key.kind == Key::Kind::Integer || key.kind == Key::Kind::Real ||
                                  key.kind == Key::Kind::Flag;
            if (member.isNull() || (isNumber && member == Value(""))) {
                continue;
            }
            Result<Value> typed = key.kind == Key::Kind::Scalar
                                      ? asScalar(std::move(member), textOf(checked["type"]))
                                      : value(std::move(member), key, depth);
            if (!typed) {
                return fail(locate(typed.error(), key.name));
            }
            checked.set(key.name, std::move(*typed));
        }
        for (const Value::Member& left : *given.as<Value::Record>()) {
            m_unknown.insert(left.name);
        }
        return checked;
    }

    Result<Value> value(Value given, const Key& key, int depth)
    {
        if (key.kind == Key::Kind::One) {
            return record(std::move(given), key.part, depth + 1);
        }
        if (key.kind != Key::Kind::Many) {
            return asKind(std::move(given), key.kind);
        }
        auto* items = given.as<Value::List>();
        if (items == nullptr) {
            return expected(msg("a list"), given);
        }
        for (std::size_t i = 0; i < items->size(); ++i) {
            Result<Value> item = record(std::move((*items)[i]), key.part, depth + 1);
            if (!item) {
                return fail(locate(item.error(), fmt::format("[{}]", i)));
            }
            (*items)[i] = std::move(*item);
        }
        return given;
    }

    std::set<std::string>& m_unknown;
    bool m_errorHasLine = false; ///< One flag is enough, since checking stops at the first error.
};

} // namespace

Result<Value> checkedDescription(Value tree, Part part, std::set<std::string>& unknown)
{
    return Checker(unknown).record(std::move(tree), part, 1);
}

Value defaultValue(const Key& key)
{
    return key.defaultText ? *asKind(*key.defaultText, key.kind) : Value();
}

} // namespace roam::tiled
