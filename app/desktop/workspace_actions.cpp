#include "app/desktop/workspace_actions.h"

#include "app/desktop/side_docks.h"
#include "app/desktop/workspaces.h"
#include "app/editor/quick/window_actions.h"

namespace roam::desktop {

WorkspaceActions::WorkspaceActions(QMenu& menu, QMenu& panels, Workspaces& workspaces,
                                   SideDocks& sideDocks, editor::WindowActions& actions)
    : ActionSet(menu, actions)
{
    actions.design = addToggle({"window.design", tr("&Design"), "pencil-square"},
                               [&workspaces](bool) { workspaces.choose(Workspace::Design); });
    actions.debug = addToggle({"window.debug", tr("De&bug"), "bug"},
                              [&workspaces](bool) { workspaces.choose(Workspace::Debug); });
    add({"window.switch", tr("&Switch workspace"), {}, {Qt::Key_W}}, [&workspaces] {
        workspaces.choose(workspaces.current() == Workspace::Design ? Workspace::Debug
                                                                    : Workspace::Design);
    });
    menu.addSeparator();
    menu.addMenu(&panels);
    actions.hidePanels =
        addToggle({"window.hidePanels", tr("&Hide all panels"), {}, {Qt::Key_Tab}},
                  [&workspaces](bool hidden) { workspaces.setPanelsHidden(hidden); });
    actions.hidePanels->setShortcutContext(Qt::WidgetShortcut); // Forms need Tab too.
    add({"window.nextPanel", tr("Go to the &next panel"), {}, {Qt::CTRL | Qt::Key_Tab}},
        [&sideDocks] { sideDocks.focusNext(); });
    add({"window.search", tr("Search the pa&lette"), "search", {Qt::CTRL | Qt::Key_F}},
        [&sideDocks] { sideDocks.searchPalette(); });
    add({"window.settings", tr("&Map size, modules and settings"), {}, {Qt::CTRL | Qt::Key_Comma}},
        [&sideDocks] { sideDocks.showSettings(); });
    menu.addSeparator();
    add({"view.resetLayout", tr("Reset the l&ayout")}, [&workspaces] { workspaces.reset(); });

    const auto showState = [&workspaces, &actions] {
        actions.design->setChecked(workspaces.current() == Workspace::Design);
        actions.debug->setChecked(workspaces.current() == Workspace::Debug);
        actions.hidePanels->setChecked(workspaces.arePanelsHidden());
    };
    connect(&workspaces, &Workspaces::changed, this, showState);
    connect(actions.brush, &QAction::triggered, this, [&workspaces, &sideDocks] {
        if (!workspaces.arePanelsHidden()) {
            sideDocks.showPalette();
        }
    });
    showState();
}

} // namespace roam::desktop
