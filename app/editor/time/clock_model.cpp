#include "app/editor/time/clock_model.h"

#include "app/common/text.h"
#include "app/editor/document/document.h"
#include "app/editor/time/playback.h"
#include "app/editor/time/time_cursor.h"
#include "core/base/hash.h"

#include <QClipboard>
#include <QGuiApplication>

namespace roam::editor {
namespace {

QString hashAt(const TimeCursor& cursor)
{
    return toQString(hashText(cursor.snapshot().run.simulation.hash()));
}

} // namespace

ClockModel::ClockModel(const Document& document, const TimeCursor& cursor, const Playback& playback)
    : m_cursor(cursor), m_playback(playback)
{
    connect(&cursor, &TimeCursor::snapshotChanged, this, &ClockModel::changed);
    connect(&document, &Document::replaced, this, [this] {
        m_chosen.reset();
        Q_EMIT changed();
    });
}

Ruler ClockModel::ruler() const
{
    const std::vector<Ruler> rulers = Ruler::allFor(m_cursor.snapshot().scene());
    return m_chosen && std::ranges::count(rulers, *m_chosen) > 0 ? *m_chosen : rulers.front();
}

void ClockModel::nextRuler()
{
    const std::vector<Ruler> rulers = Ruler::allFor(m_cursor.snapshot().scene());
    const auto next = std::ranges::find(rulers, ruler()) + 1;
    m_chosen = next != rulers.end() ? *next : rulers.front();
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

QString ClockModel::hashText() const
{
    const bool atRest = !m_playback.isPlaying() && m_cursor.activity().isEmpty();
    return atRest ? tr("Hash %1").arg(hashAt(m_cursor)) : QString();
}

void ClockModel::copyHash() const
{
    QGuiApplication::clipboard()->setText(hashAt(m_cursor));
}

} // namespace roam::editor
