#pragma once

/// \file
/// Message boxes, which never take their text for markup.

#include "core/base/result.h"

#include <QMessageBox>

namespace roam::desktop {

struct Answer {
    QString text;
    QMessageBox::ButtonRole role;
};

/// Asks a question. The Return key chooses the first answer, and Escape the one with RejectRole.
QMessageBox::ButtonRole ask(QWidget* parent, const QString& title, const QString& text,
                            const QList<Answer>& answers,
                            QMessageBox::Icon icon = QMessageBox::Question);

/// Shows the failure, if it is one, and returns whether it was a success.
bool report(QWidget* parent, const QString& title, const Status& status);

/// Shows warnings in a message box, if there are any.
void showWarnings(QWidget* parent, const QString& title, const QStringList& warnings);

} // namespace roam::desktop
