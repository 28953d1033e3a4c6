#pragma once

#include "app/common/row_model.h"
#include "app/desktop/widgets/panel.h"
#include "core/sim/view_context.h"

class QLabel;
class QListView;

namespace roam::editor {
class Document;
} // namespace roam::editor

namespace roam::desktop {

/// Lines of plain text.
class LineModel : public RowModel<QString> {
public:
    void setLines(std::vector<QString> lines);
    QVariant data(const QModelIndex& index, int role) const override;
};

/// A list of lines, or a hint where there are none.
class ListPanel : public Panel {
    Q_OBJECT

public:
    ListPanel(const editor::ViewState& viewState, editor::Playback& playback, const QString& name);

Q_SIGNALS:
    /// A line has been clicked, or Return has been pressed on it.
    void chosen(int row);

protected:
    QListView& list() { return *m_list; }
    void setLines(std::vector<QString> lines, const QString& hintIfNone);

private:
    QListView* m_list;
    QLabel* m_hint;
    LineModel m_model;
};

/// The logged Live edits. A click goes to one, and its menu removes it.
class InputPanel : public ListPanel {
    Q_OBJECT

public:
    InputPanel(const editor::ViewState& viewState, editor::Playback& playback,
               editor::Document& document);

protected:
    void refresh() override;

private:
    editor::Document& m_document;
};

} // namespace roam::desktop
