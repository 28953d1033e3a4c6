#include "app/desktop/menus/time_actions.h"

#include "app/common/text.h"
#include "app/editor/session.h"
#include "app/editor/support/icons.h"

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

TimeActions::TimeActions(QMenu& menu, editor::Session& session)
    : ActionSet(menu, session), m_session(session)
{
    addPlayback();
    menu.addSeparator();
    addDebugging();
}

void TimeActions::addPlayback()
{
    Playback& playback = *m_session.playback();
    QAction* play = add({"time.play", tr("&Play"), "play-fill", {Qt::Key_F5}}, [&playback] {
        playback.setDirection(playback.isPlaying() ? Direction::Paused : Direction::Forwards);
    });
    QAction* backwards = addToggle(
        {"time.playBackwards", tr("Play &backwards"), "rewind-fill", {Qt::SHIFT | Qt::Key_F5}},
        [&playback](bool on) {
            playback.setDirection(on ? Direction::Backwards : Direction::Paused);
        });
    connect(&playback, &Playback::directionChanged, this, [play, backwards, &playback] {
        setText(*play, playback.isPlaying() ? tr("&Pause") : tr("&Play"));
        play->setIcon(editor::namedIcon(playback.isPlaying() ? "pause-fill" : "play-fill"));
        backwards->setChecked(playback.direction() == Direction::Backwards);
    });

    // The second keys are the same ones on AZERTY, without the Shift or AltGr that . [ ] need
    // there.
    add({"time.stepForward",
         tr("Step &forward"),
         "skip-end-fill",
         {Qt::Key_Period, Qt::Key_Semicolon}},
        [&playback] { playback.step(Direction::Forwards); });
    add({"time.stepBack", tr("Step bac&k"), "skip-start-fill", {Qt::Key_Comma}},
        [&playback] { playback.step(Direction::Backwards); });
    add({"time.rewind", tr("&Rewind"), "skip-backward-fill", {Qt::Key_Home}},
        [this] { m_session.goTo(0); });
    add({"time.end", tr("Go to the &end"), "skip-forward-fill", {Qt::Key_End}},
        [this] { m_session.goTo(m_session.cursor().snapshot().run.horizon); });
    add({"time.slower", tr("S&lower"), {}, {Qt::Key_BracketLeft, Qt::Key_ParenLeft}},
        [&playback] { playback.setSpeed(playback.speed() - 1); });
    add({"time.faster", tr("F&aster"), {}, {Qt::Key_BracketRight, Qt::Key_ParenRight}},
        [&playback] { playback.setSpeed(playback.speed() + 1); });

    QAction* loop =
        addToggle({"time.loop", tr("L&oop"), "repeat"}, [this](bool on) { setLoop(on); });
    connect(&playback, &Playback::loopChanged, this,
            [loop, &playback] { loop->setChecked(playback.loop().has_value()); });
}

void TimeActions::addDebugging()
{
    TimeCursor& cursor = m_session.cursor();
    add({"time.breakpoint", tr("Breakpoi&nt"), "record-circle", {Qt::Key_F9}},
        [this] { toggleBreakpoint(); });
    menu().addSeparator();
    QAction* pin =
        addToggle({"time.pin", tr("P&in this run to compare"), "pin-angle", {Qt::Key_F6}},
                  [&cursor](bool on) { cursor.setPinned(on); });
    const auto addDifference = [&](const ActionSpec& spec, TimeCursor::From from) {
        return add(spec, [this, from] {
            m_session.playback()->pause();
            m_session.cursor().findDifference(from);
        });
    };
    QAction* first = addDifference(
        {"time.firstDifference", tr("First &difference"), "signpost-split", {Qt::Key_F7}},
        TimeCursor::From::Start);
    QAction* next = addDifference({"time.nextDifference", tr("Ne&xt difference"), {}, {Qt::Key_F8}},
                                  TimeCursor::From::Cursor);
    connect(&cursor, &TimeCursor::pinnedChanged, this, [pin, first, next, &cursor] {
        pin->setChecked(cursor.hasPinnedRun());
        first->setVisible(cursor.hasPinnedRun());
        next->setVisible(cursor.hasPinnedRun());
    });
    menu().addSeparator();
    add({"time.copyCommand", tr("&Copy the command that replays this moment")},
        [this] { copyCommandLine(); });
}

void TimeActions::setLoop(bool on)
{
    const Playback::Range played{0, m_session.cursor().snapshot().run.horizon};
    m_session.playback()->setLoop(on ? std::optional(played) : std::nullopt);
    if (on) {
        Q_EMIT m_session.notice(tr("Shift+drag on the timeline to choose the range"));
    }
}

void TimeActions::toggleBreakpoint()
{
    const EntityId entity = m_session.selection().entity();
    if (!entity) {
        Q_EMIT breakpointWanted();
        return;
    }
    const QString condition = "event of " + toQString(entity.text());
    if (const Result<bool> added = m_session.breakpoints().toggle(condition)) {
        Q_EMIT m_session.notice(
            (*added ? tr("Breakpoint added: %1") : tr("Breakpoint removed: %1")).arg(condition));
    }
}

void TimeActions::copyCommandLine()
{
    const editor::Document& document = m_session.document();
    if (document.path().isEmpty() || document.isModified()) {
        Q_EMIT m_session.notice(tr("Save the map first: the command line replays the file"));
        return;
    }

    const QString command =
        QStringLiteral("roamscope-cli run %1 --for %2t")
            .arg(quotedForShell(document.path()), QString::number(m_session.cursor().tick()));
    QGuiApplication::clipboard()->setText(command);
    Q_EMIT m_session.notice(tr("Copied: %1").arg(command));
}

} // namespace roam::desktop
