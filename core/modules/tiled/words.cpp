#include "core/modules/tiled/words.h"

#include "core/base/text.h"

#include <algorithm>

namespace roam::tiled {

std::vector<std::string> wordsIn(std::string_view name)
{
    const auto isSmall = [](char letter) {
        return (letter >= 'a' && letter <= 'z') || (letter & 0x80) != 0;
    };
    const auto isCapital = [](char letter) { return letter >= 'A' && letter <= 'Z'; };
    std::vector<std::string> words;
    char last = ' ';
    for (const char letter : name) {
        if (isSmall(letter) || isCapital(letter)) {
            if (!(isSmall(last) || isCapital(last)) || (isSmall(last) && isCapital(letter))) {
                words.emplace_back();
            }
            words.back() += lowered({&letter, 1});
        }
        last = letter;
    }
    return words;
}

bool isAmong(const std::string& word, std::string_view list)
{
    const std::string singular = word.ends_with('s') ? word.substr(0, word.size() - 1) : word;
    return list.find(' ' + word + ' ') != std::string_view::npos ||
           list.find(' ' + singular + ' ') != std::string_view::npos;
}

bool mentions(std::string_view name, std::string_view list)
{
    return std::ranges::any_of(wordsIn(name),
                               [&](const std::string& word) { return isAmong(word, list); });
}

std::optional<bool> truthOf(const Value& value)
{
    const std::string text = lowered(trimmed(value.text()));
    if (text == "yes" || text == "true" || text == "1") {
        return true;
    }
    return text == "no" || text == "false" || text == "0" ? std::optional(false) : std::nullopt;
}

} // namespace roam::tiled
