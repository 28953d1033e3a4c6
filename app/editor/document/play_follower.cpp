#include "app/editor/document/play_follower.h"

#include "app/common/translation.h"
#include "app/editor/document/document.h"

namespace roam::editor {
namespace {

constexpr std::chrono::milliseconds runningPollPeriod(8);
constexpr std::chrono::milliseconds idlePollPeriod(30);
constexpr std::chrono::seconds longestSilence(2);

} // namespace

PlayFollower::PlayFollower(Document& document) : m_document(document)
{
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.setInterval(idlePollPeriod);
    connect(&m_timer, &QTimer::timeout, this, &PlayFollower::poll);
    connect(&document, &Document::edited, this, &PlayFollower::startOrStop);
    connect(&document, &Document::replaced, this, [this] {
        m_worker.stop();
        setGameRunning(false);
        startOrStop();
    });
}

void PlayFollower::startOrStop()
{
    if (m_document.revision().play() == nullptr) {
        m_timer.stop();
        setGameRunning(false);
    } else if (!m_timer.isActive()) {
        m_timer.start();
    }
}

void PlayFollower::poll()
{
    if (m_quiet.hasExpired()) {
        setGameRunning(false);
    }
    if (m_worker.isBusy()) {
        return;
    }
    m_worker.start([this, held = m_document.revision().scene().replay->play](
                       const LatestJobWorker::Task& task) {
        const Result<std::shared_ptr<const RecordedPlay>> next = held->readOn();
        if (!next) {
            task.deliver([this, error = next.error()] {
                if (const QString reason = translated(error);
                    std::exchange(m_failure, reason) != reason) {
                    Q_EMIT failed(tr("The trace is no longer followed. %1").arg(reason));
                }
            });
        } else if (*next != nullptr) {
            task.deliver([this, play = *next, isNewRun = !held->isSameRun(**next)] {
                m_failure.clear();
                m_quiet.setRemainingTime(longestSilence);
                setGameRunning(true);
                m_document.setPlay(play);
                if (isNewRun && m_document.revision().play() == play.get()) {
                    Q_EMIT runRestarted();
                }
            });
        }
    });
}

void PlayFollower::setGameRunning(bool running)
{
    if (std::exchange(m_isGameRunning, running) != running) {
        m_timer.setInterval(running ? runningPollPeriod : idlePollPeriod);
        Q_EMIT gameRunningChanged();
    }
}

} // namespace roam::editor
