#pragma once

#include "app/editor/document/watched_file.h"
#include "app/editor/support/latest_job_worker.h"
#include "core/modules/tiled/design.h"

namespace roam::editor {
class Document;
class Notices;
} // namespace roam::editor

namespace roam::desktop {

/// Keeps the document's Tiled map up to date with the files that it is linked to. A new version
/// is an undo step. The files are polled and read on the thread pool.
class LinkFollower : public QObject {
    Q_OBJECT

public:
    LinkFollower(editor::Document& document, editor::Notices& notices);

    /// Returns the linked file's path, or nothing if there is no link.
    const QString& file() const { return m_file; }
    /// Returns why the document keeps an older version, or nothing if it does not.
    const QString& trouble() const { return m_trouble; }

    /// Links the document to `path`, of which `map` has been read.
    Status link(const QString& path, const tiled::SharedMap& map, const Warn& warn);
    void unlink();

Q_SIGNALS:
    /// The file or the trouble has changed.
    void changed();

private:
    using Stamps = std::map<std::string, editor::FileStamp>;

    void watchDocument();
    void poll();
    void readIfSettled(Stamps stamps);
    void follow(const Result<tiled::SharedMap>& map, QStringList warnings, bool hasNewArt);
    void setTrouble(const QString& trouble);

    editor::Document& m_document;
    editor::Notices& m_notices;
    QString m_file;
    QString m_trouble;
    tiled::SharedMap m_watchedMap;
    std::set<std::string> m_watched; ///< Empty until they have been listed for `m_watchedMap`.
    Stamps m_polled;
    Stamps m_read; ///< As they were just before the latest read.
    QTimer m_timer;
    editor::LatestJobWorker m_worker;
};

} // namespace roam::desktop
