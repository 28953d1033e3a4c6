#include "app/desktop/menus/tool_actions.h"

#include "app/editor/session.h"

namespace roam::desktop {

ToolActions::ToolActions(QMenu& menu, editor::Session& session)
    : ActionSet(menu, session), m_session(session)
{
    using Choice = editor::Toolbox::Choice;
    editor::Toolbox& toolbox = *session.toolbox();
    const auto addTool = [&](Choice choice, const ActionSpec& spec) {
        m_tools[choice] = addToggle(spec, [&toolbox, choice](bool) { toolbox.choose(choice); });
    };
    addTool(Choice::Inspect, {"tool.inspect", tr("&Inspect"), "cursor", {Qt::Key_S}});
    addTool(Choice::Brush, {"tool.brush", tr("&Brush"), "brush", {Qt::Key_B}});
    addTool(Choice::Eraser, {"tool.eraser", tr("&Eraser"), "eraser", {Qt::Key_E}});
    addTool(Choice::Fill, {"tool.fill", tr("&Fill terrain"), "paint-bucket", {Qt::Key_F}});
    addTool(Choice::Shape, {"tool.shape", tr("Rectangle of &terrain"), "square", {Qt::Key_P}});
    addTool(Choice::Region, {"tool.region", tr("&Select rectangle"), "bounding-box", {Qt::Key_R}});
    menu.addSeparator();
    add({"tool.turn", tr("&Rotate"), "arrow-clockwise", {Qt::Key_Z}},
        [this] { transform(1, false, false); });
    add({"tool.flipX", tr("Flip along &x"), "symmetry-vertical", {Qt::Key_X}},
        [this] { transform(0, true, false); });
    add({"tool.flipY", tr("Flip along &y"), "symmetry-horizontal", {Qt::Key_Y}},
        [this] { transform(0, false, true); });
    add({"tool.cancel", tr("&Cancel"), {}, {Qt::Key_Escape}}, [&toolbox] { toolbox.cancel(); });

    connect(&toolbox, &editor::Toolbox::toolChanged, this, &ToolActions::updateActions);
    updateActions();
}

void ToolActions::transform(int quarterTurns, bool flipX, bool flipY)
{
    editor::Toolbox& toolbox = *m_session.toolbox();
    if (!toolbox.canTurn()) {
        toolbox.regionTool().transform(quarterTurns, flipX, flipY);
    } else if (quarterTurns != 0) {
        toolbox.brushTool().turnClockwise();
    } else {
        toolbox.brushTool().flip(flipX ? Qt::Horizontal : Qt::Vertical);
    }
}

void ToolActions::updateActions()
{
    const bool isChart = m_session.document().revision().scene().isChart();
    for (const auto& [choice, action] : m_tools) {
        action->setChecked(choice == m_session.toolbox()->choice());
        action->setVisible(!isChart || choice <= editor::Toolbox::Choice::Eraser);
    }
}

} // namespace roam::desktop
