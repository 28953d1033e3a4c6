#include "app/editor/document/watched_file.h"

#include "core/io/sqlite.h"

#include <QDateTime>
#include <QFileInfo>

namespace roam::editor {

FileStamp FileStamp::of(const QString& path)
{
    const QFileInfo file(path);
    if (!file.exists()) {
        return {file.absoluteFilePath()};
    }
    const QFileInfo log(QString::fromStdString(sqlite::writeAheadLogOf(path.toStdString())));
    const QFileInfo& latest = log.size() > 0 ? log : file;
    return {file.absoluteFilePath(), file.size() + log.size(),
            std::max(file.lastModified(), latest.lastModified()).toMSecsSinceEpoch()};
}

WatchedFile::WatchedFile()
{
    connect(&m_poll, &QTimer::timeout, this, &WatchedFile::check);
    m_poll.start(std::chrono::seconds(1));
}

QString WatchedFile::name() const
{
    return QFileInfo(path()).fileName();
}

bool WatchedFile::isAt(const QString& other) const
{
    return !path().isEmpty() && QFileInfo(path()) == QFileInfo(other);
}

void WatchedFile::watch(FileStamp stamp)
{
    m_stamp = std::move(stamp);
    setState(State::Untouched);
}

WatchedFile::State WatchedFile::check()
{
    if (const FileStamp now = path().isEmpty() ? m_stamp : FileStamp::of(path()); now == m_stamp) {
        setState(State::Untouched);
    } else {
        setState(now.bytes < 0 ? State::Removed : State::Changed);
    }
    return m_state;
}

void WatchedFile::ignoreDuring(const std::function<void()>& work)
{
    m_poll.stop();
    work();
    m_poll.start();
}

void WatchedFile::setState(State state)
{
    if (std::exchange(m_state, state) != state) {
        Q_EMIT stateChanged();
    }
}

} // namespace roam::editor
