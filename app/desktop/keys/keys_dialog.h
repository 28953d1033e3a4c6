#pragma once

#include "app/desktop/keys/keymap.h"

#include <QDialog>

class QKeySequenceEdit;
class QLabel;

namespace roam::desktop {

class CommandList;

/// Lists every command's keys, and changes them at once.
class KeysDialog : public QDialog {
    Q_OBJECT

public:
    KeysDialog(Keymap& keymap, QWidget* parent);

private:
    QAction& current() const;
    /// Gives the current command these keys, or says what stands in the way.
    void propose(const QList<QKeySequence>& keys);
    void bind(const QList<QKeySequence>& keys);
    void refresh();

    Keymap& m_keymap;
    std::vector<MenuCommand> m_commands;
    QList<QKeySequence> m_proposed;
    CommandList* m_list;
    QWidget* m_editor;
    QKeySequenceEdit* m_key;
    QLabel* m_message;
    QPushButton* m_take;
};

} // namespace roam::desktop
