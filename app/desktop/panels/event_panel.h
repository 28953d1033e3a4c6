#pragma once

#include "app/desktop/widgets/panel.h"
#include "app/editor/models/event_model.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QTableView;

namespace roam::editor {
class Navigator;
}

namespace roam::desktop {

/// The event log and its filters. A click on an event moves the cursor to it.
class EventPanel : public Panel {
    Q_OBJECT

public:
    EventPanel(const editor::ViewState& viewState, editor::Playback& playback,
               editor::Navigator& navigator);

protected:
    void refresh() override;

private:
    void listKinds();

    editor::Navigator& m_navigator;
    QComboBox* m_kind;
    QLineEdit* m_words;
    QCheckBox* m_selectedOnly;
    QTableView* m_table;
    QLabel* m_dropped;
    std::vector<std::string> m_kinds;
    editor::EventModel m_model;
    int m_rowAtCursor = -1;
};

} // namespace roam::desktop
