#pragma once

#include "app/common/row_model.h"
#include "app/desktop/widgets/panel.h"
#include "core/sim/view_context.h"

class QLabel;
class QListView;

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
    ListPanel(editor::Session& session, const QString& name);

protected:
    QListView& list() { return *m_list; }
    void setLines(std::vector<QString> lines, const QString& hintIfNone);

private:
    QListView* m_list;
    QLabel* m_hint;
    LineModel m_model;
};

/// What the modules' analyses warn of. A click shows the place.
class ProblemPanel : public ListPanel {
    Q_OBJECT

public:
    explicit ProblemPanel(editor::Session& session);

protected:
    void refresh() override;

private:
    std::vector<Problem> m_problems;
};

std::vector<Problem> problemsOf(const editor::Session& session);

/// The logged Live edits. A click goes to one, and its menu removes it.
class InputPanel : public ListPanel {
    Q_OBJECT

public:
    explicit InputPanel(editor::Session& session);

protected:
    void refresh() override;
};

} // namespace roam::desktop
