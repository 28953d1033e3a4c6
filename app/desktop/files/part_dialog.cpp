#include "app/desktop/files/part_dialog.h"

#include "app/common/translation.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QListWidget>
#include <QVBoxLayout>

namespace roam::desktop {

PartDialog::PartDialog(const QString& fileName, const std::vector<Message>& parts, QWidget* parent)
    : QDialog(parent), m_list(new QListWidget)
{
    setWindowTitle(tr("Open %1").arg(fileName));
    m_list->setObjectName("parts");
    for (const Message& part : parts) {
        m_list->addItem(translated(part));
    }
    m_list->setCurrentRow(0);
    m_list->setSpacing(2);
    m_list->setSizeAdjustPolicy(QAbstractScrollArea::AdjustToContents);
    connect(m_list, &QListWidget::itemDoubleClicked, this, &QDialog::accept);

    auto* label = new QLabel(tr("This file holds several maps. &Choose one to open:"));
    label->setBuddy(m_list);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(label);
    layout->addWidget(m_list);
    layout->addWidget(buttons);
}

std::optional<std::size_t> PartDialog::ask()
{
    return exec() == Accepted ? std::optional<std::size_t>(m_list->currentRow() + 1) : std::nullopt;
}

} // namespace roam::desktop
