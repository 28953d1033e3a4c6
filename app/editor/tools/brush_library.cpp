#include "app/editor/tools/brush_library.h"

#include "app/common/text.h"
#include "app/common/translation.h"
#include "app/editor/support/icons.h"
#include "app/editor/tools/block_library.h"
#include "app/editor/tools/brush_search.h"
#include "app/render/sheet/sheet_page.h"
#include "app/render/thumbnails.h"
#include "core/engine/modules.h"
#include "core/sim/player_commands.h"
#include "core/sim/terrain.h"

namespace roam::editor {
namespace {

QVariantMap entryFor(const Brush& brush, const QString& heading, const render::TileArt& tiles = {})
{
    const QIcon icon =
        drawnIcon([thumbnail = brush.thumbnail, tiles](int sizePx, const QColor& ink) {
            return render::thumbnailImage(thumbnail, sizePx, ink, tiles);
        });
    return {{"brushId", toQString(brush.id)},
            {"label", translated(brush.label)},
            {"tip", plainTip((translated(brush.label) + '\n' + translated(brush.tip)).trimmed())},
            {"heading", heading},
            {"icon", icon},
            {"symbol", std::holds_alternative<Icon>(brush.thumbnail)}};
}

QVariantMap lookOf(const BlockLibrary::Entry& block)
{
    QVariantMap look = entryFor(block.brush, {});
    look["tip"] = plainTip((QStringList(block.name()) << block.lines()).join('\n'));
    if (block.sheet) {
        look["symbol"] = false;
        look["icon"] = drawnIcon([sheet = block.sheet](int sizePx, const QColor& /*ink*/) {
            return render::sheetThumbnail(*sheet, Sheet::View::Top, {sizePx, sizePx});
        });
    }
    return look;
}

} // namespace

BrushLibrary::BrushLibrary(BlockLibrary& blocks) : m_blocks(blocks)
{
    connect(&blocks, &BlockLibrary::changed, this, &BrushLibrary::updateBlockLooks);
    connect(&blocks, &BlockLibrary::judged, this, [this] {
        // New entries would scroll the palette back to its top.
        const std::vector<const Brush*> before = matchingBrushes(m_brushes, m_filter);
        addBlocksTo(m_brushes);
        updateBlockLooks();
        if (matchingBrushes(m_brushes, m_filter) != before) {
            Q_EMIT entriesChanged();
        }
    });
}

void BrushLibrary::setScene(const Scene& scene)
{
    std::vector<Brush> brushes;
    for (const Module* module : modulesOf(scene)) {
        std::ranges::move(module->brushes(scene), std::back_inserter(brushes));
    }
    addBlocksTo(brushes);
    if (!scene.isChart()) {
        std::ranges::move(terrainBrushes(), std::back_inserter(brushes));
        std::ranges::move(playerBrushes(), std::back_inserter(brushes));
    }
    const auto look = [](const Brush& brush) {
        const auto* held = std::get_if<Sprite>(&brush.thumbnail);
        const Sprite sprite = held != nullptr ? *held : Sprite();
        return std::tuple(brush.id, brush.label, brush.group, brush.tip, sprite.spriteName,
                          sprite.tint);
    };
    const bool looksTheSame = std::ranges::equal(brushes, m_brushes, {}, look, look);
    m_brushes = std::move(brushes);
    if (m_tileArt.setScene(scene) || !looksTheSame) {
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
    std::vector<const Brush*> brushes = matchingBrushes(m_brushes, m_filter);
    // The user's own blocks head the whole palette, where a newly saved one can be seen.
    std::ranges::stable_partition(brushes, [&](const Brush* brush) {
        const BlockLibrary::Entry* block = m_blocks.find(toQString(brush->id));
        return m_filter.isEmpty() && block != nullptr && block->isOwn();
    });
    for (const Brush* brush : brushes) {
        const QString group = translated(brush->group);
        const bool isFirst = !groups.contains(group);
        if (isFirst) {
            groups << group;
        }
        QVariantMap entry = entryFor(*brush, isFirst ? group : QString(), m_tileArt);
        entry["isBlock"] = m_blocks.find(toQString(brush->id)) != nullptr;
        byGroup[group].append(entry);
    }
    QVariantList all;
    for (const QString& group : groups) {
        all << byGroup[group];
    }
    return all;
}

void BrushLibrary::setFilter(const QString& filter)
{
    m_filter = filter;
    if (!filter.isEmpty()) {
        m_blocks.judge();
    }
    Q_EMIT entriesChanged();
}

QVariantMap BrushLibrary::blockLooks()
{
    m_blocks.judge();
    return m_blockLooks;
}

void BrushLibrary::addBlocksTo(std::vector<Brush>& brushes) const
{
    for (const BlockLibrary::Entry& block : m_blocks.entries()) {
        const auto listed = std::ranges::find(brushes, block.brush.id, &Brush::id);
        (listed != brushes.end() ? *listed : brushes.emplace_back()) = block.searchableBrush();
    }
}

void BrushLibrary::updateBlockLooks()
{
    m_blockLooks.clear();
    for (const BlockLibrary::Entry& block : m_blocks.entries()) {
        m_blockLooks[block.id()] = lookOf(block);
    }
    Q_EMIT blockLooksChanged();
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
