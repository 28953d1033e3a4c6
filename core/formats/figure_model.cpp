#include "core/formats/figure_model.h"

#include "core/base/text.h"
#include "core/city/pace.h"
#include "core/formats/files.h"

#include <fmt/core.h>

#include <charconv>

namespace roam {
namespace {

constexpr std::int64_t largestFile = 4 * mebibyte;
constexpr std::size_t numbersPerRecord = 14;
constexpr std::size_t speedPosition = 8;
/// These files are kept in spreadsheets too, which pad and quote lines and change the separator.
constexpr std::string_view filler = " \t,;\"";

std::string_view withoutFiller(std::string_view text)
{
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(filler)));
    return text.substr(0, text.find_last_not_of(filler) + 1);
}

/// The name may hold anything, so the numbers are found from the line's end.
Result<int> speedIn(std::string_view record)
{
    const std::size_t open = record.rfind('{');
    const std::size_t close = record.rfind('}');
    if (open == std::string_view::npos || close == std::string_view::npos || close < open) {
        return fail("a record's numbers must stand between { and }");
    }
    std::vector<int> numbers;
    for (std::string_view rest = withoutFiller(record.substr(open + 1, close - open - 1));
         !rest.empty();) {
        const std::string_view word = rest.substr(0, rest.find_first_of(filler));
        const auto [end, error] = std::from_chars(word.begin(), word.end(), numbers.emplace_back());
        if (error != std::errc{} || end != word.end()) {
            return fail(fmt::format("\"{:.40}\" is not a whole number", word));
        }
        rest = withoutFiller(rest.substr(word.size()));
    }
    if (numbers.size() != numbersPerRecord) {
        return fail(
            fmt::format("a record has {} numbers, not {}", numbersPerRecord, numbers.size()));
    }
    if (numbers[speedPosition] < 0) {
        return fail(fmt::format("the speed, {}, is negative", numbers[speedPosition]));
    }
    return std::min(numbers[speedPosition], city::fastestSpeedValue);
}

/// Records count by position, so a damaged one must not pass for a heading and be skipped.
bool isRecord(std::string_view line)
{
    return line.find_first_of("{}") != std::string_view::npos ||
           (!line.empty() && line.front() >= '0' && line.front() <= '9');
}

Result<city::FigureModel> parse(std::string_view text)
{
    city::FigureModel model;
    bool amongFigures = false;
    for (int number = 1; !text.empty(); ++number) {
        const std::string_view whole = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(text.size(), whole.size() + 1));
        const std::string line = lowered(withoutFiller(whole));
        if (!amongFigures) {
            amongFigures = line == "all figures";
        } else if (line == "all enemies") {
            return model;
        } else if (isRecord(line)) {
            const Result<int> speed = speedIn(whole);
            if (!speed) {
                return fail(speed.error().cause, fmt::format("line {}", number));
            }
            model.speedValues.push_back(*speed);
        }
    }
    return fail(amongFigures ? "the file is cut off: the line ALL ENEMIES never comes"
                             : "not a Figure_Model file: it has no line ALL FIGURES");
}

} // namespace

Result<city::FigureModel> readFigureModel(const std::string& path)
{
    return readTextFile(path, largestFile).and_then(parse).map_error([&](const Error& error) {
        return error.inFile(path);
    });
}

} // namespace roam
