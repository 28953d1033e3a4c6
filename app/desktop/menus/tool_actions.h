#pragma once

#include "app/desktop/widgets/action_set.h"
#include "app/editor/tools/toolbox.h"

namespace roam::editor {
class Session;
}

namespace roam::desktop {

/// The Tools menu.
class ToolActions : public ActionSet {
    Q_OBJECT

public:
    ToolActions(QMenu& menu, editor::Session& session);

private:
    void transform(int quarterTurns, bool flipX, bool flipY);
    void updateActions();

    editor::Session& m_session;
    std::map<editor::Toolbox::Choice, QAction*> m_tools;
};

} // namespace roam::desktop
