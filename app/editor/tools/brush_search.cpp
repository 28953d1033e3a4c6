#include "app/editor/tools/brush_search.h"

#include "app/common/search_text.h"
#include "app/common/text.h"
#include "app/common/translation.h"

#include <QRegularExpression>

namespace roam::editor {
namespace {

QStringList wordsIn(const QString& text)
{
    return searchable(text).split(' ', Qt::SkipEmptyParts);
}

/// The words in the user's language, in English, and as Americans spell that.
QString spellingsOf(const Message& words)
{
    static const QRegularExpression reEnding(R"(([bt])re\b)");
    const QString english = searchable(toQString(words.english()));
    return searchable(translated(words)) + english +
           QString(english)
               .replace(reEnding, R"(\1er)")
               .replace("our", "or")
               .replace("grey", "gray");
}

} // namespace

std::vector<const Brush*> matchingBrushes(const std::vector<Brush>& brushes, const QString& filter)
{
    const QStringList typed = wordsIn(filter);
    std::vector<const Brush*> found;
    const auto addMatches = [&](const QString& boundary, const auto& wordsOf) {
        for (const Brush& brush : brushes) {
            const QString words = typed.isEmpty() ? QString() : spellingsOf(wordsOf(brush));
            const auto isThere = [&](const QString& word) {
                return words.contains(
                    boundary + (word.size() > 3 && word.endsWith('s') ? word.chopped(1) : word));
            };
            if (std::ranges::all_of(typed, isThere) && std::ranges::count(found, &brush) == 0) {
                found.push_back(&brush);
            }
        }
    };
    addMatches(" ", [](const Brush& brush) { return brush.label; });
    std::ranges::stable_partition(found, [&](const Brush* brush) {
        return !typed.isEmpty() && (wordsIn(translated(brush->label)) == typed ||
                                    wordsIn(toQString(brush->label.english())) == typed);
    });
    addMatches(" ", [](const Brush& brush) {
        return join(std::array{brush.label, brush.group, brush.synonyms});
    });
    if (found.empty()) {
        addMatches("", [](const Brush& brush) { return join(std::array{brush.label, brush.tip}); });
    }
    return found;
}

} // namespace roam::editor
