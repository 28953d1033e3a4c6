#include "core/experiments/dotted_names.h"

#include "core/base/spelling.h"
#include "core/base/text.h"

#include <algorithm>
#include <iterator>
#include <tuple>

namespace roam {
namespace {

constexpr std::string_view ofWord = " of ";

std::ptrdiff_t dotsIn(std::string_view name)
{
    return std::ranges::count(name, '.');
}

/// Twice the edit distance from `typed` to the nearest sequence of dot-separated parts of `name`. A
/// sequence that is cut at an underscore scores one more, so that "leaf" still leads to
/// "fauna.paging.leaf_m".
std::size_t distanceToParts(std::string_view typed, std::string_view name)
{
    std::vector<std::size_t> cuts{0};
    for (std::size_t i = 0; i <= name.size(); ++i) {
        if (i == name.size() || name[i] == '.' || name[i] == '_') {
            cuts.push_back(i + 1);
        }
    }
    const auto splitsAPart = [&](std::size_t cut) {
        return cut > 0 && cut <= name.size() && name[cut - 1] == '_';
    };
    std::size_t min = std::string_view::npos;
    for (auto from = cuts.begin(); from != cuts.end(); ++from) {
        for (auto to = from + 1; to != cuts.end(); ++to) {
            min = std::min(min, 2 * editDistance(typed, name.substr(*from, *to - *from - 1)) +
                                    (splitsAPart(*from) || splitsAPart(*to) ? 1 : 0));
        }
    }
    return min;
}

const std::string& nearestName(std::string_view typed, const std::vector<std::string>& known)
{
    std::vector<std::tuple<std::size_t, std::ptrdiff_t, std::size_t>> ranks;
    ranks.reserve(known.size());
    for (const std::string& name : known) {
        ranks.emplace_back(distanceToParts(typed, name), dotsIn(name), ranks.size());
    }
    return known[std::get<2>(std::ranges::min(ranks))];
}

} // namespace

DottedName DottedName::parse(std::string_view text)
{
    const std::string words = lowered(trimmed(text));
    const std::size_t of = words.find(ofWord);
    DottedName name{std::string(trimmed(words.substr(0, of)))};
    if (of != std::string::npos) {
        name.entity = words.substr(of + ofWord.size());
        std::erase(name.entity, ' ');
    }
    return name;
}

std::string DottedName::text() const
{
    return entity.empty() ? path : path + std::string(ofWord) + entity;
}

Result<std::size_t> findDotted(const Message& what, const std::string& path,
                               const std::vector<std::string>& known)
{
    std::vector<std::string> shortest;
    for (const std::string& name : known) {
        if (name != path && !name.ends_with('.' + path)) {
            continue;
        }
        if (shortest.empty() || dotsIn(name) < dotsIn(shortest.front())) {
            shortest = {name};
        } else if (dotsIn(name) == dotsIn(shortest.front())) {
            shortest.push_back(name);
        }
    }
    if (shortest.size() == 1) {
        return static_cast<std::size_t>(std::ranges::find(known, shortest.front()) - known.begin());
    }
    if (!shortest.empty()) {
        std::vector<Message> candidates;
        std::ranges::transform(shortest, std::back_inserter(candidates), verbatim);
        return fail(msg("\"%1\" could be %2", path, join(candidates, msg(" or "))));
    }
    if (known.empty()) {
        return fail(unknownName(what, path, known));
    }
    constexpr std::size_t maxQuoteLength = 80;
    const std::string typed = path.substr(0, maxQuoteLength);
    return fail(
        msg(R"(unknown %1 "%2"; did you mean "%3"?)", what, typed, nearestName(typed, known)));
}

} // namespace roam
