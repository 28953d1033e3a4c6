#pragma once

/// \file
/// The Fields seam. A struct lists its members once,
///
///     static void fields(auto& self, auto& visit)
///     {
///         visit({"name"}, self.name);
///         visit({"speed_kn", "kn"}, self.speedKn);
///         visit(defaulted("laps"), self.laps);
///     }
///
/// and can then be hashed, saved, loaded, inspected and compared. A member is a number, a bool, a
/// string, a named enum, another such struct, or an optional, vector or array of those. An enum is
/// named by a function `namesOf(TheEnum)` beside it, which returns its names in order from 0.
/// A struct with `static constexpr bool compact = true` is saved as a list, like [12, 7].

#include "core/base/hash.h"
#include "core/base/result.h"
#include "core/base/value.h"

#include <array>
#include <bit>
#include <limits>
#include <ranges>
#include <span>

namespace roam {

struct FieldName {
    std::string_view name;
    std::string_view unit;
    bool mayBeAbsent = false;
    bool isOmittedIfOff = false;
};

/// A field that a file may leave out, in which case it keeps its default.
constexpr FieldName defaulted(std::string_view name, std::string_view unit = {})
{
    return {name, unit, true};
}

/// A flag that is written only when it is on, so that a release from before it was added still
/// opens the files that do not use it.
constexpr FieldName addedFlag(std::string_view name)
{
    return {name, {}, true, true};
}

/// One reading of one field, for the inspector, breakpoints and comparisons. The inspector looks up
/// the name and the unit for translation, so mark them with translatable().
struct Field {
    std::string name;
    std::string_view unit;
    Value value;
    Message text;  ///< If not empty, it is shown in place of the value.
    Message label; ///< If not empty, it is shown in place of the name.
    /// False while the value means nothing to a user. The inspector then leaves the field out.
    bool applies = true;

    /// A field whose value is a phrase. Scripts get it in English.
    static Field ofText(std::string name, const Message& text)
    {
        return {std::move(name), {}, text.english(), text};
    }
};

/// Value::text(), with "yes", "no" and "none" translated.
Message valueText(const Value& value);
/// What to show for a field's value, without its unit.
Message valueText(const Field& field);

namespace detail {

struct AnyVisitor {
    void operator()(FieldName, const auto&) const {}
};

template <class T>
concept Optional = std::same_as<T, std::optional<typename T::value_type>>;

template <class T>
concept Text = std::convertible_to<const T&, std::string_view>;

template <class T>
concept Compact = T::compact;

Status readInteger(const Value& value, std::int64_t min, std::int64_t max, std::int64_t& into);
Status readReal(const Value& value, double& into);
Result<std::size_t> readName(const Value& value, std::span<const std::string_view> names);
Status checkMembers(const Value& record, std::span<const std::string_view> names);
Status checkLength(const Value& list, std::optional<std::size_t> length);
Error wrongType(const Value& value, const Message& expected);
Error atIndex(const Error& error, std::size_t index);

} // namespace detail

template <class T>
concept HasFields = requires(const T& self, detail::AnyVisitor& visit) { T::fields(self, visit); };

template <class T>
concept NamedEnum = std::is_enum_v<T> && requires(T value) { namesOf(value); };

template <NamedEnum Enum>
constexpr std::string_view nameOf(Enum value)
{
    return namesOf(value)[static_cast<std::size_t>(value)];
}

template <class T>
void hashInto(Hasher& hasher, const T& item)
{
    if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
        hasher.addWord(static_cast<std::uint64_t>(item));
    } else if constexpr (std::is_floating_point_v<T>) {
        hasher.addWord(std::bit_cast<std::uint64_t>(item + 0.0)); // Adding 0 turns -0 into 0.
    } else if constexpr (detail::Text<T>) {
        hasher.addText(item);
    } else if constexpr (detail::Optional<T>) {
        hasher.addWord(item.has_value());
        if (item) {
            hashInto(hasher, *item);
        }
    } else if constexpr (requires { item.addToHash(hasher); }) {
        item.addToHash(hasher);
    } else if constexpr (HasFields<T>) {
        const auto visit = [&](FieldName, const auto& member) { hashInto(hasher, member); };
        T::fields(item, visit);
    } else {
        hasher.addWord(std::ranges::size(item));
        for (const auto& element : item) {
            hashInto(hasher, element);
        }
    }
}

/// Optionals that hold nothing are left out of records.
template <class T>
Value toValue(const T& item)
{
    if constexpr (NamedEnum<T>) {
        return nameOf(item);
    } else if constexpr (std::is_enum_v<T>) {
        return static_cast<std::int64_t>(item);
    } else if constexpr (std::is_arithmetic_v<T> || detail::Text<T> || std::same_as<T, Value>) {
        return item;
    } else if constexpr (detail::Optional<T>) {
        return item ? toValue(*item) : Value();
    } else if constexpr (detail::Compact<T>) {
        Value::List items;
        const auto visit = [&](FieldName, const auto& member) { items.push_back(toValue(member)); };
        T::fields(item, visit);
        return items;
    } else if constexpr (HasFields<T>) {
        Value::Record members;
        const auto visit = [&](FieldName field, const auto& member) {
            if (Value value = toValue(member);
                !value.isNull() && !(field.isOmittedIfOff && value == Value(false))) {
                members.push_back({std::string(field.name), std::move(value)});
            }
        };
        T::fields(item, visit);
        return members;
    } else {
        Value::List items;
        for (const auto& element : item) {
            items.push_back(toValue(element));
        }
        return items;
    }
}

/// The fields of a struct, with their units.
template <HasFields T>
std::vector<Field> fieldsOf(const T& item)
{
    std::vector<Field> result;
    const auto visit = [&]<class Member>(FieldName field, const Member& member) {
        result.push_back({std::string(field.name), field.unit, toValue(member)});
        if constexpr (NamedEnum<Member>) {
            result.back().text = lookUp(nameOf(member));
        }
    };
    T::fields(item, visit);
    return result;
}

template <class T>
Status readValue(const Value& value, T& into);

namespace detail {

template <class T>
Status readRecord(const Value& value, T& into)
{
    std::vector<std::string_view> names;
    const auto list = [&](FieldName field, const auto&) { names.push_back(field.name); };
    T::fields(into, list);
    Status status = Compact<T> ? checkLength(value, names.size()) : checkMembers(value, names);

    std::size_t index = 0;
    const auto read = [&]<class Member>(FieldName field, Member& member) {
        if (!status) {
            return;
        }
        const Value& given = Compact<T> ? (*value.as<Value::List>())[index++] : value[field.name];
        if (given.isNull() && (field.mayBeAbsent || Optional<Member>)) {
            return;
        }
        if (const Status done = readValue(given, member); !done) {
            status = fail(done.error().under(field.name));
        }
    };
    T::fields(into, read);
    return status;
}

template <class T>
Status readList(const Value& value, T& into)
{
    constexpr bool grows = requires { into.resize(0); };
    if (Status shape = checkLength(value, grows ? std::nullopt : std::optional(into.size()));
        !shape) {
        return shape;
    }
    const Value::List& items = *value.as<Value::List>();
    if constexpr (grows) {
        into.assign(items.size(), {});
    }
    for (std::size_t i = 0; i < items.size(); ++i) {
        if (const Status done = readValue(items[i], into[i]); !done) {
            return fail(atIndex(done.error(), i));
        }
    }
    return {};
}

template <class T>
Status readScalar(const Value& value, T& into)
{
    if constexpr (std::same_as<T, bool> || std::same_as<T, std::string>) {
        if (value.as<T>() == nullptr) {
            return fail(
                wrongType(value, std::same_as<T, bool> ? msg("true or false") : msg("text")));
        }
        into = *value.as<T>();
        return {};
    } else if constexpr (std::is_floating_point_v<T>) {
        return readReal(value, into);
    } else if constexpr (NamedEnum<T>) {
        return readName(value, namesOf(into)).map([&](std::size_t i) { into = static_cast<T>(i); });
    } else {
        using Whole = std::conditional_t<std::is_enum_v<T>, std::underlying_type<T>,
                                         std::type_identity<T>>::type;
        using Limits = std::numeric_limits<
            std::conditional_t<sizeof(Whole) == sizeof(std::int64_t), std::int64_t, Whole>>;
        std::int64_t whole = 0;
        return readInteger(value, Limits::min(), Limits::max(), whole).map([&] {
            into = static_cast<T>(whole);
        });
    }
}

} // namespace detail

/// The reverse of toValue(). Unknown and missing fields and wrong types are errors with a place.
template <class T>
Status readValue(const Value& value, T& into)
{
    if constexpr (std::same_as<T, Value>) {
        into = value;
        return {};
    } else if constexpr (detail::Optional<T>) {
        into.reset();
        return value.isNull() ? Status() : readValue(value, into.emplace());
    } else if constexpr (HasFields<T>) {
        return detail::readRecord(value, into);
    } else if constexpr (std::ranges::range<T> && !detail::Text<T>) {
        return detail::readList(value, into);
    } else {
        return detail::readScalar(value, into);
    }
}

template <class T>
Result<T> fromValue(const Value& value)
{
    T item{};
    if (Status status = readValue(value, item); !status) {
        return fail(std::move(status.error()));
    }
    return item;
}

} // namespace roam
