#pragma once

/// \file
/// Text for users, kept in parts so that it can be translated after it is put together.
///
///     msg("%1 is on land", boat.name)             // A string argument is never translated.
///     msg("Cannot build: %1", checkResult.reason) // A Message argument is.
///     plural("%n tile(s) of %1", count, layer)    // Each language has its own plural forms.
///
/// `./dev translations` finds the literal in each call of msg(), plural() and translatable(). The
/// command line and files use english(); the window uses translated() of app/common.

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#ifndef Q_MOC_RUN // Qt 6.4's moc cannot parse this header.
#include <concepts>
#endif

namespace roam {

/// Gives the text of another language.
class Translator {
public:
    virtual ~Translator() = default;

    /// Nothing if `source` has no translation. `count` chooses among plural forms.
    virtual std::optional<std::string> translate(const std::string& source,
                                                 std::optional<std::int64_t> count) const = 0;
    /// The text with its first letter in upper case.
    virtual std::string capitalize(std::string text) const = 0;
};

/// An immutable value that is cheap to copy.
class Message {
public:
    class Argument;

    Message() = default;
    /// Use msg() or plural(), so that the source text is found for translation.
    Message(std::string_view source, std::optional<std::int64_t> count,
            std::initializer_list<Argument> arguments);

    bool empty() const { return m_parts == nullptr; }
    std::string english() const;
    std::string text(const Translator& translator) const;

    /// The same, starting with a capital in every language.
    Message capitalized() const;

    bool operator==(const Message& other) const;

    friend Message verbatim(std::string_view text);
    friend Message lookUp(std::string_view source, std::string_view english);
    friend Message join(std::span<const Message> items, const Message& separator);

private:
    struct Parts;

    explicit Message(Parts parts);

    std::shared_ptr<const Parts> m_parts;
};

/// Text that is shown as it is: a user's own name for something, a path, a number.
Message verbatim(std::string_view text);

/// Text that is marked elsewhere, by translatable() or by being in a catalogue. Never give it a
/// user's text. If `english` is given, it is shown in place of an untranslated `source`.
Message lookUp(std::string_view source, std::string_view english = {});

/// Marks a name for translation where a Message cannot be made, such as in a list of fields.
constexpr std::string_view translatable(std::string_view source)
{
    return source;
}

/// Empty items are left out.
Message join(std::span<const Message> items, const Message& separator);
/// The same, with commas between the items.
Message join(std::span<const Message> items);

/// What can stand for %1 to %9. A literal cannot, since it would stay English.
class Message::Argument {
public:
    Argument(Message message) : m_message(std::move(message)) {}
    Argument(const std::string& text) : m_message(verbatim(text)) {}
    Argument(std::string_view text) : m_message(verbatim(text)) {}
    Argument(char letter) : m_message(verbatim({&letter, 1})) {}
    Argument(std::integral auto number) : m_message(verbatim(std::to_string(number))) {}
    Argument(double number);
    Argument(const char* literal) = delete;

    const Message& message() const { return m_message; }

private:
    Message m_message;
};

/// A literal whose highest placeholder is checked at compile time against the number of arguments.
template <std::size_t ArgumentCount>
struct SourceText {
    consteval SourceText(const char* literal) : text(literal)
    {
        std::size_t highest = 0;
        for (std::size_t i = 1; i < text.size(); ++i) {
            if (text[i - 1] == '%' && text[i] >= '1' && text[i] <= '9') {
                const auto number = static_cast<std::size_t>(text[i] - '0');
                highest = number > highest ? number : highest;
            }
        }
        if (highest != ArgumentCount) {
            throw "the placeholders do not match the arguments";
        }
    }

    std::string_view text;
};

template <class... Arguments>
Message msg(SourceText<sizeof...(Arguments)> source, const Arguments&... arguments)
{
    return {source.text, std::nullopt, {arguments...}};
}

/// A message that depends on a count, which stands for %n. In the source, "(s)" is left out for a
/// count of 1, and "(is|are)" gives the singular and the plural: "%n house(s) (is|are) dry".
template <class... Arguments>
Message plural(SourceText<sizeof...(Arguments)> source, std::integral auto count,
               const Arguments&... arguments)
{
    return {source.text, static_cast<std::int64_t>(count), {arguments...}};
}

} // namespace roam
