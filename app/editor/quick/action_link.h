#pragma once

#include <QAction>
#include <QPointer>
#include <QtQml/qqmlregistration.h>

namespace roam::editor {

/// Lets a QML button stand for one of the window's actions, so that its key, its menu entry and the
/// button are one thing.
class ActionLink : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QObject* target READ target WRITE setTarget NOTIFY changed)
    Q_PROPERTY(QVariant icon READ icon NOTIFY changed)
    Q_PROPERTY(QString text READ text NOTIFY changed)
    Q_PROPERTY(QString tip READ tip NOTIFY changed)
    Q_PROPERTY(QString description READ description NOTIFY changed)
    Q_PROPERTY(bool checked READ isChecked NOTIFY changed)
    Q_PROPERTY(bool enabled READ isEnabled NOTIFY changed)
    Q_PROPERTY(bool visible READ isVisible NOTIFY changed)

public:
    using QObject::QObject;

    QObject* target() const { return m_action; }
    void setTarget(QObject* action)
    {
        m_action = qobject_cast<QAction*>(action);
        if (m_action) {
            connect(m_action, &QAction::changed, this, &ActionLink::changed);
        }
        Q_EMIT changed();
    }

    QVariant icon() const { return m_action ? QVariant(m_action->icon()) : QVariant(); }
    QString text() const { return m_action ? m_action->iconText() : QString(); }
    QString tip() const { return m_action ? m_action->toolTip() : QString(); }
    QString description() const { return m_action ? m_action->whatsThis() : QString(); }
    bool isChecked() const { return m_action && m_action->isChecked(); }
    bool isEnabled() const { return m_action && m_action->isEnabled(); }
    bool isVisible() const { return m_action && m_action->isVisible(); }

    Q_INVOKABLE void trigger() { m_action->trigger(); }

Q_SIGNALS:
    void changed();

private:
    QPointer<QAction> m_action;
};

} // namespace roam::editor
