#pragma once

#include "app/desktop/tiled/tiled_models.h"
#include "app/desktop/widgets/panel.h"

class QComboBox;
class QLabel;
class QLayout;
class QListView;
class QTabWidget;
class QToolButton;

namespace roam {
class Command;
}

namespace roam::editor {
class Camera;
class Document;
class EditDispatcher;
class Notices;
class Toolbox;
} // namespace roam::editor

namespace roam::desktop {

class ObjectPage;
class PaintPage;

/// Where the user gives roles to a Tiled map's objects, tiles and layers, picks its tiles to paint
/// with, and sees its link. Its dock is there only while the document has such a map.
class TiledPanel : public Panel {
    Q_OBJECT

public:
    struct Parts {
        editor::Document& document;
        editor::EditDispatcher& editDispatcher;
        editor::Camera& camera;
        editor::Toolbox& toolbox;
        editor::Notices& notices;
        QAction& topDown;
    };

    TiledPanel(const editor::ViewState& viewState, editor::Playback& playback, const Parts& parts);
    bool appliesTo(const Scene& scene) const override;

protected:
    void refresh() override;

private:
    /// Shows the dock, and sets the view to top-down or isometric to match the map's art.
    void onDocumentOpened();
    /// Keeps the same part of the map in view when its tiles get new numbers.
    void onDocumentEdited();
    QLayout* makeRoleButtons();
    QWidget* makeLayerList();
    std::vector<tiled::Gid> chosenTiles() const;
    TiledLayerRow chosenLayer() const;
    void showChoice();
    void apply(const Command& command);

    const editor::Document& m_document;
    editor::EditDispatcher& m_editDispatcher;
    editor::Camera& m_camera;
    QAction& m_topDown;
    TileModel m_tiles;
    TiledLayerModel m_layers;
    QTabWidget* m_pages;
    ObjectPage* m_objectPage;
    PaintPage* m_paintPage;
    QListView* m_tileView;
    QListView* m_layerView;
    QComboBox* m_layerRole;
    QLabel* m_hint;
    std::map<tiled::Role, QToolButton*> m_buttons;
    Tile m_origin;
    std::optional<bool> m_wasTopDown; ///< The view to go back to after a Tiled map.
};

} // namespace roam::desktop
