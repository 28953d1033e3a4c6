#pragma once

#include "app/desktop/widgets/action_set.h"
#include "core/sim/clipboard.h"

namespace roam::editor {
class Document;
class EditDispatcher;
class Notices;
class Selection;
class Toolbox;
struct WindowActions;
} // namespace roam::editor

namespace roam::desktop {

/// The Edit menu: undo, the clipboard and the edit mode.
class EditActions : public ActionSet {
    Q_OBJECT

public:
    struct Parts {
        editor::Document& document;
        editor::EditDispatcher& editDispatcher;
        editor::Toolbox& toolbox;
        editor::Selection& selection;
        editor::Notices& notices;
    };

    EditActions(QMenu& menu, const Parts& parts, editor::WindowActions& actions);

private:
    const Scene& scene() const;
    /// Copies the region. Returns false if it is too large.
    bool copy();
    void cut();
    void paste();
    void startPasting(const Clipping& clipping, const std::vector<Message>& notes);
    void deleteSelected();
    void updateActions();

    editor::Document& m_document;
    editor::EditDispatcher& m_editDispatcher;
    editor::Toolbox& m_toolbox;
    editor::Selection& m_selection;
    editor::Notices& m_notices;
    QAction* m_undo;
    QAction* m_redo;
    QAction* m_cut = nullptr;
    QAction* m_copy = nullptr;
    QAction* m_paste = nullptr;
    QAction* m_selectAll = nullptr;
    QAction* m_live = nullptr;
    /// What was last copied, with the settings that its text on the clipboard cannot hold.
    std::unique_ptr<Clipping> m_copied;
    QString m_copiedText;
};

} // namespace roam::desktop
