#pragma once

#include <QAction>

class QMenuBar;

namespace roam::desktop {

struct MenuCommand {
    QString path; ///< "Time › Play"
    QAction* action;
};

/// Returns every command in a menu and its submenus, including the current recent files.
std::vector<MenuCommand> menuCommands(const QWidget& menu);

/// Returns text such as "Ctrl+Shift+Z  or  Ctrl+Y".
QString keysText(const QList<QKeySequence>& keys);

/// Which keys run which command. No key belongs to two, and the user's choices are remembered.
class Keymap : public QObject {
    Q_OBJECT

public:
    /// Registers the menus' named actions, with their current keys as the defaults.
    explicit Keymap(const QMenuBar& bar);

    std::vector<MenuCommand> commands() const;
    QList<QKeySequence> defaultsOf(QAction& action) const { return m_defaults.value(&action); }

    /// Returns what the window reserves a key for, or nothing if a command may use it.
    QString reservedFor(const QKeySequence& key, const QAction& action) const;
    /// Returns the menu path of another command that has `key`, or nothing if none has.
    QString conflictFor(const QKeySequence& key, const QAction& action) const;

    /// Binds keys to an action, and takes them away from any other command.
    void bind(QAction& action, const QList<QKeySequence>& keys);
    void resetAll();

private:
    void assign(QAction& action, const QList<QKeySequence>& keys) const;

    const QMenuBar& m_bar;
    QHash<QAction*, QList<QKeySequence>> m_defaults;
};

} // namespace roam::desktop
