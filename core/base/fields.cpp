#include "core/base/fields.h"

#include "core/base/range.h"
#include "core/base/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace roam::detail {

Error wrongType(const Value& value, std::string_view expected)
{
    if (value.isNull()) {
        return {fmt::format("missing; expected {}", expected)};
    }
    std::string found = value.text();
    if (value.as<Value::List>() != nullptr) {
        found = "a list of " + counted(std::ssize(*value.as<Value::List>()), "item");
    } else if (value.as<Value::Record>() != nullptr) {
        found = "an object";
    } else if (value.as<std::string>() != nullptr) {
        found = fmt::format("the text \"{:.80}\"", found);
    }
    return {fmt::format("expected {}, found {}", expected, found)};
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
        return fail(wrongType(value, "a whole number"));
    }
    return checkWithin(into, min, max);
}

Status readReal(const Value& value, double& into)
{
    const std::optional<double> number = value.number();
    if (!number || !std::isfinite(*number)) {
        return fail(wrongType(value, "a number"));
    }
    into = *number;
    return {};
}

Result<std::size_t> readName(const Value& value, std::span<const std::string_view> names)
{
    const std::vector<std::string> known(names.begin(), names.end());
    const auto* name = value.as<std::string>();
    if (name == nullptr) {
        return fail(wrongType(value, "one of " + join(known)));
    }
    const auto found = std::ranges::find(names, lowered(*name));
    if (found == names.end()) {
        return fail(unknownName("value", *name, known));
    }
    return static_cast<std::size_t>(found - names.begin());
}

Status checkMembers(const Value& record, std::span<const std::string_view> names)
{
    const auto* members = record.as<Value::Record>();
    if (members == nullptr) {
        return fail(wrongType(record, "an object"));
    }
    for (const Value::Member& member : *members) {
        if (std::ranges::find(names, member.name) == names.end()) {
            return fail(unknownName("field", member.name, {names.begin(), names.end()}));
        }
        if (&record[member.name] != &member.value) {
            return fail(fmt::format("the field \"{}\" is given twice", member.name));
        }
    }
    return {};
}

Status checkLength(const Value& list, std::optional<std::size_t> length)
{
    const auto* items = list.as<Value::List>();
    if (items == nullptr || (length && items->size() != *length)) {
        return fail(
            wrongType(list, length ? fmt::format("a list of {} items", *length) : "a list"));
    }
    return {};
}

} // namespace roam::detail
