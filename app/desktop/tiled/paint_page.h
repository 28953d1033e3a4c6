#pragma once

#include "app/render/tiled/tile_art.h"
#include "core/modules/tiled/design.h"

#include <QWidget>

class QComboBox;
class QToolButton;

namespace roam::editor {
class Toolbox;
}

namespace roam::desktop {

class TilePicker;

/// Where the user picks one of the map's own tiles, and the layer to paint it on.
class PaintPage : public QWidget {
    Q_OBJECT

public:
    explicit PaintPage(editor::Toolbox& toolbox);

    void setScene(const Scene& scene);

private:
    bool isPainting() const;
    void takeBrush();

    editor::Toolbox& m_toolbox;
    tiled::SharedMap m_map;
    render::TileArt m_art;
    QComboBox* m_layer;
    QToolButton* m_eraser;
    TilePicker* m_picker;
};

} // namespace roam::desktop
