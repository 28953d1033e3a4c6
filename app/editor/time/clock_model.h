#pragma once

#include "app/editor/time/ruler.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace roam::editor {

class Document;
class TimeCursor;

/// Tells the time at the cursor by the ruler that the user has chosen.
class ClockModel : public QObject {
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(QString text READ text NOTIFY changed)
    Q_PROPERTY(QString otherTexts READ otherTexts NOTIFY changed)

public:
    ClockModel(const Document& document, const TimeCursor& cursor);

    Ruler ruler() const;
    Q_INVOKABLE void nextRuler();

    QString text() const;
    /// Returns the time by each of the other rulers and in ticks, on one line.
    QString otherTexts() const;

Q_SIGNALS:
    void changed();

private:
    const TimeCursor& m_cursor;
    /// The ruler is counted from the end of Ruler::allFor(), so adding a calendar does not change
    /// it.
    std::size_t m_rulerFromEnd = 0;
};

} // namespace roam::editor
