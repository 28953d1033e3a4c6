#include "core/modules/city/views/sheet_signs.h"

#include "core/base/text.h"

#include <set>

namespace roam::city {
namespace {

/// The ASCII letters of a name, in lower case.
std::string lettersOf(std::string_view name)
{
    std::string letters = lowered(name);
    std::erase_if(letters, [](char letter) { return letter < 'a' || letter > 'z'; });
    return letters;
}

char capitalOf(char letter)
{
    return static_cast<char>(letter - 'a' + 'A');
}

/// The best first: "FG", "Fo", "Fw" and so on for a flower garden.
std::vector<std::string> abbreviationsOf(const BuildingType& type)
{
    const std::string letters = lettersOf(type.name);
    std::vector<std::string> signs;
    if (const std::size_t gap = type.name.rfind('_'); gap != std::string::npos && !type.sells) {
        if (const std::string last = lettersOf(type.name.substr(gap)); !last.empty()) {
            signs.push_back({capitalOf(letters.front()), capitalOf(last.front())});
        }
    }
    for (std::size_t i = 1; i < letters.size(); ++i) {
        if (letters[i] != 'l') { // It looks like a capital I.
            signs.push_back({capitalOf(letters.front()), letters[i]});
        }
    }
    return signs;
}

} // namespace

std::vector<std::string> signsFor(std::span<const SignedType> types)
{
    std::set<std::string> taken; // In lower case, since "Sc" and "SC" are too much alike.
    const auto take = [&](const std::string& sign) { return taken.insert(lowered(sign)).second; };
    const auto signFor = [&](const BuildingType& type, int level) {
        std::vector<std::string> wanted = abbreviationsOf(type);
        if (type.letter && !lettersOf(*type.letter).empty()) {
            wanted.insert(wanted.begin(), *type.letter + (level > 0 ? std::to_string(level) : ""));
        }
        const auto free = std::ranges::find_if(wanted, take);
        // No other sign starts with a digit.
        return free != wanted.end() ? *free : *taken.insert(std::to_string(taken.size() + 1)).first;
    };
    std::vector<std::string> signs;
    signs.reserve(types.size());
    for (const auto& [type, level] : types) {
        signs.push_back(signFor(*type, level));
    }
    return signs;
}

} // namespace roam::city
