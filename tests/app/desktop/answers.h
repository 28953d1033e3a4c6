#pragma once

#include "tests/app/desktop/driver.h"

#include <QAbstractButton>
#include <QMessageBox>
#include <QtTest/qtest_widgets.h>

namespace roam::test {

/// Clicks that button of the next message box, and notes what the box said in `question`.
inline void willAnswer(Driver& user, const QString& button, QString* question = nullptr)
{
    user.whenAsked([button, question](QWidget& dialog) {
        const auto& box = dynamic_cast<QMessageBox&>(dialog);
        QCOMPARE(box.textFormat(), Qt::PlainText);
        if (question != nullptr) {
            *question = box.text();
        }
        for (QAbstractButton* each : box.buttons()) {
            if (each->text().remove('&') == button) {
                QTest::mouseClick(each, Qt::LeftButton);
                return;
            }
        }
        QFAIL(qPrintable("No \"" + button + "\" in: " + box.text()));
    });
}

} // namespace roam::test
