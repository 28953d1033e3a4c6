#include "app/desktop/tiled/tiled_models.h"

#include "app/common/text.h"
#include "app/editor/support/icons.h"
#include "app/render/pixel_grid.h"
#include "app/render/thumbnails.h"

#include <QPainter>

namespace roam::desktop {
namespace {

using tiled::Role;

QImage roleBadge(Role role, int sizePx, const QColor& ink)
{
    const Icon symbol{std::string(tiled::iconOf(role))};
    if (role == Role::None) {
        return render::thumbnailImage(symbol, sizePx, ink);
    }
    QImage image = render::transparentImage({sizePx, sizePx});
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(render::toQColor(tiled::colourOf(role)));
    painter.drawRoundedRect(image.rect(), 40, 40, Qt::RelativeSize);
    const int margin = sizePx / 8;
    painter.drawImage(margin, margin,
                      render::thumbnailImage(symbol, sizePx - 2 * margin, Qt::black));
    return image;
}

} // namespace

QString roleLabel(Role role)
{
    switch (role) {
    case Role::Open: return TileModel::tr("Open");
    case Role::Road: return TileModel::tr("Road");
    case Role::Water: return TileModel::tr("Water");
    case Role::Blocked: return TileModel::tr("Blocked");
    default: return TileModel::tr("No role");
    }
}

QIcon roleIcon(Role role)
{
    return editor::drawnIcon(
        [role](int sizePx, const QColor& ink) { return roleBadge(role, sizePx, ink); });
}

void TileModel::setDesign(const tiled::Design* design)
{
    if (design == nullptr || (m_images && &m_images->map() != design->map.get())) {
        setRows({});
        m_images.reset();
    }
    if (design == nullptr) {
        return;
    }
    if (!m_images) {
        m_images = std::make_unique<render::TiledImages>(design->map);
    }
    std::vector<std::pair<tiled::Gid, Role>> tiles;
    for (const tiled::Gid gid : design->map->usedTiles()) {
        if (design->map->tileOf(gid).tileset != nullptr) {
            tiles.emplace_back(gid, design->choices.roleOf(gid));
        }
    }
    if (tiles != rows()) {
        setRows(std::move(tiles));
    }
}

QVariant TileModel::data(const QModelIndex& index, int role) const
{
    const auto& [gid, given] = rowAt(index);
    if (role == Qt::DecorationRole) {
        return iconOf(gid, given);
    }
    if (role != Qt::ToolTipRole && role != Qt::AccessibleTextRole) {
        return {};
    }
    const tiled::TileRef tile = m_images->map().tileOf(gid);
    const QString text =
        tr("Tile %1 of %2: %3")
            .arg(QString::number(tile.id), toQString(tile.tileset->name), roleLabel(given));
    return role == Qt::ToolTipRole ? plainTip(text) : text;
}

QIcon TileModel::iconOf(tiled::Gid gid, Role role) const
{
    const QImage art = m_images->tile(m_images->map().tileOf(gid));
    return editor::drawnIcon([art, role](int sizePx, const QColor& ink) {
        QImage image = render::transparentImage({sizePx, sizePx});
        const bool shrinks = std::max(art.width(), art.height()) > sizePx;
        const QImage fitted =
            art.scaled(image.size(), Qt::KeepAspectRatio,
                       shrinks ? Qt::SmoothTransformation : Qt::FastTransformation);
        QPainter painter(&image);
        painter.drawImage((sizePx - fitted.width()) / 2, (sizePx - fitted.height()) / 2, fitted);
        if (role != Role::None) {
            const int badgePx = sizePx / 2;
            painter.drawImage(sizePx - badgePx, sizePx - badgePx, roleBadge(role, badgePx, ink));
        }
        return image;
    });
}

void TiledLayerModel::setDesign(const tiled::Design* design)
{
    std::vector<TiledLayerRow> layers;
    for (auto i = design != nullptr ? std::ssize(design->choices.layers) : 0; i-- > 0;) {
        const tiled::MapLayer& layer = design->map->layers()[i];
        layers.push_back({static_cast<int>(i), toQString(layer.name),
                          layer.kind == tiled::Part::TileLayer, design->choices.layers[i]});
    }
    if (layers != rows()) {
        setRows(std::move(layers));
    }
}

QVariant TiledLayerModel::data(const QModelIndex& index, int role) const
{
    const TiledLayerRow& row = rowAt(index);
    switch (role) {
    case Qt::DisplayRole: return row.name.isEmpty() ? tr("Unnamed layer") : row.name;
    case Qt::ToolTipRole: return plainTip(row.name + '\n' + roleLabel(row.chosen.role));
    case Qt::CheckStateRole: return row.chosen.shown ? Qt::Checked : Qt::Unchecked;
    case Qt::DecorationRole:
        return row.chosen.role != Role::None ? roleIcon(row.chosen.role) : QVariant();
    default: return {};
    }
}

bool TiledLayerModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role == Qt::CheckStateRole) {
        Q_EMIT showingRequested(rowAt(index).layer, value.toInt() == Qt::Checked);
    }
    return role == Qt::CheckStateRole;
}

Qt::ItemFlags TiledLayerModel::flags(const QModelIndex& index) const
{
    return RowModel::flags(index) | (index.isValid() ? Qt::ItemIsUserCheckable : Qt::NoItemFlags);
}

} // namespace roam::desktop
