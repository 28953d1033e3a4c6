#pragma once

#include <QTimer>

namespace roam::editor {

/// The size and time of a file when it was last read or written, which reveal a later change.
struct FileStamp {
    QString path;      ///< The path is absolute, or empty if there is no file.
    qint64 bytes = -1; ///< This includes any write-ahead log, and is negative for a missing file.
    qint64 modifiedMs = 0;

    static FileStamp of(const QString& path);

    bool operator==(const FileStamp&) const = default;
};

/// Notices when another program changes or removes a file that is open here.
class WatchedFile : public QObject {
    Q_OBJECT

public:
    enum class State { Untouched, Changed, Removed };

    WatchedFile();

    const FileStamp& stamp() const { return m_stamp; }
    /// The path is empty if no file is watched.
    const QString& path() const { return m_stamp.path; }
    QString name() const;
    State state() const { return m_state; }
    /// Returns whether `other` leads to this file, under any name.
    bool isAt(const QString& other) const;

    /// Starts watching a file, which counts as untouched for as long as it matches `stamp`.
    void watch(FileStamp stamp);
    /// Updates state() now. It is also updated every second.
    State check();
    /// Runs work that writes the file, without reporting the write as another program's change.
    void ignoreDuring(const std::function<void()>& work);

Q_SIGNALS:
    void stateChanged();

private:
    void setState(State state);

    FileStamp m_stamp;
    State m_state = State::Untouched;
    /// Unlike QFileSystemWatcher, polling works over a network and when the file is replaced.
    QTimer m_poll;
};

} // namespace roam::editor
