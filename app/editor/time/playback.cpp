#include "app/editor/time/playback.h"

#include "app/common/text.h"
#include "app/common/translation.h"
#include "app/editor/document/breakpoints.h"
#include "app/editor/document/document.h"
#include "app/editor/document/play_follower.h"
#include "app/editor/time/selection.h"
#include "app/editor/time/time_cursor.h"
#include "core/engine/calendars.h"
#include "core/engine/modules.h"

namespace roam::editor {
namespace {

using namespace std::chrono_literals;

constexpr auto videoFramePeriod = 16ms;
/// The engine stops simulating for a video frame after this long, so the window stays responsive.
constexpr auto longestVideoFrame = 30ms;
/// Playback catches up on at most this much missed real time.
constexpr double maxCatchUpS = 0.25;
/// The search for the next event covers this many of the map's longest steps, such as city days.
constexpr double eventSearchSteps = 1000;

} // namespace

Tick boundaryFrom(Tick tick, const TimeStep& step, Playback::Direction direction)
{
    const auto boundary = [&](double index) {
        return static_cast<Tick>(std::ceil(index * step.ticks / static_cast<double>(step.grain))) *
               step.grain;
    };
    const auto sign = static_cast<int>(direction);
    double index = std::floor(static_cast<double>(tick) / step.ticks);
    while ((boundary(index) - tick) * sign <= 0) {
        index += sign;
    }
    return boundary(index);
}

Playback::Playback(const Document& document, TimeCursor& cursor, const Breakpoints& breakpoints,
                   const Selection& selection, const PlayFollower& follower)
    : m_document(document),
      m_cursor(cursor),
      m_breakpoints(breakpoints),
      m_selection(selection),
      m_follower(follower)
{
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.setInterval(videoFramePeriod);
    connect(&m_timer, &QTimer::timeout, this, &Playback::playVideoFrame);
    connect(&cursor, &TimeCursor::breakpointHit, this, &Playback::pause);
    connect(&cursor, &TimeCursor::played, this, [this](Tick ticks, double seconds) {
        if (!m_isFollowingGame && m_meter.add(ticks, seconds, m_speeds[m_speed].rate)) {
            m_measured = true;
            Q_EMIT speedChanged();
        }
    });
    connect(&document, &Document::replaced, this, &Playback::restart);
    connect(&document, &Document::edited, this, &Playback::onEdited);
    connect(&document, &Document::playChanged, this, [this] {
        if (m_awaitsGame) {
            setFollowingGame(true);
        }
    });
    connect(&follower, &PlayFollower::runRestarted, this, [this] {
        m_cursor.seek(0);
        setFollowingGame(true);
    });
    connect(&follower, &PlayFollower::gameRunningChanged, this, &Playback::speedChanged);
    restart();
}

void Playback::setDirection(Direction direction)
{
    m_awaitsGame = false;
    if (direction != Direction::Forwards) {
        setFollowingGame(false);
    }
    if (std::exchange(m_direction, direction) == direction) {
        return;
    }
    if (isPlaying()) {
        m_ticksOwed = 0;
        m_sinceLastVideoFrame.start();
        m_timer.start();
    } else {
        m_timer.stop();
        m_until.reset();
        m_cursor.seek(m_cursor.tick()); // This drops the ticks that the user has not seen yet.
    }
    setSpeed(m_speed);
    Q_EMIT directionChanged();
}

void Playback::playSlowlyUntil(Condition condition)
{
    setSpeed(0);
    setDirection(Direction::Forwards);
    m_until = std::move(condition);
    m_until->text.clear(); // It is no breakpoint of the user's, so it is not announced as one.
}

void Playback::goTo(Tick tick)
{
    pause();
    m_cursor.seek(tick);
}

void Playback::followGame()
{
    if (const RecordedPlay* play = m_document.revision().play()) {
        m_cursor.seek(play->settledTick());
        setFollowingGame(true);
    }
}

void Playback::setFollowingGame(bool following)
{
    if (following) {
        setLoop(std::nullopt);
        setDirection(Direction::Forwards);
    }
    if (std::exchange(m_isFollowingGame, following) != following) {
        Q_EMIT followingGameChanged();
        Q_EMIT speedChanged();
    }
}

void Playback::setSpeed(int index)
{
    m_speed = std::clamp(index, 0, speedCount() - 1);
    m_measured = false;
    m_meter.restart();
    Q_EMIT speedChanged();
}

QString Playback::speedDetail() const
{
    constexpr double keepingUp = 0.75;
    const PlaybackSpeed& speed = m_speeds[m_speed];
    const int limitedRate = m_meter.limiter().ticksPerSecond();
    if (m_isFollowingGame) {
        return m_follower.isGameRunning() ? tr("following") : tr("waiting");
    }
    if (!m_measured) {
        return speed.detail;
    }
    if (const double reached = m_meter.readings().back().reachedRate;
        reached < keepingUp * limitedRate) {
        const double rate = speed.rate * reached / ticksPerSecond;
        return tr("slowed to ×%1").arg(rate, 0, 'f', rate < 1 ? 2 : rate < 10 ? 1 : 0);
    }
    return m_meter.limiter().isSlowed()
               ? tr("slowed: %1/%2").arg(limitedRate).arg(m_meter.limiter().limits().fastest)
               : speed.detail;
}

void Playback::setLoadMs(int milliseconds)
{
    m_loadMs = std::clamp(milliseconds, 0, maxLoadMs);
    Q_EMIT loadChanged();
}

QStringList Playback::stepUnits() const
{
    QStringList labels;
    for (const TimeStep& step : m_steps) {
        labels << translated(step.label);
    }
    return labels << tr("Event");
}

void Playback::setStepUnit(int index)
{
    m_stepUnit = std::clamp(index, 0, static_cast<int>(m_steps.size()));
    Q_EMIT stepUnitChanged();
}

void Playback::step(Direction direction)
{
    pause();
    if (m_stepUnit < std::ssize(m_steps)) {
        m_cursor.seek(boundaryFrom(m_cursor.tick(), m_steps[m_stepUnit], direction));
        return;
    }
    const EntityId entity = m_selection.entity();
    const Condition anyEvent =
        Condition::of({.entity = EntityPattern::only(entity), .test = Clause::Happens()});
    const QString whose = entity ? tr(" of %1").arg(toQString(entity.text())) : QString();
    if (direction == Direction::Backwards) {
        m_cursor.find({anyEvent}, 0, tr("No earlier event%1").arg(whose));
        return;
    }
    const double longestStep =
        std::max<double>(ticksPerSecond, std::ranges::max(m_steps, {}, &TimeStep::ticks).ticks);
    const Tick limit = m_cursor.tick() + std::llround(eventSearchSteps * longestStep);
    m_cursor.find({anyEvent}, std::min(limit, longestRun),
                  tr("No event%1 up to %2")
                      .arg(whose, translated(momentText(m_document.revision().scene(), limit))));
}

void Playback::setLoop(std::optional<TickRange> range)
{
    m_loop = range && range->from < range->to ? range : std::nullopt;
    Q_EMIT loopChanged();
}

void Playback::restart()
{
    pause();
    setLoop(std::nullopt);
    setLoadMs(0);
    m_meter = {};
    m_stepUnit = 1;
    updateChoices(defaultRate(m_document.revision().scene()));
    m_awaitsGame = true;
}

void Playback::onEdited()
{
    updateChoices(m_speeds[m_speed].rate);
    const RecordedPlay* play = m_document.revision().play();
    const RecordedPlay* shown = m_cursor.snapshot().run.revision.play();
    if (play == nullptr && m_isFollowingGame) {
        pause();
    } else if (play != nullptr && (shown == nullptr || !shown->hasSameSource(*play))) {
        pause();
        m_awaitsGame = true;
    }
}

void Playback::updateChoices(double rate)
{
    const Scene& scene = m_document.revision().scene();
    m_steps = {{verbatim(tr("Tick").toStdString())}};
    for (const Module* module : modulesOf(scene)) {
        std::ranges::move(module->timeSteps(scene), std::back_inserter(m_steps));
    }
    if (m_steps.size() == 1) {
        m_steps.push_back({verbatim(tr("Second").toStdString()), ticksPerSecond});
    }
    setStepUnit(m_stepUnit);

    m_meter.setLimits(tickRatesOf(scene));
    m_speeds = speedsFor(scene);
    const auto nearest = std::ranges::min_element(m_speeds, {}, [&](const PlaybackSpeed& speed) {
        return std::abs(std::log(speed.rate / rate));
    });
    setSpeed(static_cast<int>(nearest - m_speeds.begin()));
}

void Playback::playVideoFrame()
{
    if (m_cursor.isBusy()) {
        return;
    }
    const RecordedPlay* play = m_document.revision().play();
    if (play != nullptr && m_direction == Direction::Forwards && !m_loop &&
        m_follower.isGameRunning() && m_cursor.tick() >= play->settledTick()) {
        setFollowingGame(true);
    }
    if (play != nullptr && m_isFollowingGame) {
        keepUpWith(*play);
        return;
    }
    const double seconds = static_cast<double>(m_sinceLastVideoFrame.nsecsElapsed()) / 1e9;
    m_sinceLastVideoFrame.start();
    m_ticksOwed += std::min(seconds, maxCatchUpS) * m_speeds[m_speed].rate *
                   m_meter.limiter().ticksPerSecond();
    const auto ticks = static_cast<Tick>(m_ticksOwed);
    m_ticksOwed -= static_cast<double>(ticks);

    const bool forwards = m_direction == Direction::Forwards;
    const auto [from, to] = m_loop.value_or(TickRange{0, longestRun});
    const Tick now = m_cursor.tick();
    if (now < from || now > to || now == (forwards ? to : from)) {
        if (m_loop) {
            m_cursor.seek(forwards ? from : to);
        } else {
            pause();
        }
    } else if (ticks > 0) {
        std::vector<Condition> conditions = m_breakpoints.conditions();
        if (m_until) {
            conditions.push_back(*m_until);
        }
        m_cursor.play(conditions, std::clamp(forwards ? now + ticks : now - ticks, from, to),
                      longestVideoFrame, std::chrono::milliseconds(m_loadMs));
    }
}

void Playback::keepUpWith(const RecordedPlay& play)
{
    const RecordedPlay* shown = m_cursor.snapshot().run.revision.play();
    const Tick changed = shown != nullptr ? shown->firstChange(play) : 0;
    const Tick now = m_cursor.tick();
    if (changed <= now || now > play.lastTick()) {
        // Late rows have come for a tick that has been shown, and may hit a breakpoint.
        m_cursor.seek(std::min(changed - 1, play.lastTick()));
    } else if (now < play.settledTick()) {
        m_cursor.play(m_breakpoints.conditions(), play.settledTick(), longestVideoFrame);
    }
}

} // namespace roam::editor
