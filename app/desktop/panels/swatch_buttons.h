#pragma once

/// \file
/// Buttons that show a colour or a tile, and open a dialog to choose another.

#include "app/render/tiled/tile_art.h"

#include <QPushButton>

namespace roam::desktop {

using SceneSource = std::function<const Scene&()>;

class SwatchButton : public QPushButton {
    Q_OBJECT

public:
    virtual void setValue(const QString& value) = 0;

Q_SIGNALS:
    void chosen(const QString& value);
};

/// Its value is text such as "#a08060".
class ColourButton : public SwatchButton {
    Q_OBJECT

public:
    ColourButton(const QString& title, QWidget* window);
    void setValue(const QString& value) override;

private:
    QColor m_colour;
};

/// Its value names a tile of the scene's Tiled map, or is empty for none.
class TileButton : public SwatchButton {
    Q_OBJECT

public:
    TileButton(const QString& title, SceneSource scene, QWidget* window);
    void setValue(const QString& value) override;

private:
    SceneSource m_scene;
    render::TileArt m_art;
    QString m_tile;
};

} // namespace roam::desktop
