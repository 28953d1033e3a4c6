#include "app/desktop/menus/help_actions.h"

#include "app/desktop/keys/command_palette.h"
#include "app/desktop/keys/keys_dialog.h"
#include "app/editor/quick/window_actions.h"

#include <QApplication>
#include <QMainWindow>
#include <QMessageBox>

namespace roam::desktop {

HelpActions::HelpActions(QMenu& menu, editor::Toolbox& toolbox, editor::OverlayModel& overlays,
                         editor::WindowActions& actions, QMainWindow& window)
    : ActionSet(menu, actions)
{
    add({"help.commands", tr("&Find a command…"), "search", {Qt::CTRL | Qt::SHIFT | Qt::Key_P}},
        [&window, &toolbox, &overlays] { runCommandPalette(window, toolbox, overlays); });
    add({"help.keys", tr("&Keys…"), "keyboard", {Qt::Key_F1}},
        [this, &window] { KeysDialog(*m_keymap, &window).exec(); });
    menu.addSeparator();
    add({"help.about", tr("&About Roamscope")}, [&window] {
        QMessageBox::about(&window, tr("About Roamscope"),
                           tr("Roamscope %1, a map editor and visual debugger.\n"
                              "Free software under the GNU GPL, version 3 or later.\n\n"
                              "Coastlines: GSHHG, by Wessel and Smith (LGPL).\n"
                              "Icons: Bootstrap Icons (MIT). Plots: QCustomPlot (GPL).")
                               .arg(QApplication::applicationVersion()));
    });
    m_keymap.emplace(*window.menuBar());
}

} // namespace roam::desktop
