#include "core/modules/trace/formats/trace_file.h"

#include "core/io/files.h"
#include "core/modules/trace/formats/trace_reader.h"

#include <QDateTime>
#include <QElapsedTimer>
#include <QFileInfo>
#include <QStringDecoder>

#include <mutex>

namespace roam::trace {
namespace {

/// An instant has no end mark. It is taken to be whole once nothing has been written for this long.
constexpr qint64 quietMs = 25;
/// The same within a line, where a game's buffer has been cut short.
constexpr qint64 longQuietMs = 1000;
/// So much is read at a time, so that the window shows a backlog as it comes in.
constexpr qint64 maxBytesAtOnce = 8 * mebibyte;

class TraceFile final : public TraceSource, public std::enable_shared_from_this<TraceFile> {
public:
    explicit TraceFile(const std::string& path) : m_path(QString::fromStdString(path)) {}

    Result<Trace> readAll()
    {
        QFile file(m_path);
        const bool isOpen = file.open(QIODevice::ReadOnly);
        // A game may write faster than this reads.
        Status status =
            isOpen ? readFrom(file, file.isSequential() ? never : file.size()) : Status();
        if (file.error() != QFile::NoError) {
            status = fail(msg("cannot be read: %1", file.errorString().toStdString()));
        }
        m_isInstantEnded = true;
        return status.and_then([&] { return m_run.reader.finish(); }).map([&](Trace&& trace) {
            const bool canGrow = !file.isSequential() && !m_path.startsWith(':');
            return canGrow ? stamped(std::move(trace)) : std::move(trace);
        });
    }

    Trace readNothing()
    {
        Trace trace = stamped(TraceBuilder().trace());
        ++m_runNumber;
        m_sinceLastRead.start();
        return trace;
    }

    Result<std::shared_ptr<const Trace>> readOn(const Trace& held) override
    {
        const std::scoped_lock lock(m_mutex);
        readWhatIsNew();
        if (!m_run.status) {
            return fail(m_run.status.error().inFile(m_path.toStdString()));
        }
        if (!m_isInstantEnded &&
            m_sinceLastRead.hasExpired(m_run.reader.isWithinLine() ? longQuietMs : quietMs)) {
            m_isInstantEnded = true;
            ++m_version;
        }
        if (held.version == m_version || !m_run.reader.hasHeader()) {
            return nullptr;
        }
        return std::make_shared<const Trace>(stamped(m_run.reader.soFar(m_isInstantEnded)));
    }

private:
    /// What has been read since the game last began the file.
    struct Run {
        TraceReader reader;
        Status status;
        QStringDecoder decode;
        qint64 bytesRead = 0;
        QByteArray lastBytes;
    };

    Trace stamped(Trace trace)
    {
        trace.source = shared_from_this();
        trace.run = m_runNumber;
        trace.version = m_version;
        return trace;
    }

    void readWhatIsNew()
    {
        const QFileInfo info(m_path);
        const bool isRewritten =
            m_sinceLastRead.hasExpired(longQuietMs) && info.lastModified() != m_modified;
        const bool hasSameSize = info.size() == m_run.bytesRead;
        QFile file(m_path);
        if ((hasSameSize && !isRewritten) || !info.isFile() || !file.open(QIODevice::ReadOnly)) {
            return;
        }
        if (hasSameSize || !file.seek(m_run.bytesRead - m_run.lastBytes.size()) ||
            file.read(m_run.lastBytes.size()) != m_run.lastBytes) {
            m_run = Run();
            ++m_runNumber;
            file.seek(0);
        }
        if (m_run.status) {
            m_run.status = readFrom(file, maxBytesAtOnce);
        }
    }

    Status readFrom(QFile& file, qint64 maxBytes)
    {
        constexpr qsizetype bytesRemembered = 256;
        // Windows PowerShell redirects a program's output as UTF-16.
        if (const auto encoding = QStringDecoder::encodingForData(file.peek(4));
            m_run.bytesRead == 0 && encoding && encoding != QStringDecoder::Utf8) {
            m_run.decode = QStringDecoder(*encoding);
        }
        Status status;
        for (QByteArray part;
             status && !(part = file.read(std::min<qint64>(mebibyte, maxBytes))).isEmpty();) {
            maxBytes -= part.size();
            m_run.bytesRead += part.size();
            m_run.lastBytes =
                (m_run.lastBytes + part.right(bytesRemembered)).right(bytesRemembered);
            if (m_run.decode.isValid()) {
                part = QString(m_run.decode(part)).toUtf8();
            }
            status = m_run.reader.read({part.constData(), static_cast<std::size_t>(part.size())});
        }
        ++m_version;
        m_isInstantEnded = false;
        m_modified = file.fileTime(QFile::FileModificationTime);
        m_sinceLastRead.start();
        return status;
    }

    QString m_path;
    std::mutex m_mutex; ///< Guards the members below.
    Run m_run;
    int m_runNumber = 0;
    std::int64_t m_version = 0;
    bool m_isInstantEnded = false;
    QDateTime m_modified;
    QElapsedTimer m_sinceLastRead;
};

} // namespace

Result<Trace> readTrace(const std::string& path)
{
    return checkReadable(path).and_then([&] {
        return std::make_shared<TraceFile>(path)->readAll().map_error(
            [&](const Error& error) { return error.inFile(path); });
    });
}

Trace awaitTrace(const std::string& path)
{
    return std::make_shared<TraceFile>(path)->readNothing();
}

} // namespace roam::trace
