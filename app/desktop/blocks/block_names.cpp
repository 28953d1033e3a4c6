#include "app/desktop/blocks/block_names.h"

#include "app/desktop/widgets/message_boxes.h"
#include "app/editor/tools/block_library.h"

#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace roam::desktop {
namespace {

struct BlockNameText {
    Q_DECLARE_TR_FUNCTIONS(BlockNameText)
};

QString typedBlockName(QWidget* parent, const QString& title, const QString& suggestion)
{
    constexpr int widthPx = 400;
    QDialog dialog(parent);
    dialog.setWindowTitle(title);
    dialog.setMinimumWidth(widthPx);
    auto* entry = new QLineEdit;
    entry->setObjectName("block.name");
    entry->setMaxLength(editor::maxBlockNameLength);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* form = new QFormLayout(&dialog);
    form->addRow(BlockNameText::tr("&Name:"), entry);
    form->addRow(buttons);
    const auto name = [entry] { return editor::tidyBlockName(entry->text()); };
    const auto allowOk = [&] {
        buttons->button(QDialogButtonBox::Ok)->setDisabled(name().isEmpty());
    };
    QObject::connect(entry, &QLineEdit::textChanged, &dialog, allowOk);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    entry->setText(suggestion);
    entry->selectAll();
    allowOk();
    return dialog.exec() == QDialog::Accepted ? name() : QString();
}

} // namespace

QString askBlockName(QWidget* parent, const QString& title, const editor::BlockLibrary& library,
                     const QString& suggestion, const QString& ownId)
{
    const QString name = typedBlockName(parent, title, suggestion);
    return name.isEmpty() ? name : settleBlockName(parent, title, library, name, ownId);
}

QString settleBlockName(QWidget* parent, const QString& title, const editor::BlockLibrary& library,
                        const QString& name, const QString& ownId)
{
    const editor::BlockLibrary::Entry* other = library.findOwn(name);
    if (other == nullptr || other->id() == ownId) {
        return name;
    }
    const QMessageBox::ButtonRole answer =
        ask(parent, title,
            BlockNameText::tr("My blocks already has a block called “%1”.").arg(other->name()),
            {{BlockNameText::tr("Choose &another name"), QMessageBox::AcceptRole},
             {BlockNameText::tr("&Replace it"), QMessageBox::DestructiveRole},
             {BlockNameText::tr("Cancel"), QMessageBox::RejectRole}});
    if (answer == QMessageBox::AcceptRole) {
        return askBlockName(parent, title, library, name, ownId);
    }
    return answer == QMessageBox::DestructiveRole ? name : QString();
}

} // namespace roam::desktop
