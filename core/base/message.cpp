#include "core/base/message.h"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>

namespace roam {
namespace {

class English final : public Translator {
public:
    std::optional<std::string> translate(const std::string& /*source*/,
                                         std::optional<std::int64_t> /*count*/) const override
    {
        return std::nullopt;
    }

    std::string capitalize(std::string text) const override
    {
        if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') {
            text[0] = static_cast<char>(text[0] - 'a' + 'A');
        }
        return text;
    }
};

/// Resolves each "(s)" that ends a word, and each "(singular|plural)". Other brackets are part of
/// the text, such as the unit in "Time (s)".
std::string englishForm(std::string text, bool isSingular)
{
    for (std::size_t open = text.find('('); open != std::string::npos;
         open = text.find('(', open)) {
        const std::size_t close = text.find_first_of("()", open + 1);
        const bool isClosed = close != std::string::npos && text[close] == ')';
        const std::string inside = isClosed ? text.substr(open + 1, close - open - 1) : "";
        const bool endsWord = open > 0 && text[open - 1] != ' ';
        const std::string forms = inside == "s" && endsWord ? "|s" : inside;
        if (const std::size_t bar = forms.find('|'); bar != std::string::npos) {
            text.replace(open, close + 1 - open,
                         isSingular ? forms.substr(0, bar) : forms.substr(bar + 1));
        } else {
            ++open;
        }
    }
    return text;
}

} // namespace

struct Message::Parts {
    enum class Kind { Verbatim, Translated, List };

    Kind kind = Kind::Verbatim;
    std::string source;
    std::string english; ///< If it differs from the source.
    std::optional<std::int64_t> count;
    std::vector<Message> arguments; ///< For a list, its items with the separators between them.
    bool isCapitalized = false;

    bool operator==(const Parts&) const = default;

    std::string pattern(const Translator& translator) const;
    std::string filledIn(std::string_view text, const Translator& translator) const;
};

std::string Message::Parts::pattern(const Translator& translator) const
{
    if (std::optional<std::string> translation = translator.translate(source, count)) {
        return std::move(*translation);
    }
    if (count) {
        return englishForm(source, count == 1);
    }
    return english.empty() ? source : english;
}

/// It works in one pass, so a placeholder inside a user's text stays as it is.
std::string Message::Parts::filledIn(std::string_view text, const Translator& translator) const
{
    std::string filled;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char next = text[i] == '%' && i + 1 < text.size() ? text[i + 1] : ' ';
        if (next >= '1' && next - '1' < std::ssize(arguments)) {
            filled += arguments[next - '1'].text(translator);
            ++i;
        } else if (next == 'n' && count) {
            filled += std::to_string(*count);
            ++i;
        } else {
            filled += text[i];
        }
    }
    return filled;
}

Message::Message(Parts parts) : m_parts(std::make_shared<const Parts>(std::move(parts))) {}

Message::Message(std::string_view source, std::optional<std::int64_t> count,
                 std::initializer_list<Argument> arguments)
{
    Parts parts{.kind = Parts::Kind::Translated, .source = std::string(source), .count = count};
    parts.arguments.reserve(arguments.size());
    std::ranges::transform(arguments, std::back_inserter(parts.arguments), &Argument::message);
    *this = Message(std::move(parts));
}

std::string Message::english() const
{
    return text(English());
}

std::string Message::text(const Translator& translator) const
{
    if (empty()) {
        return {};
    }
    std::string result;
    switch (m_parts->kind) {
    case Parts::Kind::Verbatim: result = m_parts->source; break;
    case Parts::Kind::Translated:
        result = m_parts->filledIn(m_parts->pattern(translator), translator);
        break;
    case Parts::Kind::List:
        for (const Message& item : m_parts->arguments) {
            result += item.text(translator);
        }
        break;
    }
    return m_parts->isCapitalized ? translator.capitalize(std::move(result)) : result;
}

Message Message::capitalized() const
{
    if (empty()) {
        return {};
    }
    Parts parts = *m_parts;
    parts.isCapitalized = true;
    return Message(std::move(parts));
}

bool Message::operator==(const Message& other) const
{
    return m_parts == other.m_parts || (!empty() && !other.empty() && *m_parts == *other.m_parts);
}

Message::Argument::Argument(double number) : m_message(verbatim(fmt::format("{}", number))) {}

Message verbatim(std::string_view text)
{
    return text.empty() ? Message() : Message(Message::Parts{.source = std::string(text)});
}

Message lookUp(std::string_view source, std::string_view english)
{
    return source.empty() ? Message()
                          : Message(Message::Parts{Message::Parts::Kind::Translated,
                                                   std::string(source), std::string(english)});
}

Message join(std::span<const Message> items, const Message& separator)
{
    Message::Parts list{.kind = Message::Parts::Kind::List};
    for (const Message& item : items) {
        if (!item.empty()) {
            list.arguments.insert(list.arguments.end(), {separator, item});
        }
    }
    if (list.arguments.empty()) {
        return {};
    }
    list.arguments.erase(list.arguments.begin());
    return list.arguments.size() == 1 ? list.arguments.front() : Message(std::move(list));
}

Message join(std::span<const Message> items)
{
    return join(items, verbatim(", "));
}

} // namespace roam
