#pragma once

#include "app/editor/tools/block_library.h"

#include <QDialog>

class QBoxLayout;
class QLabel;
class QLineEdit;
class QListWidget;

namespace roam::desktop {

/// Shows every block, and manages the user's own. It is accepted when a block is to be stamped.
class BlockLibraryDialog : public QDialog {
    Q_OBJECT

public:
    BlockLibraryDialog(editor::BlockLibrary& library, const Registry& registry, QWidget* parent);

    /// The id of the selected block's brush; empty if there is none.
    QString chosenId() const;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    using Entry = editor::BlockLibrary::Entry;

    QPushButton* addButton(QBoxLayout& column, const QString& name, const QString& text,
                           void (BlockLibraryDialog::*run)()) const;
    /// A copy, since the folder may change while a question is open.
    Entry chosen() const { return *m_library.find(chosenId()); }
    void listBlocks();
    void updateButtons();
    void reveal(const QString& name);
    void rename();
    void remove();
    void exportBlock();
    void importBlocks();

    editor::BlockLibrary& m_library;
    const Registry& m_registry;
    QLineEdit* m_search;
    QListWidget* m_list;
    QLabel* m_hint;
    QLabel* m_errors;
    QList<QPushButton*> m_forAny;
    QList<QPushButton*> m_forOwn;
};

} // namespace roam::desktop
