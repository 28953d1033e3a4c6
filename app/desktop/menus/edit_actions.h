#pragma once

#include "app/desktop/widgets/action_set.h"
#include "core/sim/clipboard.h"

namespace roam::editor {
class Session;
}

namespace roam::desktop {

/// The Edit menu: undo, the clipboard and the edit mode.
class EditActions : public ActionSet {
    Q_OBJECT

public:
    EditActions(QMenu& menu, editor::Session& session);

private:
    const Scene& scene() const;
    /// False if the region is too large.
    bool copy();
    void cut();
    void paste();
    void deleteSelected();
    void updateActions();

    editor::Session& m_session;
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
