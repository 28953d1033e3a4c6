#pragma once

#include "app/desktop/widgets/panel.h"

class QLabel;
class QLineEdit;
class QListView;
class QMenu;
class QStringListModel;

namespace roam::editor {
class Breakpoints;
class Toolbox;
} // namespace roam::editor

namespace roam::desktop {

/// The document's breakpoints: typed, picked from a menu, or drawn on the map.
class BreakpointPanel : public Panel {
    Q_OBJECT

public:
    BreakpointPanel(const editor::ViewState& viewState, editor::Playback& playback,
                    editor::Breakpoints& breakpoints, editor::Toolbox& toolbox);

    void focusEntry();

Q_SIGNALS:
    /// A breakpoint has been added.
    void typingEnded();

protected:
    void refresh() override;

private:
    void add(const QString& condition);
    void fillMenu(QMenu& menu);

    editor::Breakpoints& m_breakpoints;
    editor::Toolbox& m_toolbox;
    QLineEdit* m_entry;
    QLabel* m_message;
    QListView* m_list;
    QLabel* m_hint;
    QStringListModel* m_completions;
    /// The entity that triggers the breakpoint by entering the area now being drawn.
    QString m_areaEntity;
};

} // namespace roam::desktop
