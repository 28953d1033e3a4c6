#include "app/desktop/tiled/paint_page.h"

#include "app/common/text.h"
#include "app/desktop/widgets/tile_picker.h"
#include "app/desktop/widgets/widgets.h"
#include "app/editor/tools/toolbox.h"
#include "core/modules/tiled/painting.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QToolButton>

namespace roam::desktop {

PaintPage::PaintPage(editor::Toolbox& toolbox)
    : m_toolbox(toolbox),
      m_layer(new QComboBox),
      m_eraser(iconButton("tiled.paint.erase", "eraser", tr("Erase tiles from this layer"))),
      m_picker(new TilePicker("tiled.paint"))
{
    m_layer->setObjectName("tiled.paint.layer");
    m_layer->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_eraser->setCheckable(true);
    auto* caption = new QLabel(tr("On layer"));
    caption->setBuddy(m_layer);
    auto* row = new QHBoxLayout;
    row->addWidget(caption);
    row->addWidget(m_layer, 1);
    row->addWidget(m_eraser);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 4, 0, 0);
    column->addLayout(row);
    column->addWidget(m_picker, 1);

    connect(m_picker, &TilePicker::picked, this, [this] {
        m_eraser->setChecked(false);
        takeBrush();
    });
    connect(m_eraser, &QToolButton::clicked, this, [this] {
        m_picker->setCurrentTile({});
        takeBrush();
    });
    connect(m_layer, &QComboBox::activated, this, [this] {
        if (isPainting()) {
            takeBrush();
        }
    });
    connect(&toolbox, &editor::Toolbox::toolChanged, this, [this] {
        if (!isPainting()) {
            m_eraser->setChecked(false);
            m_picker->setCurrentTile({});
        }
    });
}

void PaintPage::setScene(const Scene& scene)
{
    if (!m_art.setScene(scene)) {
        return;
    }
    const tiled::Design* design = tiled::designOf(scene);
    m_map = design != nullptr ? design->map : nullptr;
    m_picker->setArt(m_art);
    const QString chosen = m_layer->currentText();
    m_layer->clear();
    int topmostSeen = -1;
    for (auto index = m_map ? std::ssize(m_map->layers()) : 0; index-- > 0;) {
        if (const tiled::MapLayer& layer = m_map->layers()[index];
            layer.kind == tiled::Part::TileLayer) {
            topmostSeen = topmostSeen < 0 && layer.visible && layer.opacity > 0 ? m_layer->count()
                                                                                : topmostSeen;
            m_layer->addItem(layer.name.empty() ? tr("Unnamed layer") : toQString(layer.name),
                             static_cast<int>(index));
        }
    }
    const int kept = m_layer->findText(chosen);
    m_layer->setCurrentIndex(kept >= 0 ? kept : std::max(0, topmostSeen));
    setEnabled(m_layer->count() > 0);
}

bool PaintPage::isPainting() const
{
    return m_toolbox.choice() == editor::Toolbox::Choice::PanelBrush &&
           m_toolbox.brushTool().brush().id == tiled::tileBrushId;
}

void PaintPage::takeBrush()
{
    const tiled::TileRef tile = m_map->tileNamed(m_picker->currentTile().toStdString());
    if (tile.tileset == nullptr && !m_eraser->isChecked()) {
        m_toolbox.choose(editor::Toolbox::Choice::Inspect);
        return;
    }
    m_toolbox.usePanelBrush(
        tiled::tileBrush(m_map, m_layer->currentData().toInt(),
                         tile.tileset != nullptr ? tile.tileset->first + tile.id : 0));
}

} // namespace roam::desktop
