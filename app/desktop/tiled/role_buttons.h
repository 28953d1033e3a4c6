#pragma once

/// \file
/// How the roles of tiles and objects look in the Tiled panel.

#include "core/modules/tiled/design.h"

#include <QIcon>

class QGridLayout;
class QToolButton;

namespace roam::desktop {

QString roleLabel(tiled::Role role);
QString roleLabel(tiled::ObjectRole role);

/// A role's badge differs from the others in symbol as well as in colour.
QImage roleBadge(tiled::Role role, int sizePx, const QColor& ink);
QIcon roleIcon(tiled::Role role);
QIcon roleIcon(tiled::ObjectRole role);

QGridLayout* roleButtonGrid();
QToolButton* addRoleButton(QGridLayout& grid, const QString& name, const QString& label,
                           const QIcon& icon, const Message& tip);

} // namespace roam::desktop
