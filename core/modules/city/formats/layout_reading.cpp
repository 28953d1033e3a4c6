#include "core/modules/city/formats/layout_reading.h"

#include "core/base/text.h"
#include "core/modules/city/formats/layout_assembly.h"
#include "core/modules/city/formats/layout_loose.h"
#include "core/modules/city/formats/layout_words.h"

namespace roam {
namespace {

constexpr std::string_view fence = "```";

/// What a grid that cannot be read really is, if it was plainly never meant as a city. In a city
/// most cells are ground, or repeat a neighbour.
std::optional<Message> foreignContent(const LayoutGrid& grid)
{
    constexpr int fewestCells = 8;
    constexpr double minShareInACity = 0.35;
    int cells = 0;
    int numbers = 0;
    int cityLike = 0;
    // The first of several rows may be a title.
    for (int y = grid.height() > 1 ? 1 : 0; y < grid.height(); ++y) {
        for (int x = 0; x < std::ssize(grid.rows[y].cells); ++x) {
            if (const std::string_view cell = grid.at({x, y}); !cell.empty()) {
                ++cells;
                numbers +=
                    int{groundFor(cell) == nullptr &&
                        cell.find_first_not_of("0123456789.,-+: ") == std::string_view::npos};
                cityLike += int{groundFor(cell) != nullptr || cell == grid.at({x - 1, y}) ||
                                cell == grid.at({x + 1, y}) || cell == grid.at({x, y - 1})};
            }
        }
    }
    if (cells >= fewestCells && grid.legend.empty() && 2 * numbers > cells) {
        return msg("a table of numbers");
    }
    if (cells >= fewestCells && cityLike < minShareInACity * cells) {
        return msg("ordinary text");
    }
    return std::nullopt;
}

/// Markdown's fences are also two rows of three meadows, which is what they mean in exact text.
bool mayHaveFences(const LayoutGrid& grid)
{
    const auto isFence = [](const LayoutGrid::Row& row) {
        return row.cells == std::vector<std::string_view>(fence.size(), "`");
    };
    return grid.width > std::ssize(fence) && isFence(grid.rows.front()) &&
           isFence(grid.rows.back());
}

/// Whether rows that start with "#" may have been taken for comments.
bool mayHaveHashRows(const LayoutGrid& grid)
{
    const auto hasComment = [&](const auto& holds) {
        return std::ranges::any_of(grid.comments, holds, &LayoutGrid::Comment::text);
    };
    return hasComment(
               [&](std::string_view text) { return LayoutGrid::mayBeRow(text, grid.width); }) ||
           (hasComment([](std::string_view text) { return text.starts_with("# = "); }) &&
            hasComment([](std::string_view text) { return text.starts_with("##"); }));
}

std::string onceOnlyKey(std::string_view key)
{
    return std::string(SignReading::onceOnly).append(key);
}

std::vector<SignReading> signsOf(const LayoutCells& cells)
{
    std::vector<SignReading> signs;
    for (const LayoutCells::Sign& sign : std::span(cells.signs()).subspan(1)) {
        const std::string key = onceOnlyKey(LayoutWords::keyOf(sign.text));
        auto known = std::ranges::find(signs, key, &SignReading::key);
        if (known == signs.end()) {
            known =
                signs.insert(known, {std::string(sign.text), key, LayoutWords::idOf(sign.meaning),
                                     SignReading::Source::Text});
        }
        known->cells += sign.cells;
    }
    return signs;
}

/// Exact text that the user has corrected is read as loose text, with those answers alone.
std::optional<Result<LayoutReading>>
readCorrected(std::string_view text, const city::Catalogue& catalogue, const SignAnswers& answers)
{
    SignAnswers corrections;
    for (const auto& [key, choice] : answers) {
        if (key.starts_with(SignReading::onceOnly)) {
            corrections[key.substr(SignReading::onceOnly.size())] = choice;
        }
    }
    if (corrections.empty()) {
        return std::nullopt;
    }
    return readLooseLayout(text, catalogue, corrections,
                           {Error{msg("with these answers it holds no block")}})
        .map([](LayoutReading&& reading) {
            for (SignReading& sign : reading.signs) {
                sign.key = onceOnlyKey(sign.key);
            }
            return std::move(reading);
        });
}

/// Exact text keeps its meaning even where its legend says something else in other words.
void noteUnusedLegend(const LayoutCells& cells, const ExactSigns& signs, LayoutReading& reading)
{
    std::optional<LayoutWords> words;
    for (const LayoutCells::Sign& sign : cells.signs()) {
        const auto entry = cells.grid().legend.find(lowered(sign.text));
        if (entry == cells.grid().legend.end() ||
            (sign.meaning.type != nullptr && sign.meaning.type->name == entry->second)) {
            continue;
        }
        const SignMeaning meant = (words ? *words : words.emplace(signs)).find(entry->second);
        if (meant.isKnown() && meant != sign.meaning) {
            reading.notes.push_back(
                msg("\"%1\" keeps its usual meaning, %2; to make it %3, take the # off its line in "
                    "the legend",
                    sign.text, LayoutWords::nounOf(sign.meaning), LayoutWords::nounOf(meant)));
        }
    }
}

Result<LayoutReading> readExactGrid(const LayoutGrid& grid, const city::Catalogue& catalogue)
{
    const Preamble preamble = Preamble::of(grid, catalogue);
    ExactSigns signs(preamble.catalogue, catalogue);
    signs.useLegendOf(grid);
    const LayoutCells cells(grid, [&](std::string_view cell) { return signs.find(cell); });
    const FoundBuildings found =
        findBuildings(cells, GridStyle::Exact, preamble.catalogue, preamble.directives.buildings);
    if (found.misfits.empty()) {
        return assembleLayout(cells, found, preamble).map([&](LayoutReading&& reading) {
            noteUnusedLegend(cells, signs, reading);
            reading.signs = signsOf(cells);
            return std::move(reading);
        });
    }
    const Misfit& misfit = found.misfits.front();
    const Message place = grid.placeOf(misfit.first);
    if (cells.at(misfit.first).isKnown()) {
        const Message cause = misfitText(cells, misfit);
        return fail(misfit.first.y == 0 ? msg("%1; if this line is a title, start it with #", cause)
                                        : cause,
                    place);
    }
    const std::string_view sign = grid.at(misfit.first);
    const auto entry = grid.legend.find(lowered(sign));
    return fail(unknownSignText(sign, entry != grid.legend.end() ? entry->second : "", catalogue),
                place);
}

} // namespace

Result<LayoutReading> readExactLayout(std::string_view text, const city::Catalogue& catalogue)
{
    return LayoutGrid::split(text).and_then(
        [&](const LayoutGrid& grid) { return readExactGrid(grid, catalogue); });
}

Result<LayoutReading> readLayout(std::string_view text, const city::Catalogue& catalogue,
                                 const SignAnswers& answers)
{
    Result<LayoutGrid> grid = LayoutGrid::split(text);
    if (!grid) {
        // A row of words may have more letters than a grid has cells.
        return readLooseLayout(text, catalogue, answers, {grid.error(), true});
    }
    const bool hasFences = mayHaveFences(*grid);
    const auto answer = answers.find(std::string(fence));
    const bool dropsFences = hasFences && answer != answers.end() && answer->second == "empty";
    if (dropsFences) {
        grid->rows.pop_back();
        grid->rows.erase(grid->rows.begin());
    }
    Result<LayoutReading> exact = readExactGrid(*grid, catalogue);
    if (!exact) {
        const std::optional<Message> content = foreignContent(*grid);
        return readLooseLayout(
            text, catalogue, answers,
            {content ? Error{msg("this is %1, not a city's grid of letters", *content)}
                     : exact.error(),
             content.has_value()});
    }
    if (auto corrected = readCorrected(text, catalogue, answers)) {
        return std::move(*corrected);
    }
    if (mayHaveHashRows(*grid)) {
        exact->needsReview = true;
        exact->signs.push_back({"#", onceOnlyKey("#"), {}, SignReading::Source::Unknown});
        exact->notes.push_back(msg(
            "lines that start with # are read as comments; if they are rows, say what # means, or "
            "put [code] and [/code] round the grid"));
    }
    if (hasFences) {
        exact->needsReview = true;
        exact->signs.insert(
            exact->signs.begin(),
            {std::string(fence), std::string(fence), dropsFences ? "empty" : "meadow",
             dropsFences ? SignReading::Source::Answer : SignReading::Source::Text, 6});
        exact->notes.push_back(
            dropsFences
                ? msg("the tags round the grid are passed over")
                : msg("the first and last lines are read as meadow, whose sign is `; if they "
                      "are Markdown fences, remove them"));
    }
    return exact;
}

} // namespace roam
