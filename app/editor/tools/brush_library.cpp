#include "app/editor/tools/brush_library.h"

#include "app/common/search_text.h"
#include "app/common/text.h"
#include "app/common/translation.h"
#include "app/editor/support/icons.h"
#include "app/render/thumbnails.h"
#include "core/engine/modules.h"
#include "core/sim/player_commands.h"
#include "core/sim/terrain.h"

#include <QRegularExpression>

namespace roam::editor {
namespace {

QVariantMap entryFor(const Brush& brush, const QString& heading)
{
    const QIcon icon = drawnIcon([thumbnail = brush.thumbnail](int sizePx, const QColor& ink) {
        return render::thumbnailImage(thumbnail, sizePx, ink);
    });
    return {{"brushId", toQString(brush.id)},
            {"label", translated(brush.label)},
            {"tip", plainTip((translated(brush.label) + '\n' + translated(brush.tip)).trimmed())},
            {"heading", heading},
            {"icon", icon},
            {"symbol", std::holds_alternative<Icon>(brush.thumbnail)}};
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

/// The brushes in which every typed word begins a word, whether or not it is typed in the plural.
/// Those that are named so come first. If there are none, any part of a name or a tip will do.
std::vector<const Brush*> matching(const std::vector<Brush>& brushes, const QString& filter)
{
    const QStringList typed = searchable(filter).split(' ', Qt::SkipEmptyParts);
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
    addMatches(" ", [](const Brush& brush) {
        return join(std::array{brush.label, brush.group, brush.synonyms});
    });
    if (found.empty()) {
        addMatches("", [](const Brush& brush) { return join(std::array{brush.label, brush.tip}); });
    }
    return found;
}

} // namespace

void BrushLibrary::setScene(const Scene& scene)
{
    std::vector<Brush> brushes;
    for (const Module* module : modulesOf(scene)) {
        std::ranges::move(module->brushes(scene), std::back_inserter(brushes));
    }
    if (!scene.isChart()) {
        std::ranges::move(terrainBrushes(), std::back_inserter(brushes));
        std::ranges::move(playerBrushes(), std::back_inserter(brushes));
    }
    const auto words = [](const Brush& brush) {
        return std::tie(brush.id, brush.label, brush.group, brush.tip);
    };
    const bool looksTheSame = std::ranges::equal(brushes, m_brushes, {}, words, words);
    m_brushes = std::move(brushes);
    if (!looksTheSame) {
        Q_EMIT entriesChanged();
    }
}

const Brush* BrushLibrary::find(const QString& id) const
{
    const auto found = std::ranges::find(m_brushes, id.toStdString(), &Brush::id);
    return found != m_brushes.end() ? &*found : nullptr;
}

QVariantList BrushLibrary::entries() const
{
    QStringList groups;
    QHash<QString, QVariantList> byGroup;
    for (const Brush* brush : matching(m_brushes, m_filter)) {
        const QString group = translated(brush->group);
        const bool isFirst = !groups.contains(group);
        if (isFirst) {
            groups << group;
        }
        byGroup[group].append(entryFor(*brush, isFirst ? group : QString()));
    }
    QVariantList all;
    for (const QString& group : groups) {
        all << byGroup[group];
    }
    return all;
}

QString brushIdAt(const Scene& scene, Point where)
{
    for (const Module* module : modulesOf(scene)) {
        if (const std::string id = module->brushAt(scene, where); !id.empty()) {
            return toQString(id);
        }
    }
    const Tile tile = Tile::containing(where);
    return scene.world.contains(tile) ? toQString(terrainBrushId(scene.world.land.at(tile)))
                                      : QString();
}

} // namespace roam::editor
