#include "app/desktop/status_bar.h"

#include "app/common/text.h"
#include "app/common/translation.h"
#include "app/editor/time/playback.h"
#include "app/editor/time/time_cursor.h"
#include "core/base/text.h"

#include <QLabel>

namespace roam::desktop {

StatusBar::StatusBar(const editor::TimeCursor& cursor, const editor::Playback& playback)
    : m_cursor(cursor), m_playback(playback), m_place(new QLabel), m_hash(new QLabel)
{

    m_place->setObjectName("status.place");
    m_place->setTextFormat(Qt::PlainText);

    m_hash->setObjectName("status.hash");
    m_hash->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_hash->setForegroundRole(QPalette::PlaceholderText);
    m_hash->setToolTip(tr("The state's hash, as roamscope-cli run prints it"));

    setContentsMargins(4, 0, 6, 0);
    setSizeGripEnabled(false);
    addWidget(m_place, 1);
    addPermanentWidget(m_hash);

    connect(&cursor, &editor::TimeCursor::snapshotChanged, this, &StatusBar::showHash);
}

void StatusBar::showPlace(std::optional<Point> where)
{
    const Scene& scene = m_cursor.snapshot().scene();
    QString place;
    if (where && scene.isChart()) {
        place = toQString(scene.frame.placeText(*where));
    } else if (where && scene.world.contains(Tile::containing(*where))) {
        const Tile tile = Tile::containing(*where);
        place = toQString(tile.text()) + " · " +
                translated(labelFor(landName(scene.world.land.at(tile))));
    }
    m_place->setText(place);
}

void StatusBar::showHash()
{
    // Hashing a large state takes too long to do for every video frame.
    const bool atRest = !m_playback.isPlaying() && m_cursor.activity().isEmpty();
    m_hash->setText(
        atRest ? tr("Hash %1").arg(toQString(hashText(m_cursor.snapshot().run.simulation.hash())))
               : QString());
}

} // namespace roam::desktop
