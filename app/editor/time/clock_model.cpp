#include "app/editor/time/clock_model.h"

#include "app/editor/document/document.h"
#include "app/editor/time/time_cursor.h"

namespace roam::editor {

ClockModel::ClockModel(const Document& document, const TimeCursor& cursor) : m_cursor(cursor)
{
    connect(&cursor, &TimeCursor::snapshotChanged, this, &ClockModel::changed);
    connect(&document, &Document::replaced, this, [this, &document] {
        m_rulerFromEnd = Ruler::allFor(document.revision().scene()).size() - 1;
        Q_EMIT changed();
    });
}

Ruler ClockModel::ruler() const
{
    const std::vector<Ruler> rulers = Ruler::allFor(m_cursor.snapshot().scene());
    return rulers.rbegin()[std::min(m_rulerFromEnd, rulers.size() - 1)];
}

void ClockModel::nextRuler()
{
    const std::size_t count = Ruler::allFor(m_cursor.snapshot().scene()).size();
    m_rulerFromEnd = (std::min(m_rulerFromEnd, count - 1) + count - 1) % count;
    Q_EMIT changed();
}

QString ClockModel::text() const
{
    return ruler().text(m_cursor.snapshot().tick());
}

QString ClockModel::otherTexts() const
{
    const Snapshot& snapshot = m_cursor.snapshot();
    QStringList clocks;
    for (const Ruler& other : Ruler::allFor(snapshot.scene())) {
        if (other != ruler() && (!other.isUtc() || snapshot.scene().isChart())) {
            clocks << other.text(snapshot.tick());
        }
    }
    clocks << tr("tick %1").arg(snapshot.tick());
    return clocks.join(" · ");
}

} // namespace roam::editor
