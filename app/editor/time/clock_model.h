#pragma once

#include "app/editor/time/ruler.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace roam::editor {

class Document;
class Playback;
class TimeCursor;

/// Tells the time at the cursor by the ruler that the user has chosen.
class ClockModel : public QObject {
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(QString text READ text NOTIFY changed)
    Q_PROPERTY(QString otherTexts READ otherTexts NOTIFY changed)
    Q_PROPERTY(QString hashText READ hashText NOTIFY changed)

public:
    ClockModel(const Document& document, const TimeCursor& cursor, const Playback& playback);

    Ruler ruler() const;
    Q_INVOKABLE void nextRuler();

    QString text() const;
    /// Returns the time by each of the other rulers and in ticks, on one line.
    QString otherTexts() const;
    /// Is empty while time runs, because hashing a large state is too slow for every video frame.
    QString hashText() const;
    Q_INVOKABLE void copyHash() const;

Q_SIGNALS:
    void changed();

private:
    const TimeCursor& m_cursor;
    const Playback& m_playback;
    std::optional<Ruler> m_chosen; ///< The scene's first ruler is used if it lacks this one.
};

} // namespace roam::editor
