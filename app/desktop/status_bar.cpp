#include "app/desktop/status_bar.h"

#include "app/common/text.h"
#include "app/editor/session.h"

#include <QLabel>

namespace roam::desktop {

StatusBar::StatusBar(editor::Session& session)
{
    auto* place = new QLabel;
    place->setObjectName("status.place");
    place->setTextFormat(Qt::PlainText);
    auto* hash = new QLabel;
    hash->setObjectName("status.hash");
    hash->setTextInteractionFlags(Qt::TextSelectableByMouse);
    hash->setForegroundRole(QPalette::PlaceholderText);
    hash->setToolTip(tr("The state's hash, as roamscope-cli run prints it"));

    setContentsMargins(4, 0, 6, 0);
    setSizeGripEnabled(false);
    addWidget(place, 1);
    addPermanentWidget(hash);

    connect(&session, &editor::Session::pointedAt, place, &QLabel::setText);
    connect(&session, &editor::Session::clockChanged, hash, [hash, &session] {
        // Hashing a large state takes too long to do for every picture.
        const editor::TimeCursor& cursor = session.cursor();
        const bool atRest = !session.playback()->isPlaying() && cursor.activity().isEmpty();
        hash->setText(
            atRest ? tr("Hash %1").arg(toQString(hashText(cursor.snapshot().run.simulation.hash())))
                   : QString());
    });
}

} // namespace roam::desktop
