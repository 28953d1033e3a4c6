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

/// Return gives the first answer, and Escape the one with RejectRole.
QMessageBox::ButtonRole ask(QWidget* parent, const QString& title, const QString& text,
                            const QList<Answer>& answers,
                            QMessageBox::Icon icon = QMessageBox::Question);

/// Shows the failure, if it is one, and gives whether it was a success.
bool report(QWidget* parent, const QString& title, const Status& status);

/// Shows nothing if there are none.
void showWarnings(QWidget* parent, const QString& title, const QStringList& warnings);

} // namespace roam::desktop
