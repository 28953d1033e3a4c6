#pragma once

#include "app/common/row_model.h"
#include "app/render/tiled/tiled_images.h"
#include "core/modules/tiled/design.h"

#include <QIcon>

namespace roam::desktop {

/// The tiles that a map uses, each shown as its image with its role's badge.
class TileModel : public RowModel<std::pair<tiled::Gid, tiled::Role>> {
    Q_OBJECT

public:
    /// A null design empties the model.
    void setDesign(const tiled::Design* design);
    QVariant data(const QModelIndex& index, int role) const override;

private:
    QIcon iconOf(tiled::Gid gid, tiled::Role role) const;

    std::unique_ptr<render::TiledImages> m_images;
};

struct TiledLayerRow {
    int layer = 0;
    QString name;
    bool hasCells = false;
    tiled::Choices::Layer chosen;

    bool operator==(const TiledLayerRow&) const = default;
};

/// A map's layers, the uppermost first, each with a box that shows or hides it.
class TiledLayerModel : public RowModel<TiledLayerRow> {
    Q_OBJECT

public:
    void setDesign(const tiled::Design* design);
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

Q_SIGNALS:
    void showingRequested(int layer, bool shown);
};

/// The groups of a map's objects, each with its role. Those that suggest a role come first.
class ObjectGroupModel : public RowModel<tiled::ObjectPlan::Group, QAbstractTableModel> {
    Q_OBJECT

public:
    enum Column { Name, GivenRole, ColumnCount };

    void setPlan(const tiled::ObjectPlan* plan);
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
};

} // namespace roam::desktop
