#pragma once

/// \file
/// Small widgets that many panels share. None takes its text for markup.

#include <QPalette>

class QDockWidget;
class QLabel;
class QToolButton;
class QVBoxLayout;
class QWidget;

namespace roam::desktop {

/// Makes `panel` scroll, and returns the layout for its content.
QVBoxLayout* scrollingLayout(QWidget* panel);

QDockWidget* dockFor(QWidget* widget, const QString& name, const QString& title);

/// Makes a label that wraps its text.
QLabel* plainLabel(QPalette::ColorRole role = QPalette::WindowText);
QLabel* headingLabel(const QString& text);

/// Makes a button whose tip is also its name for screen readers.
QToolButton* iconButton(const QString& name, const QString& icon, const QString& tip);

/// Escapes ampersands, which a button or a menu would take for the mark of a mnemonic.
QString withoutMnemonic(QString text);

void showTitle(QWidget& window, QString title, bool isModified);

} // namespace roam::desktop
