#pragma once

#include "app/desktop/widgets/panel.h"
#include "core/sim/module.h"

class QLabel;

namespace roam::editor {
class Document;
class Navigator;
} // namespace roam::editor

namespace roam::desktop {

class FieldTable;
class FormsView;

/// Shows the selected entity at the cursor: an explanation, its fields, its links and its settings.
/// With no selection, it shows each module's summary.
class Inspector : public Panel {
    Q_OBJECT

public:
    /// The inspector takes ownership of the two widgets.
    struct Sections {
        FieldTable* fields;
        FormsView* forms;
        QAction* follow;
    };

    Inspector(const editor::ViewState& viewState, editor::Playback& playback,
              const editor::Document& document, editor::Navigator& navigator,
              const Sections& sections);

protected:
    void refresh() override;

private:
    void showLinks(const std::vector<Description::Link>& links);

    const editor::Document& m_document;
    editor::Navigator& m_navigator;
    QLabel* m_title;
    QLabel* m_id;
    QLabel* m_why;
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
