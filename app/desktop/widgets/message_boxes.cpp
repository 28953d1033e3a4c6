#include "app/desktop/widgets/message_boxes.h"

#include "app/common/translation.h"

#include <QPushButton>

namespace roam::desktop {

QMessageBox::ButtonRole ask(QWidget* parent, const QString& title, const QString& text,
                            const QList<Answer>& answers, QMessageBox::Icon icon)
{
    QMessageBox box(icon, title, text, QMessageBox::NoButton, parent);
    box.setTextFormat(Qt::PlainText);
    for (const Answer& answer : answers) {
        QPushButton* button = box.addButton(answer.text, answer.role);
        if (box.defaultButton() == nullptr) {
            box.setDefaultButton(button);
        }
    }
    box.exec();
    return box.clickedButton() != nullptr ? box.buttonRole(box.clickedButton())
                                          : QMessageBox::RejectRole;
}

bool report(QWidget* parent, const QString& title, const Status& status)
{
    if (!status) {
        QMessageBox box(QMessageBox::Warning, title, translated(status.error()), QMessageBox::Ok,
                        parent);
        box.setTextFormat(Qt::PlainText);
        box.exec();
    }
    return status.has_value();
}

void showWarnings(QWidget* parent, const QString& title, const QStringList& warnings)
{
    constexpr int maxShown = 6;
    if (warnings.isEmpty()) {
        return;
    }
    QMessageBox box(QMessageBox::Information, title, warnings.mid(0, maxShown).join("\n\n"),
                    QMessageBox::Ok, parent);
    box.setTextFormat(Qt::PlainText);
    if (warnings.size() > maxShown) {
        box.setText(QMessageBox::tr("%1\n\nThe details list all %2 warnings.")
                        .arg(box.text(), QString::number(warnings.size())));
        box.setDetailedText(warnings.join('\n'));
    }
    box.exec();
}

} // namespace roam::desktop
