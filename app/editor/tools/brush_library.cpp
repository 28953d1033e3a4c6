#include "app/editor/tools/brush_library.h"

#include "app/common/search_text.h"
#include "app/common/text.h"
#include "app/common/translation.h"
#include "app/editor/support/icons.h"
#include "app/render/thumbnails.h"
#include "core/engine/modules.h"
#include "core/sim/player_commands.h"
#include "core/sim/terrain.h"

namespace roam::editor {
namespace {

QVariantMap entryFor(const Brush& brush)
{
    const QIcon icon = drawnIcon([thumbnail = brush.thumbnail](int sizePx, const QColor& ink) {
        return render::thumbnailImage(thumbnail, sizePx, ink);
    });
    return {{"brushId", toQString(brush.id)},
            {"label", translated(brush.label)},
            {"tip", plainTip((translated(brush.label) + '\n' + translated(brush.tip)).trimmed())},
            {"icon", icon},
            {"symbol", std::holds_alternative<Icon>(brush.thumbnail)}};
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
        Q_EMIT groupsChanged();
    }
}

const Brush* BrushLibrary::find(const QString& id) const
{
    const auto found = std::ranges::find(m_brushes, id.toStdString(), &Brush::id);
    return found != m_brushes.end() ? &*found : nullptr;
}

QVariantList BrushLibrary::groups() const
{
    const auto mentions = [wanted = searchable(m_filter).trimmed()](const Message& words) {
        return searchable(translated(words)).contains(wanted);
    };
    const auto isNamed = [&](const Brush& brush) {
        return mentions(brush.label) || mentions(brush.group);
    };
    const bool anyNamed = std::ranges::any_of(m_brushes, isNamed);

    QStringList titles;
    QHash<QString, QVariantList> entries;
    for (const Brush& brush : m_brushes) {
        if (anyNamed ? isNamed(brush) : mentions(brush.tip)) {
            titles << translated(brush.group);
            entries[titles.back()].append(entryFor(brush));
        }
    }
    titles.removeDuplicates();
    QVariantList groups;
    for (const QString& title : titles) {
        groups.append(QVariantMap{{"title", title}, {"entries", entries[title]}});
    }
    return groups;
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
