#include "app/desktop/tiled/tiled_models.h"

#include "app/common/text.h"
#include "app/common/translation.h"
#include "app/desktop/tiled/role_buttons.h"
#include "app/editor/support/icons.h"

#include <QPainter>

namespace roam::desktop {
using tiled::Role;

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
    for (const tiled::Gid gid : design->usedTiles()) {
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
        QImage image = render::fittedInSquare(art, sizePx);
        QPainter painter(&image);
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

void ObjectGroupModel::setPlan(const tiled::ObjectPlan* plan)
{
    auto groups = plan != nullptr ? plan->groups() : std::vector<tiled::ObjectPlan::Group>();
    // This order does not depend on the roles given, so a row stays under the pointer.
    std::ranges::stable_partition(groups, [](const tiled::ObjectPlan::Group& group) {
        return tiled::guessedRole(group.key) != tiled::ObjectRole::None;
    });
    setRows(std::move(groups), ColumnCount);
}

int ObjectGroupModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant ObjectGroupModel::data(const QModelIndex& index, int role) const
{
    const tiled::ObjectPlan::Group& group = rowAt(index);
    const QString name = translated(group.key.label());
    if (role == Qt::ToolTipRole) {
        return plainTip(name + '\n' + translated(plural("%n object(s)", group.objectCount)) +
                        (group.isGuessed ? '\n' + tr("The role is a guess.") : QString()));
    }
    if (index.column() == Name) {
        return role == Qt::DisplayRole ? name : QVariant();
    }
    if (group.role == tiled::ObjectRole::None) {
        return {};
    }
    if (role == Qt::DisplayRole) {
        return group.isGuessed ? tr("%1?").arg(roleLabel(group.role)) : roleLabel(group.role);
    }
    return role == Qt::DecorationRole ? roleIcon(group.role) : QVariant();
}

} // namespace roam::desktop
