#include "app/desktop/widgets/action_set.h"

#include "app/common/text.h"
#include "app/editor/support/icons.h"

namespace roam::desktop {

QAction* ActionSet::add(const ActionSpec& spec, std::function<void()> run, QMenu* into)
{
    auto* action = new QAction(&m_owner);
    action->setObjectName(spec.name);
    action->setShortcuts(spec.keys);
    setText(*action, spec.text);
    if (!spec.icon.isEmpty()) {
        action->setIcon(editor::namedIcon(spec.icon));
    }
    connect(action, &QAction::triggered, this, std::move(run));
    (into != nullptr ? into : &m_menu)->addAction(action);
    return action;
}

QAction* ActionSet::addToggle(const ActionSpec& spec, std::function<void(bool)> set)
{
    QAction* action = add(spec, [] {});
    action->setCheckable(true);
    connect(action, &QAction::triggered, this, std::move(set));
    return action;
}

void ActionSet::setText(QAction& action, const QString& text)
{
    action.setText(text);
    const QString key = action.shortcut().toString(QKeySequence::NativeText);
    action.setToolTip(plainTip(
        key.isEmpty() ? action.iconText() : QStringLiteral("%1 (%2)").arg(action.iconText(), key)));
}

} // namespace roam::desktop
