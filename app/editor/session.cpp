#include "app/editor/session.h"

#include "app/common/text.h"
#include "app/common/translation.h"
#include "app/editor/support/job_pool.h"
#include "core/base/text.h"
#include "core/engine/entities.h"
#include "core/engine/modules.h"

#include <QAction>

namespace roam::editor {

Session::Session(const Registry& registry) : m_document(registry)
{
    connect(&m_document, &Document::replaced, this, &Session::start);
    connect(&m_document, &Document::edited, this, [this] {
        Q_EMIT notice({});
        m_camera.setMap(m_document.revision().scene());
    });

    connect(&m_cursor, &TimeCursor::sceneChanged, this,
            [this] { m_overlays.setScene(m_cursor.snapshot().scene()); });
    connect(&m_cursor, &TimeCursor::snapshotChanged, this, &Session::onSnapshotChanged);
    connect(&m_cursor, &TimeCursor::snapshotChanged, this, &Session::clockChanged);
    connect(&m_cursor, &TimeCursor::snapshotChanged, this, &Session::reportSkippedInputs);
    connect(&m_selection, &Selection::changed, this, &Session::onSnapshotChanged);
    connect(&m_selection, &Selection::changed, this, &Session::followingChanged);
    connect(&m_analyses, &Analyses::changed, this, &Session::onSnapshotChanged);
    connect(&m_camera, &Camera::movedByUser, this, [this] { setFollowing(false); });
    connect(&m_overlays, &OverlayModel::legendsChanged, this, &Session::legendsChanged);

    connect(this, &Session::momentChanged, this, &Session::repaintNeeded);
    connect(&m_camera, &Camera::changed, this, &Session::repaintNeeded);
    connect(&m_overlays, &OverlayModel::shownChanged, this, &Session::repaintNeeded);
    connect(&m_toolbox, &Toolbox::previewChanged, this, &Session::repaintNeeded);

    connect(&JobPool::instance(), &JobPool::jobFailed, this, &Session::notice);
    connect(&m_editDispatcher, &EditDispatcher::refused, this, &Session::notice);
    connect(&m_breakpoints, &Breakpoints::refused, this, &Session::notice);
    const auto announce = [this](const QString& text, EntityId entity) {
        if (entity) {
            reveal(entity);
        }
        Q_EMIT notice(text);
    };
    connect(&m_cursor, &TimeCursor::found, this, announce);
    connect(&m_cursor, &TimeCursor::breakpointHit, this, [announce](const Hit& hit) {
        announce(tr("Breakpoint: %1").arg(translated(hit.detail)), hit.entity);
    });
}

void Session::reveal(EntityId entity)
{
    m_selection.select(entity);
    if (m_selected) {
        m_camera.reveal(m_selected->where.centre());
    }
}

void Session::goToPlayer()
{
    constexpr double minZoomForFigures = 3;
    if (!m_cursor.snapshot().scene().player) {
        Q_EMIT notice(tr("This map has no player yet: place one with Teleport"));
        return;
    }
    Q_EMIT notice({});
    if (m_camera.projection().pixelsPerUnit < minZoomForFigures) {
        m_camera.resetZoom();
    }
    m_selection.select(playerId);
    follow(Followed::Player);
}

bool Session::isFollowing() const
{
    return m_followed == Followed::Selection ||
           (m_followed == Followed::Player && m_selection.entity() == playerId);
}

void Session::setFollowing(bool following)
{
    follow(following ? Followed::Selection : Followed::Nothing);
}

void Session::follow(Followed followed)
{
    if (std::exchange(m_followed, followed) != followed) {
        Q_EMIT followingChanged();
        onSnapshotChanged();
    }
}

void Session::goTo(Tick tick)
{
    m_playback.pause();
    m_cursor.seek(tick);
}

bool Session::isIdle()
{
    return !m_cursor.isBusy() && !m_analyses.isBusy() && !m_toolbox.brushTool().isPreviewing() &&
           !m_camera.isMoving();
}

Ruler Session::ruler() const
{
    const std::vector<Ruler> rulers = Ruler::allFor(m_cursor.snapshot().scene());
    return rulers.rbegin()[std::min(m_rulerFromEnd, rulers.size() - 1)];
}

void Session::nextRuler()
{
    const std::size_t count = Ruler::allFor(m_cursor.snapshot().scene()).size();
    m_rulerFromEnd = (std::min(m_rulerFromEnd, count - 1) + count - 1) % count;
    Q_EMIT clockChanged();
}

QString Session::timeText(Tick tick) const
{
    return ruler().text(tick);
}

QString Session::otherClocks() const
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

void Session::setShowsGrid(bool shown)
{
    m_showsGrid = shown;
    Q_EMIT repaintNeeded();
}

void Session::pointAt(std::optional<Point> where)
{
    const Scene& scene = m_cursor.snapshot().scene();
    QString place;
    if (where && scene.isChart()) {
        place = toQString(scene.frame.placeText(*where));
    } else if (where && scene.world.contains(Tile::containing(*where))) {
        const Tile tile = Tile::containing(*where);
        place = translated(tile.text() + " · " + labelFor(landName(scene.world.land.at(tile))));
    }
    Q_EMIT pointedAt(place);
}

QObject* Session::action(const QString& name) const
{
    return findChild<QAction*>(name);
}

void Session::start()
{
    const Scene& scene = m_document.revision().scene();
    Q_EMIT notice({});
    m_selection.select({});
    setFollowing(false);
    m_camera.open(scene);
    if (const auto* toPlayer = findChild<QAction*>("view.player");
        toPlayer != nullptr && scene.player && scene.world.generator() != nullptr) {
        Q_EMIT notice(tr("Zoom in anywhere, or press %1 to go to the player")
                          .arg(toPlayer->shortcut().toString(QKeySequence::NativeText)));
    }
    m_overlays.forgetChoices();
    m_rulerFromEnd = Ruler::allFor(scene).size() - 1;
    Q_EMIT clockChanged();
}

void Session::onSnapshotChanged()
{
    const EntityId entity = m_selection.entity();
    m_selected = describe(m_cursor.snapshot().run.simulation, entity,
                          m_analyses.of(moduleOf(m_cursor.snapshot().scene(), entity)));
    if (const Snapshot& now = m_cursor.snapshot();
        m_followed == Followed::Player && now.scene().player) {
        m_camera.centreOn(now.scene().player->positionAt(now.tick()).point());
    } else if (m_followed == Followed::Selection && m_selected) {
        m_camera.centreOn(m_selected->where.centre());
    }
    Q_EMIT momentChanged();
}

void Session::reportSkippedInputs()
{
    const RunState& run = m_cursor.snapshot().run;
    const std::vector<std::size_t> skipped = run.recording.skippedInputs();
    if (std::exchange(m_skippedInputs, skipped.size()) < skipped.size()) {
        const Input& input = run.revision.inputs()[skipped.back()];
        Q_EMIT notice(
            tr("The Live edit \"%1\" at %2 no longer fits, and is skipped")
                .arg(translated(input.command.label()), translated(elapsedText(input.tick))));
    }
}

} // namespace roam::editor
