#include "core/modules/city/zeus/formats/figure_model.h"

#include "core/base/text.h"
#include "core/io/files.h"
#include "core/io/table_reader.h"
#include "core/modules/city/zeus/walker_speed.h"

#include <fmt/core.h>

namespace roam::zeus {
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

/// The name may hold anything, so the numbers are found from the line's end. The game asks little
/// of a record: its other numbers may have decimals, it may have more of them, and its closing
/// brace may be missing.
Result<int> speedIn(std::string_view record)
{
    const std::size_t open = record.rfind('{');
    if (open == std::string_view::npos) {
        return fail(msg("a record's numbers must follow a {"));
    }
    record = record.substr(open + 1, record.find('}', open) - open - 1);
    const std::size_t mark = record.find_first_of(";\t");
    const char separator = mark != std::string_view::npos && record.find(',') > mark
                               ? record[mark]
                               : (record.find(',') != std::string_view::npos ? ',' : ' ');
    std::vector<double> numbers;
    for (const std::string_view cell : splitCells(withoutFiller(record), separator)) {
        std::string word(withoutFiller(cell));
        std::ranges::replace(word, ',', '.');
        if (const Result<double> number = parseNumber(word)) {
            numbers.push_back(*number);
        } else if (!word.empty()) {
            return fail(msg("\"%1\" is not a number", fmt::format("{:.40}", cell)));
        }
    }
    if (numbers.size() < numbersPerRecord) {
        return fail(msg("a record has %1 numbers, not %2", numbersPerRecord, numbers.size()));
    }
    if (numbers[speedPosition] < 0) {
        return fail(msg("the speed, %1, is negative", numbers[speedPosition]));
    }
    return static_cast<int>(std::min<double>(numbers[speedPosition], fastestSpeedValue));
}

/// Records count by position, so a damaged one must not pass for a heading and be skipped.
bool isRecord(std::string_view line)
{
    return line.find_first_of("{}") != std::string_view::npos ||
           (!line.empty() && line.front() >= '0' && line.front() <= '9');
}

Result<FigureModel> parse(std::string_view text)
{
    FigureModel model;
    bool amongFigures = false;
    for (LineReader lines(text); const std::optional<TextLine> next = lines.next();) {
        const auto [number, whole] = *next;
        const std::string line = lowered(withoutFiller(whole));
        if (!amongFigures) {
            amongFigures = line == "all figures";
        } else if (line == "all enemies") {
            return model;
        } else if (isRecord(line)) {
            const Result<int> speed = speedIn(whole);
            if (!speed) {
                return fail(speed.error().cause, msg("line %1", number));
            }
            model.speedValues.push_back(*speed);
        }
    }
    return fail(amongFigures ? msg("the file is cut off: the line ALL ENEMIES never comes")
                             : msg("not a Figure_Model file: it has no line ALL FIGURES"));
}

} // namespace

Result<FigureModel> readFigureModel(const std::string& path)
{
    return readTextFile(path, largestFile).and_then(parse).map_error([&](const Error& error) {
        return error.inFile(path);
    });
}

} // namespace roam::zeus
