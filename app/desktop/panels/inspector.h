#pragma once

#include "app/desktop/widgets/panel.h"
#include "app/editor/models/field_model.h"
#include "core/sim/module.h"

class QLabel;
class QTreeView;

namespace roam::desktop {

class FormsView;

/// The selected entity at the cursor: why it is as it is, its fields, its links and its settings.
/// With no selection, each module's summary.
class Inspector : public Panel {
    Q_OBJECT

public:
    explicit Inspector(editor::Session& session);

protected:
    void refresh() override;

private:
    void showFields(std::vector<editor::FieldRow> rows);
    void showLinks(const std::vector<Description::Link>& links);
    void plotField(const editor::FieldRow& row);
    void offerFieldMenu(QPoint at);

    QLabel* m_title;
    QLabel* m_id;
    QLabel* m_why;
    QTreeView* m_fields;
    QLabel* m_links;
    FormsView* m_forms;
    editor::FieldModel m_model;
    std::vector<Description::Link> m_linked;
    EntityId m_shownEntity;
    Tick m_shownTick = 0;
};

/// The settings of the map and of its modules.
class SettingsPanel : public Panel {
public:
    explicit SettingsPanel(editor::Session& session);

protected:
    void refresh() override;

private:
    FormsView* m_forms;
};

} // namespace roam::desktop
