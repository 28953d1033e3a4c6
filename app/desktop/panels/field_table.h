#pragma once

#include "app/editor/models/field_model.h"
#include "core/base/time.h"
#include "core/sim/entity.h"

#include <QTreeView>

namespace roam::editor {
class Breakpoints;
class Playback;
class TimeCursor;
} // namespace roam::editor

namespace roam::desktop {

/// Lists an entity's fields in the inspector. The user can plot a field, break when it changes, or
/// run back to its last change.
class FieldTable : public QTreeView {
    Q_OBJECT

public:
    FieldTable(editor::TimeCursor& cursor, editor::Playback& playback,
               editor::Breakpoints& breakpoints);

    /// Shows the fields that `entity` has at the cursor. Their names take at most `maxNameWidthPx`.
    void showFields(EntityId entity, std::vector<editor::FieldRow> rows, int maxNameWidthPx);

private:
    void fitRows();
    void plotField(const editor::FieldRow& row);
    void showFieldMenu(QPoint at);

    editor::TimeCursor& m_cursor;
    editor::Playback& m_playback;
    editor::Breakpoints& m_breakpoints;
    editor::FieldModel m_model;
    EntityId m_shownEntity;
    Tick m_shownTick = 0;
};

} // namespace roam::desktop
