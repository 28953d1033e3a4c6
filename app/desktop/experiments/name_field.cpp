#include "app/desktop/experiments/name_field.h"

#include "app/editor/support/icons.h"

#include <QCompleter>
#include <QHeaderView>
#include <QStandardItemModel>
#include <QTreeView>

namespace roam::desktop {

NameField::NameField(const std::vector<Completion>& completions)
    : m_completions(completions),
      m_matches(new QStandardItemModel(this)),
      m_completer(new QCompleter(m_matches, this))
{
    auto* list = new QTreeView;
    m_completer->setPopup(list);
    m_completer->setWidget(this);
    m_completer->setMaxVisibleItems(14);
    m_completer->setWrapAround(false); // Otherwise Down on the last match would choose none.
    list->setAccessibleName(tr("Names"));
    list->setFrameStyle(QFrame::Box | QFrame::Plain);
    list->setAlternatingRowColors(true);
    list->setHeaderHidden(true);
    list->setRootIsDecorated(false);
    list->setUniformRowHeights(true);
    list->setSelectionBehavior(QAbstractItemView::SelectRows);

    connect(addAction(editor::namedIcon("chevron-down"), TrailingPosition), &QAction::triggered,
            this, &NameField::showAllCompletions);
    connect(this, &QLineEdit::textEdited, this, &NameField::showCompletions);
    connect(m_completer, qOverload<const QString&>(&QCompleter::activated), this,
            [this](const QString& name) {
                setText(name);
                Q_EMIT picked();
            });
}

void NameField::showAllCompletions()
{
    setFocus();
    showCompletions({});
}

void NameField::showCompletions(const QString& typed)
{
    constexpr int listWidthPx = 640;
    constexpr int gapPx = 16;
    const QStringList words = typed.split(' ', Qt::SkipEmptyParts);
    m_matches->setRowCount(0);
    for (const Completion& completion : m_completions) {
        const QString text = completion.name + ' ' + completion.label;
        if (std::ranges::all_of(words, [&](const QString& word) {
                return text.contains(word, Qt::CaseInsensitive);
            })) {
            m_matches->insertRow(
                completion.name == typed.trimmed() ? 0 : m_matches->rowCount(),
                {new QStandardItem(completion.name), new QStandardItem(completion.label)});
        }
    }
    m_completer->complete({0, 0, listWidthPx, height()});
    auto* list = static_cast<QTreeView*>(m_completer->popup());
    list->resizeColumnToContents(0);
    list->setColumnWidth(0, list->columnWidth(0) + gapPx);
    if (!words.isEmpty()) {
        // Return then picks the first match, and the typed text is unchanged until then.
        list->setCurrentIndex(list->model()->index(0, 0));
    }
}

} // namespace roam::desktop
