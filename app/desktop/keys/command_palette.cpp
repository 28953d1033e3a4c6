#include "app/desktop/keys/command_palette.h"

#include "app/common/text.h"
#include "app/common/translation.h"
#include "app/desktop/keys/command_list.h"
#include "app/desktop/keys/keymap.h"
#include "app/editor/support/icons.h"
#include "app/editor/tools/toolbox.h"
#include "app/editor/view/overlay_model.h"
#include "app/render/thumbnails.h"

#include <QBoxLayout>
#include <QDialog>
#include <QMainWindow>
#include <QMenuBar>
#include <QPointer>

namespace roam::desktop {
namespace {

constexpr QSize commandPaletteSize(560, 400);

struct PaletteEntry {
    QIcon icon;
    QString name;
    QString keys;
    std::function<void()> run;
};

std::vector<PaletteEntry> paletteEntries(const QMenuBar& bar, editor::Toolbox& toolbox,
                                         editor::OverlayModel& overlays)
{
    std::vector<PaletteEntry> entries;
    for (const auto& [path, action] : menuCommands(bar)) {
        if (action->isEnabled() && action->isVisible()) {
            entries.push_back({action->icon(), path, keysText(action->shortcuts().mid(0, 1)),
                               [alive = QPointer(action)] {
                                   if (alive) {
                                       alive->trigger();
                                   }
                               }});
        }
    }
    for (const Brush& brush : toolbox.library().brushes()) {
        const QIcon icon =
            editor::drawnIcon([thumbnail = brush.thumbnail,
                               tiles = toolbox.library().tileArt()](int px, const QColor& ink) {
                return render::thumbnailImage(thumbnail, px, ink, tiles);
            });
        entries.push_back({icon,
                           translated(brush.group) + " › " + translated(brush.label),
                           {},
                           [&toolbox, id = toQString(brush.id)] { toolbox.chooseBrush(id); }});
    }

    for (int row = 0; row < overlays.rowCount(); ++row) {
        const QModelIndex index = overlays.index(row);
        if (!index.flags().testFlag(Qt::ItemIsUserCheckable)) {
            continue;
        }
        const bool shown = index.data(Qt::CheckStateRole) == Qt::Checked;
        entries.push_back(
            {{},
             (shown ? CommandList::tr("Hide overlay › %1") : CommandList::tr("Show overlay › %1"))
                 .arg(index.data(Qt::AccessibleTextRole).toString()),
             {},
             [&overlays, id = overlays.rows()[row].overlay.id, shown] {
                 std::ignore = overlays.setShown(id, !shown);
             }});
    }
    return entries;
}

} // namespace

void runCommandPalette(QMainWindow& window, editor::Toolbox& toolbox,
                       editor::OverlayModel& overlays)
{
    const std::vector<PaletteEntry> entries = paletteEntries(*window.menuBar(), toolbox, overlays);
    QDialog dialog(&window);
    dialog.setWindowTitle(CommandList::tr("Find a command"));
    dialog.resize(commandPaletteSize);
    auto* list = new CommandList;
    (new QVBoxLayout(&dialog))->addWidget(list);
    for (const PaletteEntry& entry : entries) {
        list->addRow(entry.icon, entry.name, entry.keys);
    }
    QObject::connect(list, &CommandList::clicked, &dialog, &QDialog::accept);
    QObject::connect(list, &CommandList::entered, &dialog, &QDialog::accept);
    list->setFocus();
    if (dialog.exec() == QDialog::Accepted) {
        entries.at(list->currentRow()).run();
    }
}

} // namespace roam::desktop
