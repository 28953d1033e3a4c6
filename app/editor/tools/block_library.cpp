#include "app/editor/tools/block_library.h"

#include "app/common/text.h"
#include "app/common/translation.h"

#include <QCollator>
#include <QFileInfo>

namespace roam::editor {
namespace {

/// Built-in blocks never change, so each is judged once for all windows and documents.
QHash<QString, std::shared_ptr<const Sheet>>& builtInSheets()
{
    static QHash<QString, std::shared_ptr<const Sheet>> byId;
    return byId;
}

BlockLibrary::Entry ownEntryFor(const BlockFile& file)
{
    BlockLibrary::Entry entry{*file.block, file.stamp};
    entry.brush.id = "block." + QFileInfo(file.stamp.path).completeBaseName().toStdString();
    entry.brush.label = verbatim(entry.scene.name);
    entry.brush.group = msg("My blocks");
    return entry;
}

} // namespace

QString BlockLibrary::Entry::id() const
{
    return toQString(brush.id);
}

QString BlockLibrary::Entry::name() const
{
    return translated(brush.label);
}

QStringList BlockLibrary::Entry::lines() const
{
    QStringList all{translated(brush.tip)};
    for (const Message& line : sheet ? sheet->summary.lines() : std::vector<Message>()) {
        all << translated(line);
    }
    all.removeAll(QString());
    return all;
}

Brush BlockLibrary::Entry::searchableBrush() const
{
    std::vector words{brush.synonyms};
    if (sheet) {
        std::ranges::transform(sheet->summary.shares, std::back_inserter(words),
                               &Summary::Share::label);
    }
    Brush searchable = brush;
    searchable.synonyms = join(words);
    return searchable;
}

BlockLibrary::BlockLibrary()
{
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this,
            &BlockLibrary::readInBackground);
}

void BlockLibrary::setScene(const Scene& scene)
{
    const BlockMaker* maker = BlockMaker::of(scene);
    const std::string_view rules = maker != nullptr ? maker->rulesOf(scene) : "";
    if (rules == m_rules) {
        return;
    }
    m_registry = scene.registry;
    m_maker = maker;
    m_rules = rules;
    m_builtIn = maker != nullptr ? maker->builtInBlocks(scene) : std::vector<CityBlock>();
    listEntries();
    readInBackground();
}

void BlockLibrary::refresh()
{
    m_reader.stop();
    setFiles(readBlocksFolder(*m_registry, m_files));
}

void BlockLibrary::judge()
{
    if (!std::exchange(m_isJudging, true)) {
        judgeTheRest();
    }
}

const BlockLibrary::Entry* BlockLibrary::find(const QString& id) const
{
    const auto found = std::ranges::find(m_entries, id, &Entry::id);
    return found != m_entries.end() ? &*found : nullptr;
}

const BlockLibrary::Entry* BlockLibrary::findOwn(const QString& name) const
{
    const auto found = std::ranges::find_if(m_entries, [&](const Entry& entry) {
        return entry.isOwn() && entry.name().compare(name, Qt::CaseInsensitive) == 0;
    });
    return found != m_entries.end() ? &*found : nullptr;
}

QStringList BlockLibrary::errors() const
{
    QStringList all;
    for (const BlockFile& file : m_files) {
        if (!file.block) {
            all << translated(file.block.error());
        }
    }
    return all;
}

Status BlockLibrary::save(const Scene& block, const QString& name)
{
    const Entry* old = findOwn(name);
    return (old != nullptr ? old->file.path : newBlockPath(name))
        .and_then([&](const QString& path) { return writeBlock(block, name, path); })
        .map([this] { refresh(); });
}

Status BlockLibrary::rename(const Entry& own, const QString& name)
{
    const Entry* other = findOwn(name);
    return renameBlock(*m_registry, own.file.path, name).and_then([&] {
        if (other != nullptr && other->file.path != own.file.path) {
            return remove(*other);
        }
        refresh();
        return Status();
    });
}

Status BlockLibrary::remove(const Entry& own)
{
    QFile file(own.file.path);
    const bool isGone = file.remove() || !file.exists();
    refresh();
    if (!isGone) {
        return fail(Error{msg("it cannot be deleted: %1", file.errorString().toStdString())}.inFile(
            file.fileName().toStdString()));
    }
    return {};
}

void BlockLibrary::readInBackground()
{
    if (m_maker == nullptr) {
        return;
    }
    m_reader.start(
        [this, registry = m_registry, known = m_files](const LatestJobWorker::Task& task) {
            task.deliver([this, files = readBlocksFolder(*registry, known)] { setFiles(files); });
        });
}

void BlockLibrary::setFiles(std::vector<BlockFile> files)
{
    if (m_watcher.directories().isEmpty() && QFileInfo::exists(blocksFolder())) {
        m_watcher.addPath(blocksFolder());
    }
    if (!std::ranges::equal(files, m_files, {}, &BlockFile::stamp, &BlockFile::stamp)) {
        m_files = std::move(files);
        listEntries();
    }
}

void BlockLibrary::listEntries()
{
    std::vector<Entry> entries;
    for (const BlockFile& file : m_files) {
        if (file.block && m_maker != nullptr && m_maker->rulesOf(file.block->scene) == m_rules) {
            const auto old = std::ranges::find(m_entries, file.stamp, &Entry::file);
            entries.push_back(old != m_entries.end() ? *old : ownEntryFor(file));
        }
    }
    QCollator collator;
    collator.setCaseSensitivity(Qt::CaseInsensitive);
    std::ranges::stable_sort(entries, [&](const Entry& one, const Entry& other) {
        return collator.compare(one.name(), other.name()) < 0;
    });
    for (const CityBlock& block : m_builtIn) {
        entries.push_back({block, {}, builtInSheets().value(toQString(block.brush.id))});
    }
    m_entries = std::move(entries);
    judgeTheRest();
    Q_EMIT changed();
}

void BlockLibrary::judgeTheRest()
{
    std::vector<Entry> waiting;
    std::ranges::copy_if(m_entries, std::back_inserter(waiting),
                         [](const Entry& entry) { return entry.sheet == nullptr; });
    if (!m_isJudging || waiting.empty()) {
        m_judge.stop();
        return;
    }
    m_judge.start([this, maker = m_maker, waiting](const LatestJobWorker::Task& task) {
        for (const Entry& entry : waiting) {
            if (task.stop.stop_requested()) {
                return;
            }
            if (Result<Sheet> made = maker->sheetOf(entry.scene, std::nullopt)) {
                const auto sheet = std::make_shared<const Sheet>(std::move(*made));
                task.deliver([this, id = entry.id(), sheet] { setSheet(id, sheet); });
            }
        }
    });
}

void BlockLibrary::setSheet(const QString& id, const std::shared_ptr<const Sheet>& sheet)
{
    // A change to the entries stops the job, so the block is still there.
    Entry& entry = *std::ranges::find(m_entries, id, &Entry::id);
    entry.sheet = sheet;
    if (!entry.isOwn()) {
        builtInSheets().insert(id, sheet);
    }
    Q_EMIT judged();
}

} // namespace roam::editor
