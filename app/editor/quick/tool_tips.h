#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace roam::editor {

/// Asks the window to show a tooltip, because QML's own tooltips cannot leave their widget.
class ToolTips : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    Q_INVOKABLE void show(const QString& markup) { Q_EMIT requested(markup); }
    Q_INVOKABLE void hide() { show({}); }

Q_SIGNALS:
    void requested(const QString& markup);
};

} // namespace roam::editor
