#pragma once

#include "app/render/tiled/tile_art.h"

#include <QWidget>

class QAbstractItemModel;
class QComboBox;
class QListView;

namespace roam::desktop {

QIcon tileIcon(const render::TileArt& art, const std::string& tile);

/// Makes a list that shows its rows as a grid of pictures.
QListView* tileGridView(const QString& name, QAbstractItemModel* model);

/// Lets the user choose one tile from the tilesets of a Tiled map. Tiles have the names that
/// Figure::Tile gives them.
class TilePicker : public QWidget {
    Q_OBJECT

public:
    /// Its parts are named "NAME.tileset" and "NAME.tiles".
    explicit TilePicker(const QString& name);

    void setArt(const render::TileArt& art);
    /// Returns nothing if no tile is selected.
    QString currentTile() const;
    void setCurrentTile(const QString& tile);

Q_SIGNALS:
    /// The user has clicked a tile, or has pressed Return on it.
    void picked();
    void doubleClicked();

private:
    class Model;

    render::TileArt m_art;
    Model* m_model;
    QComboBox* m_tileset;
    QListView* m_tiles;
};

} // namespace roam::desktop
