#pragma once

#include <QAction>

class QMenuBar;

namespace roam::desktop {

struct MenuCommand {
    QString path; ///< "Time › Play"
    QAction* action;
};

/// All that the menus and their submenus hold, as they would be if they were opened now.
std::vector<MenuCommand> menuCommands(const QWidget& menu);

/// "Ctrl+Shift+Z  or  Ctrl+Y"
QString keysText(const QList<QKeySequence>& keys);

/// Which keys run which command. No key belongs to two, and the user's choices are remembered.
class Keymap : public QObject {
    Q_OBJECT

public:
    /// Takes in the menus' named actions, with their present keys as the defaults.
    explicit Keymap(const QMenuBar& bar);

    std::vector<MenuCommand> commands() const;
    QList<QKeySequence> defaultsOf(QAction& action) const { return m_defaults.value(&action); }

    /// What the window needs a key for, which no command can then have; empty if it does not.
    QString reservedFor(const QKeySequence& key) const;
    /// The path of the command other than `action` that has a key; empty if none has.
    QString conflictFor(const QKeySequence& key, const QAction& action) const;

    /// Any other command loses those keys.
    void bind(QAction& action, const QList<QKeySequence>& keys);
    void resetAll();

private:
    void assign(QAction& action, const QList<QKeySequence>& keys) const;

    const QMenuBar& m_bar;
    QHash<QAction*, QList<QKeySequence>> m_defaults;
};

} // namespace roam::desktop
