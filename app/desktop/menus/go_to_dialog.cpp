#include "app/desktop/menus/go_to_dialog.h"

#include "app/common/translation.h"
#include "app/desktop/widgets/widgets.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>

namespace roam::desktop {
namespace {

struct GoToText {
    Q_DECLARE_TR_FUNCTIONS(GoTo)
};

std::string inUsersLanguage(const Message& word)
{
    return translated(word).toLower().toStdString();
}

} // namespace

std::optional<Destination> askForDestination(QWidget* parent, const Scene& scene)
{
    constexpr int widthPx = 440;
    QDialog dialog(parent);
    dialog.setWindowTitle(GoToText::tr("Go to"));
    dialog.setMinimumWidth(widthPx);
    auto* entry = new QLineEdit;
    entry->setObjectName("goTo.entry");
    entry->setAccessibleName(GoToText::tr("A place, a time or an entity"));
    entry->setPlaceholderText(entry->accessibleName());
    QLabel* message = plainLabel(QPalette::PlaceholderText);
    message->setObjectName("goTo.message");
    message->setText(GoToText::tr("For example: %1").arg(translated(destinationExamples(scene))));
    message->setMinimumHeight(3 * message->fontMetrics().lineSpacing());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(entry);
    column->addWidget(message);
    column->addWidget(buttons);

    std::optional<Destination> destination;
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, [&] {
        if (const Result<Destination> parsed =
                parseDestination(entry->text().toStdString(), scene, inUsersLanguage)) {
            destination = *parsed;
            dialog.accept();
        } else {
            message->setForegroundRole(QPalette::BrightText);
            message->setText(translated(parsed.error().cause.capitalized()));
        }
    });
    dialog.exec();
    return destination;
}

} // namespace roam::desktop
