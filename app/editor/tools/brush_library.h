#pragma once

#include "app/render/tiled/tile_art.h"
#include "core/sim/brush.h"

#include <QObject>
#include <QVariantList>
#include <QtQml/qqmlregistration.h>

namespace roam::editor {

class BlockLibrary;

/// The brushes that apply to the open document, for the palette.
class BrushLibrary : public QObject {
    Q_OBJECT
    QML_ANONYMOUS
    /// The brushes that match the filter (brushId, label, tip, icon, symbol, isBlock), group by
    /// group. The first of each group also has a heading.
    Q_PROPERTY(QVariantList entries READ entries NOTIFY entriesChanged)
    Q_PROPERTY(QString filter READ filter WRITE setFilter NOTIFY entriesChanged)
    /// By brushId, the tip, icon and symbol of each block, which change once it has been judged.
    /// Blocks are judged when this is first read, or when there is first a filter.
    Q_PROPERTY(QVariantMap blockLooks READ blockLooks NOTIFY blockLooksChanged)

public:
    explicit BrushLibrary(BlockLibrary& blocks);

    void setScene(const Scene& scene);

    const std::vector<Brush>& brushes() const { return m_brushes; }
    /// Returns null if the document has no such brush.
    const Brush* find(const QString& id) const;
    const render::TileArt& tileArt() const { return m_tileArt; }
    QVariantList entries() const;
    const QString& filter() const { return m_filter; }
    void setFilter(const QString& filter);
    QVariantMap blockLooks();

Q_SIGNALS:
    void entriesChanged();
    void blockLooksChanged();

private:
    /// Adds the user's blocks, and brings the words of those that are there up to date.
    void addBlocksTo(std::vector<Brush>& brushes) const;
    void updateBlockLooks();

    BlockLibrary& m_blocks;
    QVariantMap m_blockLooks;
    std::vector<Brush> m_brushes;
    render::TileArt m_tileArt;
    QString m_filter;
};

/// Returns the id of the brush that makes what lies at `where`, or nothing if there is none.
QString brushIdAt(const Scene& scene, Point where);

} // namespace roam::editor
