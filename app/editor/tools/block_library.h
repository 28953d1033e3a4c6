#pragma once

#include "app/editor/support/latest_job_worker.h"
#include "app/editor/tools/block_files.h"

#include <QFileSystemWatcher>

namespace roam::editor {

/// The blocks that can be stamped in the open city: the user's own, by name, and then the built-in
/// ones. The folder is read in the background, and no block is judged until judge() is called.
class BlockLibrary : public QObject {
    Q_OBJECT

public:
    struct Entry : CityBlock {
        FileStamp file; ///< Its path is empty for a built-in block.
        /// Null until the block has been judged.
        std::shared_ptr<const Sheet> sheet;

        bool isOwn() const { return !file.path.isEmpty(); }
        QString id() const;
        QString name() const;
        /// Its description, if it has one, and then its summary.
        QStringList lines() const;
        /// The brush, which a search also finds by the levels of the block's houses.
        Brush searchableBrush() const;
    };

    BlockLibrary();

    /// It does nothing unless the city's rules differ from those of the last scene.
    void setScene(const Scene& scene);
    /// Reads the folder again, at once.
    void refresh();
    /// From now on, every block gets its sheet in the background.
    void judge();
    bool isBusy() const { return m_reader.isBusy() || m_judge.isBusy(); }

    const std::vector<Entry>& entries() const { return m_entries; }
    /// These return null if there is no such block. Names are compared without regard to case.
    const Entry* find(const QString& id) const;
    const Entry* findOwn(const QString& name) const;
    /// Why each of the folder's other files is no block.
    QStringList errors() const;

    /// These two replace any other block of that name.
    Status save(const Scene& block, const QString& name);
    Status rename(const Entry& own, const QString& name);
    Status remove(const Entry& own);

Q_SIGNALS:
    /// Blocks have come, gone or changed. Pointers to entries are no longer valid.
    void changed();
    /// One more block has its sheet.
    void judged();

private:
    void readInBackground();
    void setFiles(std::vector<BlockFile> files);
    void listEntries();
    void judgeTheRest();
    void setSheet(const QString& id, const std::shared_ptr<const Sheet>& sheet);

    const Registry* m_registry = nullptr;
    const BlockMaker* m_maker = nullptr; ///< Null while no city is open.
    std::string_view m_rules;
    std::vector<CityBlock> m_builtIn;
    std::vector<BlockFile> m_files;
    std::vector<Entry> m_entries;
    bool m_isJudging = false;
    QFileSystemWatcher m_watcher;
    LatestJobWorker m_reader;
    LatestJobWorker m_judge;
};

} // namespace roam::editor
