#include "core/experiments/sweep_journal.h"

#include <QFile>

#include <sys/file.h>

namespace roam {

SweepJournal::SweepJournal(const std::string& path)
    : m_file(std::make_unique<QFile>(QString::fromStdString(path)))
{
}

SweepJournal::~SweepJournal() = default;

Status SweepJournal::open(Shard blank, Earlier earlier)
{
    m_shard = std::move(blank);
    if (!m_file->open(QIODevice::ReadWrite | QIODevice::Unbuffered)) {
        return failure("cannot be written: " + m_file->errorString().toStdString());
    }
    // The lock ends with the process, however that ends.
    if (flock(m_file->handle(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        return failure("another sweep is writing it");
    }
    std::string text = earlier == Earlier::Keep ? m_file->readAll().toStdString() : "";
    text.erase(text.rfind('\n') + 1); // A line that was being written is run again.
    if (!text.empty()) {
        Result<Shard> found = parseShard(text);
        if (!found || shardHeading(*found) != shardHeading(m_shard)) {
            return failure((found ? "it holds unfinished work of another experiment, map or shard"
                                  : found.error().message()) +
                           "; --restart discards it");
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
    QFile::remove(m_file->fileName()); // While it is still open, and so locked.
}

Status SweepJournal::startAfter(std::size_t keptBytes)
{
    const auto size = static_cast<qint64>(keptBytes);
    if (!m_file->resize(size) || !m_file->seek(size)) {
        return failure("cannot be written: " + m_file->errorString().toStdString());
    }
    return size == 0 ? write(shardHeading(m_shard)) : Status();
}

Status SweepJournal::write(const std::string& line)
{
    return m_file->write(line.data(), std::ssize(line)) == std::ssize(line)
               ? Status()
               : failure("cannot be written: " + m_file->errorString().toStdString());
}

Status SweepJournal::failure(const std::string& cause) const
{
    return fail(Error{cause}.inFile(m_file->fileName().toStdString()));
}

} // namespace roam
