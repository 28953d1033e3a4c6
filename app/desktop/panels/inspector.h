#pragma once

#include "app/desktop/widgets/panel.h"
#include "core/sim/module.h"

class QLabel;
class QPushButton;
class QToolButton;

namespace roam::editor {
class Document;
class Navigator;
} // namespace roam::editor

namespace roam::desktop {

class FieldTable;
class FormsView;

/// Shows the selected entity at the cursor: first the answer, then its links and its settings. The
/// workings and the fields are details that can be folded away. With no selection, the details are
/// the modules' totals.
class Inspector : public Panel {
    Q_OBJECT

public:
    /// The inspector takes ownership of the two widgets.
    struct Sections {
        FieldTable* fields;
        FormsView* forms;
        QAction* follow;
        QAction* runTo;
    };

    Inspector(const editor::ViewState& viewState, editor::Playback& playback,
              const editor::Document& document, editor::Navigator& navigator,
              const Sections& sections);

    void setDetailsOpen(bool open);

Q_SIGNALS:
    void remedyChosen(const roam::Remedy& remedy);

protected:
    void refresh() override;

private:
    void showLinks(const std::vector<Description::Link>& links);

    const editor::Document& m_document;
    editor::Navigator& m_navigator;
    QLabel* m_title;
    QLabel* m_answer;
    QPushButton* m_remedy;
    QToolButton* m_follow;
    QToolButton* m_runTo;
    QToolButton* m_fold;
    QWidget* m_details;
    QLabel* m_id;
    QLabel* m_workings;
    FieldTable* m_fields;
    QLabel* m_links;
    FormsView* m_forms;

    std::vector<Description::Link> m_linked;
    EntityId m_shownEntity;
};

/// The settings of the map and of its modules.
class SettingsPanel : public Panel {
public:
    SettingsPanel(const editor::ViewState& viewState, editor::Playback& playback, FormsView* forms);

protected:
    void refresh() override;

private:
    FormsView* m_forms;
};

} // namespace roam::desktop
