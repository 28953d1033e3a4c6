#pragma once

#include <QAction>
#include <QMenu>

namespace roam::desktop {

struct ActionSpec {
    QString name; ///< The object name, such as "time.play", which saved keymaps use.
    QString text;
    QString icon;
    QList<QKeySequence> keys;
};

/// The actions of one menu. Every key of the window belongs to such an action.
class ActionSet : public QObject {
public:
    /// The actions become children of `owner`.
    ActionSet(QMenu& menu, QObject& owner) : m_menu(menu), m_owner(owner) {}

    /// Gives an action its text, and a tooltip that also names its key.
    static void setText(QAction& action, const QString& text);

protected:
    QMenu& menu() { return m_menu; }

    /// Adds an action to `into`, or else to the menu.
    QAction* add(const ActionSpec& spec, std::function<void()> run, QMenu* into = nullptr);
    QAction* addToggle(const ActionSpec& spec, std::function<void(bool)> set);

private:
    QMenu& m_menu;
    QObject& m_owner;
};

} // namespace roam::desktop
