#include "app/desktop/menus/edit_actions.h"

#include "app/common/text.h"
#include "app/common/translation.h"
#include "app/desktop/widgets/widgets.h"
#include "app/editor/session.h"
#include "core/engine/modules.h"
#include "core/modules/city/formats/layout_text.h"
#include "core/sim/terrain.h"

#include <QClipboard>
#include <QGuiApplication>

namespace roam::desktop {

using Choice = editor::Toolbox::Choice;

EditActions::EditActions(QMenu& menu, editor::Session& session)
    : ActionSet(menu, session),
      m_session(session),
      m_undo(add({"edit.undo", {}, "arrow-counterclockwise", {Qt::CTRL | Qt::Key_Z}},
                 [this] { m_session.document().undoStack().undo(); })),
      m_redo(add({"edit.redo",
                  {},
                  "arrow-clockwise",
                  {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y}},
                 [this] { m_session.document().undoStack().redo(); }))
{
    editor::Toolbox& toolbox = *session.toolbox();
    menu.addSeparator();
    m_cut = add({"edit.cut", tr("Cu&t"), "scissors", {QKeySequence::Cut}}, [this] { cut(); });
    m_copy = add({"edit.copy", tr("&Copy"), "files", {QKeySequence::Copy}}, [this] { copy(); });
    m_paste =
        add({"edit.paste", tr("&Paste"), "clipboard", {QKeySequence::Paste}}, [this] { paste(); });
    add({"edit.delete", tr("&Delete"), "trash", {Qt::Key_Delete}}, [this] { deleteSelected(); });
    m_selectAll =
        add({"edit.selectAll", tr("Select &all"), {}, {QKeySequence::SelectAll}}, [this, &toolbox] {
            toolbox.choose(Choice::Region);
            toolbox.regionTool().setRegion(scene().world.bounds());
        });
    menu.addSeparator();
    m_live = addToggle({"edit.live", tr("&Live edits"), {}, {Qt::Key_L}},
                       [this](bool live) { m_session.editDispatcher()->setLive(live); });

    connect(&session.document(), &editor::Document::titleChanged, this,
            &EditActions::updateActions);
    connect(&session.document().undoStack(), &QUndoStack::indexChanged, this,
            &EditActions::updateActions);
    connect(&toolbox.regionTool(), &editor::RegionTool::regionChanged, this,
            &EditActions::updateActions);
    connect(session.editDispatcher(), &editor::EditDispatcher::modeChanged, this,
            &EditActions::updateActions);
    updateActions();
}

const Scene& EditActions::scene() const
{
    return m_session.editDispatcher()->scene(m_session.editDispatcher()->modeFor());
}

bool EditActions::copy()
{
    const TileRect region =
        m_session.toolbox()->regionTool().region()->intersected(scene().world.bounds());
    if (const CheckResult checkResult = checkArea(scene().world, std::array{region});
        !checkResult) {
        Q_EMIT m_session.notice(tr("Nothing was copied. %1").arg(translated(checkResult.reason)));
        return false;
    }
    m_copied = city::copyLayout(scene(), region);
    m_copiedText = toQString(layoutText(m_copied).text);
    QGuiApplication::clipboard()->setText(m_copiedText);
    return true;
}

void EditActions::cut()
{
    if (!copy()) {
        return;
    }
    const TileRect region = *m_session.toolbox()->regionTool().region();
    m_session.editDispatcher()->apply(city::PasteLayout{.at = region.corner(), .movedFrom = region},
                                      m_session.editDispatcher()->modeFor());
}

void EditActions::paste()
{
    const QString text = QGuiApplication::clipboard()->text();
    const Result<city::Layout> layout = text == m_copiedText && !text.isEmpty()
                                            ? m_copied
                                            : parseLayoutText(text.toStdString(), scene());
    if (layout) {
        m_session.toolbox()->paste(city::layoutBrush(*layout));
    } else {
        Q_EMIT m_session.notice(
            translated(layout.error().inFile(tr("The clipboard").toStdString())));
    }
}

void EditActions::deleteSelected()
{
    const EntityId entity = m_session.selection().entity();
    const Module* module = moduleOf(entity);
    if (m_session.toolbox()->regionTool().region()) {
        m_session.toolbox()->regionTool().erase();
    } else if (const std::optional<Command> removal =
                   module != nullptr && scene().hasModule(module->name())
                       ? module->remove(scene(), entity)
                       : std::nullopt) {
        m_session.editDispatcher()->apply(*removal, m_session.editDispatcher()->modeFor());
        m_session.selection().select({});
    }
}

void EditActions::updateActions()
{
    const QUndoStack& stack = m_session.document().undoStack();
    m_undo->setEnabled(stack.canUndo());
    m_redo->setEnabled(stack.canRedo());
    setText(*m_undo, tr("&Undo %1").arg(withoutMnemonic(stack.undoText())).trimmed());
    setText(*m_redo, tr("&Redo %1").arg(withoutMnemonic(stack.redoText())).trimmed());

    const bool hasCity = scene().hasModule(city::Design::module);
    const bool hasRegion = m_session.toolbox()->regionTool().region().has_value();
    m_cut->setEnabled(hasCity && hasRegion);
    m_copy->setEnabled(hasCity && hasRegion);
    m_paste->setEnabled(hasCity);
    m_selectAll->setEnabled(!scene().isChart());
    m_live->setChecked(m_session.editDispatcher()->isLive());
}

ToolActions::ToolActions(QMenu& menu, editor::Session& session)
    : ActionSet(menu, session), m_session(session)
{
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
        action->setVisible(!isChart || choice <= Choice::Eraser);
    }
}

} // namespace roam::desktop
