#include "app/desktop/widgets/overwriting.h"

#include "app/desktop/widgets/message_boxes.h"
#include "core/document/output_guard.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace roam::desktop {
namespace {

struct OverwritingText {
    Q_DECLARE_TR_FUNCTIONS(OverwritingText)
};

const FileUser& windowAround(const QWidget& widget)
{
    const auto* user = dynamic_cast<const FileUser*>(&widget);
    return user != nullptr ? *user : windowAround(*widget.parentWidget());
}

} // namespace

bool mayWrite(QWidget* widget, const QString& path, const FileFormat* format)
{
    const FileUser& window = windowAround(*widget);
    return report(widget, OverwritingText::tr("Cannot save"),
                  checkOutput(window.registry(), path.toStdString(), format, window.filesInUse()));
}

Overwriting askToOverwrite(QWidget* parent, const QString& path)
{
    const QMessageBox::ButtonRole answer =
        ask(parent, OverwritingText::tr("Changed on disk"),
            OverwritingText::tr(
                "Another program has changed %1 since you opened or saved it. Overwriting it "
                "loses those changes.")
                .arg(QFileInfo(path).fileName()),
            {{OverwritingText::tr("Save &as…"), QMessageBox::AcceptRole},
             {OverwritingText::tr("&Overwrite"), QMessageBox::DestructiveRole},
             {OverwritingText::tr("Cancel"), QMessageBox::RejectRole}});
    if (answer == QMessageBox::DestructiveRole) {
        return Overwriting::Agreed;
    }
    return answer == QMessageBox::AcceptRole ? Overwriting::Elsewhere : Overwriting::Cancelled;
}

} // namespace roam::desktop
