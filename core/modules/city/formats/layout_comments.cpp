#include "core/modules/city/formats/layout_comments.h"

#include "core/base/text.h"
#include "core/io/table_reader.h"
#include "core/modules/city/formats/layout_directives.h"
#include "core/modules/city/formats/layout_grid.h"

#include <set>

namespace roam {
namespace {

/// The type of each letter in the grid's cells, in lower case.
std::map<std::string, std::string> meaningsIn(const LayoutGrid& grid,
                                              const city::Catalogue& catalogue)
{
    std::set<std::string> used;
    for (const LayoutGrid::Row& row : grid.rows) {
        std::ranges::transform(row.cells, std::inserter(used, used.end()), lowered);
    }
    std::map<std::string, std::string> meanings = grid.legend;
    for (const city::BuildingType& type : catalogue.types()) {
        if (type.letter && used.contains(lowered(*type.letter))) {
            meanings.emplace(lowered(*type.letter), type.name);
        }
    }
    return meanings;
}

} // namespace

std::string withCommentsOf(std::string_view source, const std::string& written,
                           const city::Catalogue& catalogue, int rowShift)
{
    Result<LayoutGrid> old = LayoutGrid::split(source);
    const Result<LayoutGrid> now = LayoutGrid::split(written);
    if (!old || !now) {
        return written;
    }
    const std::map<std::string, std::string> meanings = meaningsIn(*now, catalogue);
    std::erase_if(old->comments, [&](const LayoutGrid::Comment& comment) {
        const auto meaning = meanings.find(comment.letter);
        const bool conflicts = meaning != meanings.end() &&
                               meaning->second != old->legend.at(comment.letter) &&
                               (now->legend.contains(comment.letter) ||
                                catalogue.find(old->legend.at(comment.letter)) != nullptr);
        return conflicts || comment.text.starts_with("sep=") ||
               LayoutDirectives::isDirective(comment.text);
    });

    std::string text;
    auto next = old->comments.begin();
    const auto addCommentsAbove = [&](int row) {
        for (; next != old->comments.end() && (next->row == 0 || next->row + rowShift <= row);
             ++next) {
            text.append(next->text).push_back('\n');
        }
    };
    addCommentsAbove(0);
    LineReader lines(written);
    for (const LayoutGrid::Comment& entry : now->comments) {
        lines.next(); // The written comments come before the rows.
        if (entry.letter.empty() ||
            std::ranges::count(old->comments, entry.letter, &LayoutGrid::Comment::letter) == 0) {
            text.append(entry.text).push_back('\n');
        }
    }
    for (int row = 0; row < now->height(); ++row) {
        addCommentsAbove(row);
        text.append(lines.next().value_or(TextLine()).text).push_back('\n');
    }
    addCommentsAbove(std::numeric_limits<int>::max());
    return text;
}

} // namespace roam
