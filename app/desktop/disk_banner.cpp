#include "app/desktop/disk_banner.h"

#include "app/desktop/document_keeper.h"
#include "app/desktop/widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace roam::desktop {

DiskBanner::DiskBanner(editor::Document& document, DocumentKeeper& keeper)
{
    setObjectName("disk");
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Highlight);
    QLabel* message = plainLabel(QPalette::HighlightedText);
    message->setObjectName("disk.message");
    message->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 4, 6, 4);
    row->addWidget(message, 1);

    const auto addButton = [&](const char* name, const QString& text, const QString& tip,
                               const std::function<void()>& run) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        button->setToolTip(tip);
        button->setFocusPolicy(Qt::TabFocus);
        row->addWidget(button);
        connect(button, &QPushButton::clicked, this, run);
        return button;
    };
    QPushButton* reload =
        addButton("disk.reload", tr("Reload"), tr("Show the file as it is now. Undo comes back."),
                  [&keeper] { keeper.reload(); });
    QPushButton* save = addButton("disk.save", tr("Save again"), tr("Write the file again"),
                                  [&keeper] { keeper.save(); });
    addButton("disk.keep", tr("Keep mine"), tr("Go on with this version, which Save will write"),
              [&document] { document.keep(); });

    hide();
    connect(&document, &editor::Document::onDiskChanged, this,
            [this, &document, message, reload, save] {
                using enum editor::Document::OnDisk;
                const bool removed = document.onDisk() == Removed;
                message->setText((removed ? tr("%1 is no longer on the disk.")
                                          : tr("Another program has changed %1."))
                                     .arg(document.title()));
                reload->setVisible(!removed);
                save->setVisible(removed);
                setVisible(document.onDisk() != Untouched);
            });
}

} // namespace roam::desktop
