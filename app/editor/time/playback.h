#pragma once

#include "app/editor/time/playback_speed.h"
#include "app/editor/time/tick_meter.h"
#include "app/editor/time/time_zoom.h"
#include "core/engine/breakpoints/condition.h"
#include "core/sim/module.h"

#include <QElapsedTimer>
#include <QStringList>
#include <QTimer>
#include <QtQml/qqmlregistration.h>

namespace roam::editor {

class Breakpoints;
class Document;
class PlayFollower;
class Selection;
class TimeCursor;

/// Moves the time cursor: by real time while playing, or a step at a time. Real time decides only
/// how far the cursor goes, never what the simulation does.
class Playback : public QObject {
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(int speed READ speed WRITE setSpeed NOTIFY speedChanged)
    Q_PROPERTY(int speedCount READ speedCount NOTIFY speedChanged)
    Q_PROPERTY(QString speedLabel READ speedLabel NOTIFY speedChanged)
    Q_PROPERTY(QString speedDetail READ speedDetail NOTIFY speedChanged)
    Q_PROPERTY(QStringList stepUnits READ stepUnits NOTIFY stepUnitChanged)
    Q_PROPERTY(int stepUnit READ stepUnit WRITE setStepUnit NOTIFY stepUnitChanged)

public:
    enum class Direction { Backwards = -1, Paused = 0, Forwards = 1 };

    Playback(const Document& document, TimeCursor& cursor, const Breakpoints& breakpoints,
             const Selection& selection, const PlayFollower& follower);

    Direction direction() const { return m_direction; }
    bool isPlaying() const { return m_direction != Direction::Paused; }
    void setDirection(Direction direction);
    void pause() { setDirection(Direction::Paused); }
    /// Plays at the slowest speed until `condition` fires or playback stops for another reason.
    void playSlowlyUntil(Condition condition);
    /// Pauses, and moves the cursor to `tick`.
    void goTo(Tick tick);

    /// Returns whether it plays a recorded game as fast as the game writes it.
    bool isFollowingGame() const { return m_isFollowingGame; }
    /// Goes to the end of the recorded play, and follows from there.
    void followGame();

    int speed() const { return m_speed; }
    void setSpeed(int index);
    int speedCount() const { return static_cast<int>(m_speeds.size()); }
    QString speedLabel() const
    {
        return m_isFollowingGame ? tr("In game") : m_speeds[m_speed].label;
    }
    /// Describes the speed, or says how far it is slowed when the machine cannot keep up.
    QString speedDetail() const;

    const TickMeter& meter() const { return m_meter; }
    /// Load is extra real time that each tick is made to take, to show the tick rate limiter at
    /// work.
    static constexpr int maxLoadMs = 80;
    int loadMs() const { return m_loadMs; }
    void setLoadMs(int milliseconds);

    /// Returns the labels of the step units: "Tick", then the modules' units, then "Event".
    QStringList stepUnits() const;
    int stepUnit() const { return m_stepUnit; }
    void setStepUnit(int index);
    /// Pauses and goes to the next or previous boundary of the unit, or to the next event (of the
    /// selected entity, if there is one).
    void step(Direction direction);

    /// Returns the range that playback repeats, if there is one.
    const std::optional<TickRange>& loop() const { return m_loop; }
    void setLoop(std::optional<TickRange> range);

Q_SIGNALS:
    void directionChanged();
    void followingGameChanged();
    void speedChanged();
    void stepUnitChanged();
    void loopChanged();
    void loadChanged();

private:
    void restart();
    void updateChoices(double rate);
    void onEdited();
    void setFollowingGame(bool following);
    void playVideoFrame();
    void keepUpWith(const RecordedPlay& play);

    const Document& m_document;
    TimeCursor& m_cursor;
    const Breakpoints& m_breakpoints;
    const Selection& m_selection;
    const PlayFollower& m_follower;
    bool m_isFollowingGame = false;
    /// The user has not moved time since the trace was opened, so its growth starts the following.
    bool m_awaitsGame = false;

    Direction m_direction = Direction::Paused;
    std::vector<PlaybackSpeed> m_speeds;
    int m_speed = 0;
    std::vector<TimeStep> m_steps;
    int m_stepUnit = 0;
    std::optional<TickRange> m_loop;

    std::optional<Condition> m_until;
    QTimer m_timer;
    QElapsedTimer m_sinceLastVideoFrame;
    double m_ticksOwed = 0;
    TickMeter m_meter;
    int m_loadMs = 0;
    bool m_measured = false; ///< Whether the last reading was taken at the current speed.
};

/// Returns the nearest boundary of `step` after `tick`, or before it.
Tick boundaryFrom(Tick tick, const TimeStep& step, Playback::Direction direction);

} // namespace roam::editor
