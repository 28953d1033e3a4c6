#include "core/base/value.h"

#include "core/base/text.h"

#include <algorithm>

namespace roam {

Value::Value() = default;
Value::Value(std::in_place_t, std::int64_t number) : m_data(number) {}
Value::Value(bool flag) : m_data(flag) {}
Value::Value(double number) : m_data(number) {}
Value::Value(std::string text) : m_data(std::move(text)) {}
Value::Value(std::string_view text) : m_data(std::string(text)) {}
Value::Value(const char* text) : m_data(std::string(text)) {}
Value::Value(List items) : m_data(std::move(items)) {}
Value::Value(Record members) : m_data(std::move(members)) {}
Value::Value(const Value& other) = default;
Value::Value(Value&& other) noexcept = default;
Value& Value::operator=(const Value& other) = default;
Value& Value::operator=(Value&& other) noexcept = default;
Value::~Value() = default;

std::optional<double> Value::number() const
{
    if (const auto* whole = as<std::int64_t>()) {
        return static_cast<double>(*whole);
    }
    if (const auto* real = as<double>()) {
        return *real;
    }
    return std::nullopt;
}

const Value& Value::operator[](std::string_view name) const
{
    static const Value null;
    const auto* members = as<Record>();
    if (members == nullptr) {
        return null;
    }
    const auto found = std::ranges::find(*members, name, &Member::name);
    return found == members->end() ? null : found->value;
}

void Value::set(std::string_view name, Value value)
{
    Record& members = as<Record>() != nullptr ? *as<Record>() : m_data.emplace<Record>();
    const auto found = std::ranges::find(members, name, &Member::name);
    if (found == members.end()) {
        members.push_back({std::string(name), std::move(value)});
    } else {
        found->value = std::move(value);
    }
}

std::string Value::text() const
{
    if (const auto* flag = as<bool>()) {
        return *flag ? "yes" : "no";
    }
    if (const auto* whole = as<std::int64_t>()) {
        return std::to_string(*whole);
    }
    if (const auto* real = as<double>()) {
        return decimal(*real, 6);
    }
    if (const auto* words = as<std::string>()) {
        return *words;
    }
    std::vector<std::string> parts;
    if (const auto* items = as<List>()) {
        for (const Value& item : *items) {
            const bool nested = item.as<List>() != nullptr || item.as<Record>() != nullptr;
            parts.push_back(nested ? "(" + item.text() + ")" : item.text());
        }
    } else if (const auto* members = as<Record>()) {
        for (const Member& member : *members) {
            parts.push_back(member.value.text());
        }
    }
    return parts.empty() ? "none" : join(parts);
}

bool Value::operator==(const Value& other) const = default;

} // namespace roam
