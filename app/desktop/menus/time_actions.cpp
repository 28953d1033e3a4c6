#include "app/desktop/menus/time_actions.h"

#include "app/common/text.h"
#include "app/common/translation.h"
#include "app/desktop/menus/go_to_dialog.h"
#include "app/editor/document/breakpoints.h"
#include "app/editor/document/document.h"
#include "app/editor/quick/window_actions.h"
#include "app/editor/support/icons.h"
#include "app/editor/support/notices.h"
#include "app/editor/time/playback.h"
#include "app/editor/time/time_cursor.h"
#include "app/editor/time/view_state.h"
#include "app/editor/view/navigator.h"

#include <QClipboard>
#include <QGuiApplication>

namespace roam::desktop {

using editor::Playback;
using editor::TimeCursor;
using Direction = Playback::Direction;

namespace {

QString quotedForShell(QString path)
{
#ifdef Q_OS_WIN
    return '"' + path + '"'; // A Windows path cannot contain a double quote.
#else
    return "'" + path.replace('\'', R"('\'')") + "'";
#endif
}

} // namespace

TimeActions::TimeActions(QMenu& menu, const Parts& parts, editor::WindowActions& actions)
    : ActionSet(menu, actions),
      m_document(parts.document),
      m_cursor(parts.cursor),
      m_playback(parts.playback),
      m_viewState(parts.viewState),
      m_navigator(parts.navigator),
      m_breakpoints(parts.breakpoints),
      m_notices(parts.notices)
{
    addPlayback(actions);
    menu.addSeparator();
    addDebugging(actions);
}

void TimeActions::addPlayback(editor::WindowActions& actions)
{
    QAction* play = add({"time.play", tr("&Play"), "play-fill", {Qt::Key_F5}}, [this] {
        m_playback.setDirection(m_playback.isPlaying() ? Direction::Paused : Direction::Forwards);
    });
    actions.play = play;
    QAction* backwards = addToggle(
        {"time.playBackwards", tr("Play &backwards"), "rewind-fill", {Qt::SHIFT | Qt::Key_F5}},
        [this](bool on) {
            m_playback.setDirection(on ? Direction::Backwards : Direction::Paused);
        });
    actions.playBackwards = backwards;
    connect(&m_playback, &Playback::directionChanged, this, [play, backwards, this] {
        setText(*play, m_playback.isPlaying() ? tr("&Pause") : tr("&Play"));
        play->setIcon(editor::namedIcon(m_playback.isPlaying() ? "pause-fill" : "play-fill"));
        backwards->setChecked(m_playback.direction() == Direction::Backwards);
    });

    // Each second shortcut is the same key on AZERTY, without the Shift or AltGr that . [ ] need.
    actions.stepForward = add({"time.stepForward",
                               tr("Step &forward"),
                               "skip-end-fill",
                               {Qt::Key_Period, Qt::Key_Semicolon}},
                              [this] { m_playback.step(Direction::Forwards); });
    actions.stepBack = add({"time.stepBack", tr("Step bac&k"), "skip-start-fill", {Qt::Key_Comma}},
                           [this] { m_playback.step(Direction::Backwards); });
    actions.rewind = add({"time.rewind", tr("&Rewind"), "skip-backward-fill", {Qt::Key_Home}},
                         [this] { m_playback.goTo(0); });
    add({"time.end", tr("Go to the &end"), "skip-forward-fill", {Qt::Key_End}}, [this] {
        const RecordedPlay* recorded = m_document.revision().play();
        m_playback.goTo(recorded != nullptr ? recorded->lastTick()
                                            : m_cursor.snapshot().run.horizon);
    });
    QAction* follow = addToggle(
        {"time.followGame", tr("Follow the running ga&me"), "broadcast", {Qt::SHIFT | Qt::Key_End}},
        [this](bool on) { on ? m_playback.followGame() : m_playback.pause(); });
    actions.followGame = follow;
    follow->setVisible(false);
    connect(&m_playback, &Playback::followingGameChanged, this,
            [follow, this] { follow->setChecked(m_playback.isFollowingGame()); });
    connect(&m_cursor, &TimeCursor::sceneChanged, this,
            [follow, this] { follow->setVisible(m_cursor.snapshot().scene().replay.has_value()); });
    add({"time.goTo", tr("&Go to a place or time…"), "geo-alt", {Qt::Key_G}}, [this] { goTo(); });
    add({"time.slower", tr("S&lower"), {}, {Qt::Key_BracketLeft, Qt::Key_ParenLeft}},
        [this] { m_playback.setSpeed(m_playback.speed() - 1); });
    add({"time.faster", tr("F&aster"), {}, {Qt::Key_BracketRight, Qt::Key_ParenRight}},
        [this] { m_playback.setSpeed(m_playback.speed() + 1); });

    QAction* loop =
        addToggle({"time.loop", tr("L&oop"), "repeat"}, [this](bool on) { setLoop(on); });
    actions.loop = loop;
    connect(&m_playback, &Playback::loopChanged, this,
            [loop, this] { loop->setChecked(m_playback.loop().has_value()); });
}

void TimeActions::addDebugging(editor::WindowActions& actions)
{
    QAction* runTo = add(
        {"time.runTo", tr("R&un to the next turn or junction"), "sign-turn-right", {Qt::Key_F4}},
        [this] { runToNextTurn(); });
    runTo->setEnabled(false);
    actions.runTo = runTo;
    connect(&m_viewState, &editor::ViewState::changed, this, [this, runTo] {
        const std::optional<Description>& selected = m_viewState.selectedDescription();
        runTo->setEnabled(selected && selected->nextTurn);
    });
    add({"time.breakpoint", tr("Breakpoi&nt"), "record-circle", {Qt::Key_F9}},
        [this] { toggleBreakpoint(); });
    menu().addSeparator();
    QAction* pin =
        addToggle({"time.pin", tr("P&in this run to compare"), "pin-angle", {Qt::Key_F6}},
                  [this](bool on) { m_cursor.setPinned(on); });
    actions.pin = pin;
    const auto addDifference = [&](const ActionSpec& spec, TimeCursor::From from) {
        return add(spec, [this, from] {
            m_playback.pause();
            m_cursor.findDifference(from);
        });
    };
    QAction* first = addDifference(
        {"time.firstDifference", tr("First &difference"), "signpost-split", {Qt::Key_F7}},
        TimeCursor::From::Start);
    actions.firstDifference = first;
    QAction* next = addDifference({"time.nextDifference", tr("Ne&xt difference"), {}, {Qt::Key_F8}},
                                  TimeCursor::From::Cursor);
    connect(&m_cursor, &TimeCursor::pinnedChanged, this, [pin, first, next, this] {
        pin->setChecked(m_cursor.hasPinnedRun());
        first->setVisible(m_cursor.hasPinnedRun());
        next->setVisible(m_cursor.hasPinnedRun());
    });
    menu().addSeparator();
    add({"time.copyCommand", tr("&Copy the command that replays this moment")},
        [this] { copyCommandLine(); });
}

void TimeActions::setLoop(bool on)
{
    const editor::TickRange played{0, m_cursor.snapshot().run.horizon};
    m_playback.setLoop(on ? std::optional(played) : std::nullopt);
    if (on) {
        m_notices.post(tr("Shift+drag on the timeline to choose the range"));
    }
}

void TimeActions::goTo()
{
    const std::optional<Destination> destination =
        askForDestination(menu().parentWidget()->window(), Scene(m_viewState.scene()));
    if (!destination) {
        return;
    }
    if (const auto* tick = std::get_if<Tick>(&*destination)) {
        m_playback.goTo(*tick);
    } else if (const auto* place = std::get_if<Point>(&*destination)) {
        m_navigator.goTo(*place);
    } else {
        m_navigator.reveal(std::get<EntityId>(*destination));
    }
}

void TimeActions::runToNextTurn()
{
    const std::string text = *m_viewState.selectedDescription()->nextTurn;
    if (Result<Condition> condition = parseCondition(text, m_viewState.scene())) {
        m_navigator.followClosely();
        m_playback.playSlowlyUntil(std::move(*condition));
    } else {
        m_notices.post(translated(condition.error()));
    }
}

void TimeActions::toggleBreakpoint()
{
    const EntityId entity = m_viewState.selectedEntity();
    if (!entity) {
        Q_EMIT breakpointWanted();
        return;
    }
    const QString condition = "event of " + toQString(entity.text());
    if (const Result<bool> added = m_breakpoints.toggle(condition)) {
        m_notices.post(
            (*added ? tr("Breakpoint added: %1") : tr("Breakpoint removed: %1")).arg(condition));
    }
}

void TimeActions::copyCommandLine()
{
    if (m_document.path().isEmpty() || m_document.isModified()) {
        m_notices.post(tr("Save the map first: the command line replays the file"));
        return;
    }

    const QString command =
        QStringLiteral("roamscope-cli run %1 --for %2t")
            .arg(quotedForShell(m_document.path()), QString::number(m_cursor.tick()));
    QGuiApplication::clipboard()->setText(command);
    m_notices.post(tr("Copied: %1").arg(command));
}

} // namespace roam::desktop
