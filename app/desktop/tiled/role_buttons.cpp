#include "app/desktop/tiled/role_buttons.h"

#include "app/common/translation.h"
#include "app/desktop/tiled/tiled_models.h"
#include "app/editor/support/icons.h"
#include "app/render/pixel_grid.h"
#include "app/render/thumbnails.h"
#include "core/base/text.h"
#include "core/modules/tiled/object_views.h"

#include <QGridLayout>
#include <QPainter>
#include <QToolButton>

namespace roam::desktop {
namespace {

/// With no colour, the symbol stands alone.
QImage badgeImage(std::string_view icon, Colour colour, int sizePx, const QColor& ink)
{
    const Icon symbol{std::string(icon)};
    if (!colour.isVisible()) {
        return render::thumbnailImage(symbol, sizePx, ink);
    }
    QImage image = render::transparentImage({sizePx, sizePx});
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(render::toQColor(colour));
    painter.drawRoundedRect(image.rect(), 40, 40, Qt::RelativeSize);
    const int margin = sizePx / 8;
    painter.drawImage(margin, margin,
                      render::thumbnailImage(symbol, sizePx - 2 * margin, Qt::black));
    return image;
}

} // namespace

QString roleLabel(tiled::Role role)
{
    switch (role) {
    case tiled::Role::Open: return TileModel::tr("Open");
    case tiled::Role::Road: return TileModel::tr("Road");
    case tiled::Role::Water: return TileModel::tr("Water");
    case tiled::Role::Blocked: return TileModel::tr("Blocked");
    default: return TileModel::tr("No role");
    }
}

QString roleLabel(tiled::ObjectRole role)
{
    return role == tiled::ObjectRole::None ? roleLabel(tiled::Role::None)
                                           : translated(labelFor(nameOf(role)));
}

QImage roleBadge(tiled::Role role, int sizePx, const QColor& ink)
{
    return badgeImage(tiled::iconOf(role), tiled::colourOf(role), sizePx, ink);
}

QIcon roleIcon(tiled::Role role)
{
    return editor::drawnIcon(
        [role](int sizePx, const QColor& ink) { return roleBadge(role, sizePx, ink); });
}

QIcon roleIcon(tiled::ObjectRole role)
{
    return editor::drawnIcon([role](int sizePx, const QColor& ink) {
        constexpr std::array symbols{"x-lg", "x-octagon", "bullseye", "geo-alt", "eraser"};
        return badgeImage(symbols[static_cast<std::size_t>(role)], tiled::colourOf(role), sizePx,
                          ink);
    });
}

QGridLayout* roleButtonGrid()
{
    auto* grid = new QGridLayout;
    grid->setSpacing(2);
    return grid;
}

QToolButton* addRoleButton(QGridLayout& grid, const QString& name, const QString& label,
                           const QIcon& icon, const Message& tip)
{
    constexpr int columns = 3;
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setText(label);
    button->setIcon(icon);
    button->setToolTip(translated(tip));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    grid.addWidget(button, grid.count() / columns, grid.count() % columns);
    return button;
}

} // namespace roam::desktop
