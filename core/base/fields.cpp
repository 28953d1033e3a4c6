#include "core/base/fields.h"

#include "core/base/range.h"
#include "core/base/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace roam {

Message valueText(const Value& value)
{
    if (const auto* flag = value.as<bool>()) {
        return *flag ? msg("yes") : msg("no");
    }
    const std::string text = value.text();
    return text == "none" && value.as<std::string>() == nullptr ? msg("none") : verbatim(text);
}

Message valueText(const Field& field)
{
    return field.text.empty() ? valueText(field.value) : field.text;
}

} // namespace roam

namespace roam::detail {

Error wrongType(const Value& value, const Message& expected)
{
    if (value.isNull()) {
        return {msg("missing; expected %1", expected)};
    }
    Message found = valueText(value);
    if (value.as<Value::List>() != nullptr) {
        found = plural("a list of %n item(s)", value.as<Value::List>()->size());
    } else if (value.as<Value::Record>() != nullptr) {
        found = msg("an object");
    } else if (value.as<std::string>() != nullptr) {
        found = msg("the text \"%1\"", fmt::format("{:.80}", value.text()));
    }
    return {msg("expected %1, found %2", expected, found)};
}

Error atIndex(const Error& error, std::size_t index)
{
    return error.under(fmt::format("[{}]", index));
}

Status readInteger(const Value& value, std::int64_t min, std::int64_t max, std::int64_t& into)
{
    constexpr double largestExact = 0x1p53;
    const auto* real = value.as<double>();
    if (const auto* whole = value.as<std::int64_t>()) {
        into = *whole;
    } else if (real != nullptr && std::abs(*real) <= largestExact && *real == std::trunc(*real)) {
        into = static_cast<std::int64_t>(*real);
    } else {
        return fail(wrongType(value, msg("a whole number")));
    }
    return checkWithin(into, min, max);
}

Status readReal(const Value& value, double& into)
{
    const std::optional<double> number = value.number();
    if (!number || !std::isfinite(*number)) {
        return fail(wrongType(value, msg("a number")));
    }
    into = *number;
    return {};
}

Result<std::size_t> readName(const Value& value, std::span<const std::string_view> names)
{
    const std::vector<std::string> known(names.begin(), names.end());
    const auto* name = value.as<std::string>();
    if (name == nullptr) {
        return fail(wrongType(value, msg("one of %1", join(known))));
    }
    const auto found = std::ranges::find(names, lowered(*name));
    if (found == names.end()) {
        return fail(unknownName(msg("value"), *name, known));
    }
    return static_cast<std::size_t>(found - names.begin());
}

Status checkMembers(const Value& record, std::span<const std::string_view> names)
{
    const auto* members = record.as<Value::Record>();
    if (members == nullptr) {
        return fail(wrongType(record, msg("an object")));
    }
    for (const Value::Member& member : *members) {
        if (std::ranges::find(names, member.name) == names.end()) {
            return fail(unknownName(msg("field"), member.name, {names.begin(), names.end()}));
        }
        if (&record[member.name] != &member.value) {
            return fail(msg("the field \"%1\" is given twice", member.name));
        }
    }
    return {};
}

Status checkLength(const Value& list, std::optional<std::size_t> length)
{
    const auto* items = list.as<Value::List>();
    if (items == nullptr || (length && items->size() != *length)) {
        return fail(wrongType(list, length ? msg("a list of %1 items", *length) : msg("a list")));
    }
    return {};
}

} // namespace roam::detail
