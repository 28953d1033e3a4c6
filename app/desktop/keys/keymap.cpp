#include "app/desktop/keys/keymap.h"

#include "app/desktop/files/recent_files.h"
#include "app/desktop/widgets/action_set.h"
#include "app/editor/tools/arrow_key_handler.h"

#include <QMenuBar>
#include <QSettings>

namespace roam::desktop {
namespace {

constexpr auto keysGroup = "keys";

QString settingOf(const QAction& action)
{
    return QString(keysGroup) + '/' + action.objectName();
}

void setKeys(QAction& action, const QList<QKeySequence>& keys)
{
    action.setShortcuts(keys);
    ActionSet::setText(action, action.text());
}

} // namespace

std::vector<MenuCommand> menuCommands(const QWidget& menu)
{
    std::vector<MenuCommand> commands;
    for (QAction* action : menu.actions()) {
        if (QMenu* submenu = action->menu()) {
            if (auto* recent = qobject_cast<RecentFilesMenu*>(submenu)) {
                recent->fill();
            }
            for (const auto& [path, inner] : menuCommands(*submenu)) {
                commands.push_back({action->iconText() + " › " + path, inner});
            }
        } else if (!action->isSeparator()) {
            commands.push_back({action->iconText(), action});
        }
    }
    return commands;
}

QString keysText(const QList<QKeySequence>& keys)
{
    QStringList texts;
    for (const QKeySequence& key : keys) {
        texts << key.toString(QKeySequence::NativeText);
    }
    return texts.join(Keymap::tr("  or  "));
}

Keymap::Keymap(const QMenuBar& bar) : m_bar(bar)
{
    for (const MenuCommand& command : menuCommands(bar)) {
        if (!command.action->objectName().isEmpty()) {
            m_defaults[command.action] = command.action->shortcuts();
        }
    }
    const QSettings settings;
    for (QAction* action : m_defaults.keys()) {
        if (!settings.contains(settingOf(*action))) {
            continue;
        }
        QList<QKeySequence> keys;
        for (const QString& key : settings.value(settingOf(*action)).toStringList()) {
            keys << QKeySequence::fromString(key);
        }
        bind(*action, keys);
    }
}

std::vector<MenuCommand> Keymap::commands() const
{
    std::vector<MenuCommand> commands = menuCommands(m_bar);
    std::erase_if(commands,
                  [this](const MenuCommand& each) { return !m_defaults.contains(each.action); });
    return commands;
}

QString Keymap::reservedFor(const QKeySequence& key, const QAction& action) const
{
    if (key == Qt::Key_Tab && action.shortcutContext() == Qt::WidgetShortcut) {
        return {}; // It acts only on the map, where there are no fields.
    }
    switch (key[0].toCombined()) {
    case Qt::Key_Space: return tr("dragging the map");
    case Qt::Key_Left:
    case Qt::Key_Right:
    case Qt::Key_Up:
    case Qt::Key_Down: return tr("walking the player and panning");
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Tab: return tr("filling in fields");
    default: break;
    }
    if (key[0].keyboardModifiers().testFlag(Qt::ShiftModifier) &&
        (!editor::arrowOf(key[0].key()).isNull() || key[0].key() == Qt::Key_Return)) {
        return tr("moving the pointer");
    }
    for (const QAction* menu : m_bar.actions()) {
        if (QKeySequence::mnemonic(menu->text()) == key) {
            return tr("opening the %1 menu").arg(menu->iconText());
        }
    }
    return {};
}

QString Keymap::conflictFor(const QKeySequence& key, const QAction& action) const
{
    for (const auto& [path, other] : commands()) {
        if (other != &action && other->shortcuts().contains(key)) {
            return path;
        }
    }
    return {};
}

void Keymap::bind(QAction& action, const QList<QKeySequence>& keys)
{
    for (QAction* other : m_defaults.keys()) {
        QList<QKeySequence> left = other->shortcuts();
        if (left.removeIf([&](const QKeySequence& key) { return keys.contains(key); }) > 0) {
            assign(*other, left);
        }
    }
    assign(action, keys);
}

void Keymap::resetAll()
{
    QSettings().remove(keysGroup);
    for (QAction* action : m_defaults.keys()) {
        setKeys(*action, defaultsOf(*action));
    }
}

void Keymap::assign(QAction& action, const QList<QKeySequence>& keys) const
{
    setKeys(action, keys);
    QStringList texts;
    for (const QKeySequence& key : keys) {
        texts << key.toString();
    }
    if (keys == defaultsOf(action)) {
        QSettings().remove(settingOf(action));
    } else {
        QSettings().setValue(settingOf(action), texts);
    }
}

} // namespace roam::desktop
