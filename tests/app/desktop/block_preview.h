#pragma once

#include "tests/app/desktop/driver.h"
#include "tests/app/desktop/found.h"

#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QTextEdit>
#include <QtTest/qtest_widgets.h>

namespace roam::test {

/// Works the preview with the mouse and the keys.
struct BlockPreview {
    QWidget& dialog;

    template <class Widget = QWidget>
    Widget& part(const QString& name) const
    {
        return found(dialog.findChild<Widget*>("block." + name), "a part of the preview");
    }
    QString label(const QString& name) const { return part<QLabel>(name).text(); }
    QString notes() const { return part<QTextEdit>("notes").toPlainText(); }
    void accept() const { QTest::mouseClick(&part("accept"), Qt::LeftButton); }

    void answer(const QString& key, const QString& typed) const
    {
        auto& box = part<QComboBox>("sign." + key);
        box.setFocus();
        QTest::keyClick(&box, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(&box, typed);
        QWidget* popup = QApplication::activePopupWidget();
        QTest::keyClick(popup != nullptr ? popup : &box, Qt::Key_Return);
    }

    void takeScreenshot(const QString& name) const
    {
        if (const QString folder = qEnvironmentVariable("ROAMSCOPE_PICTURES"); !folder.isEmpty()) {
            QApplication::processEvents();
            dialog.grab().save(folder + '/' + name + ".png");
        }
    }
};

inline void willPreview(Driver& user, const std::function<void(const BlockPreview&)>& act)
{
    user.whenAsked([act](QWidget& dialog) {
        const auto closeIfFailed = qScopeGuard([&] { dialog.close(); });
        QCOMPARE(dialog.objectName(), "block");
        act({dialog});
    });
}

} // namespace roam::test
