#include "app/desktop/tiled/tiled_panel.h"

#include "app/common/text.h"
#include "app/desktop/tiled/link_bar.h"
#include "app/desktop/tiled/object_page.h"
#include "app/desktop/tiled/paint_page.h"
#include "app/desktop/tiled/role_buttons.h"
#include "app/desktop/widgets/tile_picker.h"
#include "app/desktop/widgets/widgets.h"
#include "app/editor/document/document.h"
#include "app/editor/time/edit_dispatcher.h"
#include "app/editor/view/camera.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QDockWidget>
#include <QLabel>
#include <QListView>
#include <QTabWidget>
#include <QToolButton>

namespace roam::desktop {

using tiled::Role;

TiledPanel::TiledPanel(const editor::ViewState& viewState, editor::Playback& playback,
                       const Parts& parts)
    : Panel(viewState, playback),
      m_document(parts.document),
      m_editDispatcher(parts.editDispatcher),
      m_camera(parts.camera),
      m_topDown(parts.topDown),
      m_pages(new QTabWidget),
      m_objectPage(new ObjectPage),
      m_paintPage(new PaintPage(parts.toolbox)),
      m_tileView(tileGridView("tiled.tiles", &m_tiles)),
      m_layerView(new QListView),
      m_layerRole(new QComboBox),
      m_hint(plainLabel(QPalette::PlaceholderText))
{
    m_tileView->setAccessibleName(tr("The tiles that the map uses"));
    m_tileView->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_hint->setObjectName("tiled.hint");

    auto* tilePage = new QWidget;
    auto* tileColumn = new QVBoxLayout(tilePage);
    tileColumn->setContentsMargins(0, 4, 0, 0);
    tileColumn->addWidget(m_hint);
    tileColumn->addWidget(m_tileView, 1);
    tileColumn->addLayout(makeRoleButtons());

    m_pages->setDocumentMode(true);
    m_pages->addTab(m_objectPage, tr("Objects"));
    m_pages->addTab(tilePage, tr("Tiles"));
    m_pages->addTab(makeLayerList(), tr("Layers"));
    m_pages->addTab(m_paintPage, tr("Paint"));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 2, 4, 4);
    column->setSpacing(2);
    column->addWidget(new LinkBar(parts.document, parts.notices));
    column->addWidget(m_pages, 1);

    for (const QListView* view : {m_tileView, m_layerView}) {
        connect(view->selectionModel(), &QItemSelectionModel::selectionChanged, this,
                &TiledPanel::showChoice);
    }
    connect(&m_document, &editor::Document::replaced, this, &TiledPanel::onDocumentOpened);
    connect(&m_document, &editor::Document::edited, this, &TiledPanel::onDocumentEdited);
    connect(m_objectPage, &ObjectPage::editRequested, this, &TiledPanel::apply);
}

void TiledPanel::onDocumentOpened()
{
    const tiled::Design* design = tiled::designOf(m_document.revision().scene());
    refresh();
    m_pages->setCurrentIndex(m_objectPage->isEmpty() ? 1 : 0);
    m_origin = design != nullptr ? design->origin : Tile();

    std::optional<bool> wanted = std::exchange(m_wasTopDown, std::nullopt);
    if (design != nullptr || m_document.revision().scene().frame.northUp) {
        m_wasTopDown = wanted.value_or(m_topDown.isChecked());
        wanted = design == nullptr || design->map->orientation() == tiled::Orientation::Orthogonal;
    }
    if (wanted && wanted != m_topDown.isChecked()) {
        m_topDown.trigger();
        m_camera.open(m_document.revision().scene());
    }
}

void TiledPanel::onDocumentEdited()
{
    const tiled::Design* design = tiled::designOf(m_document.revision().scene());
    if (design != nullptr && design->origin != m_origin) {
        const Point shift =
            std::exchange(m_origin, design->origin).centre() - design->origin.centre();
        m_camera.centreOn(m_camera.projection().centre + shift);
    }
}

bool TiledPanel::appliesTo(const Scene& scene) const
{
    return scene.hasModule(tiled::Design::module);
}

void TiledPanel::refresh()
{
    const tiled::Design* design = tiled::designOf(m_document.revision().scene());
    m_tiles.setDesign(design);
    m_layers.setDesign(design);
    m_objectPage->setDesign(design);
    m_paintPage->setScene(m_document.revision().scene());
    if (!m_layerView->currentIndex().isValid()) {
        m_layerView->setCurrentIndex(m_layers.index(0));
    }
    showChoice();
}

QLayout* TiledPanel::makeRoleButtons()
{
    QGridLayout* buttons = roleButtonGrid();
    for (const Role role : tiled::allRoles) {
        auto* button = m_buttons[role] =
            addRoleButton(*buttons, "tiled.role." + toQString(nameOf(role)), roleLabel(role),
                          roleIcon(role), tiled::meaningOf(role));
        connect(button, &QToolButton::clicked, this,
                [this, role] { apply(tiled::SetTileRole{chosenTiles(), role}); });
    }
    return buttons;
}

QWidget* TiledPanel::makeLayerList()
{
    m_layerView->setObjectName("tiled.layers");
    m_layerView->setAccessibleName(tr("The map's layers"));
    m_layerView->setModel(&m_layers);
    m_layerView->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_layerRole->setObjectName("tiled.layerRole");
    m_layerRole->setToolTip(tr("The role of those tiles of the layer that have none of their own"));
    for (const Role role : tiled::allRoles) {
        m_layerRole->addItem(roleIcon(role), roleLabel(role), static_cast<int>(role));
    }
    auto* caption = new QLabel(tr("Role of the layer"));
    caption->setBuddy(m_layerRole);

    auto* page = new QWidget;
    auto* grid = new QGridLayout(page);
    grid->setContentsMargins(0, 4, 0, 0);
    grid->addWidget(m_layerView, 0, 0, 1, 2);
    grid->addWidget(caption, 1, 0);
    grid->addWidget(m_layerRole, 1, 1);

    // The connection is queued because the edit changes the model, which is still in setData().
    connect(
        &m_layers, &TiledLayerModel::showingRequested, this,
        [this](int layer, bool shown) {
            apply(tiled::SetTiledLayer{.layer = layer, .shown = shown});
        },
        Qt::QueuedConnection);
    connect(m_layerRole, &QComboBox::activated, this, [this] {
        const TiledLayerRow row = chosenLayer();
        if (const auto role = static_cast<Role>(m_layerRole->currentData().toInt());
            role != row.chosen.role) {
            apply(tiled::SetTiledLayer{.layer = row.layer, .role = role});
        }
    });
    return page;
}

std::vector<tiled::Gid> TiledPanel::chosenTiles() const
{
    std::vector<tiled::Gid> gids;
    for (const QModelIndex& index : m_tileView->selectionModel()->selectedIndexes()) {
        gids.push_back(m_tiles.rows()[index.row()].first);
    }
    return gids;
}

TiledLayerRow TiledPanel::chosenLayer() const
{
    const QModelIndex index = m_layerView->currentIndex();
    return index.isValid() ? m_layers.rows()[index.row()] : TiledLayerRow();
}

void TiledPanel::showChoice()
{
    const QModelIndexList tiles = m_tileView->selectionModel()->selectedIndexes();
    for (const auto& [role, button] : m_buttons) {
        button->setEnabled(
            std::ranges::any_of(tiles, [this, wanted = role](const QModelIndex& index) {
                return m_tiles.rows()[index.row()].second != wanted;
            }));
    }
    if (tiles.isEmpty()) {
        m_hint->setText(m_tiles.rowCount() > 0 ? tr("Select tiles, then say what they are.")
                                               : tr("The map's layers have no tiles."));
    } else {
        m_hint->setText(tiles.size() == 1 ? tiles.front().data(Qt::AccessibleTextRole).toString()
                                          : tr("%1 tiles").arg(tiles.size()));
    }

    const TiledLayerRow row = chosenLayer();
    m_layerRole->setEnabled(row.hasCells);
    m_layerRole->setCurrentIndex(m_layerRole->findData(static_cast<int>(row.chosen.role)));
}

void TiledPanel::apply(const Command& command)
{
    m_editDispatcher.apply(command, EditMode::Design);
    refresh();
}

} // namespace roam::desktop
