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

/// Makes `panel` scroll, and gives the layout for its content.
QVBoxLayout* scrollingLayout(QWidget* panel);

QDockWidget* dockFor(QWidget* widget, const QString& name, const QString& title);

/// Wraps its text.
QLabel* plainLabel(QPalette::ColorRole role = QPalette::WindowText);
QLabel* headingLabel(const QString& text);

/// The tip also names it for screen readers.
QToolButton* iconButton(const QString& name, const QString& icon, const QString& tip);

/// For a button or a menu, which would take an ampersand for the mark of a key.
QString withoutMnemonic(QString text);

void showTitle(QWidget& window, QString title, bool isModified);

} // namespace roam::desktop
