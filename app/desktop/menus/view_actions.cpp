#include "app/desktop/menus/view_actions.h"

#include "app/desktop/widgets/theme.h"
#include "app/editor/document/document.h"
#include "app/editor/quick/window_actions.h"
#include "app/editor/support/notices.h"
#include "app/editor/view/camera.h"
#include "app/editor/view/map_content.h"
#include "app/editor/view/navigator.h"

namespace roam::desktop {
namespace {

/// Goes from full height to low, from low to footprints, and back. Returns the new relief.
Relief lowerBuildings(editor::MapContent& map, editor::Notices& notices)
{
    const std::array texts{ViewActions::tr("Buildings at full height"),
                           ViewActions::tr("Buildings low"),
                           ViewActions::tr("Buildings as footprints")};
    const std::size_t next = (static_cast<std::size_t>(map.relief()) + 1) % texts.size();
    map.setRelief(static_cast<Relief>(next));
    notices.post(texts[next]);
    return map.relief();
}

} // namespace

ViewActions::ViewActions(QMenu& menu, const Parts& parts, editor::WindowActions& actions)
    : ActionSet(menu, actions)
{
    applyTheme(chosenTheme());
    editor::Camera& camera = parts.camera;
    constexpr double notchesPerKey = 2;
    actions.zoomIn = add({"view.zoomIn",
                          tr("Zoom &in"),
                          "zoom-in",
                          {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal}},
                         [&camera] { camera.zoomBy(notchesPerKey); });
    actions.zoomOut = add({"view.zoomOut", tr("Zoom &out"), "zoom-out", {Qt::CTRL | Qt::Key_Minus}},
                          [&camera] { camera.zoomBy(-notchesPerKey); });
    // Each second shortcut is the same key on AZERTY, without the Shift that / and 0 need there.
    actions.fit = add({"view.fit",
                       tr("&Fit the map"),
                       "fullscreen",
                       {Qt::CTRL | Qt::Key_Slash, Qt::CTRL | Qt::Key_Colon}},
                      [parts] { parts.camera.fit(parts.mapContent.scene()); });
    add({"view.reset", tr("&Reset zoom"), {}, {Qt::CTRL | Qt::Key_0, Qt::CTRL | Qt::Key_Agrave}},
        [&camera] { camera.resetZoom(); });
    QAction* follow =
        addToggle({"view.follow", tr("Fo&llow the selection"), "bullseye", {Qt::Key_C}},
                  [parts](bool on) { parts.navigator.setFollowing(on); });
    actions.follow = follow;
    QAction* toPlayer = add({"view.player", tr("Go to the pla&yer"), "geo-alt", {Qt::Key_J}},
                            [parts] { parts.navigator.goToPlayer(); });
    menu.addSeparator();
    QAction* grid = addToggle({"view.grid", tr("&Grid"), "grid-3x3", {Qt::CTRL | Qt::Key_G}},
                              [parts](bool on) { parts.mapContent.setShowsGrid(on); });
    actions.grid = grid;
    QAction* topDown = addToggle({"view.topDown", tr("&Top-down view"), "map", {Qt::Key_T}},
                                 [&camera](bool on) { camera.setTopDown(on); });
    actions.topDown = topDown;
    actions.relief =
        addToggle({"view.relief", tr("Lower the &buildings"), "house-down", {Qt::Key_H}},
                  [parts, &actions](bool) {
                      actions.relief->setChecked(lowerBuildings(parts.mapContent, parts.notices) !=
                                                 Relief::Full);
                  });
    addToggle({"view.light", tr("Light t&heme")}, [](bool light) {
        chooseTheme(light ? Theme::Light : Theme::Dark);
    })->setChecked(chosenTheme() == Theme::Light);
    menu.addSeparator();

    connect(&parts.navigator, &editor::Navigator::followingChanged, this,
            [follow, parts] { follow->setChecked(parts.navigator.isFollowing()); });
    connect(&parts.document, &editor::Document::replaced, this,
            [grid, topDown, toPlayer, relief = actions.relief, parts] {
                const bool hasTiles = !parts.document.revision().scene().isChart();
                grid->setVisible(hasTiles);
                topDown->setVisible(hasTiles);
                relief->setVisible(hasTiles);
                toPlayer->setVisible(hasTiles);
            });
    // A generated world opens from so far off that the player is hard to find.
    connect(&parts.document, &editor::Document::replaced, this, [toPlayer, parts] {
        const Scene& scene = parts.document.revision().scene();
        if (scene.player && scene.world.generator() != nullptr) {
            parts.notices.post(tr("Zoom in anywhere, or press %1 to go to the player")
                                   .arg(toPlayer->shortcut().toString(QKeySequence::NativeText)));
        }
    });
}

} // namespace roam::desktop
