#include "app/desktop/menus/edit_actions.h"

#include "app/common/text.h"
#include "app/common/translation.h"
#include "app/desktop/widgets/widgets.h"
#include "app/editor/session.h"
#include "core/engine/modules.h"
#include "core/sim/terrain.h"

#include <QClipboard>
#include <QGuiApplication>

namespace roam::desktop {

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
            toolbox.choose(editor::Toolbox::Choice::Region);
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
    m_copied = Clipboard::of(scene())->copy(scene(), region);
    m_copiedText = toQString(m_copied->text());
    QGuiApplication::clipboard()->setText(m_copiedText);
    return true;
}

void EditActions::cut()
{
    if (!copy()) {
        return;
    }
    const TileRect region = *m_session.toolbox()->regionTool().region();
    m_session.editDispatcher()->apply(Clipboard::of(scene())->cut(region),
                                      m_session.editDispatcher()->modeFor());
}

void EditActions::paste()
{
    const QString text = QGuiApplication::clipboard()->text();
    if (text == m_copiedText && !text.isEmpty()) {
        m_session.toolbox()->paste(m_copied->pasteBrush({}));
    } else if (const auto clipping = Clipboard::of(scene())->parse(scene(), text.toStdString())) {
        m_session.toolbox()->paste((*clipping)->pasteBrush({}));
    } else {
        Q_EMIT m_session.notice(
            translated(clipping.error().inFile(tr("The clipboard").toStdString())));
    }
}

void EditActions::deleteSelected()
{
    const EntityId entity = m_session.selection().entity();
    const Module* module = moduleOf(scene(), entity);
    if (m_session.toolbox()->regionTool().region()) {
        m_session.toolbox()->regionTool().erase();
    } else if (const std::optional<Command> removal =
                   module != nullptr ? module->remove(scene(), entity) : std::nullopt) {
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

    const bool hasClipboard = Clipboard::of(scene()) != nullptr;
    const bool hasRegion = m_session.toolbox()->regionTool().region().has_value();
    m_cut->setEnabled(hasClipboard && hasRegion);
    m_copy->setEnabled(hasClipboard && hasRegion);
    m_paste->setEnabled(hasClipboard);
    m_selectAll->setEnabled(!scene().isChart());
    m_live->setChecked(m_session.editDispatcher()->isLive());
}

} // namespace roam::desktop
