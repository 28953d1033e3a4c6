#include "core/modules/city/zeus/formats/zeus_model.h"

#include "core/base/range.h"
#include "core/base/text.h"
#include "core/io/files.h"
#include "core/io/table_reader.h"

#include <charconv>

namespace roam::zeus {
namespace {

constexpr std::int64_t largestModelFile = 4 * mebibyte;
constexpr std::size_t rowsBeforePoseidon = 199;

/// The whole numbers that follow a record's brace. Like the game, this takes the start of each
/// field, and ignores what follows the last one that it needs.
template <std::size_t Count>
Result<std::array<int, Count>> numbersIn(std::string_view record)
{
    // A spreadsheet may have saved the file with another separator.
    const std::size_t mark = record.find_first_of(",;\t");
    const bool hasCommas = mark == std::string_view::npos || record[mark] == ',';
    std::array<int, Count> numbers{};
    for (std::size_t i = 0; i < Count; ++i) {
        const std::size_t start = record.find_first_of("-0123456789");
        if (start == std::string_view::npos) {
            return fail(msg("a record has %1 numbers, not %2", Count, i));
        }
        record.remove_prefix(start);
        const std::string_view field =
            record.substr(0, record.find_first_of(hasCommas ? "," : ";\t"));
        if (std::from_chars(field.data(), field.data() + field.size(), numbers[i]).ec !=
                std::errc() ||
            !checkWithin(numbers[i], -Model::largestFigure, Model::largestFigure)) {
            return fail(msg("\"%1\" is not a whole number from %2 to %3", field.substr(0, 40),
                            -Model::largestFigure, Model::largestFigure));
        }
        record.remove_prefix(field.size());
    }
    return numbers;
}

Result<BuildingFigures> buildingIn(std::string_view record)
{
    return numbersIn<10>(record).map([](const std::array<int, 10>& n) {
        return BuildingFigures{n[0], {n[1], n[2], n[3], n[4]}, n[5], n[6], n[7], n[9]};
    });
}

Result<LevelFigures> levelIn(std::string_view record)
{
    constexpr std::array<std::pair<Need, std::size_t>, 8> positions{{{Need::Water, 3},
                                                                     {Need::StadiumOrMuseum, 4},
                                                                     {Need::Horses, 7},
                                                                     {Need::Food, 8},
                                                                     {Need::Fleece, 9},
                                                                     {Need::Oil, 10},
                                                                     {Need::Wine, 11},
                                                                     {Need::Armour, 12}}};
    return numbersIn<21>(record).map([&](const std::array<int, 21>& n) {
        LevelFigures level{n[0], n[1], n[2], n[17], n[18]};
        for (const auto& [need, position] : positions) {
            level.amountOf(need) = n[position];
        }
        return level;
    });
}

/// Reads a record into the next free place of `into`. Those beyond the end are only counted.
Status add(const auto& figures, auto& into, std::size_t& count)
{
    return figures.map([&](const auto& read) {
        if (count++ < into.size()) {
            into[count - 1] = read;
        }
    });
}

std::optional<Difficulty> difficultyNamedBy(const std::string& path)
{
    constexpr std::array<std::string_view, difficultyCount> endings{"_veryeasy", "_easy", "_normal",
                                                                    "_hard", "_impossible"};
    const std::string stem = lowered(stemOf(path));
    const auto* found = std::ranges::find_if(
        endings, [&](std::string_view word) { return stem.find(word) != std::string::npos; });
    return found != endings.end() ? std::optional(static_cast<Difficulty>(found - endings.begin()))
                                  : std::nullopt;
}

} // namespace

Result<ModelFile> parseZeusModel(std::string_view text)
{
    enum class Part { Prose, Buildings, Houses };
    Part part = Part::Prose;
    ModelFile file;
    std::size_t levels = 0;
    for (LineReader lines(text); const std::optional<TextLine> line = lines.next();) {
        const std::size_t brace = line->text.rfind('{');
        if (brace == std::string_view::npos) {
            const std::string words = lowered(line->text);
            if (words.find(part == Part::Prose ? "all buildings" : "all houses") !=
                std::string::npos) {
                part = part == Part::Prose ? Part::Buildings : Part::Houses;
            }
        } else if (part != Part::Prose) {
            const std::string_view record = line->text.substr(brace + 1);
            const Status status = part == Part::Buildings
                                      ? add(buildingIn(record), file.model.buildings, file.rows)
                                      : add(levelIn(record), file.model.levels, levels);
            if (!status) {
                return fail(status.error().cause, msg("line %1", line->number));
            }
        }
    }
    if (part == Part::Prose) {
        return fail(msg("not a Zeus_Model file: it has no line ALL BUILDINGS"));
    }
    if ((file.rows != Model::rowCount && file.rows != rowsBeforePoseidon) || levels != levelCount) {
        return fail(msg("it has %1 buildings and %2 houses, where the game has %3 (or %4 without "
                        "Poseidon) and %5",
                        file.rows, levels, Model::rowCount, rowsBeforePoseidon, levelCount));
    }
    return file;
}

Result<ModelFile> readZeusModel(const std::string& path)
{
    return readTextFile(path, largestModelFile)
        .and_then(parseZeusModel)
        .map([&](ModelFile&& file) {
            file.difficulty = difficultyNamedBy(path);
            return file;
        })
        .map_error([&](const Error& error) { return error.inFile(path); });
}

} // namespace roam::zeus
