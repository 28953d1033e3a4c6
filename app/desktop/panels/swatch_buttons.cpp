#include "app/desktop/panels/swatch_buttons.h"

#include "app/desktop/widgets/tile_picker.h"
#include "app/desktop/widgets/widgets.h"
#include "app/editor/support/icons.h"

#include <QBoxLayout>
#include <QColorDialog>
#include <QDialogButtonBox>
#include <QPointer>

namespace roam::desktop {
namespace {

/// Returns nothing if the user cancels, and empty text for no tile.
std::optional<QString> askForTile(QWidget* window, const QString& title, const render::TileArt& art,
                                  const QString& current)
{
    QDialog dialog(window);
    dialog.setWindowTitle(title);
    dialog.resize(420, 380);
    auto* picker = new TilePicker("tilePicker");
    picker->setArt(art);
    picker->setCurrentTile(current);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QPushButton* none = buttons->addButton(TileButton::tr("&No tile"), QDialogButtonBox::ResetRole);
    none->setObjectName("tilePicker.none");
    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(picker, 1);
    column->addWidget(buttons);

    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QObject::connect(picker, &TilePicker::doubleClicked, &dialog, &QDialog::accept);
    QObject::connect(none, &QPushButton::clicked, &dialog, [&] {
        picker->setCurrentTile({});
        dialog.accept();
    });
    return dialog.exec() == QDialog::Accepted ? std::optional(picker->currentTile()) : std::nullopt;
}

} // namespace

// While a dialog is open, a linked map or a growing trace can rebuild the form and delete the
// button.

ColourButton::ColourButton(const QString& title, QWidget* window)
{
    connect(this, &QPushButton::clicked, this, [button = QPointer(this), title, window] {
        const QColor colour = QColorDialog::getColor(button->m_colour, window, title);
        if (button && colour.isValid() && colour != button->m_colour) {
            Q_EMIT button->chosen(colour.name());
        }
    });
}

void ColourButton::setValue(const QString& value)
{
    m_colour = QColor(value);
    setText(withoutMnemonic(value));
    setIcon(editor::drawnIcon([colour = m_colour](int sizePx, const QColor& /*ink*/) {
        QImage image = render::transparentImage({sizePx, sizePx});
        image.fill(colour);
        return image;
    }));
}

TileButton::TileButton(const QString& title, SceneSource scene, QWidget* window)
    : m_scene(std::move(scene))
{
    connect(this, &QPushButton::clicked, this, [button = QPointer(this), title, window] {
        const std::optional<QString> tile =
            askForTile(window, title, button->m_art, button->m_tile);
        if (button && tile && *tile != button->m_tile) {
            Q_EMIT button->chosen(*tile);
        }
    });
}

void TileButton::setValue(const QString& value)
{
    if (m_scene) {
        m_art.setScene(m_scene());
    }
    m_tile = value;
    setText(value.isEmpty() ? tr("None") : withoutMnemonic(value));
    setIcon(value.isEmpty() ? QIcon() : tileIcon(m_art, value.toStdString()));
}

} // namespace roam::desktop
