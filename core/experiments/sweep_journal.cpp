#include "core/experiments/sweep_journal.h"

#include "core/io/write_all.h"

#include <QFile>
#include <QLockFile>

namespace roam {

SweepJournal::SweepJournal(const std::string& path)
    : m_lock(std::make_unique<QLockFile>(QString::fromStdString(path + ".lock"))),
      m_file(std::make_unique<QFile>(QString::fromStdString(path)))
{
    m_lock->setStaleLockTime(0); // A sweep may hold the lock for days.
}

SweepJournal::~SweepJournal() = default;

Status SweepJournal::open(Shard blank, Earlier earlier)
{
    m_shard = std::move(blank);
    if (!m_file->open(QIODevice::ReadWrite | QIODevice::Unbuffered)) {
        return failure(writeError(*m_file));
    }
    // The lock file of a killed sweep can be removed, even if it names another machine. That of a
    // running sweep cannot, because the system locks it too.
    const bool isLocked = m_lock->tryLock() || (m_lock->removeStaleLockFile() && m_lock->tryLock());
    if (!isLocked && m_lock->error() == QLockFile::LockFailedError) {
        return failure({msg("another sweep is writing it")});
    }
    std::string text = earlier == Earlier::Keep ? m_file->readAll().toStdString() : "";
    text.erase(text.rfind('\n') + 1); // A line that was being written is run again.
    if (!text.empty()) {
        Result<Shard> found = parseShard(text);
        if (!found || shardHeading(*found) != shardHeading(m_shard)) {
            const Message cause =
                found ? msg("it holds unfinished work of another experiment, map or shard")
                      : found.error().text();
            return failure({msg("%1; --restart discards it", cause)});
        }
        m_shard = std::move(*found);
    }
    return startAfter(text.size());
}

Status SweepJournal::add(RunRow row)
{
    return write(shardLine(m_shard.rows.emplace_back(std::move(row))));
}

void SweepJournal::remove()
{
    m_file->remove();
}

Status SweepJournal::startAfter(std::size_t keptBytes)
{
    const auto size = static_cast<qint64>(keptBytes);
    if (!m_file->resize(size) || !m_file->seek(size)) {
        return failure(writeError(*m_file));
    }
    return size == 0 ? write(shardHeading(m_shard)) : Status();
}

Status SweepJournal::write(const std::string& line)
{
    return m_file->write(line.data(), std::ssize(line)) == std::ssize(line)
               ? Status()
               : failure(writeError(*m_file));
}

Status SweepJournal::failure(const Error& error) const
{
    return fail(error.inFile(m_file->fileName().toStdString()));
}

} // namespace roam
