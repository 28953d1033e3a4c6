#include "app/desktop/menus/tool_actions.h"

#include "app/editor/document/document.h"
#include "app/editor/quick/window_actions.h"

namespace roam::desktop {

ToolActions::ToolActions(QMenu& menu, const editor::Document& document, editor::Toolbox& toolbox,
                         editor::WindowActions& actions)
    : ActionSet(menu, actions), m_document(document), m_toolbox(toolbox)
{
    using Choice = editor::Toolbox::Choice;
    const auto addTool = [&](Choice choice, const ActionSpec& spec) {
        m_tools[choice] = addToggle(spec, [this, choice](bool) { m_toolbox.choose(choice); });
        return m_tools[choice];
    };
    actions.inspect =
        addTool(Choice::Inspect, {"tool.inspect", tr("&Inspect"), "cursor", {Qt::Key_S}});
    actions.brush = addTool(Choice::Brush, {"tool.brush", tr("&Brush"), "brush", {Qt::Key_B}});
    actions.eraser = addTool(Choice::Eraser, {"tool.eraser", tr("&Eraser"), "eraser", {Qt::Key_E}});
    actions.fill =
        addTool(Choice::Fill, {"tool.fill", tr("&Fill terrain"), "paint-bucket", {Qt::Key_F}});
    actions.shape =
        addTool(Choice::Shape, {"tool.shape", tr("Rectangle of &terrain"), "bricks", {Qt::Key_P}});
    actions.region = addTool(Choice::Region,
                             {"tool.region", tr("&Select rectangle"), "bounding-box", {Qt::Key_R}});
    menu.addSeparator();
    add({"tool.turn", tr("&Rotate"), "arrow-clockwise", {Qt::Key_Z}},
        [this] { transform(1, false, false); });
    add({"tool.flipX", tr("Flip along &x"), "symmetry-vertical", {Qt::Key_X}},
        [this] { transform(0, true, false); });
    add({"tool.flipY", tr("Flip along &y"), "symmetry-horizontal", {Qt::Key_Y}},
        [this] { transform(0, false, true); });
    add({"tool.larger", tr("&Larger brush"), {}, {Qt::Key_Plus, Qt::Key_Equal}},
        [this] { m_toolbox.setSize(m_toolbox.size() + 1); });
    add({"tool.smaller", tr("S&maller brush"), {}, {Qt::Key_Minus}},
        [this] { m_toolbox.setSize(m_toolbox.size() - 1); });
    actions.cancel =
        add({"tool.cancel", tr("&Cancel"), {}, {Qt::Key_Escape}}, [this] { m_toolbox.cancel(); });

    connect(&m_toolbox, &editor::Toolbox::toolChanged, this, &ToolActions::updateActions);
    updateActions();
}

void ToolActions::transform(int quarterTurns, bool flipX, bool flipY)
{
    if (!m_toolbox.canTurn()) {
        m_toolbox.regionTool().transform(quarterTurns, flipX, flipY);
    } else if (quarterTurns != 0) {
        m_toolbox.brushTool().turnClockwise();
    } else {
        m_toolbox.brushTool().flip(flipX ? Qt::Horizontal : Qt::Vertical);
    }
}

void ToolActions::updateActions()
{
    const bool isChart = m_document.revision().scene().isChart();
    for (const auto& [choice, action] : m_tools) {
        action->setChecked(choice == m_toolbox.choice());
        action->setVisible(!isChart || choice <= editor::Toolbox::Choice::Eraser);
    }
}

} // namespace roam::desktop
