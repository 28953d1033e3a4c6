#pragma once

#include <QTimer>

namespace roam::editor {

/// A file as it was when last read or written, by which a later change to it is known.
struct FileStamp {
    QString path; ///< Absolute; empty for no file.
    qint64 bytes =
        -1; ///< With those of a database's write-ahead log. Negative if it did not exist.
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
    /// Empty for no file.
    const QString& path() const { return m_stamp.path; }
    QString name() const;
    State state() const { return m_state; }
    /// Whether `other` leads to this file, under any name.
    bool isAt(const QString& other) const;

    /// Takes the file as untouched for as long as it matches `stamp`.
    void watch(FileStamp stamp);
    /// Brings state() up to date, as happens by itself every second.
    State check();
    /// Runs work that writes the file, and takes that for no other program's doing.
    void ignoreDuring(const std::function<void()>& work);

Q_SIGNALS:
    void stateChanged();

private:
    void setState(State state);

    FileStamp m_stamp;
    State m_state = State::Untouched;
    /// Asking goes on working over a network, and when the file or its folder is replaced.
    QTimer m_poll;
};

} // namespace roam::editor
