#include "app/desktop/files/disk_banner.h"

#include "app/desktop/widgets/widgets.h"
#include "app/editor/document/watched_file.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace roam::desktop {

DiskBanner::DiskBanner(const QString& name, const editor::WatchedFile& file,
                       const Responses& responses)
{
    setObjectName(name);
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Highlight);
    QLabel* message = plainLabel(QPalette::HighlightedText);
    message->setObjectName(name + ".message");
    message->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 4, 6, 4);
    row->addWidget(message, 1);

    const auto addButton = [&](const char* verb, const QString& text, const QString& tip,
                               const std::function<void()>& run) {
        auto* button = new QPushButton(text);
        button->setObjectName(name + '.' + verb);
        button->setToolTip(tip);
        button->setFocusPolicy(Qt::TabFocus);
        row->addWidget(button);
        connect(button, &QPushButton::clicked, this, run);
        return button;
    };
    QPushButton* reload =
        addButton("reload", tr("Reload"), tr("Show the file as it is now"), responses.reload);
    QPushButton* save = addButton("save", tr("Save again"), tr("Write the file again"),
                                  [responses] { responses.saveAgain(); });
    addButton("keep", tr("Keep mine"),
              tr("Go on with this version, which may then replace the file"), responses.keep);

    hide();
    connect(&file, &editor::WatchedFile::stateChanged, this,
            [this, &file, message, reload, save, canSave = responses.saveAgain != nullptr] {
                using enum editor::WatchedFile::State;
                const bool removed = file.state() == Removed;
                message->setText((removed ? tr("%1 is no longer on the disk.")
                                          : tr("Another program has changed %1."))
                                     .arg(file.name()));
                reload->setVisible(!removed);
                save->setVisible(removed);
                setVisible(removed ? canSave : file.state() == Changed);
            });
}

} // namespace roam::desktop
