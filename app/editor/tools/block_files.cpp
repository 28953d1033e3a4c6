#include "app/editor/tools/block_files.h"

#include "app/common/text.h"
#include "core/document/document.h"
#include "core/document/open.h"
#include "core/io/files.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace roam::editor {
namespace {

/// The first `length` characters, without half of a surrogate pair at the end.
QString leadingCharacters(const QString& text, int length)
{
    const QList<uint> characters = text.toUcs4().mid(0, length);
    const std::u32string kept(characters.begin(), characters.end());
    return QString::fromStdU32String(kept);
}

Result<CityBlock> blockIn(const Scenario& scenario, const QString& path)
{
    const BlockMaker* maker = BlockMaker::of(scenario.scene);
    Result<CityBlock> block = maker != nullptr ? maker->blockOf(scenario.scene, std::nullopt)
                                               : fail(msg("there is no city in it"));
    if (!block) {
        return fail(block.error().inFile(path.toStdString()));
    }
    const QString name = tidyBlockName(toQString(scenario.scene.name));
    block->scene.name =
        (name.isEmpty() ? tidyBlockName(QFileInfo(path).completeBaseName()) : name).toStdString();
    return block;
}

} // namespace

QString blocksFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
           "/roamscope/blocks";
}

QString tidyBlockName(const QString& name)
{
    static const QRegularExpression controls(R"(\p{Cc})");
    return leadingCharacters(QString(name).replace(controls, " ").simplified(), maxBlockNameLength)
        .trimmed();
}

QString fileStemFor(const QString& name)
{
    constexpr int maxLength = 40;
    static const QRegularExpression unsafe(R"([^\p{L}\p{N}]+)");
    const QString words = leadingCharacters(QString(name).replace(unsafe, " "), maxLength);
    return words.trimmed().isEmpty() ? "block" : words.trimmed().toLower().replace(' ', '-');
}

Result<CityBlock> readBlock(const Registry& registry, const QString& path)
{
    constexpr std::int64_t maxMebibytes = 16;
    if (QFileInfo(path).size() > maxMebibytes * mebibyte) {
        return fail(Error{msg("a block's file has at most %1 MiB", maxMebibytes)}.inFile(
            path.toStdString()));
    }
    return openScenario(registry, path.toStdString()).and_then([&](const Scenario& scenario) {
        return blockIn(scenario, path);
    });
}

std::vector<BlockFile> readBlocksFolder(const Registry& registry,
                                        const std::vector<BlockFile>& known)
{
    std::vector<BlockFile> files;
    for (const QFileInfo& each :
         QDir(blocksFolder()).entryInfoList({"*.roam"}, QDir::Files, QDir::Name)) {
        const FileStamp stamp = FileStamp::of(each.filePath());
        const auto found = std::ranges::find(known, stamp, &BlockFile::stamp);
        files.push_back(
            found != known.end() ? *found : BlockFile{stamp, readBlock(registry, each.filePath())});
    }
    return files;
}

Result<QString> newBlockPath(const QString& name)
{
    const QDir folder(blocksFolder());
    if (!folder.mkpath(".")) {
        return fail(Error{msg("the folder cannot be made")}.inFile(folder.path().toStdString()));
    }
    const QString stem = fileStemFor(name);
    QString file = stem + ".roam";
    for (int number = 2; folder.exists(file); ++number) {
        file = stem + '-' + QString::number(number) + ".roam";
    }
    return folder.filePath(file);
}

Status writeBlock(Scene block, const QString& name, const QString& path)
{
    block.name = name.toStdString();
    return writeDocument({std::move(block)}, path.toStdString());
}

Status renameBlock(const Registry& registry, const QString& path, const QString& name)
{
    // The file may hold more than the block, if it was changed in the editor.
    return openScenario(registry, path.toStdString()).and_then([&](Scenario&& scenario) {
        scenario.scene.name = name.toStdString();
        return writeDocument(scenario, path.toStdString());
    });
}

} // namespace roam::editor
