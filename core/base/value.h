#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace roam {

/// A tree of plain data, shaped like JSON, whose records keep their order. It carries fields to
/// documents, the command line and the inspector without the simulation knowing any of them.
class Value {
public:
    struct Member;
    using List = std::vector<Value>;
    using Record = std::vector<Member>;

    Value();
    template <std::integral Integer>
    Value(Integer number) : Value(std::in_place, static_cast<std::int64_t>(number))
    {
    }
    Value(bool flag);
    Value(double number);
    Value(std::string text);
    Value(std::string_view text);
    Value(const char* text);
    Value(List items);
    Value(Record members);

    // Out of line: the variant's code is large, and every file would compile it again.
    Value(const Value& other);
    Value(Value&& other) noexcept;
    Value& operator=(const Value& other);
    Value& operator=(Value&& other) noexcept;
    ~Value();

    bool isNull() const { return m_data.index() == 0; }

    /// The content if it is a T: bool, std::int64_t, double, std::string, List or Record.
    template <class T>
    const T* as() const
    {
        return std::get_if<T>(&m_data);
    }
    template <class T>
    T* as()
    {
        return std::get_if<T>(&m_data);
    }

    /// Either kind of number.
    std::optional<double> number() const;

    /// A record's member; null when there is none.
    const Value& operator[](std::string_view name) const;

    /// Replaces or appends a member. A value that is not a record becomes one.
    void set(std::string_view name, Value value);

    /// The value as text for users: "yes", "12.5", "12, 7".
    std::string text() const;

    bool operator==(const Value& other) const;

private:
    Value(std::in_place_t, std::int64_t number);

    std::variant<std::monostate, bool, std::int64_t, double, std::string, List, Record> m_data;
};

struct Value::Member {
    std::string name;
    Value value;

    bool operator==(const Member&) const = default;
};

} // namespace roam
