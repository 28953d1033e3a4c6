#pragma once

#include "app/desktop/widgets/action_set.h"
#include "app/editor/tools/toolbox.h"

namespace roam::editor {
class Document;
struct WindowActions;
} // namespace roam::editor

namespace roam::desktop {

/// The Tools menu.
class ToolActions : public ActionSet {
    Q_OBJECT

public:
    ToolActions(QMenu& menu, const editor::Document& document, editor::Toolbox& toolbox,
                editor::WindowActions& actions);

private:
    void transform(int quarterTurns, bool flipX, bool flipY);
    void updateActions();

    const editor::Document& m_document;
    editor::Toolbox& m_toolbox;
    std::map<editor::Toolbox::Choice, QAction*> m_tools;
};

} // namespace roam::desktop
