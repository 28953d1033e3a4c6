#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace roam::editor {

/// Carries short messages for the user to the card that shows them over the map.
class Notices : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The session owns the notices")

public:
    /// Shows `text` in place of the last notice.
    void post(const QString& text) { Q_EMIT posted(text); }
    void clear() { post({}); }

Q_SIGNALS:
    /// The text is empty when the last notice is taken away.
    void posted(const QString& text);
};

} // namespace roam::editor
