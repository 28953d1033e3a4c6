#include "app/desktop/menus/view_actions.h"

#include "app/desktop/widgets/theme.h"
#include "app/editor/session.h"

namespace roam::desktop {

ViewActions::ViewActions(QMenu& menu, editor::Session& session) : ActionSet(menu, session)
{
    applyTheme(chosenTheme());
    editor::Camera& camera = session.camera();
    constexpr double notchesPerKey = 2;
    add({"view.zoomIn",
         tr("Zoom &in"),
         "zoom-in",
         {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal}},
        [&camera] { camera.zoomBy(notchesPerKey); });
    add({"view.zoomOut", tr("Zoom &out"), "zoom-out", {Qt::CTRL | Qt::Key_Minus}},
        [&camera] { camera.zoomBy(-notchesPerKey); });
    // The second keys are the same ones on AZERTY, without the Shift that / and 0 need there.
    add({"view.fit",
         tr("&Fit the map"),
         "fullscreen",
         {Qt::CTRL | Qt::Key_Slash, Qt::CTRL | Qt::Key_Colon}},
        [&session] { session.camera().fit(session.cursor().snapshot().scene()); });
    add({"view.reset", tr("&Reset zoom"), {}, {Qt::CTRL | Qt::Key_0, Qt::CTRL | Qt::Key_Agrave}},
        [&camera] { camera.resetZoom(); });
    QAction* follow =
        addToggle({"view.follow", tr("Fo&llow the selection"), "bullseye", {Qt::Key_C}},
                  [&session](bool on) { session.setFollowing(on); });
    add({"view.player", tr("Go to the pla&yer"), "geo-alt", {Qt::Key_J}},
        [&session] { session.goToPlayer(); });
    menu.addSeparator();
    QAction* grid = addToggle({"view.grid", tr("&Grid"), "grid-3x3", {Qt::CTRL | Qt::Key_G}},
                              [&session](bool on) { session.setShowsGrid(on); });
    QAction* topDown = addToggle({"view.topDown", tr("&Top-down view"), "map", {Qt::Key_T}},
                                 [&camera](bool on) { camera.setTopDown(on); });
    addToggle({"view.light", tr("Light t&heme")}, [](bool light) {
        chooseTheme(light ? Theme::Light : Theme::Dark);
    })->setChecked(chosenTheme() == Theme::Light);
    menu.addSeparator();

    connect(&session, &editor::Session::followingChanged, this,
            [follow, &session] { follow->setChecked(session.isFollowing()); });
    connect(&session.document(), &editor::Document::replaced, this, [grid, topDown, &session] {
        const bool hasTiles = !session.document().revision().scene().isChart();
        grid->setVisible(hasTiles);
        topDown->setVisible(hasTiles);
    });
}

} // namespace roam::desktop
